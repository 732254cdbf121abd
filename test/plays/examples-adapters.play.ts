import { join } from 'node:path';
import { normalizePath } from 'vite';
import { test } from 'vitest';
import { root } from '../../scripts/project.js';
import { ENGINE_CHECKS, ENGINE_PAGE } from '../adapters/engine-checks.js';
import { ready } from '../browser/examples-support.js';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const PAGE = encodeURI(normalizePath(join('/@fs', root, 'test/adapters/page/index.html')));

test.each(Object.entries(ENGINE_CHECKS))('%s: the adapter passes its checks', async (engine, checks) => {
  const page = await ready(await open(`${PAGE}?engine=${engine}`, ENGINE_PAGE));
  for (const check of checks) await check(page);
});
