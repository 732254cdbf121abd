import { join } from 'node:path';
import { normalizePath } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../../scripts/project.js';
import { useBrowser } from '../support/browser.js';
import { countBuildings, frames, ready } from './examples-support.js';

const open = useBrowser();
const PAGE = encodeURI(normalizePath(join('/@fs', root, 'test/adapters/page/index.html')));

async function stage(page, layout) {
  await page.evaluate(`example.stage('${layout}')`);
  await frames(page);
  const atPoint = async (point) => Object.values(await page.evaluate(`example.screenOf(${point})`));
  const at = (x, y) => atPoint(`example.view.projection.grid.center({ x: ${x}, y: ${y} })`);
  return { at, atPoint, newest: () => page.evaluate('example.world.buildings().at(-1)') };
}

async function buildsThroughTurnedCamera(page, layout) {
  const { at, atPoint, newest } = await stage(page, layout);
  await page.evaluate("example.tool.build('hut')");
  await page.mouse.move(...(await at(6, 3)));
  await page.keyboard.press('r');
  await frames(page);
  await page.mouse.click(...(await at(6, 3)));
  expect(await newest(), layout).toMatchObject({ at: { x: 6, y: 3 }, rotation: layout === 'hex' ? 60 : 90 });

  await page.evaluate("example.tool.build('fence')");
  await page.mouse.click(...(await atPoint('{ x: 5.3, y: 5.6 }')));
  const fence = await newest();
  expect(fence.at.x, layout).toBeCloseTo(5.3, 1);
  expect(fence.at.y, layout).toBeCloseTo(5.6, 1);

  await frames(page);
  const shown = await page.evaluate(`[${fence.id}, 4].map((id) => example.view.objectOf(id) !== undefined)`);
  expect(shown, 'the fence, and the hut in the far corner').toEqual([true, false]);
  expect(await page.evaluate('example.leftovers()')).toBeGreaterThan(0);
  await page.evaluate('example.view.dispose(); example.view.dispose()');
  await frames(page);
  expect(await page.evaluate('example.leftovers()')).toBe(0);
}

/** The game's own objects are turned, tinted and restored, and each is handed back once. */
async function posesOwnObjects(page) {
  await stage(page, 'square');
  await page.evaluate(() => {
    const { view, attach, makeGrey, tool, world } = window.example;
    view.dispose();
    const live = new Set();
    const factory = {
      create: ({ kind }) => (kind.kind === 'hut' ? [...live.add(makeGrey())].at(-1) : undefined),
      destroy(object) {
        if (!live.delete(object)) throw new Error('Not an object of the game');
      },
    };
    Object.assign(window.example, { live, view: attach({ factory }) });
    world.execute('red', { type: 'move', id: 5, to: { x: 2, y: 6 }, rotation: 90, mirrored: true });
    tool.demolish();
    tool.aim({ cell: { x: 2, y: 6 } });
  });
  const looks = async () => {
    await frames(page);
    return page.evaluate('[...example.live].map(example.lookOf)');
  };
  const [[amber, ...pose]] = await looks();
  expect(pose).toEqual([1, 90, -1]);
  expect([amber >> 16, (amber & 255) < 0x40]).toEqual([0x80, true]);

  await page.evaluate("example.tool.build('hut'); example.tool.aim({ cell: { x: 5, y: 5 } })");
  const [building, [green, alpha]] = await looks();
  expect(building).toEqual([0x808080, 1, 90, -1]);
  expect([(green >> 8) & 255, green >> 16 < 0x40, alpha]).toEqual([0x80, true, 0.5]);

  await page.evaluate('example.view.dispose()');
  expect(await looks()).toEqual([]);
}

