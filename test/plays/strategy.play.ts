import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { StrategyState } from '../../playground/games/strategy/state.js';
import {
  advance,
  buildingAt,
  button,
  type Cell,
  choose,
  click,
  hover,
  lookAt,
  paint,
  resources,
  toolState,
  usePlayground,
} from '../browser/play.js';
import { PYLON } from '../browser/strategy-support.js';

const open = usePlayground();
const BEHIND_THE_CLOCK = { x: 5, y: 29 };
const BARRACKS = { x: 13, y: 29 };

const lockOf = (page: Page, kind: string) =>
  page.locator(`[data-kind=${kind}]`).getAttribute('aria-description');
const selected = (page: Page) =>
  page.evaluate(() => window.playground.world.building(window.playground.tool.state.selection?.id ?? 0));
const infantry = (page: Page) =>
  page.evaluate(() => {
    const { units } = window.playground.state as StrategyState;
    return units.filter(({ owner, type }) => owner === 'blue' && type === 'infantry').length;
  });

const sightOf = (page: Page, cell: Cell) =>
  page.evaluate((at) => window.playground.groundplan.getSight(window.playground.world, 'blue', at), cell);

/** Places a site, sends workers to it, and lets time pass until it stands. */
async function build(page: Page, kind: string, cell: Cell, workers: number, seconds: number) {
  await choose(page, kind);
  await click(page, cell);
  expect(await selected(page)).toMatchObject({ kind, work: 'build' });
  for (let sent = 1; sent < workers; sent++) await button(page, 'Send a worker').click();
  await advance(page, 0.25);
  expect(await selected(page)).toMatchObject({ kind, progress: 0, job: { workers: 0 } });
  await advance(page, seconds);
  expect(await selected(page)).toMatchObject({ kind, work: null, active: true });
  await page.keyboard.press('Escape');
}

describe('the strategy game', () => {
  it('builds up to the castle with workers, and stops the barracks when its power is cut', async () => {
    const page = await open('strategy');
    await lookAt(page, { x: 9, y: 31 }, 0.8);
    expect(await lockOf(page, 'armory')).toContain('Requires Barracks');
    expect(await lockOf(page, 'castle')).toContain('Requires Armory');

    // The town centre's clock tower is drawn over this empty cell.
    await click(page, BEHIND_THE_CLOCK);
    expect(await buildingAt(page, BEHIND_THE_CLOCK)).toBeUndefined();
    expect(await selected(page)).toMatchObject({ kind: 'town-centre' });
    await page.keyboard.press('Escape');

    await build(page, 'generator', { x: 4, y: 28 }, 3, 14);
    await build(page, 'pylon', PYLON, 1, 9);
    await build(page, 'farm', { x: 3, y: 32 }, 3, 16);
    await build(page, 'barracks', BARRACKS, 3, 22);
    await build(page, 'armory', { x: 9, y: 24 }, 3, 28);
    expect(await lockOf(page, 'castle')).not.toContain('Requires');
    await advance(page, 90);
    await build(page, 'castle', { x: 5, y: 35 }, 3, 52);

    await click(page, BARRACKS);
    for (let order = 0; order < 5; order++)
      await page.getByRole('button', { name: 'Train Infantry' }).click();
    await expect.poll(() => page.getByRole('button', { name: 'Train Infantry' }).isDisabled()).toBe(true);
    await advance(page, 12);
    expect(await infantry(page)).toBe(1);

    await page.locator('groundplan-menu [data-action=demolish]').click();
    await hover(page, PYLON);
    expect(await page.locator('[part~=tooltip]').innerText()).toContain('Stops working: Barracks, Armory');
    await paint(page);
    await click(page, PYLON);
    await page.keyboard.press('Escape');
    await click(page, BARRACKS);
    await advance(page, 30);
    expect((await toolState(page)).selection).toMatchObject({ kind: 'barracks', active: false });
    await page.locator('groundplan-panel').getByText('Stopped').waitFor();
    expect(await infantry(page)).toBe(1);

    const beyond = { x: 22, y: 22 };
    expect(await sightOf(page, beyond)).toBe('unexplored');
    await button(page, 'March (1)').click();
    await click(page, { x: 20, y: 24 });
    await advance(page, 8);
    expect(await sightOf(page, beyond)).toBe('visible');
  });

  it('quotes and refunds the orders of a demolished barracks, and brings them back with an undo', async () => {
    const page = await open('strategy');
    await lookAt(page, { x: 9, y: 31 }, 0.8);
    await page.evaluate(() => {
      const { world, groundplan } = window.playground;
      const { HOST } = groundplan;
      world.execute(HOST, { type: 'place', kind: 'generator', at: { x: 10, y: 26 }, player: 'blue' });
      world.execute(HOST, { type: 'place', kind: 'barracks', at: { x: 12, y: 28 }, player: 'blue' });
      world.execute(HOST, { type: 'grant', player: 'blue', resources: { food: 40 } });
    });
    await click(page, BARRACKS);
    for (let order = 0; order < 5; order++)
      await page.getByRole('button', { name: 'Train Infantry' }).click();
    await advance(page, 4);
    const before = await resources(page);
    const demolish = page.locator('groundplan-panel [data-action=demolish]');
    await expect.poll(() => demolish.innerText()).toMatch(/200.*100/s);
    await demolish.click();
    expect(await resources(page)).toMatchObject({ gold: before.gold + 200, food: 100 });
    await page.keyboard.press('Control+z');
    expect(await resources(page)).toEqual(before);
    await advance(page, 47);
    expect(await infantry(page)).toBe(5);
  });
});
