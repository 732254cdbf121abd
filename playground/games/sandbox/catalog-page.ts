import { type CatalogDefinition, ContentError, type Fault, type MapDefinition } from 'groundplan';
import { findUnknownZones, readCatalog } from 'groundplan/importers';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { askFirst } from '../../shell/dialog.js';
import { button, download, showError, showMessage } from '../../shell/index.js';
import { fetchPath } from '../../shell/map-source.js';
import { readPreference, writePreference } from '../../shell/preferences.js';
import { Editor, type Remark } from './editor.js';
import type { Starter } from './starter.js';
import { covering, type Terrains } from './workshop.js';

/** What the catalog's page needs of the sandbox. */
export interface CatalogHost {
  /** The open map, its terrains, and why any building is set aside. */
  ground():
    | { readonly map: MapDefinition; readonly terrains: Terrains; readonly losses: readonly string[] }
    | undefined;
  /** Puts a catalog in force, or throws and changes nothing. */
  apply(catalog: CatalogDefinition): void;
  reveal(): void;
}

/** The sandbox has none of a game's custom rules, and only its starter's features. */
export function parseCatalog(text: string, { features }: Starter): CatalogDefinition {
  return readCatalog(text, { rules: [], features });
}

/** The text that is typed, and the last good one, which is in force. */
export class CatalogPage {
  readonly editor: Editor;
  textInForce: string;
  catalog: CatalogDefinition;
  /** What Reset goes back to. */
  private original: string;

  constructor(
    private readonly host: CatalogHost,
    private readonly starter: Starter,
  ) {
    this.textInForce = starter.catalog;
    this.original = starter.catalog;
    this.catalog = parseCatalog(starter.catalog, starter);
    const typed = `${starter.key}/catalog`;
    this.editor = new Editor({
      text: readPreference(typed) ?? starter.catalog,
      onInput: (text) => writePreference(typed, text),
      onSettle: () => this.tryText(),
      getNames: () => ({
        terrains: Object.keys({
          ...this.catalog.terrains,
          ...host.ground()?.terrains,
          ...this.catalog.terrainGroups,
        }),
        kinds: Object.keys(this.catalog.buildings),
        resources: this.catalog.resources ?? [],
        zones: Object.keys(host.ground()?.map.zones ?? {}),
      }),
    });
  }

  /** Takes a text that is known to be good and in force, as a saved world's is. */
  adopt(text: string): void {
    this.catalog = parseCatalog(text, this.starter);
    this.textInForce = text;
  }

  /** Puts the typed text in force if it is good, and gives the verdict either way. */
  tryText(): void {
    const { text } = this.editor;
    try {
      if (text !== this.textInForce) {
        this.host.apply(parseCatalog(text, this.starter));
        this.adopt(text);
      }
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const inForce =
        this.textInForce === this.starter.catalog ? 'The starter catalog' : 'The last good catalog';
      this.editor.showFaults(
        error.faults.map((fault) => this.withRemedy(fault)),
        inForce,
      );
      return;
    }
    const ground = this.host.ground();
    this.editor.showAccepted(ground ? findUnknownZones(text, ground.map) : [], ground?.losses ?? []);
  }

  /** Starts from the catalog at an address, whenever that has changed. What was typed meanwhile goes only by consent. */
  async follow(path: string): Promise<void> {
    const blob = await fetchPath(path);
    if (!blob) return showError(`There is no catalog at ${path}.`);
    this.original = (await blob.text()).replaceAll('\r\n', '\n');
    // The text that `?catalog=` last gave.
    const served = `${this.starter.key}/served-catalog`;
    const last = readPreference(served);
    if (last === this.original) return;
    const isUntouched = [this.starter.catalog, last, this.original].includes(this.editor.text);
    const warning = 'It would replace what you typed here. Reset brings it in later, too.';
    if (isUntouched || (await askFirst('Use your catalog file?', warning, 'Use it')))
      this.replace(this.original);
    writePreference(served, this.original);
  }

  async reset(): Promise<void> {
    if (this.editor.text === this.original) return;
    const warning = 'What you typed will be replaced. Download it first to keep it.';
    if (await askFirst('Reset the catalog?', warning, 'Reset')) this.replace(this.original);
  }

  /** A good catalog goes as plain JSON that any program reads, with the map's terrains. One with a fault goes as typed. */
  download(): void {
    const { text } = this.editor;
    this.tryText();
    if (text !== this.textInForce) {
      download('catalog.jsonc', text);
      showMessage('It has a fault, so it is saved as you typed it.');
      return;
    }
    download(
      'catalog.json',
      `${JSON.stringify(covering(this.catalog, this.host.ground()?.terrains ?? {}), null, 2)}\n`,
    );
    showMessage("Saved as plain JSON, with the map's terrains and without comments.");
  }

  /** Types an entry for one of the map's terrains at the top of the catalog's list. */
  listTerrain(terrain: string): void {
    this.host.reveal();
    const root = parseTree(this.editor.text);
    if (root?.type !== 'object') return;
    const terrains = findNodeAtLocation(root, ['terrains']);
    const { buildable = true, walkable = true } = this.host.ground()?.terrains[terrain] ?? {};
    const entry = `\n    ${JSON.stringify(terrain)}: { "buildable": ${buildable}, "walkable": ${walkable} },`;
    const offset = (terrains ?? root).offset + 1;
    this.editor.type(terrains ? entry : `\n  "terrains": {${entry}\n  },`, offset, offset);
  }

  private replace(text: string): void {
    this.editor.type(text);
    this.tryText();
  }

  private withRemedy(fault: Fault): Remark {
    const isNamed = (terrain: string): boolean =>
      fault.message.startsWith(`no terrain ${JSON.stringify(terrain)}`);
    const terrain = Object.keys(this.host.ground()?.terrains ?? {}).find(isNamed);
    if (terrain === undefined) return fault;
    const message = `the map has the terrain ${JSON.stringify(terrain)}, but "terrains" must list it too`;
    return {
      ...fault,
      message,
      remedy: button(`List ${terrain} under "terrains"`, () => this.listTerrain(terrain), 'primary'),
    };
  }
}
