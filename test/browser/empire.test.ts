import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { PHONE } from '../support/browser.js';
import {
  buildingAt,
  button,
  choose,
  click,
  hover,
  paint,
  reload,
  resources,
  tap,
  toolState,
  usePlayground,
} from './play.js';

const open = usePlayground();

const ALDMOOR = { x: 4, y: 4 };
const BY_A_MOUNTAIN = { x: 6, y: 4 };
const HILL = { x: 3, y: 4 };

const tooltip = (page: Page) => page.locator('[part~=tooltip]').innerText();
const queue = (page: Page) => page.getByRole('list', { name: 'Queue' }).locator('.words b').allInnerTexts();

/** The texts that are drawn on a hex. */
const writtenOn = (page: Page, cell: { x: number; y: number }) =>
  page.evaluate((target) => {
    const { view, projection } = window.playground.board;
    const texts: string[] = [];
    const visit = (object: (typeof view)['root']) => {
      const { x, y } = projection.cellAt(view.root.toLocal(object.getGlobalPosition()));
      if ('text' in object && x === target.x && y === target.y) texts.push(String(object.text));
      if (object.visible) object.children.forEach(visit);
    };
    visit(view.root);
    return texts;
  }, cell);

describe('the empire game', () => {
  it("picks a forge's hex by a mountain, builds it over three turns, and keeps it after a reload", async () => {
    const page = await open('empire');
    await click(page, ALDMOOR);
    await page.getByRole('listitem', { name: 'Forge' }).hover();
    expect(await page.getByRole('tooltip').innerText()).toContain('1 more next to a mountain or hill');

    await button(page, 'Build Monument').click();
    expect(await writtenOn(page, BY_A_MOUNTAIN)).toEqual(['Needs a hill']);
    expect(await writtenOn(page, HILL)).toEqual(['+1']);
    await page.keyboard.press('Escape');
    expect(await writtenOn(page, BY_A_MOUNTAIN)).toEqual([]);

    await button(page, 'Build Forge').click();
    expect(await writtenOn(page, { x: 4, y: 5 })).toEqual(['+2']);
    expect(await writtenOn(page, BY_A_MOUNTAIN)).toEqual(['+3']);
    await hover(page, BY_A_MOUNTAIN);
    expect(await tooltip(page)).toContain('Forge 2, mountain 1: 3 production');
    await click(page, BY_A_MOUNTAIN);
    expect(await queue(page)).toEqual(['Forge']);

    for (let turn = 1; turn <= 3; turn++) {
      expect((await buildingAt(page, BY_A_MOUNTAIN))?.work).toBe('build');
      await button(page, 'End turn').click();
    }
    expect(await queue(page)).toEqual([]);
    await paint(page);

    await reload(page);
    await page.getByText('Turn 4').waitFor();
    expect(await buildingAt(page, BY_A_MOUNTAIN)).toMatchObject({ kind: 'forge', active: true, city: 1 });
  });

  it('says why a city costs what it does, and charges just that', async () => {
    const page = await open('empire');
    await page.evaluate(() => {
      const { world, groundplan } = window.playground;
      world.execute(groundplan.HOST, { type: 'grant', player: 'you', resources: { food: 88 } });
      world.execute(groundplan.HOST, { type: 'place', kind: 'monument', at: { x: 3, y: 4 }, player: 'you' });
      window.playground.state.workers[0].at = { x: 7, y: 9 };
    });
    const why = '10, +30 for 2 Cities, −15% for Monument';
    await page.getByRole('button', { name: 'Worker 1' }).click();
    await page.locator('[data-kind=city]').hover();
    expect(await page.locator('[part~=details]').innerText()).toContain(why);
    await choose(page, 'city');
    expect(await tooltip(page)).toMatch(new RegExp(`Cost\\s+34\\s+food\\s+${why.replace('+', '\\+')}`));
    await button(page, 'Confirm').click();
    expect((await resources(page)).food).toBe(100 - 34);
  });

  it('reorders and cancels orders, and has a worker build on its own hex, by touch', async () => {
    const page = await open('empire', PHONE);
    await tap(page, ALDMOOR);
    await button(page, 'Build Granary').tap();
    await button(page, 'Build Monument').tap();
    await tap(page, HILL);
    await button(page, 'Confirm').tap();
    expect(await queue(page)).toEqual(['Granary', 'Monument']);
    await button(page, 'Build Monument sooner').tap();
    expect(await queue(page)).toEqual(['Monument', 'Granary']);
    await button(page, 'Cancel Monument').tap();
    expect(await queue(page)).toEqual(['Granary']);
    expect(await button(page, 'Build Granary').isDisabled()).toBe(true);
    await button(page, 'Close').tap();

    const field = { x: 5, y: 6 };
    await page.getByRole('button', { name: 'Worker 1' }).tap();
    await tap(page, field);
    await choose(page, 'mine', 'tap');
    expect(await tooltip(page)).toContain('Needs a hill');
    await button(page, 'Cancel').tap();
    await choose(page, 'farm', 'tap');
    expect(await toolState(page)).toMatchObject({ pinned: true, cell: field });
    expect(await tooltip(page)).toContain('Farm 1, grassland 1, river 1: 3 food');
    await button(page, 'Confirm').tap();
    await button(page, 'End turn').tap();
    await button(page, 'End turn').tap();
    expect(await buildingAt(page, field)).toMatchObject({ kind: 'farm', active: true });
    expect(await page.locator('[data-resource=food] [part~=income]').innerText()).toBe('+9');
  });
});
