import { expect, test } from 'vitest';
import { buildingAt, choose, click, dropFiles, resources, usePlayground } from '../browser/play.js';
import { catalogWith, kindsBuilt, LDTK, terrainAt } from '../browser/sandbox-support.js';
import { houseCatalog } from '../tools/house.js';

const open = usePlayground();

const MARKUP = '<img src=x onerror=alert(1)>';

test('the catalog takes effect as it is typed, and a fault is shown in place and costs nothing', async () => {
  const page = await open('sandbox');
  const editor = page.getByRole('textbox', { name: 'Catalog' });
  const verdict = expect.poll(() => page.locator('.verdict').innerText());
  await choose(page, 'cabin');
  await click(page, { x: 8, y: 3 });

  await editor.fill(catalogWith('"cabin": { "cost": { "wod": 5 } }'));
  await verdict.toMatch(
    /Line 4, column 26 buildings.cabin.cost.wod: no resource "wod"; did you mean "wood"\?/,
  );
  expect(await page.locator('.cm-lintRange-error').innerText()).toBe('"wod"');
  await click(page, { x: 8, y: 5 });
  expect((await resources(page)).wood).toBe(1000 - 2 * 20);

  await editor.fill(catalogWith('"cabi": {}'));
  await verdict.toContain('"cabin" at 8,3');
  await kindsBuilt(page).toEqual([]);

  await editor.fill(catalogWith(`"cabin": {}, "well": { "name": "${MARKUP}", "cost": { "wood": 7 } }`));
  await kindsBuilt(page).toEqual(['cabin', 'cabin']);
  await choose(page, 'well');
  await click(page, { x: 5, y: 5 });
  await kindsBuilt(page).toEqual(['cabin', 'cabin', 'well']);
  expect(await resources(page)).toEqual({ wood: 1000 - 2 * 20 - 7 });
  expect(await page.locator('[data-kind=well]').innerText()).toContain(MARKUP);
  expect(await page.locator('img[src=x]').count()).toBe(0);
});

const TILESET = `<tileset name="land" tilecount="2"><tile id="0" type="${MARKUP.replace('<', '&lt;')}"/><tile id="1" type="water"/></tileset>`;
const tiled = (attributes) => `<map ${attributes} width="4" height="4" tilewidth="32" tileheight="16">
  <tileset firstgid="1" source="sets/land.tsx"/>
  <layer name="ground"><data encoding="csv">${Array(16).fill(1)}</data></layer>
  <layer name="pond"><data encoding="csv">${[...Array(15).fill(0), 2]}</data></layer>
</map>`;

test('every sort of map opens, and can be built on at once', async () => {
  const page = await open('sandbox');
  const heading = expect.poll(() => page.locator('.map-page h2').innerText());

  await dropFiles(page, { 'lone.tmx': tiled('orientation="orthogonal"') });
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('land.tsx');
  await dropFiles(page, { 'land.tsx': TILESET });
  await heading.toBe('lone.tmx');
  expect(await page.getByRole('alert').count()).toBe(0);

  const stagger = 'staggeraxis="y" staggerindex="odd"';
  for (const [orientation, more, isometric, grid] of [
    ['isometric', '', true, 'square'],
    ['staggered', stagger, true, 'square'],
    ['hexagonal', `${stagger} hexsidelength="8"`, false, 'hex-odd-r'],
    ['orthogonal', '', false, 'square'],
  ]) {
    const name = `${orientation}.tmx`;
    await dropFiles(page, { 'land.tsx': TILESET, [name]: tiled(`orientation="${orientation}" ${more}`) });
    await heading.toBe(name);
    const projection = await page.evaluate(() => window.playground.board.projection);
    expect(projection).toMatchObject({ isometric, grid: { type: grid } });
    await choose(page, 'watchtower');
    await click(page, { x: 2, y: 2 });
    expect(await buildingAt(page, { x: 2, y: 2 })).toMatchObject({ kind: 'watchtower' });
  }
  expect(await page.locator('.map-page li b').allInnerTexts()).toEqual([MARKUP, 'water']);
  await terrainAt(page, { x: 3, y: 3 }).toBe('water');
  await page.getByLabel('Layer', { exact: true }).selectOption('ground');
  await terrainAt(page, { x: 3, y: 3 }).toBe(MARKUP);
  expect(await page.locator('img[src=x]').count()).toBe(0);

  await dropFiles(page, { 'yard.map': 'type octile\nheight 1\nwidth 4\nmap\n.S@T\n' });
  await heading.toBe('yard.map');
  const colours = await page
    .locator('.map-page i')
    .evaluateAll((all) => all.map(({ style }) => style.backgroundColor));
  expect(new Set(colours).size).toBe(4);

  await dropFiles(page, { 'caves.ldtk': LDTK });
  await terrainAt(page, { x: 0, y: 0 }).toBe('moss');
  await terrainAt(page, { x: 1, y: 1 }).toBe('ground');
  await page.getByLabel('Cells without a tile are ground').uncheck();
  await terrainAt(page, { x: 1, y: 1 }).toBe('void');
  await page.getByLabel('Level').selectOption('Forge');
  await terrainAt(page, { x: 0, y: 0 }).toBe('lava');
  await page.getByRole('button', { name: 'Add lava to the catalog' }).click();
  await expect.poll(() => page.locator('.map-page li').textContent()).toContain('In the catalog');
});

test('a map with storeys opens with its house, and is built on upstairs', async () => {
  const page = await open('sandbox');
  await page.getByRole('textbox', { name: 'Catalog' }).fill(JSON.stringify(houseCatalog));
  await page.locator('[data-kind=painting]').waitFor();
  const at = { x: 2, y: 2 };
  const buildings = [
    { kind: 'floor', at: { ...at, z: 1 }, player: 'builder' },
    ...[0, 90].map((rotation) => ({ kind: 'wall', at, rotation, player: 'builder' })),
  ];
  const map = { storeys: 2, legend: { '.': 'grass' }, rows: Array(6).fill('......'), buildings };
  await dropFiles(page, { 'plot.json': JSON.stringify(map) });
  await page.getByRole('button', { name: 'Storey up' }).click();
  await choose(page, 'rug');
  await click(page, at);
  await kindsBuilt(page).toEqual(['wall', 'wall', 'floor', 'rug']);
});
