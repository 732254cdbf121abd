import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { ALDMOOR, HILL, queue, tooltip } from './empire-support.js';
import { buildingAt, button, click, hover, paint, reload, usePlayground } from './play.js';

const open = usePlayground();
const BY_A_MOUNTAIN = { x: 6, y: 4 };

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
});
