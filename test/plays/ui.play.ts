import { describe, expect, it } from 'vitest';
import type { game as pageGame } from '../browser/ui-page/main.js';
import { built, button, isFocused, pixel, tooltip, useUiPage } from '../browser/ui-support.js';

declare const game: typeof pageGame;

const openGame = useUiPage();

describe("a game's own commands", () => {
  it('are priced in the panel, and follow the clock, state and money', async () => {
    const page = await openGame();
    await page.evaluate(() => {
      game.tool.select(game.give('hut', 5, 5));
      game.ui.panel.actions = ({ id }) => [
        { label: game.paint.wet.get(id) ? 'Drying' : '<b>Paint</b>', command: { type: 'game:paint', id } },
      ];
    });
    const action = page.locator('[data-action="game:paint"]');
    const advance = (time) => page.evaluate((by) => game.world.advance(by), time);
    const shown = async () =>
      `${await action.isEnabled()} ${await action.innerText()}`.replace(/\s+/g, ' ').trim();
    expect(await shown()).toBe('false <b>Paint</b> It is still dark');
    await advance(1);
    expect(await shown()).toBe('true <b>Paint</b> 15 gold');
    await action.focus();
    await page.keyboard.press('Enter');
    expect(await shown()).toBe('false Drying The paint is wet');
    await advance(2);
    expect(await shown()).toMatch(/^false <b>Paint<\/b> 15 gold .*gold/);
    await page.evaluate(() =>
      game.world.execute(game.HOST, { type: 'grant', player: 'red', resources: { gold: 10 } }),
    );
    expect(await shown()).toBe('true <b>Paint</b> 15 gold');
    expect(await action.evaluate((node) => node.matches(':focus'))).toBe(true);
  });

  it('are named by the tooltip, with what they remove', async () => {
    const page = await openGame();
    await page.evaluate(() => {
      game.give('hut', 5, 5);
      game.tool.aimCommand({
        label: '<i>Burn',
        target: 'building',
        command: ({ id }) => ({ type: 'game:burn', id }),
      });
    });
    await page.mouse.move(...pixel(5, 5));
    expect(await tooltip(page)).toMatch(/^<i>Burn: Hut\s+Removes Hut$/);
    await page.mouse.click(...pixel(5, 5));
    expect(await built(page)).toEqual([]);
    await button(page, 'Upgrade').click();
    expect(await page.evaluate(() => [game.tool.state.mode, game.tool.state.aiming])).toEqual([
      'upgrade',
      undefined,
    ]);
  });
});

