import { expect, test } from 'vitest';
import {
  advance,
  choose,
  click,
  dropFiles,
  hover,
  ownBuildings,
  resources,
  toolState,
  usePlayground,
  useSlot,
} from './play.js';

const open = usePlayground();

const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText());
const paths = (page) =>
  page.evaluate(() =>
    window.playground.groundplan.getRoutePaths(window.playground.world).map(({ path }) => path.cells),
  );

/** Plays the wave out, and gives the cells that each of its first two creeps walked. */
const followCreeps = (page) =>
  page.evaluate(() => {
    const { playground } = window;
    const walks = [[], []];
    while (playground.state.phase === 'fighting') {
      playground.advance(1 / 30);
      for (const { id, from, to } of playground.state.creeps.filter((creep) => creep.id <= 2)) {
        const walk = walks[id - 1];
        if (walk.length === 0) walk.push(from.at);
        if (walk.at(-1) !== to.at) walk.push(to.at);
      }
    }
    return walks;
  });

test('a maze is built, the closing tower is refused, and a wave takes the previewed path', async () => {
  const page = await open('tower-defence');
  await page.evaluate(() => {
    const { view } = window.playground.board;
    const { setPath } = view;
    view.setPath = (name, cells) => {
      window.dots = cells;
      setPath(name, cells);
    };
  });
  const before = await paths(page);

  // Slow towers kill nothing, so the creeps walk all the way.
  await choose(page, 'slow');
  for (const y of [4, 5, 6]) await click(page, { x: 10, y });
  await hover(page, { x: 10, y: 7 });
  await textOf(page, '.hud .path').toMatch(/^Path \d+ \+2$/);
  const dots = await page.evaluate(() => window.dots);
  await click(page, { x: 10, y: 7 });

  await click(page, { x: 10, y: 8 });
  await textOf(page, '[part~=tooltip]').toContain('The creeps must keep a way through');
  await textOf(page, '.hud .path').toBe('Path closed');
  expect(await ownBuildings(page)).toHaveLength(4);
  expect((await resources(page)).gold).toBe(400 - 4 * 80);

  await page.getByRole('button', { name: 'Send wave' }).click();
  const walks = await followCreeps(page);
  expect(walks.flat()).toEqual(dots);
  expect(walks[0].length).toBeGreaterThan(before[0].length);
  for (const walk of walks) expect(walk).toContainEqual({ x: 10, y: 8 });

  await advance(page, 20);
  const game = () => page.evaluate(() => [window.playground.world.hash(), window.playground.state]);
  const saved = await game();
  for (const [action, done] of [
    ['Save', 'Saved to Slot 1'],
    ['Load', 'Opened Slot 1'],
  ]) {
    await useSlot(page, 'Slot 1', action);
    await page.getByText(done).waitFor();
    expect(await game()).toEqual(saved);
    await advance(page, 3);
  }

  await advance(page, 120);
  await page.getByRole('dialog', { name: 'Defeat' }).getByRole('button', { name: 'Play again' }).click();
  expect(await resources(page)).toEqual({ gold: 400, lives: 20 });

  await choose(page, 'basic');
  await click(page, { x: 8, y: 6 });
  await page.keyboard.press('Escape');
  await click(page, { x: 8, y: 6 });
  const panel = page.locator('groundplan-panel');
  await panel.getByRole('button', { name: 'Upgrade to Rapid' }).click();
  await panel.getByRole('button', { name: 'Sell' }).click();
  expect((await resources(page)).gold).toBe(400 - 150 + 75);
});

test("a support's ghost shows whom it reaches, and just those get that range", async () => {
  const page = await open('tower-defence');
  await choose(page, 'basic');
  for (const x of [7, 9, 11]) await click(page, { x, y: 5 });
  await choose(page, 'support');
  await hover(page, { x: 8, y: 4 });
  await textOf(page, '[part~=tooltip]').toContain('Reaches Basic × 2: range 5');
  const { reached } = (await toolState(page)).report.aura;
  expect(reached.map(({ cells }) => cells[0].x)).toEqual([7, 9]);
  await click(page, { x: 8, y: 4 });
  const ranges = await page.evaluate(() => {
    const { world, groundplan } = window.playground;
    return world.buildings().map(({ id }) => groundplan.getProperties(world, id).range);
  });
  expect(ranges).toEqual([5, 5, 4, undefined]);

  await choose(page, 'basic');
  await hover(page, { x: 8, y: 5 });
  await textOf(page, '[part~=tooltip]').toContain('Here: range 5');
  await page.keyboard.press('Escape');
  await click(page, { x: 7, y: 5 });
  await textOf(page, '[part~=panel]').toContain('Range 5: 4, +25% for Support');
});

test('dropped maps play: Tiled with its own spawn and exit, Moving AI with a chosen goal', async () => {
  const page = await open('tower-defence');
  async function openMap(name, text) {
    await dropFiles(page, { [name]: text });
    await page.getByRole('dialog').getByRole('button', { name: 'Open map' }).click();
    await page.getByText(`Opened ${name}`).waitFor();
  }

  await openMap(
    'bend.tmx',
    `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="land"/>
      <layer name="ground"><data encoding="csv">3,3,3,3,3, 2,2,1,2,2, 3,2,2,2,3</data></layer>
      <objectgroup><object name="spawn_a" x="4" y="12"/><object name="exit_a" x="36" y="12"/></objectgroup>
    </map>`,
  );
  await choose(page, 'slow');
  await click(page, { x: 2, y: 1 });
  expect(await ownBuildings(page)).toHaveLength(1);
  await page.keyboard.press('n');
  const [walk] = await followCreeps(page);
  expect(walk.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('0,1 1,1 1,2 2,2 3,2 3,1 4,1');

  await openMap('yard.map', 'type octile\nheight 4\nwidth 8\nmap\n........\n..@@T...\n....T...\n........\n');
  await page.getByRole('button', { name: 'Move goal' }).click();
  await click(page, { x: 4, y: 2 });
  await page.getByText('Pick another cell').waitFor();
  await click(page, { x: 5, y: 2 });
  await page.keyboard.press('n');
  expect((await followCreeps(page))[0].at(-1)).toEqual({ x: 5, y: 2 });
});
