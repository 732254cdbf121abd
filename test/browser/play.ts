import type { Page } from 'playwright-core';
import { type PageOptions, useBrowser } from '../support/browser.js';

export interface Cell {
  x: number;
  y: number;
}

/** Waits until the game has started, as after a reload. */
export async function started(page: Page) {
  await page.waitForFunction(() => window.playground !== undefined, undefined, { polling: 50 });
}

/** Gives the function that opens a game with its clock stopped: time passes only by `advance`. */
export function usePlayground() {
  const open = useBrowser();
  return async (game: string, options: PageOptions & { query?: string } = {}) => {
    const page = await open(
      `/?game=${game}&clock=manual${options.query ? `&${options.query}` : ''}`,
      options,
    );
    await started(page);
    return page;
  };
}

/** Runs the game for some seconds, at once. */
export const advance = (page: Page, seconds: number) =>
  page.evaluate((time) => window.playground.advance(time), seconds);

/** Paints the canvas, as a screenshot needs. */
export const paint = (page: Page) => page.evaluate(() => window.playground.paint());

export const lookAt = (page: Page, cell: Cell, zoom?: number) =>
  page.evaluate((view) => window.playground.lookAt(view.cell, view.zoom), { cell, zoom });

/** The page coordinates of a cell's middle. It fails if the cell is off screen or under a panel. */
export async function pageAt(page: Page, cell: Cell) {
  const { x, y, covering } = await page.evaluate((target) => {
    const position = window.playground.pageAt(target);
    return { ...position, covering: document.elementFromPoint(position.x, position.y)?.localName };
  }, cell);
  if (covering !== 'canvas') throw new Error(`Cell ${cell.x},${cell.y} is under ${covering ?? 'the edge'}.`);
  return { x, y };
}

export async function hover(page: Page, cell: Cell) {
  const { x, y } = await pageAt(page, cell);
  await page.mouse.move(x, y);
}

export async function click(page: Page, cell: Cell) {
  const { x, y } = await pageAt(page, cell);
  await page.mouse.click(x, y);
}

export async function tap(page: Page, cell: Cell) {
  const { x, y } = await pageAt(page, cell);
  await page.touchscreen.tap(x, y);
}

/** Drags with the left button through some cells. */
export async function drag(page: Page, from: Cell, ...through: Cell[]) {
  await hover(page, from);
  await page.mouse.down();
  for (const cell of through) await hover(page, cell);
  await page.mouse.up();
}

/** Picks a kind in the build menu, opening its tab first if need be. */
export async function choose(page: Page, kind: string, by: 'click' | 'tap' = 'click') {
  const menu = page.locator('groundplan-menu');
  const item = menu.locator(`[data-kind="${kind}"]`);
  if ((await item.count()) === 0) {
    const category = await page.evaluate((name) => {
      const { groundplan, world } = window.playground;
      return groundplan.getKind(world, name).category;
    }, kind);
    await menu.getByRole('tab', { name: category })[by]();
  }
  await item[by]();
}

export const buildingAt = (page: Page, cell: Cell) =>
  page.evaluate((target) => window.playground.world.buildingAt(target), cell);

/** The buildings of the tool's player. */
export const ownBuildings = (page: Page) =>
  page.evaluate(() => {
    const { world, tool } = window.playground;
    return world.buildings().filter(({ owner }) => owner === tool.player);
  });

export const resources = (page: Page) =>
  page.evaluate(() => window.playground.world.resources(window.playground.tool.player));

export const toolState = (page: Page) => page.evaluate(() => window.playground.tool.state);

export const hash = (page: Page) => page.evaluate(() => window.playground.world.hash());

/** Drops files, given as names and their text, on the page. */
export async function dropFiles(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export async function reload(page: Page) {
  await page.reload();
  await started(page);
}

/** Waits until the next press is no longer the rest of a double click. */
export const rest = (page: Page) => page.waitForTimeout(550);

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function useSlot(page: Page, slot: string, action: 'Save' | 'Load') {
  await button(page, 'Saves').click();
  await page.getByRole('listitem', { name: slot }).getByRole('button', { name: action }).click();
}
