import { describe, expect, it } from 'vitest';
import { ALDMOOR, HILL, queue, tooltip } from '../browser/empire-support.js';
import { buildingAt, button, choose, resources, tap, toolState, usePlayground } from '../browser/play.js';
import { PHONE } from '../support/browser.js';

const open = usePlayground();

describe('the empire game', () => {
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
    // A double tap ends only one turn.
    await page.waitForTimeout(700);
    await button(page, 'End turn').tap();
    expect(await buildingAt(page, field)).toMatchObject({ kind: 'farm', active: true });
    expect(await page.locator('[data-resource=food] [part~=income]').innerText()).toBe('+9');
  });
});
