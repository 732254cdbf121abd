import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { launchChromium } from '../scripts/chromium.js';
import { root } from '../scripts/project.js';
import type { Result, Suite } from './harness.js';

/** An isolated page gets a finer clock. */
const HEADERS = {
  'content-type': 'text/html',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

export const run: Suite = async () => {
  const entryPoints = [join(root, 'bench/autosave-page.ts')];
  const [script] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;
  const server = createServer((_request, response) =>
    response.writeHead(200, HEADERS).end('<!doctype html>'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const failed = page.waitForEvent('pageerror', { timeout: 0 }).then((error) => Promise.reject(error));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.addScriptTag({ content: script?.text });
    return await Promise.race([page.evaluate<Result[]>('measure()'), failed]);
  } finally {
    await browser.close();
    server.close();
  }
};
