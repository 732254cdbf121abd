import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top folder of the checkout. */
export const root: string = fileURLToPath(new URL('..', import.meta.url));

interface TsConfig {
  compilerOptions: { paths: Record<string, [string]> };
}

const { paths } = (JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')) as TsConfig).compilerOptions;

/** Each public name with its source file. `paths` in tsconfig.json is the one list that every tool reads. */
export const entryPoints: { name: string; source: string }[] = Object.entries(paths).map(
  ([name, [file]]) => ({
    name,
    source: join(root, file),
  }),
);

/** The public names as Vite aliases. */
export const aliases: { find: RegExp; replacement: string }[] = entryPoints.map(({ name, source }) => ({
  find: new RegExp(`^${name}$`),
  replacement: source,
}));

/** The HTML file of every example that runs in a browser. */
export function examplePages(): string[] {
  const folder = join(root, 'examples');
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .map((name) => join(folder, name, 'index.html'))
    .filter((page) => existsSync(page));
}
