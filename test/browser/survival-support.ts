import type { Page } from 'playwright-core';
import { type Cell, choose, drag } from './play.js';

export const state = (page: Page) =>
  page.evaluate(() => window.playground.state as { clock: number; raiders: { at: Cell; health: number }[] });

export const panelAction = (page: Page, action: string) =>
  page.locator(`groundplan-panel [data-action="${action}"]`).click();

/** Drags 16 wooden walls round the fire. */
export async function wallIn(page: Page) {
  await choose(page, 'wooden-wall');
  await page.getByRole('combobox', { name: 'Drag shape' }).selectOption('outline');
  await drag(page, { x: 26, y: 20 }, { x: 30, y: 24 });
}

/** Runs the game until raiders have hurt a building, and gives it. */
export const untilHit = (page: Page) =>
  page.evaluate(() => {
    const { world, advance: run } = window.playground;
    const hit: number[] = [];
    const stop = world.on('changed', ({ building, cause }) => cause === 'damaged' && hit.push(building.id));
    for (let tenths = 0; tenths < 400 && hit.length === 0; tenths++) run(0.1);
    stop();
    return world.building(hit[0] ?? 0);
  });
