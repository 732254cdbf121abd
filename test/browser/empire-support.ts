import type { Page } from 'playwright-core';

export const ALDMOOR = { x: 4, y: 4 };
export const HILL = { x: 3, y: 4 };

export const tooltip = (page: Page) => page.locator('[part~=tooltip]').innerText();
export const queue = (page: Page) =>
  page.getByRole('list', { name: 'Queue' }).locator('.words b').allInnerTexts();
