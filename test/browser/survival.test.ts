import { expect, test } from 'vitest';
import { advance, buildingAt, choose, click, hash, paint, reload, resources, usePlayground } from './play.js';
import { panelAction, state, untilHit, wallIn } from './survival-support.js';

const open = usePlayground();

test('build, upgrade, take damage, repair, move, undo, reload and find the same base', async () => {
  const page = await open('survival');
  const [door, chest, corner] = [
    { x: 28, y: 24 },
    { x: 27, y: 21 },
    { x: 26, y: 20 },
  ];
  await wallIn(page);
  await choose(page, 'wooden-door');
  await click(page, door);
  await choose(page, 'chest');
  await click(page, chest);
  await page.keyboard.press('Escape');
  await advance(page, 2);

  await click(page, corner);
  await panelAction(page, 'upgrade');
  await advance(page, 4);
  expect(await buildingAt(page, corner)).toMatchObject({ kind: 'stone-wall', level: 1, health: 300 });

  await page.keyboard.press('n');
  expect(await untilHit(page)).toMatchObject({ kind: 'wooden-door', health: 51 });
  await paint(page);
  const { wood } = await resources(page);
  await click(page, door);
  await panelAction(page, 'repair');
  expect((await buildingAt(page, door))?.health).toBe(60);
  expect((await resources(page)).wood).toBe(wood - 1);

  const id = (await buildingAt(page, chest))?.id;
  await page.keyboard.press('m');
  await click(page, chest);
  await click(page, { x: 29, y: 21 });
  expect((await buildingAt(page, { x: 29, y: 21 }))?.id).toBe(id);
  await page.keyboard.press('Control+z');
  expect((await buildingAt(page, chest))?.id).toBe(id);

  const before = { hash: await hash(page), state: await state(page) };
  expect(before.state.raiders).toHaveLength(3);
  await reload(page);
  expect({ hash: await hash(page), state: await state(page) }).toEqual(before);
  await page.keyboard.press('Control+y');
  expect((await buildingAt(page, { x: 29, y: 21 }))?.id).toBe(id);
});
