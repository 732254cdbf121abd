// Writes the samples and the manual to site/dist/, as static files that work under any path.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { build } from 'vitepress';
import { MANUAL_FOLDER } from '../site/pages.js';
import { buildSamples } from './build-samples.js';
import { browserBundles } from './bundles.js';
import { root } from './project.js';

const outDir = join(root, 'site/dist');

/** A visitor who asks for no sample is shown the manual's front page. */
const frontPageFirst: Plugin = {
  name: 'groundplan:front-page',
  transformIndexHtml: () => [
    { tag: 'script', children: `if (!location.search) location.replace('${MANUAL_FOLDER}/index.html');` },
  ],
};

rmSync(outDir, { recursive: true, force: true });
const bundles = await browserBundles();
await buildSamples(outDir, bundles.get('groundplan.global.js') as string, {
  plugins: [frontPageFirst],
  define: { 'import.meta.env.VITE_HAS_MANUAL': 'true' },
});
await build(join(root, 'site'));
console.log(`The site is in ${outDir}`);
