import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top folder of the checkout. */
export const root: string = fileURLToPath(new URL('..', import.meta.url));

interface Manifest {
  name: string;
  version: string;
  exports: Record<string, string | { default: string }>;
  peerDependencies: Record<string, string>;
}

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Manifest;

/** The Node to run Colyseus 0.17 and 0.18 on. They support 22 and newer, so `.ci/run` names a Node 24. */
export const newerNode: string = process.env.GROUNDPLAN_NEWER_NODE || process.execPath;

/** A public name, with its source file. */
export interface EntryPoint {
  readonly name: string;
  readonly source: string;
}

/** The modules among the exports of package.json. Only `paths` in tsconfig.json has to repeat them. */
export const entryPoints: EntryPoint[] = Object.entries(manifest.exports).flatMap(([path, target]) => {
  if (typeof target === 'string') return [];
  const source = join(root, target.default.replace('dist/', 'src/').replace(/\.js$/, '.ts'));
  return { name: path.replace('.', manifest.name), source };
});

/** The name of an entry point's page in docs/reference/. */
export function referenceNameOf({ name }: EntryPoint): string {
  return name.replace(`${manifest.name}/`, '').replaceAll('/', '-');
}

/** The public names as Vite aliases. */
export const aliases: { find: RegExp; replacement: string }[] = entryPoints.map(({ name, source }) => ({
  find: new RegExp(`^${name}$`),
  replacement: source,
}));

/** The HTML file of every example that Vite builds. */
export function examplePages(): string[] {
  const folder = join(root, 'examples');
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((example) => ['index.html', 'main.ts'].every((file) => existsSync(join(example, file))))
    .map((example) => join(example, 'index.html'));
}
