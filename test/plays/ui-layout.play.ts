import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { game as pageGame } from '../browser/ui-page/main.js';
import { built, button, pixel, tooltip, useUiPage } from '../browser/ui-support.js';
import { PHONE } from '../support/browser.js';

declare const game: typeof pageGame;

const openGame = useUiPage();
const UPRIGHT = { viewport: { width: 320, height: 640 }, touch: true };
const SIDEWAYS = { viewport: { width: 720, height: 360 }, touch: true };

/** Waits until the boxes have taken their places. */
const settle = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 220)));

/** Presses one spot some times in quick succession, and then rests. */
async function press(page: Page, how: 'mouse' | 'touch', [x, y]: number[], count: number) {
  const session = await page.context().newCDPSession(page);
  const started = Date.now() / 1000;
  for (let clickCount = 1; clickCount <= count; clickCount++) {
    // The events carry the times of a real double click, whenever they arrive.
    const timestamp = started + clickCount * 0.12;
    for (const [mouse, touch, touchPoints] of [
      ['mousePressed', 'touchStart', [{ x, y }]],
      ['mouseReleased', 'touchEnd', []],
    ] as const) {
      if (how === 'touch')
        await session.send('Input.dispatchTouchEvent', { type: touch, touchPoints, timestamp });
      else
        await session.send('Input.dispatchMouseEvent', {
          type: mouse,
          x,
          y,
          button: 'left',
          clickCount,
          timestamp,
        });
    }
  }
  await page.waitForTimeout(count * 120 + 520);
}

async function middleOf(page: Page, name: string) {
  const { x, y, width, height } = await button(page, name).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Where each of some buttons is, by its action or else its label. */
const places = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((nodes) =>
    Object.fromEntries(
      nodes.map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return [
          node.dataset.action ?? node.ariaLabel ?? node.textContent,
          [x, y, width, height].map(Math.round),
        ];
      }),
    ),
  );

describe('a second click', () => {
  it("never lands on the next upgrade, on the map, or on a game's own button that slid there", async () => {
    const page = await openGame();
    await page.evaluate(() => game.tool.select(game.give('hut', 2, 2)));
    await press(page, 'mouse', await middleOf(page, 'Upgrade to House'), 3);
    expect(await built(page)).toEqual(['house 2,2']);
    await press(page, 'mouse', await middleOf(page, 'Upgrade to Manor'), 2);
    expect(await page.evaluate(() => game.world.building(1).work)).toBe('upgrade');
    await press(page, 'mouse', await middleOf(page, 'Cancel work'), 1);
    await page.locator('groundplan-panel [data-action=move]').dblclick();
    expect([await built(page), await page.evaluate(() => game.tool.state.moving)]).toEqual([
      ['house 2,2'],
      1,
    ]);

    await page.evaluate(() => {
      const list = document.body.appendChild(document.createElement('div'));
      list.style.cssText = 'position: absolute; top: 200px; left: 20px; display: grid';
      list.innerHTML = `<button id="train">Train 0</button>${'<button onclick="this.remove()">Drop</button>'.repeat(3)}`;
      let trained = 0;
      list.firstChild.addEventListener('click', ({ target }) => {
        target.textContent = `Train ${++trained}`;
      });
    });
    await press(page, 'mouse', await middleOf(page, 'Drop'), 2);
    expect(await button(page, 'Drop').count()).toBe(2);
    await press(page, 'mouse', await middleOf(page, 'Train'), 3);
    expect(await page.locator('#train').innerText()).toBe('Train 3');
  });

  it('never lands on what a tap brought up, and a double tap on the map still builds', async () => {
    const page = await openGame(UPRIGHT);
    await page.evaluate(() => game.tool.build('wooden-wall'));
    await press(page, 'touch', pixel(4, 6), 2);
    expect(await built(page)).toEqual(['wooden-wall 4,6']);
    await page.evaluate(() => {
      game.tool.select();
      const sell = Object.assign(document.createElement('button'), { textContent: 'Sell' });
      sell.style.cssText = 'position: absolute; inset: 180px 0 auto; width: 100%; height: 60px';
      sell.onclick = () => game.tool.execute({ type: 'demolish', id: 1 });
      game.tool.on('picked', () => document.body.append(sell));
    });
    await press(page, 'touch', pixel(4, 6), 2);
    expect(await built(page)).toHaveLength(1);
    await press(page, 'touch', pixel(4, 6), 1);
    expect(await built(page)).toEqual([]);
  });
});

