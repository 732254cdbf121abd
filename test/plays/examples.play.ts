import { expect, test } from 'vitest';
import { countBuildings, frames, ready } from '../browser/examples-support.js';
import { PHONE, useBrowser } from '../support/browser.js';

const open = useBrowser();

/** `screenOf` goes from the middle of a cell to the canvas by the engine's own camera, without the adapter's picking. */
const EXAMPLES = [
  {
    name: 'phaser',
    item: 'Tree',
    free: { x: 30, y: 19 },
    taken: { x: 28, y: 17 },
    reason: 'Well',
    screenOf: `(cell) => {
      const { x, y } = example.view.projection.center(cell);
      return example.scene.cameras.main.matrixCombined.transformPoint(x, y);
    }`,
  },
  {
    name: 'three',
    item: 'Tower',
    free: { x: 11, y: 10 },
    taken: { x: 17, y: 12 },
    reason: 'Cabin',
    ownCheck: leansWithTheHill,
    screenOf: `(cell) => {
      const height = example.heights[cell.y][cell.x];
      const { x, y } = example.camera.position.clone().set(cell.x + 0.5, height, cell.y + 0.5).project(example.camera);
      return { x: ((x + 1) / 2) * game.clientWidth, y: ((1 - y) / 2) * game.clientHeight };
    }`,
  },
  {
    name: 'pixi-koota',
    item: 'Tower',
    free: { x: 8, y: 6 },
    taken: { x: 4, y: 5 },
    reason: 'Wall',
    ownCheck: showsTheTurn,
    screenOf: '(cell) => example.camera.toGlobal(example.view.projection.center(cell))',
  },
  {
    name: 'canvas',
    item: 'Farm',
    free: { x: 8, y: 4 },
    taken: { x: 10, y: 2 },
    reason: 'Mine',
    screenOf: '(cell) => example.camera().transformPoint(example.view.projection.center(cell))',
  },
];

function locate(page, screenOf, cell) {
  return page.evaluate(`(({ x, y }) => [x, y + game.offsetTop])((${screenOf})(${JSON.stringify(cell)}))`);
}

test.each(EXAMPLES)(
  '$name: choose, place, be refused, dispose',
  async ({ name, item, free, taken, reason, screenOf, ownCheck }) => {
    const page = await ready(await open(`/examples/${name}/`, { viewport: { width: 640, height: 560 } }));
    expect(await page.locator('header').innerText()).toMatch(/Groundplan .*R turns.*Esc cancels/s);
    expect(await page.getByRole('link', { name: 'Playground' }).evaluate((link) => link.pathname)).toBe('/');
    const before = await countBuildings(page);
    await page.locator('groundplan-menu').getByText(item, { exact: true }).click();

    await page.mouse.click(...(await locate(page, screenOf, free)));
    const placed = await page.evaluate('example.world.buildings().at(-1)');
    expect(placed).toMatchObject({ id: before + 1, kind: item.toLowerCase(), at: free });
    await expect.poll(() => page.evaluate(`example.view.objectOf(${placed.id}) !== undefined`)).toBe(true);

    await page.mouse.click(...(await locate(page, screenOf, taken)));
    await page.locator('groundplan-tooltip').getByText(`Blocked by ${reason}`).first().waitFor();
    expect(await countBuildings(page)).toBe(before + 1);
    await ownCheck?.(page);

    const built = await countBuildings(page);
    await page.evaluate('example.view.dispose()');
    await page.mouse.click(...(await locate(page, screenOf, { x: free.x + 1, y: free.y })));
    await page.keyboard.press('Escape');
    await frames(page);
    expect(await countBuildings(page)).toBe(built);
    expect(await page.evaluate('[example.tool.state.mode, example.view.objectOf(1)]')).toEqual([
      'build',
      undefined,
    ]);
  },
);

test('pixi-koota: on a phone, a tap aims and a second builds a tower, which is an entity', async () => {
  const { screenOf, free } = EXAMPLES[2];
  const page = await ready(await open('/examples/pixi-koota/', PHONE));
  const before = await countBuildings(page);
  await page.locator('groundplan-menu').getByText('Tower', { exact: true }).tap();
  await page.touchscreen.tap(...(await locate(page, screenOf, free)));
  expect(await countBuildings(page)).toBe(before);
  await page.touchscreen.tap(...(await locate(page, screenOf, free)));
  expect(await page.evaluate(`example.mirror.entityOf(${before + 1})?.isAlive()`)).toBe(true);
});

async function showsTheTurn(page) {
  const barrel = "example.view.root.getChildrenByLabel('barrel', true).at(-1).angle";
  const before = await page.evaluate(barrel);
  await page.keyboard.press('r');
  await expect.poll(() => page.evaluate(barrel)).toBeCloseTo(before + 90);
}

test('script-tag: the development server builds its script', async () => {
  const page = await ready(await open('/examples/script-tag/'));
  await page.locator('groundplan-menu').getByText('Tent', { exact: true }).waitFor();
});

/** A tower stands on the hillside and leans with it, and the ghost leaves its model alone. */
async function leansWithTheHill(page) {
  await page.evaluate(`
    example.world.execute('@host', { type: 'place', kind: 'tower', at: { x: 12, y: 9 } });
    example.tool.build('tower');
    example.tool.aim({ cell: { x: 14, y: 14 } });`);
  await frames(page);
  const { height, lean, rise, opacity } = await page.evaluate(`{
    const tower = example.view.objectOf(example.world.buildings().at(-1).id);
    const up = tower.up.clone().applyQuaternion(tower.quaternion);
    const row = example.heights[9];
    const { opacity } = tower.getObjectByProperty('isMesh', true).material;
    ({ height: tower.position.y - row[12], lean: up.x / up.y, rise: row[13] - row[12], opacity });
  }`);
  expect(height).toBeCloseTo(0);
  expect(rise).toBeLessThan(-0.2);
  expect(lean).toBeCloseTo(-rise);
  expect(opacity).toBe(1);
}
