import type { ImportedMap, ImportedTile } from 'groundplan/importers';
import { openDialog } from './dialog.js';
import { button, el } from './dom.js';
import { inForce, readWith } from './map-choices.js';
import { checkbox, missingImages, notesOf, partFields, select } from './map-fields.js';
import type { MapImages } from './map-images.js';
import { createPreview } from './map-preview.js';
import type { MapChoices, MapSource } from './map-source.js';
import { type Grouping, tileListView } from './map-tiles.js';
import './map-dialog.css';

const HIGHLIGHT = '#ff4fd8';

/** A map as it reads under the player's choices. */
export interface Reading {
  readonly chosen: MapChoices;
  readonly imported: ImportedMap;
}

export interface Question extends Reading {
  readonly title: string;
  /** The label of the button that accepts. */
  readonly verb: string;
  readonly source: MapSource;
  readonly images: MapImages;
  readonly kinds: readonly string[];
  /** Further controls, beside the level and layer. */
  readonly extras?: readonly Node[];
  terrainsFor(imported: ImportedMap): readonly string[];
  /** The terrain that each tile of a reading ends up with. */
  terrainsOf(reading: Reading): (tile: ImportedTile) => string;
  colourOf(terrain: string): string;
  /** Hears each choice as it is made. */
  remember?(chosen: MapChoices): void;
}

function without<Value>(
  record: Readonly<Record<string, Value>> = {},
  keys: readonly string[],
): Record<string, Value> {
  const dropped = new Set(keys);
  return Object.fromEntries(Object.entries(record).filter(([key]) => !dropped.has(key)));
}

/** Reads the map again after each choice, since naming a tile can change what covers what. */
class TerrainDialog {
  readonly body = el('div');
  reading: Reading;
  /** Settles once the latest choice is shown. */
  settled = Promise.resolve();
  #grouping: Grouping = 'layer';
  #problem = '';

  constructor(private readonly question: Question) {
    this.reading = { chosen: question.chosen, imported: question.imported };
    this.#show();
  }

  #choose(change: (chosen: MapChoices) => MapChoices): void {
    const { source, kinds, images, remember } = this.question;
    this.settled = this.settled.then(async () => {
      try {
        const chosen = change(this.reading.chosen);
        const imported = await readWith(source, chosen, kinds);
        await images.loadFor(imported);
        this.reading = { chosen, imported };
        this.#problem = '';
        remember?.(chosen);
      } catch (error) {
        this.#problem = error instanceof Error ? error.message : String(error);
      }
      this.#show();
    });
  }

  #setTiles(tiles: readonly ImportedTile[], terrain: string): void {
    const entries = Object.fromEntries(tiles.map(({ id }) => [id, terrain]));
    this.#choose((chosen) => ({ ...chosen, terrains: { ...chosen.terrains, ...entries } }));
  }

  /** What was chosen for the layer's single tiles would win over it, so that goes. */
  #setLayer(layer: string, terrain: string | null | undefined): void {
    const ids = this.reading.imported.tiles.flatMap((tile) =>
      terrain && tile.layer === layer ? tile.id : [],
    );
    this.#choose((chosen) => ({
      ...chosen,
      layers: { ...without(chosen.layers, [layer]), ...(terrain !== undefined && { [layer]: terrain }) },
      terrains: without(chosen.terrains, ids),
    }));
  }

  #fields(choices: MapChoices): HTMLElement {
    const { imported } = this.reading;
    const choose = (change: MapChoices): void => this.#choose((chosen) => ({ ...chosen, ...change }));
    const grouping = select('Group by', ['layer', 'tileset'], this.#grouping, (to) => {
      this.#grouping = to as Grouping;
      this.#show();
    });
    const isFromEditor = imported.format === 'tiled' || imported.format === 'ldtk';
    return el(
      'div',
      { className: 'fields' },
      ...partFields(imported, choices, choose),
      isFromEditor && el('label', {}, 'Group by', grouping),
      isFromEditor && checkbox('Guess from names', choices.guess === true, (guess) => choose({ guess })),
      ...(this.question.extras ?? []),
    );
  }

  #show(): void {
    const { source, images, colourOf, terrainsFor, terrainsOf } = this.question;
    const { imported, chosen } = this.reading;
    const [choices, terrains, terrainOf] = [
      inForce(source, chosen),
      terrainsFor(imported),
      terrainsOf(this.reading),
    ];
    const preview = createPreview(imported);
    const selected = new Set<ImportedTile>();
    const setSelected = (terrain: string): unknown => terrain && this.#setTiles([...selected], terrain);
    const selection = select('The selected tiles', [['', ''], ...terrains], '', setSelected);
    function point(tiles: readonly ImportedTile[] = []): void {
      const marked = new Set([...tiles, ...selected]);
      preview.paint((tile) =>
        tile && marked.has(tile) ? HIGHLIGHT : colourOf(tile ? terrainOf(tile) : 'void'),
      );
      selection.disabled = selected.size === 0;
      (selection.options[0] as HTMLOptionElement).text =
        selected.size === 0 ? 'Tick tiles to set them together' : `Set the ${selected.size} selected to…`;
    }
    point();
    const list = tileListView({
      ...{ imported, choices, images, terrains, selected, terrainOf, colourOf, point },
      grouping: this.#grouping,
      setTiles: (tiles, terrain) => this.#setTiles(tiles, terrain),
      setLayer: (layer, terrain) => this.#setLayer(layer, terrain),
    });
    const hasChoices = Object.keys({ ...chosen.layers, ...chosen.terrains }).length > 0;
    const reset = button('Forget my choices', () => this.#choose(({ level }) => (level ? { level } : {})));
    reset.disabled = !hasChoices;
    this.#replace(
      this.#fields(choices),
      el('p', { className: 'status', role: 'status' }, this.#problem),
      el(
        'div',
        { className: 'columns' },
        el('div', {}, preview.canvas, ...missingImages(images), ...notesOf(imported)),
        list,
      ),
      el('div', { className: 'fields' }, selection, reset),
    );
  }

  /** Leaves the list's scrolling and the focus where they were. */
  #replace(...content: Node[]): void {
    const { body } = this;
    const scrolled = body.querySelector('.tile-list')?.scrollTop ?? 0;
    const focused = body.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
    const labelled = (): HTMLElement[] =>
      [...body.querySelectorAll<HTMLElement>('select, input')].filter(
        ({ ariaLabel }) => ariaLabel === focused,
      );
    const place = labelled().indexOf(document.activeElement as HTMLElement);
    body.replaceChildren(...content);
    body.querySelector('.tile-list')?.scrollTo({ top: scrolled });
    labelled()[place]?.focus({ preventScroll: true });
  }
}

/** Asks which tile is which terrain. It gives nothing when cancelled, or when more files open it anew. */
export function askForTerrains(question: Question): Promise<Reading | undefined> {
  document.querySelector<HTMLDialogElement>('dialog.map')?.close();
  return new Promise((resolve) => {
    const terrainDialog = new TerrainDialog(question);
    async function accept(): Promise<void> {
      await terrainDialog.settled;
      resolve(terrainDialog.reading);
      dialog.close();
    }
    const open = button(question.verb, accept, 'primary');
    const dialog = openDialog(
      question.title,
      el('p', {}, 'Say which tile is which terrain. Point at a tile to see where it lies.'),
      terrainDialog.body,
      el(
        'footer',
        {},
        button('Cancel', () => dialog.close()),
        open,
      ),
    );
    dialog.classList.add('map');
    dialog.addEventListener('close', () => resolve(undefined));
    open.focus({ preventScroll: true });
  });
}
