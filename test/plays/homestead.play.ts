import { expect, test } from 'vitest';
import { plansLeft } from '../browser/homestead-support.js';
import { advance, button, choose, paint, tap, usePlayground } from '../browser/play.js';
import { PHONE } from '../support/browser.js';

const open = usePlayground();

test('on a phone, builds by touch, names the rooms, and paints only while something moves', async () => {
  const page = await open('homestead', PHONE);
  const isAwakeAfter = (seconds) =>
    page.evaluate((time) => {
      const { shell, advance } = window.playground;
      shell.stage.isAwake = false;
      advance(time);
      return shell.stage.isAwake;
    }, seconds);
  await paint(page);
  expect(await isAwakeAfter(3)).toBe(false);

  await choose(page, 'foundation', 'tap');
  await tap(page, { x: 13, y: 4 });
  await button(page, 'Confirm').tap();
  expect(await plansLeft(page)).toBe(1);
  expect(await isAwakeAfter(0.2)).toBe(true);
  await advance(page, 15);
  expect(await plansLeft(page)).toBe(0);
  expect(await isAwakeAfter(3)).toBe(false);

  await button(page, 'Inside').tap();
  await advance(page, 0);
  expect(await page.locator('.room-labels b').allTextContents()).toEqual(['Kitchen', 'Study']);
});