async function leavesPansToTheGame(page) {
  const { at } = await stage(page, 'square');
  const before = await countBuildings(page);
  await page.evaluate("example.tool.build('wall')");
  const [from, to] = [await at(4, 4), await at(6, 5)];
  for (const button of ['right', 'middle']) {
    await page.mouse.move(...from);
    await page.mouse.down({ button });
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up({ button });
  }
  expect(await page.evaluate('example.tool.state.mode')).toBe('build');

  await page.evaluate('example.pan(64)');
  await expect.poll(() => page.evaluate('example.tool.state.cell')).toEqual({ x: 8, y: 5 });

  const session = await page.context().newCDPSession(page);
  const fingers = (type, shift, count) => {
    const touchPoints = [from, to].slice(0, count).map(([x, y], id) => ({ x: x + shift, y, id }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await fingers('touchStart', 0, 1);
  await fingers('touchStart', 0, 2);
  await fingers('touchMove', 90, 2);
  await fingers('touchEnd', 0, 0);
  expect(await page.evaluate('example.tool.state.dragging')).toBe(false);
  expect(await countBuildings(page)).toBe(before);

  await page.mouse.click(...to, { button: 'right' });
  expect(await page.evaluate('example.tool.state.mode')).toBe('idle');
}

/** Tilemaps of each orientation give their terrain, and lie under their cells. */
async function readsTilemaps(page) {
  const results = await page.evaluate(() => {
    const { scene, adapter } = window.example;
    const hexes = ['x', 'y'].flatMap((staggeraxis) =>
      ['odd', 'even'].map((staggerindex) => ({ orientation: 'hexagonal', staggeraxis, staggerindex })),
    );
    return [{ orientation: 'orthogonal' }, { orientation: 'isometric' }, ...hexes].map((shape, key) => {
      const size = { tilewidth: 32, tileheight: 28 };
      const tiles = [
        { id: 0, properties: [{ name: 'terrain', type: 'string', value: 'water' }] },
        { id: 1, type: 'sand' },
      ];
      const tileset = {
        name: 'set',
        firstgid: 1,
        image: 'set.png',
        imagewidth: 128,
        imageheight: 28,
        ...size,
        tiles,
      };
      const layer = {
        type: 'tilelayer',
        name: 'ground',
        width: 3,
        height: 2,
        x: 0,
        y: 0,
        data: [1, 2, 3, 4, 0, 1],
      };
      const data = {
        ...shape,
        version: '1.10',
        ...size,
        width: 3,
        height: 2,
        hexsidelength: 14,
        layers: [layer],
        tilesets: [tileset],
      };
      scene.cache.tilemap.add(`map${key}`, { format: 1, data });
      const made = scene.make
        .tilemap({ key: `map${key}` })
        .createLayer('ground', [], 100, 50)
        .setScale(2);
      const projection = adapter.tilemapProjection(made);
      const gaps = made.layer.data.flat().map((tile) => {
        const { x, y } = projection.corner(tile);
        return Math.hypot(x - 100 - tile.pixelX * 2, y - 50 - tile.pixelY * 2);
      });
      made.setVisible(false);
      return { ...adapter.mapFromTilemap(made, { terrains: { 3: 'hill' } }), gap: Math.max(...gaps) };
    });
  });
  const grids = ['square', 'square', 'hex-odd-q', 'hex-even-q', 'hex-odd-r', 'hex-even-r'];
  const rows = [
    ['water', 'sand', 'hill'],
    ['4', 'void', 'water'],
  ];
  expect(results).toEqual(grids.map((grid) => ({ grid, rows, gap: expect.closeTo(0) })));
}

async function endsWithItsScene(page) {
  await stage(page, 'square');
  await page.evaluate("example.tool.build('hut'); void example.scene.scene.stop()");
  await frames(page);
  await page.keyboard.press('Escape');
  expect(await page.evaluate('[example.tool.state.mode, example.view.objectOf(1)]')).toEqual([
    'build',
    undefined,
  ]);
}

// Starting an engine takes longer than all the checks, so each engine has one page.
test.each([
  ['pixi', []],
  ['three', []],
  ['phaser', [readsTilemaps, endsWithItsScene]],
])(
  '%s: builds through any camera, poses objects, leaves pans alone and cleans up',
  async (engine, ownChecks) => {
    const viewport = { width: 700, height: 520 };
    const page = await ready(await open(`${PAGE}?engine=${engine}`, { viewport, touch: true }));
    for (const layout of ['square', 'isometric', 'hex']) await buildsThroughTurnedCamera(page, layout);
    for (const check of [posesOwnObjects, leavesPansToTheGame, ...ownChecks]) await check(page);
  },
);
