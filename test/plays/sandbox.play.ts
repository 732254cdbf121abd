import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  advance,
  buildingAt,
  button,
  choose,
  click,
  dropFiles,
  reload,
  usePlayground,
} from '../browser/play.js';
import { catalogWith, kindsBuilt, LDTK, terrainAt } from '../browser/sandbox-support.js';

const open = usePlayground();

test('the editor completes and explains fields, rules and names from the schema', async () => {
  const page = await open('sandbox');
  const editor = page.getByRole('textbox', { name: 'Catalog' });
  await page.getByText('"connects"').hover();
  await page.locator('.cm-tooltip').getByText('Its buildings and sites join up').waitFor();

  await editor.fill('{ "terrains": { "water": {} }, "buildings": { "hut": { "rules": [{}] } } }');
  for (let back = 0; back < '}] } } }'.length; back++) await page.keyboard.press('ArrowLeft');
  async function complete(typed, label) {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: label, exact: true }).click();
  }
  await complete('"ru', 'rule');
  await complete('"next', 'next-to');
  await complete(', "terr', 'terrain');
  await complete('["wa', 'water');
  expect(await editor.innerText()).toContain('[{"rule": "next-to", "terrain": ["water"]}]');
  await expect.poll(() => page.locator('.verdict').innerText()).toBe('This catalog is in force.');
  // None of those letters reached the game, whose H opens the help.
  await page.keyboard.type('h');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('every dead end has a way on', async () => {
  const page = await open('sandbox');
  const editor = page.getByRole('textbox', { name: 'Catalog' });
  const verdict = expect.poll(() => page.locator('.verdict').innerText());
  const rules = '[{ "rule": "on-terrain", "terrain": ["dirt"] }]';
  const yard = '"yard": { "rules": [{ "rule": "in-zone", "zone": "bse" }] }';
  await editor.fill(
    catalogWith(`"mill": { "buildTime": 2, "workers": { "max": 2 }, "rules": ${rules} }, ${yard}`),
  );
  await button(page, 'List dirt under "terrains"').click();
  await verdict.toMatch(/in force.*the map has no zone "bse"/s);

  await choose(page, 'mill');
  await click(page, { x: 6, y: 4 });
  await page.keyboard.press('Escape');
  await click(page, { x: 6, y: 4 });
  await page
    .locator('groundplan-panel')
    .getByRole('button', { name: /more|add/i })
    .click();
  await advance(page, 3);
  expect(await buildingAt(page, { x: 6, y: 4 })).toMatchObject({ kind: 'mill', active: true });

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(file.suggestedFilename()).toBe('catalog.json');
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).terrains).toHaveProperty('sand');
});

test('nothing is lost to a reload, another level or Reset, and the verdict stays true', async () => {
  const page = await open('sandbox');
  const editor = page.getByRole('textbox', { name: 'Catalog' });
  const verdict = expect.poll(() => page.locator('.verdict').innerText());
  const level = async (name) => {
    await button(page, 'Map').click();
    await page.getByLabel('Level').selectOption(name);
    await expect
      .poll(() => page.evaluate(() => window.playground.groundplan.getMap(window.playground.world).name))
      .toBe(name);
    await button(page, 'Catalog').click();
  };
  await editor.fill(catalogWith('"well": { "cost": { "wood": 7 } }, "pump": {}'));
  await page.locator('[data-kind=well]').waitFor();
  await dropFiles(page, { 'caves.ldtk': LDTK });
  await terrainAt(page, { x: 0, y: 0 }).toBe('moss');
  await choose(page, 'well');
  await click(page, { x: 0, y: 0 });
  await level('Forge');
  await kindsBuilt(page).toEqual([]);
  await choose(page, 'pump');
  await click(page, { x: 1, y: 1 });
  await editor.fill('{ "buildings": { typo');

  await reload(page);
  await verdict.toContain('The last good catalog stays in force');
  expect(await editor.innerText()).toBe('{ "buildings": { typo');
  await kindsBuilt(page).toEqual(['pump']);
  await level('Cave');
  await kindsBuilt(page).toEqual(['well']);

  await button(page, 'Reset').click();
  await button(page, 'Cancel').click();
  expect(await editor.innerText()).toContain('typo');
  await button(page, 'Reset').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reset' }).click();
  await verdict.toContain('"well" at 0,0');
  await reload(page);
  await editor.fill(catalogWith('"well": {}'));
  await kindsBuilt(page).toEqual(['well']);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.getByRole('dialog', { name: 'Open in another tab' }).waitFor();
});
