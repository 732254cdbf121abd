// The builds for pages that have no bundler. What goes into them follows from the exports of package.json.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { type EntryPoint, entryPoints, manifest, root } from './project.js';

/** The global that each peer's own script defines. The others have only modules. */
const GLOBALS: Readonly<Record<string, string>> = {
  'pixi.js': 'PIXI',
  'colyseus.js': 'Colyseus',
  '@colyseus/sdk': 'Colyseus',
};

const PEERS = Object.keys(manifest.peerDependencies);
const ROOT_ENTRY = join(root, 'src/index.ts');

interface Surveyed extends EntryPoint {
  readonly exports: readonly string[];
  /** The peers that it cannot load without. */
  readonly needs: readonly string[];
  readonly needsNode: boolean;
}

async function survey(entry: EntryPoint): Promise<Surveyed> {
  const { metafile } = await build({
    entryPoints: [entry.source],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    packages: 'external',
  });
  const { imports, exports } = Object.values(metafile.outputs)[0] as Metafile['outputs'][string];
  const needed = imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path);
  const needs = PEERS.filter((peer) => needed.includes(peer));
  return { ...entry, exports, needs, needsNode: needed.some((path) => path.startsWith('node:')) };
}

/** A name that two entries export would be left out of the file without a word. */
function joinEntries(entries: readonly Surveyed[]): BuildOptions {
  const names = entries.flatMap(({ exports }) => exports);
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  if (repeated.length > 0) throw new Error(`Two entry points export ${repeated.join(', ')}.`);
  const contents = entries.map(({ source }) => `export * from ${JSON.stringify(source)};`).join('\n');
  return { stdin: { contents, resolveDir: root } };
}

const peersAsGlobals: Plugin = {
  name: 'peers-as-globals',
  setup(context): void {
    context.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      path in GLOBALS ? { path, namespace: 'global' } : undefined,
    );
    context.onLoad({ filter: /./, namespace: 'global' }, ({ path }) => ({
      contents: `module.exports = globalThis.${GLOBALS[path]} ?? {};`,
    }));
  },
};

/** A second copy of the root entry would not know the worlds that the first has made. */
const rootFromMainFile: Plugin = {
  name: 'root-from-main-file',
  setup(context): void {
    context.onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) => {
      const isRoot = resolve(resolveDir, path).replace(/\.js$/, '.ts') === ROOT_ENTRY;
      return isRoot ? { path: './groundplan.js', external: true } : undefined;
    });
  },
};

/** A bundle is copied about by itself, so it carries the licence of each package in it. */
function licences({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const texts = ['.', ...new Set(folders)].map((folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file.`);
    const name = folder === '.' ? manifest.name : folder.split('node_modules/').at(-1);
    return `${name}\n\n${readFileSync(join(root, folder, file), 'utf8').trim()}`;
  });
  return `/*!\n${texts.join('\n\n---\n\n').replaceAll('*/', '* /')}\n*/\n`;
}

/** Gives the text of one file, with its licences at the end. */
export async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    format: 'esm',
    target: 'es2022',
    ...options,
    bundle: true,
    write: false,
    metafile: true,
  });
  return `${outputFiles[0]?.text}${licences(metafile)}`;
}

/** The text of each browser build, by its file name. */
export async function browserBundles(): Promise<Map<string, string>> {
  const entries = (await Promise.all(entryPoints.map(survey))).filter(({ needsNode }) => !needsNode);
  const withGlobals = entries.filter(({ needs }) => needs.every((peer) => peer in GLOBALS));
  const script: BuildOptions = { format: 'iife', globalName: 'Groundplan', plugins: [peersAsGlobals] };
  const builds = new Map<string, BuildOptions>([
    ['groundplan.global.js', { ...joinEntries(withGlobals), ...script }],
    ['groundplan.js', { ...joinEntries(entries.filter(({ needs }) => needs.length === 0)), external: PEERS }],
  ]);
  for (const { name, source } of entries.filter(({ needs }) => needs.length > 0)) {
    const options = { entryPoints: [source], external: PEERS, plugins: [rootFromMainFile] };
    builds.set(`${name.replaceAll('/', '-')}.js`, options);
  }
  const texts = new Map<string, string>();
  for (const [file, options] of builds) texts.set(file, await bundle({ ...options, minify: true }));
  return texts;
}
