import { quote } from '../content/faults.js';
import { isMask, isWholeMap, type LayerRole, roleOf } from './guess/layer-role.js';
import { guessTile, RANKS, type TileGuess } from './guess/tile-name.js';
import { blocksBuilding, GROUND } from './guess/words.js';
import { IMPORT_LIMITS } from './limits.js';
import { counted, listNames, type Notes } from './notes.js';
import type { LayerFacts } from './objects/map-object.js';
import type { ImportOptions } from './options.js';
import { guessTraits, idsOf, type Tile, type TileFacts, type TileGrid } from './tile-grid.js';

/** Fewer nameless cells than this over water are lily pads, and more may be an island. */
const LEAST_ISLAND = { cells: 16, share: 0.1 };

/** Puts a tile in the cell with this index. `key` is the editor's number for the tile. */
export type Paint = (index: number, key: number) => void;

interface Stroke {
  readonly tile: Tile;
  readonly number: number;
}

/** What became of one layer. */
interface Tally {
  /** The terrains that were guessed, by where their names came from. */
  readonly named: Map<string, string[]>;
  covered: number;
  coveredNamed: number;
  heldBack: number;
}

/** Paints layers of tiles onto a grid, bottom first. The topmost tile wins, unless `guess` ranks it lower. */
export class Painter {
  private readonly strokes = new Map<string, Stroke>();
  /** The strokes that serve every layer, when nothing asks which layer a tile is on. */
  private readonly shared = new Map<TileFacts, Stroke>();
  /** How often one of those has been met again on another layer. */
  private repeats = 0;
  /** The nameless tiles that named ground held back, by cell. */
  private heldBack: Uint16Array | undefined;

  constructor(
    private readonly grid: TileGrid,
    private readonly options: ImportOptions,
    private readonly notes: Notes,
  ) {}

  /** `describe` is asked once for each key that `draw` paints. `draw` may be called twice. */
  paintLayer(layer: LayerFacts, describe: (key: number) => TileFacts, draw: (paint: Paint) => void): void {
    const { grid } = this;
    const role = this.roleOf(layer, draw);
    const strokes = new Map<number, Stroke>();
    const tally: Tally = { named: new Map(), covered: 0, coveredNamed: 0, heldBack: 0 };
    draw((index, key) => {
      let stroke = strokes.get(key);
      if (!stroke) {
        stroke = this.strokeFor(describe(key), layer, role, tally);
        strokes.set(key, stroke);
      }
      const { tile, number } = stroke;
      const below = grid.tileAt(index);
      if (below && tile.rank && below.rank && tile.rank.force < below.rank.hold) {
        if (below.guessed !== tile.guessed) tally.heldBack++;
        if (tile.rank === RANKS.nameless || tile.rank === RANKS.unknown) this.holdBack(index, number);
        return;
      }
      if (below && below !== tile) tally.covered++;
      if (below && isNamed(below) && !isNamed(tile)) tally.coveredNamed++;
      grid.cells[index] = number;
    });
    if (this.options.guess) this.listGuesses(layer, role, tally);
    else this.listUnread(layer, role, tally);
  }

  /** Where the ranks left nothing but water or walls, what they held back was the ground after all. */
  finish(): void {
    const { grid, heldBack } = this;
    if (!heldBack) return;
    const count = heldBack.reduce((sum, number) => sum + Math.sign(number), 0);
    if (count < Math.max(LEAST_ISLAND.cells, LEAST_ISLAND.share * heldBack.length)) return;
    const isOpen = (tile: Tile): boolean => guessTraits(tile, tile.guessed ?? '').buildable !== false;
    if (grid.shown().some(({ tile }) => isOpen(tile))) return;
    heldBack.forEach((number, index) => {
      if (number !== 0 && grid.tileAt(index)?.rank === RANKS.named) grid.cells[index] = number;
    });
    this.notes.guessed(
      'nameless tiles do cover named ones here, since the map would have no ground otherwise',
    );
  }

  /** A layer that would close the whole map is named after a theme, or marks open cells too. */
  private roleOf(layer: LayerFacts, draw: (paint: Paint) => void): LayerRole {
    const role = roleOf(layer);
    const closes = isMask(role) || role.meaning === 'obstacle';
    if (!this.options.guess || !closes || layer.terrain !== undefined) return role;
    let count = 0;
    draw(() => count++);
    if (!isWholeMap(count, this.grid)) return role;
    this.notes.guessed(
      `the layer ${quote(layer.path)} fills the map, so its name does not make it unbuildable`,
    );
    return { meaning: isMask(role) ? 'decoration' : 'plain', terrain: GROUND };
  }

