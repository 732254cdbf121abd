import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Suite } from './harness.js';

/** Bundles these exports of the root entry with all that they depend on. */
async function gzippedKilobytes(names: string): Promise<number> {
  const resolveDir = fileURLToPath(new URL('../src', import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from './index.ts';`, resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length / 1000;
}

export const run: Suite = async () => [
  {
    what: 'The whole root entry, minified and gzipped',
    value: await gzippedKilobytes('*'),
    unit: 'kB',
  },
  {
    what: '`createWorld` and `loadWorld` alone',
    value: await gzippedKilobytes('{ createWorld, loadWorld }'),
    unit: 'kB',
    atMost: 90,
  },
];
