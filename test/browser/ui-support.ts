import type { Page } from 'playwright-core';
import { type PageOptions, useBrowser } from '../support/browser.js';
import { testPage } from '../support/test-page.js';
import type { game as pageGame } from './ui-page/main.js';

declare const game: typeof pageGame;

/** Gives the function that opens the elements' own test page. */
export function useUiPage(folder = 'ui-page/') {
  const open = useBrowser();
  const { path, serve } = testPage(new URL(folder, import.meta.url));
  return async (options?: PageOptions) => {
    const page = await open(path, { ...options, prepare: serve });
    await page.locator('[data-kind]').first().waitFor();
    return page;
  };
}

export const pixel = (x: number, y: number): [number, number] => [x * 32 + 16, y * 32 + 16];
export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const tooltip = (page: Page) => page.locator('[part~=tooltip]').innerText();
export const built = (page: Page) =>
  page.evaluate(() => game.world.buildings().map(({ kind, at }) => `${kind} ${at.x},${at.y}`));
export const isFocused = (page: Page, name: string) =>
  button(page, name).evaluate((node) => node.matches(':focus'));
