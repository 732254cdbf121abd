import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  buildingAt,
  choose,
  click,
  dropFiles,
  hash,
  hover,
  pageAt,
  usePlayground,
  useSlot,
} from '../browser/play.js';
import { POND, terrainsAt } from '../browser/shell-support.js';

const open = usePlayground();

async function buildChest(page: Page, cell: { x: number; y: number }) {
  await choose(page, 'chest');
  await click(page, cell);
  await page.keyboard.press('Escape');
}

test('a bad file shows its message as text and leaves the game alone', async () => {
  const page = await open('survival');
  const before = await hash(page);
  const alert = (text: string | RegExp) => page.getByRole('alert').filter({ hasText: text }).waitFor();

  await dropFiles(page, { '<b>cut.tmx': POND['pond.tmx'].slice(0, 300) });
  await alert(/<b>cut\.tmx could not be opened.*cut\.tmx:\d+/s);
  await dropFiles(page, { 'cut.json': '{"format":"groundplan-playground","game":"survival","wor' });
  await alert('truncated');
  await dropFiles(page, { 'other.json': '{"format":"groundplan-playground","game":"empire"}' });
  await alert('from the game "empire"');
  const world = await page.evaluate(() => window.playground.world.save());
  const state = { raiders: [null] };
  await dropFiles(page, {
    'odd.json': JSON.stringify({ format: 'groundplan-playground', game: 'survival', state, world }),
  });
  await alert('The raiders in this save are damaged');

  expect(await hash(page)).toBe(before);
  await buildChest(page, { x: 30, y: 24 });
  expect((await buildingAt(page, { x: 30, y: 24 }))?.kind).toBe('chest');
});

test('a map opens by its address, with the tileset beside it, but only from the same site', async () => {
  const page = await open('survival', {
    query: 'map=/map/pond.tmx',
    prepare: (blank) =>
      blank.route(
        ({ pathname }) => pathname.startsWith('/map/'),
        (route) =>
          route.fulfill({ body: POND[route.request().url().split('/').at(-1) as keyof typeof POND] }),
      ),
  });
  await page.getByRole('dialog').getByRole('button', { name: 'Open map' }).click();
  await page.getByText('Opened pond.tmx.').waitFor();
  expect(await terrainsAt(page, { x: 12, y: 5 })).toEqual(['water']);

  // This very server, under a name that makes it another origin.
  const elsewhere = `http://localhost:${new URL(page.url()).port}/map/pond.tmx`;
  await page.goto(`/?clock=manual&map=${elsewhere}`);
  await page.getByRole('alert').filter({ hasText: 'Only maps on this site' }).waitFor();
});

test('a full store shows a message and keeps the last good save, and a file still holds the game', async () => {
  const page = await open('survival');
  await buildChest(page, { x: 30, y: 24 });
  await useSlot(page, 'Slot 1', 'Save');
  await page.getByText('Saved to Slot 1.').waitFor();
  const saved = await hash(page);

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await buildChest(page, { x: 31, y: 24 });
  const unsaved = await hash(page);
  await useSlot(page, 'Slot 1', 'Save');
  await page.getByRole('button', { name: 'Replace' }).click();
  await page.getByRole('alert').filter({ hasText: 'full or blocked' }).waitFor();
  await page.getByRole('button', { name: 'Saves' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Export file').click()]);

  await useSlot(page, 'Slot 1', 'Load');
  expect(await hash(page)).toBe(saved);
  await page.getByRole('button', { name: 'Saves' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Import file').click(),
  ]);
  await chooser.setFiles({
    name: 'camp.json',
    mimeType: 'application/json',
    buffer: await readFile(await file.path()),
  });
  await page.getByText('Opened camp.json.').waitFor();
  expect(await hash(page)).toBe(unsaved);
});

test('with a blocked store the game says so and plays, and the camera and help work', async () => {
  const block = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  };
  const page = await open('survival', { prepare: (blank) => blank.addInitScript(block) });
  await page.getByRole('alert').filter({ hasText: 'storage is blocked' }).getByRole('button').click();

  const cell = { x: 30, y: 24 };
  const start = await pageAt(page, cell);
  await choose(page, 'chest');
  await hover(page, cell);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(start.x - 80, start.y - 40);
  await page.mouse.up({ button: 'right' });
  expect(await pageAt(page, cell)).toEqual({ x: start.x - 80, y: start.y - 40 });
  await page.mouse.wheel(0, -200);
  await page.waitForFunction(() => window.playground.shell.stage.camera.zoom > 1.5);
  await page.mouse.down();
  await page.mouse.up();
  expect((await buildingAt(page, cell))?.kind).toBe('chest');

  await page.keyboard.press('h');
  expect(await page.getByRole('dialog').innerText()).toMatch(/Rotate\s+R\s.*Undo\s+Ctrl\+Z/s);
});
