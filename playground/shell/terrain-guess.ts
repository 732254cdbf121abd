/** Words that editors use for a sort of ground, and the terrains that may stand for it, best first. */
const SORTS: readonly (readonly [words: RegExp, terrains: readonly string[]])[] = [
  [/water|sea|ocean|lake|river|pond|swamp/, ['water', 'ocean', 'rock']],
  [/wall|rock|stone|cliff|mountain|block|solid|obstacle/, ['rock', 'mountain', 'wall']],
  [/tree|forest|wood|bush/, ['forest', 'rock']],
  [/path|road|dirt|mud|track|trail/, ['path', 'dirt', 'road', 'plains']],
  [/sand|beach|desert|shore/, ['sand', 'desert', 'path']],
  [/hill|high/, ['hill', 'high-ground']],
];

/** The terrain that a tile's name suggests. `terrains` starts with the game's plain ground, which is the fallback. */
export function guessTerrain(tileName: string, terrains: readonly string[]): string {
  const name = tileName.toLowerCase();
  if (terrains.includes(name)) return name;
  // In TILESET:ID, the tileset's name says nothing of one tile.
  const [, candidates = []] = (!/:\d+$/.test(name) && SORTS.find(([words]) => words.test(name))) || [];
  return candidates.find((terrain) => terrains.includes(terrain)) ?? terrains[0] ?? 'void';
}
