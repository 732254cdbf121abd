import { blocksBuilding, terrainMeaningOf } from '../guess/words.js';
import type { Fields } from '../text/fields.js';
import { toNumber } from '../text/loose-value.js';

/** A Wang id goes clockwise from the top edge, so its odd places are corners. */
const PLACES = { corner: [1, 3, 5, 7], edge: [0, 2, 4, 6], mixed: [0, 1, 2, 3, 4, 5, 6, 7] };

interface Share {
  readonly name: string;
  /** How much of the tile it takes, from 0 to 1. */
  readonly share: number;
}

/** Of equal shares, water and walls win, so that nothing is built half in them. */
function larger(a: Share | undefined, b: Share): Share {
  const isBlocked = ({ name }: Share): boolean => blocksBuilding(terrainMeaningOf(name));
  if (!a || a.share !== b.share) return a && a.share > b.share ? a : b;
  return isBlocked(b) && !isBlocked(a) ? b : a;
}

/** A list of numbers, which XML parts by commas. An empty place is -1. */
function readNumbers(owner: Fields, key: string): number[] {
  const raw = owner.raw(key);
  const parts = Array.isArray(raw) ? raw.slice(0, 9) : owner.text(key).split(',', 9);
  const numbers = parts.map((part) => (part === '' ? -1 : toNumber(part)));
  return numbers.every(Number.isInteger) ? numbers : owner.fail('expected whole numbers', key);
}

/** Before Tiled 1.5, XML held eight hexadecimal digits, last place first. */
function readWangId(tile: Fields): number[] {
  const raw = tile.raw('wangid');
  if (typeof raw !== 'string' || !raw.startsWith('0x')) return readNumbers(tile, 'wangid');
  return PLACES.mixed.map((place) => (Number(raw) >>> (4 * place)) & 15);
}

function placesOf(set: Fields, ids: readonly number[][]): number[] {
  const type = set.text('type', '');
  if (type === 'corner' || type === 'edge' || type === 'mixed') return PLACES[type];
  const uses = (places: number[]): boolean => ids.some((id) => places.some((place) => id[place]));
  return [PLACES.corner, PLACES.edge].filter(uses).flat();
}

/**
 * The terrain that takes most of each tile, by local id, from terrain sets or the terrain types of before Tiled 1.5.
 * A tile that is less than half painted is a fringe over some other ground, and has none.
 */
export function readTerrainSets(tileset: Fields, tiles: ReadonlyMap<number, Fields>): Map<number, string> {
  const best = new Map<number, Share>();
  function add(id: number, parts: readonly (string | undefined)[]): void {
    const painted = parts.filter((name) => name !== undefined);
    if (painted.length * 2 < parts.length) return;
    for (const name of painted) {
      const share = painted.filter((other) => other === name).length / parts.length;
      best.set(id, larger(best.get(id), { name, share }));
    }
  }

  for (const set of tileset.children('wangsets')) {
    const names = (key: string): (string | undefined)[] =>
      set
        .children(key)
        .map((color) => color.text('name', '').trim() || set.text('name', '').trim() || undefined);
    // Before 1.5, edges and corners each had their own colours.
    const byParity = set.has('colors')
      ? Array(2).fill(names('colors'))
      : [names('edgecolors'), names('cornercolors')];
    const wangTiles = set.children('wangtiles');
    const ids = wangTiles.map(readWangId);
    const places = placesOf(set, ids);
    wangTiles.forEach((tile, index) => {
      const parts = places.map((place) => byParity[place & 1][(ids[index]?.[place] ?? 0) - 1]);
      add(tile.number('tileid'), parts);
    });
  }
  const types = tileset.children('terrains').map((type) => type.text('name', '').trim() || undefined);
  for (const [id, tile] of tiles) {
    if (tile.has('terrain'))
      add(
        id,
        readNumbers(tile, 'terrain').map((index) => types[index]),
      );
  }
  return new Map([...best].map(([id, { name }]) => [id, name]));
}
