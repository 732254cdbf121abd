import type { ImportedTile } from 'groundplan/importers';
import { meanColour } from './map-preview.js';

const BLOCKED = ['rock', 'mountain', 'wall'];
/** Words that editors use for a sort of ground, and the terrains that may stand for it, best first. */
const SORTS: readonly (readonly [words: RegExp, terrains: readonly string[]])[] = [
  [/water|sea|ocean|lake|river|pond|swamp/, ['water', 'ocean', 'rock']],
  [/wall|rock|cliff|mountain|block|solid|obstacle|^stones?$/, BLOCKED],
  [/tree|forest|wood|bush/, ['forest', 'rock']],
  [/path|road|dirt|mud|track|trail/, ['path', 'dirt', 'road', 'plains']],
  [/sand|beach|desert|shore/, ['sand', 'desert', 'path']],
  [/hill|high/, ['hill', 'high-ground']],
];

/** Whether a tile's picture is opaque and plainly blue. */
export function looksLikeWater(thumbnail: HTMLCanvasElement | undefined): boolean {
  if (!thumbnail) return false;
  const [red, green, blue, alpha] = meanColour(thumbnail) as [number, number, number, number];
  return alpha > 128 && blue > 120 && blue > 1.5 * red && blue > green;
}

/** The terrain, among a game's, that a tile's name, layer or collision suggests. */
export function suggestTerrain(
  { terrain, buildable }: ImportedTile,
  terrains: readonly string[],
): string | undefined {
  const name = terrain.toLowerCase();
  if (terrains.includes(name)) return name;
  // In TILESET:ID, the tileset's name says nothing of one tile.
  const [, candidates = []] = (!/:\d+$/.test(name) && SORTS.find(([words]) => words.test(name))) || [];
  return [...candidates, ...(buildable === false ? BLOCKED : [])].find((known) => terrains.includes(known));
}
