import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { normalizePath } from 'vite';
import { buildSamples } from './build-samples.js';
import { browserBundles, bundle } from './bundles.js';
import { root } from './project.js';

const dist = join(root, 'dist');

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * For Node, jsonc-parser has only a UMD build, whose inner `require`s bundlers cannot follow, so a bundled server
 * would fail as it starts. The package has a copy of its module build instead.
 */
async function vendorJsoncParser(): Promise<void> {
  const copy = join(dist, 'vendor/jsonc-parser.js');
  for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.js')) continue;
    const file = join(dist, name);
    const path = normalizePath(relative(dirname(file), copy));
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll("from 'jsonc-parser'", `from './${path}'`));
  }
  write(copy, await bundle({ stdin: { contents: "export * from 'jsonc-parser';", resolveDir: root } }));
}

rmSync(dist, { recursive: true, force: true });
const tsc = join(root, 'node_modules/typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { cwd: root, stdio: 'inherit' });
await vendorJsoncParser();
const bundles = await browserBundles();
for (const [file, text] of bundles) write(join(dist, 'bundles', file), text);
await buildSamples(join(dist, 'playground'), bundles.get('groundplan.global.js') as string);
