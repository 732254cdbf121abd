import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type InlineConfig, mergeConfig } from 'vite';
import { examplePages, root } from './project.js';

/** Builds the playground and the examples into a folder. `globalBundle` is what the script-tag example loads. */
export async function buildSamples(
  outDir: string,
  globalBundle: string,
  config: InlineConfig = {},
): Promise<void> {
  const shared = { configFile: join(root, 'vite.config.ts'), logLevel: 'warn', build: { outDir } };
  await build(mergeConfig(shared, config));
  // Built from the top folder, each example lands in examples/NAME/.
  await build(mergeConfig(shared, { root, build: { rolldownOptions: { input: examplePages() } } }));
  // This example has no build step, so its files go there as they are.
  for (const path of ['examples/script-tag', 'examples/example.css']) {
    cpSync(join(root, path), join(outDir, path), { recursive: true });
  }
  mkdirSync(join(outDir, 'dist/bundles'), { recursive: true });
  writeFileSync(join(outDir, 'dist/bundles/groundplan.global.js'), globalBundle);
}
