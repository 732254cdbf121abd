import { join } from 'node:path';
import { normalizePath } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../../scripts/project.js';
import { ENGINE_PAGE } from '../adapters/engine-checks.js';
import { frames, ready } from '../browser/examples-support.js';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const PAGE = encodeURI(normalizePath(join('/@fs', root, 'test/adapters/house-page/index.html')));

function handsOn(page) {
  const at = (x, y, z = 0) => page.evaluate(`example.screenOf({ x: ${x}, y: ${y}, z: ${z} })`);
  const run = (code) => page.evaluate(`{ const { tool, world, view } = example; ${code} }`);
  async function click(...point) {
    await frames(page, 2);
    await page.mouse.click(...(await at(...point)));
  }
  async function drag(from, to) {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)), { steps: 2 });
    await page.mouse.up();
  }
  const count = (kind) => run(`world.buildings().filter(({ kind }) => kind === '${kind}').length`);
  const newest = () => run('world.buildings().at(-1)');
  return { at, run, click, drag, count, newest };
}

async function buildsTwoStoreys(page, layout, isUpright, options = '{}') {
  const { run, click, drag, count, newest } = handsOn(page);
  await run(`example.stage('${layout}', ${options}); example.tool.build('wall', { drag: 'outline' })`);
  await frames(page, 2);
  await drag([3.1, 3.1], [5.9, 5.9]);
  expect(await count('wall'), layout).toBe(12);

  // Where walls stand upright, the pointer is high on the back wall, and the ground behind that is another cell's.
  await run("tool.build('door')");
  await click(4.5, 3.05, isUpright ? 0.8 : 0);
  expect(await newest(), layout).toMatchObject({ kind: 'door', at: { x: 4, y: 3 }, rotation: 0 });
  await run("tool.build('painting')");
  await click(5.5, isUpright ? 3.07 : 3.2, isUpright ? 0.8 : 0);
  expect(await newest(), layout).toMatchObject({ kind: 'painting', at: { x: 5, y: 3 }, rotation: 0 });

  await page.keyboard.press('PageUp');
  await run("tool.build('floor', { fillEnclosure: true })");
  await click(3.5, 3.5, 1);
  expect(await count('floor'), layout).toBe(9);
  await run("tool.build('wall')");
  await drag([3.1, 4.1, 1], [5.1, 4.1, 1]);
  const upstairs = await newest();
  expect(upstairs, layout).toMatchObject({ kind: 'wall', at: { x: 4, y: 4, z: 1 }, rotation: 0 });

  await page.keyboard.press('x');
  await click(3.5, 4.03, isUpright ? 1.08 : 1);
  expect(await count('wall'), layout).toBe(12);
  const isShown = async () => {
    await frames(page, 2);
    return run(`view.objectOf(${upstairs.id}) !== undefined`);
  };
  expect(await isShown()).toBe(true);
  await page.keyboard.press('PageDown');
  expect(await isShown()).toBe(false);
}

async function buildsOnHexes(page) {
  const { run, click, drag, count } = handsOn(page);
  await run("example.stage('hex'); example.tool.build('wall', { drag: 'outline' })");
  await frames(page, 2);
  await drag([4.1, 3.2], [5.1, 4.1]);
  await run("tool.build('floor', { fillEnclosure: true })");
  await page.keyboard.press(']');
  await click(4.5, 4, 1);
  expect([await count('wall'), await count('floor')]).toEqual([18, 6]);
  await run('view.dispose()');
  await frames(page, 2);
  expect(await run('example.leftovers()')).toBe(0);
}

/** The game's own picture of a wall in front is lowered, and whole again when the cutaway ends. */
async function lowersOwnWalls(page, engine) {
  const { run, drag } = handsOn(page);
  await run("example.stage('isometric', { factory: { create: example.makeGrey } })");
  await run("tool.build('wall', { drag: 'outline' })");
  await frames(page, 2);
  await drag([3.1, 3.1], [3.9, 3.9]);
  const heights = async () => {
    await frames(page, 2);
    return run(`[1, 2, 3, 4].map((id) => view.objectOf(id).${engine === 'three' ? 'scale.y' : 'alpha'})`);
  };
  const low = engine === 'three' ? 0.15 : 0.25;
  expect(await heights()).toEqual([1, low, low, 1]);
  await run("view.setCutaway({ lowerWalls: 'none' })");
  expect(await heights()).toEqual([1, 1, 1, 1]);
}

test.each(['pixi', 'phaser', 'three'])('%s: a house of two storeys is built by mouse', async (engine) => {
  const page = await ready(await open(`${PAGE}?engine=${engine}`, ENGINE_PAGE));
  await buildsTwoStoreys(page, 'square', engine === 'three');
  await buildsTwoStoreys(page, 'isometric', true);
  await buildsOnHexes(page);
  await lowersOwnWalls(page, engine);
  if (engine === 'three') await buildsTwoStoreys(page, 'square', true, 'example.groundOption(true)');
});

test('a room and the floor over it are built by touch alone', async () => {
  const page = await ready(
    await open(`${PAGE}?engine=pixi`, { viewport: { width: 700, height: 900 }, touch: true }),
  );
  const { at, run, count } = handsOn(page);
  await run("example.stage('square'); void example.mountUi()");
  const tap = (name) => page.getByRole('button', { name }).tap();
  await page.locator('[data-kind=wall]').tap();
  await tap('Shape');
  const session = await page.context().newCDPSession(page);
  for (const [type, point] of [['touchStart', [3.1, 3.1]], ['touchMove', [5.9, 4.9]], ['touchEnd']]) {
    const [x, y] = point ? await at(...point) : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [{ x, y }] : [] });
  }
  await tap('Confirm');
  await expect.poll(() => count('wall')).toBe(10);

  await tap('Storey up');
  await expect.poll(() => page.locator('[part=storey]').innerText()).toBe('Storey 1');
  await page.locator('[data-kind=floor]').tap();
  for (let taps = 0; taps < 5; taps++) await tap('Shape');
  expect(await page.locator('[part~=shape]').getAttribute('aria-description')).toBe('Fill room');
  await page.touchscreen.tap(...(await at(4.5, 3.5)));
  await tap('Confirm');
  await expect.poll(() => count('floor')).toBe(6);
});
