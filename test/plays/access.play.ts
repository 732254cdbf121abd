import { expect, test } from 'vitest';
import { advance, click, usePlayground } from '../browser/play.js';
import { accessFaults } from '../support/axe.js';

const openGame = usePlayground();

test("axe-core finds no fault in a game's page, panel and dialogs", async () => {
  const page = await openGame('survival');
  await page.evaluate(() => {
    const { world, tool } = window.playground;
    tool.select(world.buildings().find(({ owner }) => owner === tool.player).id);
  });
  await page.locator('[part~=panel]').waitFor();
  expect(await accessFaults(page, 'body')).toEqual([]);
  for (const name of ['Help', 'Saves', 'Blueprint']) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('dialog').waitFor();
    expect(await accessFaults(page, 'dialog[open]'), name).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test.each([
  ['strategy', { x: 7, y: 31 }],
  ['empire', { x: 4, y: 4 }],
])("axe-core finds no fault in the %s game's own panels", async (game, cell) => {
  const page = await openGame(game);
  await click(page, cell);
  await advance(page, 0);
  expect(await accessFaults(page, 'body')).toEqual([]);
});

test("the browser's gamepad builds from the menu, and the view follows its cursor", async () => {
  const page = await openGame('survival');
  const { built, isInView } = await page.evaluate(() => {
    const { world, tool, advance, pageAt } = window.playground;
    const [A, START, LEFT] = [0, 9, 14];
    function press(button) {
      for (const down of [button, -1]) {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        navigator.getGamepads = () => [{ buttons, axes: [0, 0] }];
        advance(0);
      }
    }
    const before = world.buildings().length;
    for (const button of [START, A, LEFT]) press(button);
    for (let step = 0; step < 20 && !tool.state.report?.ok; step++) press(LEFT);
    press(A);
    for (let step = 0; step < 60; step++) press(LEFT);
    const { x } = pageAt(tool.state.cell);
    return { built: world.buildings().length - before, isInView: tool.state.cell.x === 0 && x > 0 };
  });
  expect({ built, isInView }).toEqual({ built: 1, isInView: true });
});