describe('the elements', () => {
  it('build, explain, upgrade and demolish with a mouse', async () => {
    const page = await openGame();
    await button(page, 'Wooden wall').click();
    await page.mouse.move(...pixel(2, 8));
    await page.mouse.down();
    await page.mouse.move(...pixel(5, 8));
    const text = await tooltip(page);
    expect(text).toMatch(/Wooden wall: 2 of 4\s+Cost\s+20\s+wood/);
    expect(text.match(/Cannot build on water/g)).toHaveLength(1);
    const box = await page.locator('[part~=tooltip]').boundingBox();
    expect(box).toMatchObject({ x: pixel(5, 8)[0] + 22, y: pixel(5, 8)[1] + 22 });
    await page.mouse.up();

    await page.mouse.move(...pixel(2, 10));
    await page.mouse.down();
    await page.mouse.move(...pixel(5, 10));
    await page.mouse.click(...pixel(5, 10), { button: 'right' });
    await page.mouse.up();
    await page.keyboard.press('Escape');
    expect(await built(page)).toEqual(['wooden-wall 2,8', 'wooden-wall 5,8']);
    expect(await page.locator('[data-resource=wood] b').innerText()).toBe('80');

    await page.mouse.click(...pixel(2, 8));
    expect(await button(page, 'Upgrade to Watchtower').innerText()).toContain('Short of 130 gold');
    await button(page, 'Upgrade to Stone wall').click();
    await page.mouse.click(...pixel(5, 8));
    await page.locator('groundplan-panel [data-action=demolish]').click();
    expect(await built(page)).toEqual(['stone-wall 2,8']);
    const stoneWall = page.locator('[data-kind=stone-wall]');
    expect(await stoneWall.getAttribute('part')).toBe('item');
    await page.evaluate(() => game.tool.execute({ type: 'place', kind: 'forge', at: { x: 0, y: 0 } }));
    expect(await stoneWall.getAttribute('part')).toBe('item unaffordable');
    expect(await page.locator('[part~=panel]').count()).toBe(0);
  });

  it('show yields, networks, locks and a refused undo', async () => {
    const page = await openGame();
    await page.keyboard.press('Control+z');
    expect(await tooltip(page)).toMatch(/undo/i);
    await button(page, 'Spike trap').click({ force: true });
    expect(await page.locator('[part~=details]').innerText()).toContain('Workbench');
    expect(await page.evaluate(() => game.tool.state.mode)).toBe('idle');

    await page.getByRole('tab', { name: 'production' }).click();
    await button(page, 'Forge').click();
    await page.mouse.move(...pixel(7, 7));
    expect(await tooltip(page)).toContain('Forge 2, mountain 1: 3 production');
    await page.mouse.move(...pixel(12, 7));
    expect(await tooltip(page)).toContain('Forge: 2 production');

    await page.evaluate(() => {
      game.tool.build('wooden-wall', { partial: false });
      game.tool.aim({ cell: { x: 0, y: 2 } });
      game.tool.startDrag();
      game.tool.aim({ cell: { x: 12, y: 2 } });
    });
    expect((await tooltip(page)).match(/Short of .*/g)).toEqual(['Short of 30 wood']);

    await page.evaluate(() => game.tool.build('barn'));
    await page.mouse.move(...pixel(12, 6));
    const box = await page.locator('[part~=tooltip]').boundingBox();
    // The ghost covers columns 10 to 14, which end at pixel 480.
    expect(box?.x).toBeGreaterThan(480);
    expect(box?.x).toBeLessThan(500);
    await page.mouse.move(...pixel(7, 7));

    await page.evaluate(() => {
      game.tool.execute({ type: 'place', kind: 'oven', at: { x: 9, y: 7 } });
      game.tool.build('campfire');
    });
    expect(await tooltip(page)).toMatch(/heat: supply 5, demand 2\s+Starts working: Oven/i);
    await page.evaluate(() => {
      game.ui.tooltip.labels = { switchesOn: '{count} more' };
    });
    expect(await tooltip(page)).toContain('1 more');
    await page.evaluate(() => game.tool.select(game.world.buildingAt({ x: 9, y: 7 }).id));
    expect(await page.locator('[part~=stopped]').innerText()).toMatch(/heat: supply 0, demand 2/i);
  });

  it('work by keyboard alone, and their keys do not reach the tool', async () => {
    const page = await openGame();
    for (const key of ['Tab', 'ArrowRight', 'Enter', 'Tab', 'ArrowRight', 'ArrowLeft'])
      await page.keyboard.press(key);
    expect(await isFocused(page, 'Forge')).toBe(true);
    expect(await page.evaluate(() => game.tool.state.cell)).toBeUndefined();
    for (const key of ['Enter', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    expect(await built(page)).toEqual([]);
    expect(await page.getByRole('status').textContent()).toContain('Column 20, row 11');
    for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
    expect([await built(page), await isFocused(page, 'Forge')]).toEqual([['forge 20,11'], true]);

    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    await page.keyboard.type('xm');
    expect(await page.locator('input').inputValue()).toBe('xm');
    expect(await page.evaluate(() => game.tool.state.mode)).toBe('idle');
  });

  it('keep their nodes and focus while the world advances', async () => {
    const page = await openGame();
    await page.evaluate(() => {
      game.tool.execute({ type: 'place', kind: 'forge', at: { x: 1, y: 1 } });
      game.tool.execute({ type: 'place', kind: 'workbench', at: { x: 3, y: 3 } });
      game.tool.select(2);
    });
    await button(page, 'Add a worker').click();
    await button(page, 'Pause').focus();
    const changes = await page.evaluate(() => {
      const { menu, panel, resources, tooltip: tip, controls } = game.ui;
      const observers = [menu, panel, resources, tip, controls].map(({ shadowRoot }) => {
        const observer = new MutationObserver(() => undefined);
        observer.observe(shadowRoot as Node, {
          subtree: true,
          childList: true,
          characterData: true,
          attributes: true,
        });
        return observer;
      });
      for (let frame = 0; frame < 600; frame++) game.world.advance(1 / 60);
      return observers.map((observer) => observer.takeRecords().map(({ type }) => type));
    });
    expect(changes.flat()).not.toContain('childList');
    expect(changes.map(({ length }) => length > 0)).toEqual([false, true, true, false, false]);
    expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('10');
    expect(await isFocused(page, 'Pause')).toBe(true);
    await page.keyboard.press('Enter');
    expect(await isFocused(page, 'Resume')).toBe(true);
  });

  it("take labels and styles, and leave the game's text as text", async () => {
    const page = await openGame();
    await page.getByRole('tab', { name: 'Other' }).click();
    await page.locator('[data-kind=sign]').hover();
    expect(await page.locator('[part~=details]').innerText()).toBe(
      '<img src=x onerror=alert(1)>\n<b>bold</b>',
    );
    await page.addStyleTag({
      content: 'body { --groundplan-surface: #010203 } groundplan-menu::part(item) { min-width: 200px }',
    });
    await page.evaluate(() => {
      game.ui.menu.labels = {
        demolish: 'Abreißen',
        name: ({ name }) => (name === 'sign' ? 'Schild' : undefined),
      };
    });
    expect(await button(page, 'Abreißen').count()).toBe(1);
    expect((await button(page, 'Schild').boundingBox())?.width).toBe(200);
    const surface = await page
      .locator('[part~=menu]')
      .evaluate((node) => getComputedStyle(node).backgroundColor);
    expect(surface).toBe('rgb(1, 2, 3)');
  });

  it('take properties set before they were defined, and unsubscribe when removed', async () => {
    const page = await openGame();
    const counts = await page.evaluate(() => {
      let listening = 0;
      function counted<Source extends { on(type: never, listener: never): () => void }>(
        source: Source,
      ): Source {
        function on(type: never, listener: never) {
          const stop = source.on(type, listener);
          listening++;
          return () => {
            listening--;
            stop();
          };
        }
        return Object.create(source, { on: { value: on } });
      }
      const tool = Object.defineProperty(counted(game.tool), 'world', { value: counted(game.world) });
      game.ui.dispose();
      const inert = document.createElement('template').content.ownerDocument;
      const elements = ['menu', 'panel', 'tooltip', 'resources', 'controls'].map((name) =>
        Object.assign(inert.createElement(`groundplan-${name}`), { tool }),
      );
      document.body.append(...elements);
      const shown = {
        items: elements[0]?.shadowRoot?.querySelectorAll('[data-kind]').length,
        listens: listening > 0,
      };
      for (const element of elements) element.remove();
      return { ...shown, listening, left: document.querySelectorAll('.groundplan-ui').length };
    });
    expect(counts).toEqual({ items: 4, listens: true, listening: 0, left: 0 });
  });

  it('can be imported and defined where there is no DOM', async () => {
    const { defineElements } = await import('groundplan/ui');
    expect(defineElements).not.toThrow();
  });
});
