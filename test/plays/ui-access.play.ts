import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { game as pageGame } from '../browser/ui-page/main.js';
import { built, button, isFocused, pixel, useUiPage } from '../browser/ui-support.js';
import { accessFaults } from '../support/axe.js';
import { PHONE } from '../support/browser.js';

declare const game: typeof pageGame;

const openGame = useUiPage();
const PAD = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');

/** Presses and releases buttons of a standard gamepad, a frame each. */
function pressPad(page: Page, names: string) {
  return page.evaluate(
    (indexes) => {
      for (const down of indexes.flatMap((index) => [index, -1])) {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        game.input.pollGamepad({ buttons, axes: [0, 0] }, 1 / 60, game.ui.handleGamepad);
      }
    },
    names.split(' ').map((name) => PAD.indexOf(name)),
  );
}

describe('without a mouse', () => {
  it('a gamepad goes from the menu to a placement, and works the panel', async () => {
    const page = await openGame();
    await pressPad(page, 'Start Up Right A Down');
    expect(await isFocused(page, 'Forge')).toBe(true);
    expect(await page.evaluate(() => game.tool.state.cell)).toBeUndefined();
    await pressPad(page, 'Right A Up Up Left A');
    expect(await built(page)).toEqual(['workbench 19,11']);

    await pressPad(page, 'B');
    expect(await isFocused(page, 'Workbench')).toBe(true);
    await pressPad(page, 'B A Start Down A');
    expect(await page.evaluate(() => game.world.building(1).job.workers)).toBe(1);
    await pressPad(page, 'Down Down A');
    expect(await built(page)).toEqual([]);
  });

  it('the keys work the map in a mode that a key entered, and Esc leaves the menu', async () => {
    const page = await openGame();
    const press = async (keys: string) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await press('Tab Tab Enter ArrowUp Enter ArrowLeft Enter Escape');
    expect(await isFocused(page, 'Wooden wall')).toBe(true);
    await press('x ArrowRight Enter Escape');
    expect(await built(page)).toEqual(['wooden-wall 19,12']);

    await button(page, 'Wooden wall').focus();
    await press('Escape ArrowLeft Enter');
    expect(await page.evaluate(() => game.tool.state.selection?.kind)).toBe('wooden-wall');

    await page.evaluate(() =>
      game.ui.panel.append(Object.assign(document.createElement('input'), { value: 'ac' })),
    );
    await page.locator('input').focus();
    await press('End ArrowLeft b');
    expect(await page.locator('input').inputValue()).toBe('abc');
  });
});

describe('axe-core', () => {
  it.each([
    ['a desktop', undefined],
    ['a phone', PHONE],
  ])('finds no fault in the elements on %s', async (_name, options) => {
    const page = await openGame(options);
    // It cannot see what a canvas shows, so contrast is judged over the worst that one could.
    await page.addStyleTag({ content: 'canvas { opacity: 0 } body { background: #fff; height: 100vh }' });
    await page.evaluate(() => game.tool.select(game.give('wooden-wall', 1, 3)));
    expect(await accessFaults(page, '.groundplan-ui')).toEqual([]);
    await page.evaluate(() => {
      game.tool.select(game.tool.execute({ type: 'place', kind: 'workbench', at: { x: 3, y: 3 } }).placed[0]);
    });
    expect(await accessFaults(page, '.groundplan-ui')).toEqual([]);
    await page.evaluate(() => game.tool.build('watchtower'));
    await page.mouse.move(...pixel(3, 8));
    expect(await accessFaults(page, '.groundplan-ui')).toEqual([]);

    await page.evaluate(() => game.ui.bar.append(document.createElement('button')));
    expect(await accessFaults(page, '.groundplan-ui')).toContainEqual(expect.stringContaining('button-name'));
  });
});
