/** Gives numbers from 0 up to 1, the same ones for the same seed, so that a loaded game goes the same way. */
export function createDice(seed: number): () => number {
  let count = Math.imul(seed, 0x632be5ab);
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let mixed = Math.imul(count ^ (count >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
