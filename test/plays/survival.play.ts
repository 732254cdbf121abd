import { expect, test } from 'vitest';
import {
  advance,
  buildingAt,
  type Cell,
  choose,
  click,
  drag,
  hover,
  ownBuildings,
  pageAt,
  reload,
  resources,
  rest,
  tap,
  toolState,
  usePlayground,
} from '../browser/play.js';
import { panelAction, state, untilHit, wallIn } from '../browser/survival-support.js';
import { PHONE } from '../support/browser.js';

const open = usePlayground();

test('a chest is packed away with its spoils, stays so through a night and a reload, and is set up again', async () => {
  const page = await open('survival');
  const [from, to] = [
    { x: 27, y: 21 },
    { x: 29, y: 23 },
  ];
  await choose(page, 'chest');
  await click(page, from);
  await page.keyboard.press('Escape');
  await advance(page, 1);
  await page.evaluate(() =>
    window.playground.world.execute('@host', { type: 'survival:stash', player: 'you', count: 3 } as never),
  );
  const { id } = await buildingAt(page, from);
  await click(page, from);
  await panelAction(page, 'store');
  await page.keyboard.press('n');
  expect(await untilHit(page)).toMatchObject({ kind: 'campfire' });

  await reload(page);
  const before = await resources(page);
  await choose(page, 'chest');
  expect(await page.locator('[data-stock=chest]').innerText()).toBe('1');
  await click(page, to);
  expect([(await buildingAt(page, to)).id, await resources(page)]).toEqual([id, before]);
  await rest(page);
  await click(page, to);
  expect(await page.locator('[data-action="survival:take"]').innerText()).toContain('3 of 20');
});

test('drag a wall round a camp, build a gate over it, copy it, paste it turned, and undo in one step', async () => {
  const page = await open('survival');
  await page.evaluate(() => {
    const { world, groundplan } = window.playground;
    world.execute(groundplan.HOST, { type: 'grant', player: 'you', resources: { wood: 200 } });
  });
  await wallIn(page);
  expect(await ownBuildings(page)).toHaveLength(17);
  await choose(page, 'gate');
  await click(page, { x: 28, y: 24 });
  expect(await buildingAt(page, { x: 27, y: 24 })).toMatchObject({ kind: 'gate', rotation: 0 });
  const camp = await ownBuildings(page);
  const purse = await resources(page);
  expect(camp).toHaveLength(15);

  await page.keyboard.press('c');
  await drag(page, { x: 26, y: 20 }, { x: 30, y: 24 });
  await page.keyboard.press('r');
  await click(page, { x: 22, y: 22 });
  expect(await ownBuildings(page)).toHaveLength(30);
  expect(await buildingAt(page, { x: 20, y: 22 })).toMatchObject({ kind: 'gate', rotation: 90 });
  expect((await buildingAt(page, { x: 22, y: 22 }))?.kind).toBe('campfire');
  await page.keyboard.press('Control+z');
  expect(await ownBuildings(page)).toEqual(camp);
  expect(await resources(page)).toEqual(purse);

  await page.keyboard.press('Escape');
  await page.keyboard.press('b');
  const field = page.getByRole('textbox', { name: 'Blueprint' });
  const text = await field.inputValue();
  await field.fill(text.slice(0, -9));
  await page.getByText('Build it', { exact: true }).click();
  await page.getByText('damaged or cut short').waitFor();
  await field.fill(text);
  await page.getByText('Build it', { exact: true }).click();
  await hover(page, { x: 22, y: 22 });
  expect((await toolState(page)).ghost).toHaveLength(15);
});

test('traps and a watchtower beat a raid, and a chest collects the spoils', async () => {
  const page = await open('survival');
  await choose(page, 'spike-trap');
  await page.getByRole('combobox', { name: 'Drag shape' }).selectOption('outline');
  await drag(page, { x: 26, y: 20 }, { x: 30, y: 24 });
  await choose(page, 'watchtower');
  await click(page, { x: 27, y: 21 });
  await choose(page, 'chest');
  await click(page, { x: 29, y: 21 });
  await page.keyboard.press('Escape');
  await advance(page, 130);
  expect((await state(page)).raiders).toEqual([]);
  const traps = (await ownBuildings(page)).filter(({ kind }) => kind === 'spike-trap');
  expect(traps.some(({ health }) => Number(health) < 25)).toBe(true);

  const before = await resources(page);
  await click(page, { x: 29, y: 21 });
  await page.getByText('Take spoils (3 of 20)').waitFor();
  await panelAction(page, 'survival:take');
  expect(await resources(page)).toEqual({ ...before, wood: before.wood + 18, stone: before.stone + 12 });

  await page.keyboard.press('Control+z');
  await rest(page);
  await panelAction(page, 'demolish');
  expect(await resources(page)).toEqual({ ...before, wood: before.wood + 6 + 18, stone: before.stone + 12 });
  await reload(page);
  await page.keyboard.press('Control+z');
  await click(page, { x: 29, y: 21 });
  await page.getByText('Take spoils (3 of 20)').waitFor();
  expect(await resources(page)).toEqual(before);
});

