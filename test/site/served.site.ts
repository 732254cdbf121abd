// Tests the manual as `npm start` serves it.
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { startStillServer } from '../../scripts/still-server.js';
import { heading, search, watchPage } from './visit.js';

test('the development server has the manual beside the samples, with search', async () => {
  const server = await startStillServer();
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: server.origin, viewport: { width: 1400, height: 800 } });
  page.setDefaultTimeout(90_000);
  const problems = await watchPage(page, server.origin);

  await page.goto('/?game=empire&clock=manual');
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.locator('.gallery').first().waitFor();
  await search(page, 'demolishRefund', 'reference/catalog');
  await expect.poll(() => heading(page)).toBe('Catalog and map fields');
  await page.locator('.VPNavBar').getByRole('link', { name: 'Samples' }).click();
  await page.waitForFunction(() => window.playground?.shell.name === 'survival');
  expect(problems).toEqual([]);
}, 240_000);
