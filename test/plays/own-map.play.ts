import { expect, test } from 'vitest';
import { colourAt, dropImage, MAP, PLUM, terrainsAt } from '../browser/own-map-support.js';
import { buildingAt, button, choose, click, lookAt, reload, usePlayground } from '../browser/play.js';

const open = usePlayground();

test("the dialog shows each tile, sets many at once and forgets nothing, and a game keeps the map's art", async () => {
  const page = await open('survival');
  const dialog = page.getByRole('dialog');
  const field = (name) => dialog.getByRole('combobox', { name, exact: true });
  const shown = (name) => expect.poll(() => field(name).inputValue());
  await dropImage(page, { 'bay.tmx': MAP });
  await shown('land:1').toBe('water');
  const picture = dialog.getByRole('listitem').filter({ hasText: 'land:1' }).locator('canvas');
  expect(
    await picture.evaluate((canvas) => [...canvas.getContext('2d').getImageData(9, 9, 1, 1).data]),
  ).toEqual([...PLUM, 255]);

  await field('Group by').selectOption('tileset');
  await field('All of land').selectOption('dirt');
  await shown('land:1').toBe('dirt');
  await field('Group by').selectOption('layer');
  await field('All of Lake').selectOption('rock');
  await shown('land:1').toBe('rock');
  await dialog.getByLabel('Select land:2').click();
  await dialog.getByLabel('Select land:3').click({ modifiers: ['Shift'] });
  await field('The selected tiles').selectOption('sand');
  await shown('land:3').toBe('sand');
  await field('Layer').selectOption('Lake');
  await field('land:3').waitFor({ state: 'detached' });
  await field('Layer').selectOption('');
  await shown('land:2').toBe('sand');

  await dialog.getByRole('button', { name: 'Open map' }).click();
  await terrainsAt(page, [0, 0], [13, 0], [0, 15], [1, 15]).toEqual(['dirt', 'rock', 'sand', 'sand']);
  await lookAt(page, { x: 13, y: 3 });
  await colourAt(page, { x: 14, y: 3 }).toEqual(PLUM);
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('groundplan-playground/map-art')))
    .toBeTruthy();
  await reload(page);
  await lookAt(page, { x: 13, y: 3 });
  await colourAt(page, { x: 14, y: 3 }).toEqual(PLUM);
  await button(page, 'Saves').click();
  await button(page, 'New game').click();
  await lookAt(page, { x: 13, y: 3 });
  await colourAt(page, { x: 14, y: 3 }).not.toEqual(PLUM);
});

test("by address, the sandbox follows the settings and catalog files, and keeps buildings through the map's edits", async () => {
  const files = {
    '/map/bay.groundplan.json': '{ "map": "bay.tmx", "guess": true, "layers": { "Ground": "moss" } }',
    '/map/bay.tmx': MAP,
    '/catalog.json': '{ "buildings": { "hut": {} } }',
  };
  const page = await open('sandbox', {
    query: 'map=/map/bay.groundplan.json&catalog=/catalog.json',
    expectedErrors: /404/,
    prepare: (blank) =>
      blank.route(
        ({ pathname }) => pathname in files,
        (route) => route.fulfill({ body: files[new URL(route.request().url()).pathname] }),
      ),
  });
  await page.locator('[data-kind=hut]').waitFor();
  await choose(page, 'hut');
  await click(page, { x: 5, y: 8 });

  files['/map/bay.tmx'] = MAP.replace('"Lake"', '"Lava"');
  await reload(page);
  await terrainsAt(page, [0, 0], [13, 0]).toEqual(['moss', 'lava']);
  expect(await buildingAt(page, { x: 5, y: 8 })).toMatchObject({ kind: 'hut' });
});
