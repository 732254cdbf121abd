// What a game's bundler makes of the root entry. The build only strips the types, so the source measures as the package does.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import { root } from './project.js';

/** What every game imports. */
export const WORLD_ALONE = '{ createWorld, loadWorld }';

/** The kB that those should stay within. */
export const TARGET = 90;

function leavingOut(folder: string): Plugin {
  return {
    name: 'leave-out',
    setup(context): void {
      context.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
        join(resolveDir, path, '..') === folder ? { path: 'x', external: true } : undefined,
      );
    },
  };
}

/** These exports with all that they need, minified and gzipped. `without` is a folder of src/features to leave out. */
export async function gzippedKilobytes(names: string, without?: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from './index.ts';`, resolveDir: join(root, 'src') },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    plugins: without === undefined ? [] : [leavingOut(join(root, 'src/features', without))],
  });
  return gzipSync(outputFiles.map(({ text }) => text).join(''), { level: 9 }).length / 1000;
}