describe('controls keep their places', () => {
  it.each([
    ['a desktop', undefined],
    ['a phone', UPRIGHT],
  ])("in the panel, through a building's life, on %s", async (_name, options) => {
    const page = await openGame(options);
    await page.evaluate(() => {
      game.ui.panel.innerHTML = '<button>Train</button><ul></ul>';
      game.tool.select(game.give('hut', 2, 2));
    });
    await settle(page);
    const first = await places(page, 'groundplan-panel button');
    expect(Object.keys(first).sort()).toEqual(['Close', 'Train', 'demolish', 'move', 'repair', 'upgrade']);
    for (const step of [
      `game.ui.panel.lastChild.innerHTML = '<li>Knight</li>'.repeat(3)`,
      `game.tool.execute({ type: 'upgrade', id: 1 })`,
      `game.world.execute(game.HOST, { type: 'damage', id: 1, amount: 20 })`,
      `game.world.execute(game.HOST, { type: 'set-resources', player: 'red', resources: { wood: 5 } })`,
      `game.tool.execute({ type: 'upgrade', id: 1 })`,
      `game.tool.execute({ type: 'assign-workers', id: 1, workers: 1 })`,
    ]) {
      expect(await page.evaluate(`(${step}).ok ?? true`), step).toBe(true);
      expect(await places(page, 'groundplan-panel button'), step).toMatchObject(first);
    }
    await page.evaluate(() => game.world.advance(99));
    const { upgrade, ...others } = first;
    expect(await places(page, 'groundplan-panel button')).toEqual(others);
  });

  it('among the touch controls and the tabs', async () => {
    const page = await openGame({ ...SIDEWAYS, viewport: { width: 900, height: 700 } });
    const tabs = await places(page, '[role=tab]');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.tap();
      expect(await places(page, '[role=tab]')).toEqual(tabs);
    }
    for (const [enter, goOn] of [
      [`game.tool.build('wooden-wall')`, 'game.tool.startDrag()'],
      [`game.give('hut', 2, 2), game.tool.move()`, 'game.tool.confirm()'],
      ['game.tool.copy()', 'game.tool.confirm()'],
    ]) {
      await page.evaluate(`${enter}, game.tool.aim({ cell: { x: 2, y: 2 } })`);
      const { Cancel, Confirm } = await places(page, '[part~=control]');
      await page.evaluate(goOn);
      expect(await places(page, '[part~=control]'), enter).toMatchObject({ Cancel, Confirm });
    }
  });
});

