import { expect, test } from 'vitest';
import { buildingAt, click, hover, lookAt, paint, usePlayground } from '../browser/play.js';

const open = usePlayground();

test('see that a dock takes its huts along before the click, and undo it all', async () => {
  const page = await open('survival');
  const [dock, hut] = [
    { x: 38, y: 27 },
    { x: 39, y: 26 },
  ];
  await page.evaluate(() => {
    const { world, groundplan } = window.playground;
    const gifts = [
      ['dock', 38, 26],
      ['fishing-hut', 39, 26],
      ['fishing-hut', 38, 26],
    ] as const;
    for (const [kind, x, y] of gifts)
      world.execute(groundplan.HOST, { type: 'place', kind, at: { x, y }, player: 'you' });
  });
  await lookAt(page, dock, 2);
  await click(page, dock);
  expect(await page.locator('groundplan-panel [data-action="demolish"]').innerText()).toContain(
    'Brings down Fishing hut × 2',
  );
  await paint(page);

  await page.locator('groundplan-menu [data-action=demolish]').click();
  await hover(page, dock);
  const tooltip = await page.locator('[part~=tooltip]').innerText();
  expect(tooltip).toContain('Demolish: Dock');
  expect(tooltip).toContain('Brings down Fishing hut × 2');
  await paint(page);
  await click(page, dock);
  expect(await buildingAt(page, hut)).toBeUndefined();
  await page.keyboard.press('Control+z');
  expect(await buildingAt(page, hut)).toMatchObject({ kind: 'fishing-hut' });
});
