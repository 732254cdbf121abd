import type { Page } from 'playwright-core';

/** Waits until the page has drawn a few more frames. */
export async function frames(page: Page, count = 3): Promise<void> {
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < ${count}; frame++) await new Promise(requestAnimationFrame);
  })()`);
}

export async function ready(page: Page): Promise<Page> {
  await page.waitForFunction('window.example');
  await frames(page);
  return page;
}

export function countBuildings(page: Page): Promise<number> {
  return page.evaluate('example.world.buildings().length');
}