test('fences snap end to end, variants and the pipette pick kinds, and queued orders wait their turn', async () => {
  const page = await open('survival');
  await choose(page, 'fence');
  await click(page, { x: 30.2, y: 19.3 });
  await click(page, { x: 31.4, y: 19.5 });
  const [first, second] = (await ownBuildings(page)).slice(1).map(({ at }) => at);
  expect(first?.x).toBeCloseTo(30.7, 1);
  expect([second?.x - first?.x, second?.y - first?.y]).toEqual([expect.closeTo(1), expect.closeTo(0)]);

  await choose(page, 'wooden-wall');
  await page.keyboard.press('e');
  await page.getByRole('button', { name: 'Queue' }).click();
  await drag(page, { x: 25, y: 20 }, { x: 26, y: 20 });
  await advance(page, 5);
  const walls = (await ownBuildings(page)).filter(({ kind }) => kind === 'stone-wall');
  expect(walls.map(({ progress }) => progress)).toEqual([null, 0.25]);

  await hover(page, { x: 28, y: 22 });
  await page.keyboard.press('q');
  expect((await toolState(page)).kind).toBe('campfire');
});

test('drag freely and round the fire, upgrade and demolish by area, and lose when night finds no camp', async () => {
  const page = await open('survival');
  const shape = page.getByRole('combobox', { name: 'Drag shape' });
  const count = async (wanted: string) =>
    (await ownBuildings(page)).filter(({ kind }) => kind === wanted).length;
  await choose(page, 'wooden-wall');
  await shape.selectOption('freehand');
  await drag(page, { x: 24, y: 20 }, { x: 24, y: 21 }, { x: 25, y: 21 }, { x: 25, y: 22 });
  expect(await count('wooden-wall')).toBe(4);
  await shape.selectOption('routed');
  await drag(page, { x: 27, y: 22 }, { x: 29, y: 22 });
  expect(await count('wooden-wall')).toBe(4 + 5);
  await advance(page, 2);

  await page.locator('groundplan-menu [data-action=upgrade]').click();
  await drag(page, { x: 24, y: 20 }, { x: 25, y: 21 });
  await advance(page, 4);
  expect(await count('stone-wall')).toBe(3);

  await page.keyboard.press('x');
  await drag(page, { x: 24, y: 21 }, { x: 25, y: 21 });
  expect(await count('stone-wall')).toBe(1);
  await drag(page, { x: 24, y: 20 }, { x: 30, y: 24 });
  expect(await ownBuildings(page)).toEqual([]);
  await page.getByText('Build another before dusk').waitFor();

  await advance(page, 140);
  await page.getByRole('dialog', { name: 'The fire is out' }).getByText('Play again').click();
  expect(await count('campfire')).toBe(1);
});

test('by touch on a phone: aim and confirm, drag a wall, pinch, and gather', async () => {
  const page = await open('survival', PHONE);
  const screen = await page.context().newCDPSession(page);
  async function swipe(from: Cell[], to: Cell[]) {
    const points = (positions: Cell[]) => positions.map((position, id) => ({ ...position, id }));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: points(from) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: points(to) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const controls = page.locator('groundplan-controls');

  await choose(page, 'hall', 'tap');
  await tap(page, { x: 25, y: 22 });
  await controls.getByText('Rotate').tap();
  expect(await ownBuildings(page)).toHaveLength(1);
  await controls.getByText('Confirm').tap();
  expect((await ownBuildings(page)).at(-1)).toMatchObject({ kind: 'hall', rotation: 90 });

  await choose(page, 'wooden-wall', 'tap');
  await swipe([await pageAt(page, { x: 27, y: 25 })], [await pageAt(page, { x: 31, y: 25 })]);
  await tap(page, { x: 31, y: 25 });
  expect(await ownBuildings(page)).toHaveLength(7);

  await swipe(
    [
      { x: 95, y: 400 },
      { x: 295, y: 400 },
    ],
    [
      { x: 145, y: 400 },
      { x: 245, y: 400 },
    ],
  );
  expect(await page.evaluate(() => window.playground.shell.stage.camera.zoom)).toBeCloseTo(0.5, 1);
  expect(await ownBuildings(page)).toHaveLength(7);

  await controls.getByText('Cancel').tap();
  const { wood } = await resources(page);
  const tree = await page.evaluate(() => {
    const { world, board, shell } = window.playground;
    const { at } = world.buildings().find(({ kind }) => kind === 'tree') ?? { at: { x: 0, y: 0 } };
    shell.stage.camera.lookAt(board.projection.toPixel(at), 1);
    return { x: at.x - 0.5, y: at.y - 0.5 };
  });
  await tap(page, tree);
  expect((await resources(page)).wood).toBe(wood + 10);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
