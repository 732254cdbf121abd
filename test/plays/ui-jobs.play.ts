import { expect, test } from 'vitest';
import type { game as pageGame } from '../browser/ui-page/main.js';
import { button, useUiPage } from '../browser/ui-support.js';

declare const game: typeof pageGame;

const open = useUiPage();

test('the panel says what a plan lacks, and that a building is being repaired or coming down', async () => {
  const page = await open();
  const work = () => page.locator('groundplan-panel [part~=meter][part~=progress]').innerText();
  const asHost = (command: object) =>
    page.evaluate((fields) => game.world.execute(game.HOST, { id: 1, ...fields } as never).ok, command);
  const supply = { type: 'deliver', resources: { wood: 99, stone: 99 } };
  await page.evaluate(() => game.tool.select(game.give('shed', 2, 2)));

  expect(await button(page, 'Upgrade to Lodge').innerText()).toMatch(/12.*4/s);
  await button(page, 'Upgrade to Lodge').click();
  await expect.poll(work).toMatch(/Needs 12 wood, 4 stone/);
  await asHost({ type: 'deliver', resources: { wood: 12 } });
  await expect.poll(work).toMatch(/Needs 4 stone/);
  await asHost(supply);

  await asHost({ type: 'damage', amount: 50 });
  await button(page, 'Repair').click();
  await asHost(supply);
  await page.evaluate(() => game.world.advance(1));
  await expect.poll(work).toMatch(/Repairing.*20% · 4 s left/s);
  await page.locator('groundplan-panel').getByText('60 / 100').waitFor();

  await page.locator('groundplan-panel [data-action=demolish]').click();
  await expect.poll(work).toMatch(/Coming down.*3 s left/s);
});
