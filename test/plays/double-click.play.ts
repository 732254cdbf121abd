import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, type Cell, ownBuildings, pageAt, resources, rest, usePlayground } from '../browser/play.js';

const open = usePlayground();

const execute = (page: Page, command: object) =>
  page.evaluate((given) => window.playground.tool.execute(given).placed, command);
const kindsOf = async (page: Page) => (await ownBuildings(page)).map(({ kind }) => kind);

describe.each([
  { width: 320, height: 640, touch: true },
  { width: 720, height: 360, touch: true },
  { width: 1280, height: 800, touch: false },
])('at $width by $height', ({ touch, ...viewport }) => {
  async function start(game: string) {
    const page = await open(game, { viewport, touch });
    const session = await page.context().newCDPSession(page);
    /** The presses carry their own times, so that a slow machine cannot part a double one. */
    async function pressAt({ x, y }: Cell, times: number) {
      await rest(page);
      const began = Date.now() / 1000;
      for (let count = 1; count <= times; count++) {
        for (const isDown of [true, false]) {
          const timestamp = began + count * 0.1 + (isDown ? -0.1 : -0.05);
          const mouse = {
            type: isDown ? 'mousePressed' : 'mouseReleased',
            x,
            y,
            button: 'left',
            clickCount: count,
            timestamp,
          };
          const finger = {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [{ x, y }] : [],
            timestamp,
          };
          await session.send(
            touch ? 'Input.dispatchTouchEvent' : 'Input.dispatchMouseEvent',
            touch ? finger : mouse,
          );
        }
      }
      await rest(page);
    }
    /**
     * Presses a control, and gives how many pixels it moved meanwhile, if it is still there. They are whole ones,
     * since two layouts of one page can differ by a sixty-fourth.
     */
    async function press(control: Locator, times = 2) {
      await control.scrollIntoViewIfNeeded();
      const before = await control.boundingBox();
      await pressAt({ x: before.x + before.width / 2, y: before.y + before.height / 2 }, times);
      const after = (await control.count()) === 1 ? await control.boundingBox() : before;
      return Math.round(Math.hypot(after.x - before.x, after.y - before.y));
    }
    /** Presses a cell, which must be in plain view both before and afterwards. */
    async function pressCell(cell: Cell, times = 2) {
      await pressAt(await pageAt(page, cell), times);
      await pageAt(page, cell);
    }
    const overflow = () => page.locator('.hud').evaluate((hud) => hud.scrollWidth - hud.clientWidth);
    return { page, press, pressCell, overflow };
  }

  test('survival builds once, and opens a panel without demolishing', async () => {
    const { page, press, pressCell, overflow } = await start('survival');
    await press(page.locator('[data-kind=wooden-wall]'));
    expect(await overflow()).toBe(0);
    await pressCell({ x: 27, y: 22 });
    await page.keyboard.press('Escape');
    await press(button(page, 'Skip to dusk'));
    await pressCell({ x: 27, y: 22 });
    await press(page.locator('groundplan-panel [data-action=upgrade]'));
    expect((await ownBuildings(page)).at(-1)).toMatchObject({ job: { kind: 'stone-wall' } });
    expect(await resources(page)).toEqual({ wood: 225, stone: 60, food: 30 });
  });

  test('tower defence upgrades without selling, and sends one wave', async () => {
    const { page, press, pressCell, overflow } = await start('tower-defence');
    await press(page.locator('[data-kind=basic]'), 1);
    await pressCell({ x: 7, y: 7 });
    await page.keyboard.press('Escape');
    await pressCell({ x: 7, y: 7 });
    await press(page.getByRole('button', { name: 'Upgrade to Rapid' }));
    await page.keyboard.press('Escape');
    await press(button(page, 'Send wave'));
    expect(await kindsOf(page)).toEqual(['rapid']);
    expect((await resources(page)).gold).toBe(250);
    expect(await overflow()).toBe(0);
  });

  test('strategy keeps Train in its place, and a cross cancels one order', async () => {
    const { page, press, pressCell, overflow } = await start('strategy');
    await pressCell({ x: 7, y: 31 });
    for (let round = 0; round < 2; round++)
      expect(await press(page.getByRole('button', { name: 'Train Worker' }))).toBe(0);
    await press(button(page, 'Cancel Worker').first());
    expect((await resources(page)).gold).toBe(600 - 3 * 50);

    await press(button(page, 'Queue'), 1);
    for (const y of [26, 28])
      await execute(page, { type: 'place', kind: 'farm', at: { x: 4, y }, queue: true });
    await page.evaluate(() => window.playground.tool.select());
    await press(button(page, 'Cancel Farm').first());
    expect(await kindsOf(page)).toEqual(['town-centre', 'farm']);
    expect(await overflow()).toBe(0);
  });

  test('empire keeps Build in its place, and neither picks a hex nor cancels a second order unasked', async () => {
    const { page, press, pressCell, overflow } = await start('empire');
    await pressCell({ x: 4, y: 4 }, 1);
    expect(await press(button(page, 'Build Granary'), 1)).toBe(0);
    await press(button(page, 'Build Forge'));
    expect((await kindsOf(page)).slice(5)).toEqual(['granary']);
    expect(await overflow()).toBe(0);
    await pressCell({ x: 4, y: 3 });
    // A mouse needs one click to place, so its second has selected the site.
    if (!touch) await pressCell({ x: 4, y: 4 }, 1);
    await press(button(page, 'Cancel Granary'));
    expect((await kindsOf(page)).slice(5)).toEqual(['forge']);

    await press(button(page, 'Close'));
    await press(page.getByRole('button', { name: 'Worker 1' }));
    await pageAt(page, { x: 5, y: 5 });
    expect(await overflow()).toBe(0);
    expect((await kindsOf(page)).slice(5)).toEqual(['forge']);
  });

  test('empire ends one turn', async () => {
    const { page, press } = await start('empire');
    await press(button(page, 'End turn'));
    expect(await page.locator('.hud b').first().textContent()).toBe('Turn 2');
  });
});
