import { expect, test } from 'vitest';
import {
  BEARING_WALL,
  planGroundFloor,
  planRoof,
  plansLeft,
  planUpstairs,
  pointAt,
} from './homestead-support.js';
import { advance, button, paint, reload, toolState, usePlayground } from './play.js';

const open = usePlayground();

/** What stands on and round the staked plot. */
const guestHouse = (page) =>
  page.evaluate(() =>
    window.playground.world.buildings().filter(({ at }) => at.x >= 11 && at.y >= 2 && at.y <= 7),
  );

const idsOf = (pieces) => pieces.map(({ id }) => id);

function tally(pieces) {
  const counts = {};
  for (const { kind, at } of pieces)
    counts[`${kind} ${at.z ?? 0}`] = (counts[`${kind} ${at.z ?? 0}`] ?? 0) + 1;
  return counts;
}

/** Plays until no plan is left. Gives the heights at which a builder was drawn, in storeys. */
const build = (page) =>
  page.evaluate(() => {
    const { world, board, advance } = window.playground;
    const heights = [];
    for (let seconds = 0; seconds < 90 && world.buildings().some(({ job }) => job); seconds += 0.2) {
      advance(0.2);
      for (const { position } of board.group.getObjectsByProperty('name', 'builder'))
        heights.push(position.y / 1.7);
    }
    return heights;
  });

test('builds two storeys, brings the balcony down, undoes that, and finds the house whole after a reload', async () => {
  const page = await open('homestead');
  await expect.poll(() => page.locator('.toast.hint').textContent()).toContain('guest house');
  await planGroundFloor(page);
  expect(await plansLeft(page)).toBe(12 + 14 + 1);
  await build(page);
  await planUpstairs(page);
  const heights = await build(page);
  expect(
    heights.some((height) => height > 0.3 && height < 0.8),
    'a builder on the stairs',
  ).toBe(true);
  expect(
    heights.some((height) => height >= 1),
    'a builder upstairs',
  ).toBe(true);
  await planRoof(page);
  await build(page);
  await advance(page, 5);
  expect(await plansLeft(page)).toBe(0);
  expect(await page.locator('.goal b').textContent()).toBe('✓');
  const whole = await guestHouse(page);
  expect(tally(whole)).toEqual({
    'foundation 0': 12,
    'stone-wall 0': 12,
    'stone-door 0': 1,
    'stone-window 0': 1,
    'stairs 0': 1,
    'floor 1': 10,
    'timber-wall 1': 13,
    'timber-door 1': 1,
    'bed 1': 1,
    'balcony 1': 1,
    'railing 1': 1,
    'roof 2': 12,
  });

  await button(page, 'Demolish').click();
  await advance(page, 0);
  await pointAt(page, BEARING_WALL);
  const doomed = (await toolState(page)).ghost;
  expect(tally(doomed)).toEqual({ 'stone-wall 0': 1, 'balcony 1': 1, 'railing 1': 1 });
  expect(await guestHouse(page)).toEqual(whole);
  // Debris moves in real time, so it is counted at the click.
  const tumbling = await page.evaluateHandle(() => {
    const { tool, board } = window.playground;
    const seen = { count: 0 };
    tool.on('committed', () => {
      seen.count = board.group.getObjectByName('debris').children.length;
    });
    return seen;
  });
  await page.mouse.down();
  await page.mouse.up();
  expect(idsOf(await guestHouse(page))).toEqual(idsOf(whole).filter((id) => !idsOf(doomed).includes(id)));
  expect(await tumbling.evaluate(({ count }) => count)).toBe(doomed.length);
  await paint(page);

  await page.keyboard.press('Control+z');
  expect(await guestHouse(page)).toEqual(whole);
  await reload(page);
  expect(await guestHouse(page)).toEqual(whole);
  await advance(page, 0);
  expect(await page.locator('.goal b').textContent()).toBe('✓');
}, 300_000);
