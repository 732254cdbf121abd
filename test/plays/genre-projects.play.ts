// Writes out the files that each genre's page prints, serves them with Vite, and plays them as the page says.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { aliases, root } from '../../scripts/project.js';
import { GENRES } from '../../site/sidebar.js';
import { projectOf } from '../docs/pages.js';

let folder: string;
let server: ViteDevServer;
let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  mkdirSync(join(root, '.cache'), { recursive: true });
  folder = mkdtempSync(join(root, '.cache', 'genres-'));
  for (const genre of GENRES) {
    mkdirSync(join(folder, genre));
    for (const [name, text] of projectOf(`docs/genres/${genre}.md`))
      writeFileSync(join(folder, genre, name), text);
  }
  server = await createServer({
    configFile: false,
    root: folder,
    cacheDir: join(folder, '.vite'),
    logLevel: 'warn',
    resolve: { alias: aliases },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  });
  await server.listen();
  browser = await launchChromium();
});
afterAll(async () => {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true, force: true });
});

beforeEach(async () => {
  page = await browser.newPage({
    baseURL: server.resolvedUrls?.local[0],
    viewport: { width: 1000, height: 680 },
  });
  errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
});
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

/** The middle of a square cell, as draw.ts lays the map out. */
const pixel = (x, y): [number, number] => [40 + 40 * x, 90 + 40 * y];
const click = (x, y) => page.mouse.click(...pixel(x, y));
const press = (name) => page.getByRole('button', { name }).first().click();

async function drag(from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** How many buildings of a kind are at work in the page's world. */
function expectWorking(kind: string) {
  const count = `import('./world.ts').then(({ world }) => world.buildings().filter((one) => one.kind === '${kind}' && one.active).length)`;
  return expect.poll(() => page.evaluate(count), { timeout: 45_000 });
}

test('tower defence', async () => {
  await page.goto('tower-defence/');
  await press('Tower');
  await click(4, 4);
  await click(7, 4);
  await expectWorking('basic').toBe(2);
  expect(await page.locator('[part~=refused]').count()).toBe(0);
  await click(7, 4);
  expect(await page.locator('[part~=refused]').innerText()).toContain('Blocked by Tower');
  await page.keyboard.press('Control+z');
  await expectWorking('basic').toBe(1);
});

test('survival', async () => {
  await page.goto('survival/');
  await page.getByRole('button', { name: 'Wall' }).waitFor();
  await click(0, 0);
  await press('Wall');
  await drag(pixel(1, 4), pixel(14, 4));
  await expectWorking('wooden-wall').toBe(15);
});

test('strategy', async () => {
  await page.goto('strategy/');
  await press('Barracks');
  await click(10, 4);
  await page.keyboard.press('Escape');
  await click(10, 4);
  await page.waitForTimeout(1000);
  await press('Add a worker');
  await expectWorking('barracks').toBe(1);
});

test('4X', async () => {
  await page.goto('4x/');
  await press('Workshop');
  for (let turn = 0; turn < 3; turn++) await press('End turn');
  await expectWorking('workshop').toBe(1);
});

test('colony', async () => {
  await page.goto('colony/');
  await press('Wall');
  await drag([20 + 40 * 4, 70 + 40 * 2], [20 + 40 * 6, 70 + 40 * 4]);
  await expectWorking('wall').toBe(4 + 8);
  await page.keyboard.press('PageUp');
  await press('Roof');
  await click(4, 2);
  await expectWorking('roof').toBe(4);
});

test('city builder', async () => {
  await page.goto('city-builder/');
  await press('Road');
  await drag(pixel(2, 3), pixel(1, 3));
  await press('Logger');
  await click(1, 2);
  await expectWorking('logger').toBe(1);
  await press('Buy land');
  await click(8, 4);
  await press('Road');
  await click(9, 5);
  await expectWorking('road').toBe(5);
});
