import { expect, test } from 'vitest';
import { choose, click, dropFiles, hover, ownBuildings, toolState, usePlayground } from '../browser/play.js';
import { followCreeps, textOf } from '../browser/tower-defence-support.js';

const open = usePlayground();

test("a support's ghost shows whom it reaches, and just those get that range", async () => {
  const page = await open('tower-defence');
  await choose(page, 'basic');
  for (const x of [7, 9, 11]) await click(page, { x, y: 5 });
  await choose(page, 'support');
  await hover(page, { x: 8, y: 4 });
  await textOf(page, '[part~=tooltip]').toContain('Reaches Basic × 2: range 5');
  const { reached } = (await toolState(page)).report.aura;
  expect(reached.map(({ cells }) => cells[0].x)).toEqual([7, 9]);
  await click(page, { x: 8, y: 4 });
  const ranges = await page.evaluate(() => {
    const { world, groundplan } = window.playground;
    return world.buildings().map(({ id }) => groundplan.getProperties(world, id).range);
  });
  expect(ranges).toEqual([5, 5, 4, undefined]);

  await choose(page, 'basic');
  await hover(page, { x: 8, y: 5 });
  await textOf(page, '[part~=tooltip]').toContain('Here: range 5');
  await page.keyboard.press('Escape');
  await click(page, { x: 7, y: 5 });
  await textOf(page, '[part~=panel]').toContain('Range 5: 4, +25% for Support');
});

test('dropped maps play: Tiled with its own spawn and exit, Moving AI with a chosen goal', async () => {
  const page = await open('tower-defence');
  async function openMap(name, text) {
    await dropFiles(page, { [name]: text });
    await page.getByRole('dialog').getByRole('button', { name: 'Open map' }).click();
    await page.getByText(`Opened ${name}`).waitFor();
  }

  await openMap(
    'bend.tmx',
    `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="land"/>
      <layer name="ground"><data encoding="csv">3,3,3,3,3, 2,2,1,2,2, 3,2,2,2,3</data></layer>
      <objectgroup><object name="spawn_a" x="4" y="12"/><object name="exit_a" x="36" y="12"/></objectgroup>
    </map>`,
  );
  await choose(page, 'slow');
  await click(page, { x: 2, y: 1 });
  expect(await ownBuildings(page)).toHaveLength(1);
  await page.keyboard.press('n');
  const [walk] = await followCreeps(page);
  expect(walk.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('0,1 1,1 1,2 2,2 3,2 3,1 4,1');

  await openMap('yard.map', 'type octile\nheight 4\nwidth 8\nmap\n........\n..@@T...\n....T...\n........\n');
  await page.getByRole('button', { name: 'Move goal' }).click();
  await click(page, { x: 4, y: 2 });
  await page.getByText('Pick another cell').waitFor();
  await click(page, { x: 5, y: 2 });
  await page.keyboard.press('n');
  expect((await followCreeps(page))[0].at(-1)).toEqual({ x: 5, y: 2 });
});
