// What every adapter must do, on the page in ./page. The package tests run these beside other engine versions.
import { expect } from 'vitest';
import { countBuildings, frames } from '../browser/examples-support.js';

export const ENGINE_PAGE = { viewport: { width: 700, height: 520 }, touch: true };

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

/** A tower's top hides the paving behind it, but the clear part of its picture does not. */
async function picksWhatIsDrawn(page) {
  for (const look of await page.evaluate('Object.keys(example.towers)')) {
    await stage(page, 'isometric');
    const tower = await page.evaluate(`example.raiseTower('${look}')`);
    await frames(page);
    const [top, beside] = await page.evaluate('[example.onTower(0), example.onTower(20)]');
    const paving = await page.evaluate(`example.paveUnder(${JSON.stringify([top, beside])})`);
    const occupantAt = async ({ x, y }) => {
      await page.mouse.move(x, y);
      return page.evaluate('example.tool.state.occupant?.id');
    };
    expect(await occupantAt(beside), `${look}: through the clear part`).toBe(paving[1]);
    expect(await occupantAt(top), look).toBe(tower);

    const aimedAt = async (target) => {
      await page.evaluate((sort) => {
        const { tool, world } = window.example;
        const command = (aim) => ({ type: 'repair', id: aim.id ?? world.buildingAt(aim)?.id });
        tool.aimCommand({ label: 'Mend', target: sort, command });
      }, target);
      await page.mouse.move(top.x, top.y + 1);
      await page.mouse.move(top.x, top.y);
      return page.evaluate('example.tool.state.command.id');
    };
    expect([await aimedAt('cell'), await aimedAt('building')], look).toEqual([paving[0], tower]);

    await page.evaluate('example.tool.demolish()');
    await page.mouse.down();
    await page.mouse.move(top.x, top.y + 25);
    await page.mouse.up();
    const standing = await page.evaluate(
      `[${tower}, ${paving[0]}].map((id) => !!example.world.building(id))`,
    );
    expect(standing, look).toEqual([false, true]);
  }
}

/** The engine's usual camera control drags with the left button, or one finger. */
async function dragsWallsPastTheCamera(page) {
  const { at } = await stage(page, 'square');
  await page.evaluate('example.addControls()');
  const [from, to] = [await at(2, 4), await at(8, 4)];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  async function drag() {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
    await frames(page);
  }
  const before = await countBuildings(page);
  await page.evaluate(
    "example.tool.build('wall'); moves = 0; addEventListener('pointermove', () => moves++)",
  );
  await drag();
  expect([await countBuildings(page), await at(2, 4)]).toEqual([before + 7, from]);
  expect(await page.evaluate('moves'), "the game's own listener").toBeGreaterThanOrEqual(5);

  await touch('touchStart', await at(3, 5));
  for (const x of [5, 7]) await touch('touchMove', await at(x, 5));
  await touch('touchEnd');
  await frames(page);
  expect([await page.evaluate('example.tool.state.ghost.length'), await at(2, 4)]).toEqual([5, from]);

  await page.evaluate('example.tool.select()');
  await drag();
  expect(await at(2, 4), 'with nothing in hand, it pans').not.toEqual(from);
  await page.evaluate('example.removeControls()');
}

async function buildsUnderReversedDepth(page) {
  for (const layout of ['square', 'isometric']) {
    const { at, newest } = await stage(page, layout);
    for (const hasGround of [false, true]) {
      await page.evaluate(
        `example.view.dispose(); example.view = example.attach(example.groundOption(${hasGround}))`,
      );
      await frames(page);
      await page.evaluate("example.tool.build('hut')");
      await page.mouse.click(...(await at(6, hasGround ? 4 : 3)));
      expect(await newest(), layout).toMatchObject({ at: { x: 6, y: hasGround ? 4 : 3 } });
      expect(await page.evaluate('[example.isReversed(), !!example.view.objectOf(1)]')).toEqual([true, true]);
    }
  }
}

async function restsWithItsScene(page) {
  const { at } = await stage(page, 'square');
  const before = await countBuildings(page);
  await page.evaluate("example.tool.build('hut')");
  const stops = [
    ['scene.scene.pause()', 'scene.scene.resume()'],
    ['scene.scene.sleep()', 'scene.scene.wake()'],
    ['scene.input.enabled = false', 'scene.input.enabled = true'],
    ['scene.game.pause()', 'scene.game.resume()'],
  ];
  async function run(code) {
    await page.evaluate(`void (example.${code})`);
    await frames(page);
  }
  for (const [stop, start] of stops) {
    await page.mouse.move(...(await at(6, 3)));
    await page.mouse.down();
    await run(stop);
    await page.mouse.up();
    await page.mouse.click(...(await at(6, 4)));
    for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
    expect(await countBuildings(page), stop).toBe(before);
    expect(await page.evaluate('[example.tool.state.mode, example.tool.state.ghost]'), stop).toEqual([
      'build',
      [],
    ]);
    await run(start);
  }
  await page.mouse.click(...(await at(6, 3)));
  expect(await countBuildings(page)).toBe(before + 1);
}

async function buildsOnEveryGrid(page) {
  for (const layout of ['square', 'isometric', 'hex']) await buildsThroughTurnedCamera(page, layout);
}

const COMMON = [buildsOnEveryGrid, posesOwnObjects, leavesPansToTheGame, picksWhatIsDrawn];

/** By the page's `engine` parameter. Starting an engine is slow, so each has one page for all its checks. */
export const ENGINE_CHECKS = {
  pixi: [...COMMON, dragsWallsPastTheCamera],
  three: [...COMMON, dragsWallsPastTheCamera],
  phaser: [...COMMON, readsTilemaps, restsWithItsScene, endsWithItsScene],
  reversedThree: [buildsUnderReversedDepth],
};