describe('on a small screen', () => {
  it('the elements work by touch', async () => {
    const page = await openGame(PHONE);
    await button(page, 'Wooden wall').tap();
    await page.touchscreen.tap(...pixel(5, 12));
    await button(page, 'Rotate').tap();
    expect(await built(page)).toEqual([]);
    await button(page, 'Confirm').tap();
    await button(page, 'Cancel').tap();
    expect(await page.evaluate(() => game.world.building(1)?.rotation)).toBe(90);

    await page.touchscreen.tap(...pixel(5, 12));
    await page.locator('groundplan-panel [data-action=demolish]').tap();
    expect(await built(page)).toEqual([]);

    await page.evaluate(() => {
      game.ui.menu.actions = ['move', 'upgrade', 'demolish', 'copy', 'paste', 'undo', 'redo'];
    });
    expect((await page.getByRole('tablist').boundingBox())?.width).toBeGreaterThan(340);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  /** The boxes that lie over a block of cells, or off the screen. */
  const inTheWay = (page: Page, x: number, y: number, side: number) =>
    page.locator('[part~=panel], [part~=tooltip], [part~=controls]').evaluateAll(
      (nodes, [left, top, size]) =>
        nodes
          .filter((node) => {
            const box = node.getBoundingClientRect();
            const covers =
              box.left < left + size && box.right > left && box.top < top + size && box.bottom > top;
            return (
              covers || box.right > innerWidth || box.bottom > innerHeight || box.left < 0 || box.top < 0
            );
          })
          .map((node) => node.getAttribute('part')),
      [x * 32, y * 32, side * 32],
    );

  it.each([
    [
      'upright',
      UPRIGHT,
      [
        [1, 3],
        [4, 7],
        [8, 10],
        [4, 12],
        [2, 14],
      ],
    ],
    [
      'sideways',
      SIDEWAYS,
      [
        [1, 2],
        [11, 6],
        [20, 3],
        [19, 7],
      ],
    ],
  ])('nothing covers the ghost or the selection, %s', async (_name, options, cells) => {
    const page = await openGame(options);
    for (const [x, y] of cells) {
      await page.touchscreen.tap(...pixel(x, y));
      await page.evaluate(() => game.tool.build('wooden-wall'));
      await settle(page);
      expect(await inTheWay(page, x, y, 1), `the ghost at ${x},${y}`).toEqual([]);
      await button(page, 'Confirm').tap();
      await page.evaluate(() => game.tool.select());
      await page.touchscreen.tap(...pixel(x, y));
      await settle(page);
      expect(await inTheWay(page, x, y, 1), `the selection at ${x},${y}`).toEqual([]);
      const firstAction = await button(page, 'Upgrade to Stone wall').boundingBox();
      const panel = await page.locator('[part~=panel]').boundingBox();
      expect(firstAction.y + firstAction.height).toBeLessThan(panel.y + panel.height);
      await page.evaluate(() => game.tool.undo());
    }
  });

  it("labels stay whole, what scrolls says so, and a game's bar never lies on the tooltip", async () => {
    const page = await openGame();
    await page.evaluate(() => {
      game.ui.menu.actions = ['move', 'upgrade', 'demolish', 'copy', 'paste', 'undo', 'redo'];
      game.ui.bar.innerHTML = '<button style="width: 140px">Skip to dusk</button>'.repeat(3);
      game.tool.build('wooden-wall');
      game.tool.nudge(0, 0);
    });
    for (const [width, height] of [
      [320, 640],
      [360, 640],
      [568, 320],
      [700, 800],
      [800, 600],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      await settle(page);
      const faults = await page.evaluate(() => {
        const all = (selector) => [...game.ui.menu.shadowRoot.querySelectorAll(selector)];
        const isCut = (node) => node.scrollWidth > node.clientWidth + 4;
        const tip = game.ui.tooltip.shadowRoot.querySelector('[part~=tooltip]').getBoundingClientRect();
        return {
          broken: all('[part~=name]').filter((node) => node.offsetHeight > 25 || isCut(node)).length,
          unmarked: all('[part~=tabs], [part~=items]').filter((node) => isCut(node) !== !!node.dataset.more)
            .length,
          clippedTabs: innerWidth > 640 && all('[part~=tabs]').some(isCut),
          offScreen: all('[part~=tool]').filter((node) => node.getBoundingClientRect().right > innerWidth)
            .length,
          underBar: tip.top < game.ui.bar.getBoundingClientRect().bottom,
        };
      });
      const none = { broken: 0, unmarked: 0, clippedTabs: false, offScreen: 0, underBar: false };
      expect(faults, `${width} by ${height}`).toEqual(none);
    }
  });
});

describe('the elements say why', () => {
  it('work stands still, or nothing happened', async () => {
    const page = await openGame();
    const status = () => page.getByRole('progressbar').getAttribute('aria-valuetext');
    await page.evaluate(() => {
      game.tool.execute({ type: 'place', kind: 'workbench', at: { x: 3, y: 3 } });
      game.tool.select(1);
    });
    expect(await status()).toBe('0% · No workers');
    await button(page, 'Add a worker').click();
    expect(await status()).toBe('0% · 100 s left');
    await button(page, 'Pause').click();
    expect(await status()).toBe('0% · Paused');

    await page.keyboard.press('v');
    expect(await tooltip(page)).toBe('Nothing has been copied yet');
    await page.keyboard.press('c');
    await page.mouse.click(...pixel(9, 9));
    expect(await tooltip(page)).toBe('There is nothing of yours to copy here');

    await page.evaluate(() => {
      game.ui.menu.buildOptions = { city: game.give('town', 20, 3) };
    });
    await page.getByRole('tab', { name: 'Other' }).click();
    for (let order = 0; order < 3; order++) await button(page, 'Charter').click({ force: true });
    expect(await page.locator('[part~=reason]').allInnerTexts()).toEqual([expect.stringMatching(/queue/i)]);
  });
});
