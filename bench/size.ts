// What a game downloads, and what each feature adds to it.
import { readdirSync } from 'node:fs';
import { gzippedKilobytes, TARGET, WORLD_ALONE } from '../scripts/bundle-size.js';
import type { Result, Suite } from './harness.js';

/** A feature adds what the bundle loses without its folder, which takes along any other code that only it uses. */
async function byFeature(total: number): Promise<Result[]> {
  const results: Result[] = [];
  for (const feature of readdirSync(new URL('../src/features', import.meta.url))) {
    const value = total - (await gzippedKilobytes(WORLD_ALONE, feature));
    results.push({ what: `Of that, \`${feature}\` adds`, value, unit: 'kB' });
  }
  const rest = results.reduce((left, { value }) => left - value, total);
  return [
    ...results.sort((a, b) => b.value - a.value),
    { what: 'The rest: the kernel, schemas, grids and what features share', value: rest, unit: 'kB' },
  ];
}

export const run: Suite = async () => {
  const total = await gzippedKilobytes(WORLD_ALONE);
  const withOwnFeatures = await gzippedKilobytes('{ createWorld, loadWorld, defineFeature }');
  return [
    { what: 'The whole root entry, minified and gzipped', value: await gzippedKilobytes('*'), unit: 'kB' },
    { what: '`createWorld` and `loadWorld` alone', value: total, unit: 'kB', atMost: TARGET },
    ...(await byFeature(total)),
    { what: 'Importing `defineFeature` too adds', value: withOwnFeatures - total, unit: 'kB' },
  ];
};