  private holdBack(index: number, number: number): void {
    this.heldBack ??= new Uint16Array(this.grid.cells.length);
    this.heldBack[index] = number;
  }

  private strokeFor(facts: TileFacts, layer: LayerFacts, role: LayerRole, tally: Tally): Stroke {
    const { guess, art } = this.options;
    const isByLayer = guess || art || layer.terrain !== undefined;
    let stroke = isByLayer ? undefined : this.shared.get(facts);
    // From here on a guess would only serve a warning, and there are enough of those.
    if (stroke && ++this.repeats > IMPORT_LIMITS.tiles) return stroke;
    const guessed = guessTile(facts, role);
    if (!stroke) {
      stroke = this.addTile(facts, isByLayer ? layer : undefined, guessed);
      if (!isByLayer) this.shared.set(facts, stroke);
    }
    const { source, terrain } = guessed;
    if (source && stroke.tile.chosen === undefined) {
      if (!tally.named.has(source)) tally.named.set(source, []);
      tally.named.get(source)?.push(terrain);
    }
    return stroke;
  }

  private addTile(facts: TileFacts, layer: LayerFacts | undefined, { terrain, rank }: TileGuess): Stroke {
    const { guess, terrains = {} } = this.options;
    const key = [layer?.path, facts.id, facts.stated].join('\n');
    const known = this.strokes.get(key);
    if (known) return known;
    const id = idsOf(facts).find((each) => Object.hasOwn(terrains, each));
    const chosen = layer?.terrain ?? (id === undefined ? undefined : terrains[id]);
    const chosenRank = { ...RANKS.chosen, hold: Math.max(rank.hold, RANKS.chosen.hold) };
    const tile: Tile = {
      ...facts,
      layer: layer?.path,
      chosen,
      guessed: guess ? terrain : undefined,
      rank: guess ? (chosen === undefined ? rank : chosenRank) : undefined,
    };
    const stroke = { tile, number: this.grid.add(tile) };
    this.strokes.set(key, stroke);
    return stroke;
  }

  private listGuesses(layer: LayerFacts, role: LayerRole, { named, heldBack }: Tally): void {
    const where = `the ${layer.isHidden ? 'hidden ' : ''}layer ${quote(layer.path)}`;
    for (const [source, terrains] of named) {
      if (source === 'the layer' && role.meaning === 'decoration') {
        this.notes.guessed(`the nameless tiles of ${where} are decoration, and count only on empty cells`);
        continue;
      }
      const reach = isMask(role) ? ', whatever lies above' : '';
      const tiles = counted(terrains.length, 'nameless tile');
      this.notes.guessed(`on ${where}, ${tiles} became ${listNames(terrains)}, by ${source}${reach}`);
    }
    if (heldBack > 0 && role.meaning !== 'decoration')
      this.notes.guessed(`${where} does not cover the ground in ${counted(heldBack, 'cell')}`);
  }

  private listUnread(layer: LayerFacts, role: LayerRole, tally: Tally): void {
    if (layer.terrain !== undefined) return;
    const name = quote(layer.path);
    const isTelling = blocksBuilding(role.meaning) || role.meaning === 'path' || role.meaning === 'land';
    for (const [source, terrains] of tally.named) {
      if (source === 'the layer' && !isTelling) continue;
      const tiles = counted(terrains.length, 'nameless tile');
      this.notes.unread(`The layer ${name} has ${tiles}`, `names them by ${source}`);
    }
    const remedy = 'reads what is beneath, and "layers" can leave the layer out';
    if (layer.isHidden && tally.covered > 0) {
      this.notes.unread(`The hidden layer ${name} covers ${counted(tally.covered, 'cell')}`, remedy);
    } else if (tally.coveredNamed > 0) {
      const cells = counted(tally.coveredNamed, 'cell');
      this.notes.unread(`Nameless tiles of the layer ${name} cover named ground in ${cells}`, remedy);
    }
  }
}

function isNamed({ stated, chosen }: Tile): boolean {
  return stated !== undefined || chosen !== undefined;
}
