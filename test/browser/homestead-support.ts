import type { Page } from 'playwright-core';
import { advance, choose, click, drag, pageAt } from './play.js';

/** The staked plot is x 12 to 14 and y 3 to 6. A fraction of a cell aims at an edge or a corner. */
const at = (x: number, y: number, z = 0) => ({ x, y, z });

export const BEARING_WALL = at(13, 6.5, 0.3);

export const plansLeft = (page: Page) =>
  page.evaluate(() => window.playground.world.buildings().filter(({ job }) => job).length);

async function order(page: Page, kind: string, from, to?) {
  await choose(page, kind);
  await advance(page, 0);
  if (to) await drag(page, from, to);
  else await click(page, from);
  await advance(page, 0);
}

export async function planGroundFloor(page: Page) {
  await order(page, 'foundation', at(12, 3), at(14, 6));
  await order(page, 'stone-wall', at(11.6, 2.6), at(14.4, 6.4));
  await order(page, 'stone-door', at(12, 6.5, 0.4));
  await order(page, 'stone-window', at(14, 6.5, 0.4));
  await order(page, 'stairs', at(12, 4.4));
}

export async function planUpstairs(page: Page) {
  await order(page, 'floor', at(13, 4, 1));
  await order(page, 'timber-wall', at(11.6, 2.6, 1), at(14.4, 6.4, 1));
  await order(page, 'timber-door', at(13, 6.5, 1.4));
  await order(page, 'bed', at(14, 3.4, 1));
  await order(page, 'balcony', at(13, 7, 1));
  await order(page, 'railing', at(13, 7.4, 1));
}

export async function planRoof(page: Page) {
  await order(page, 'roof', at(13, 4, 2));
}

export async function pointAt(page: Page, place) {
  const { x, y } = await pageAt(page, place);
  await page.mouse.move(x, y);
  await advance(page, 0);
}
