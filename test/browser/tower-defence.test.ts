import { expect, test } from 'vitest';
import { advance, choose, click, hover, ownBuildings, resources, usePlayground, useSlot } from './play.js';
import { followCreeps, textOf } from './tower-defence-support.js';

const open = usePlayground();
const paths = (page) =>
  page.evaluate(() =>
    window.playground.groundplan.getRoutePaths(window.playground.world).map(({ path }) => path.cells),
  );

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
