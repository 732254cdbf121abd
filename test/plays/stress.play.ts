import { expect, test } from 'vitest';
import { buildingAt, choose, drag, lookAt, paint, usePlayground } from '../browser/play.js';

const open = usePlayground();

test('a world of 100,000 buildings is built on, and only what is on screen is drawn', async () => {
  const page = await open('stress');
  const figures = () =>
    page.evaluate(() => {
      const { world, board, groundplan } = window.playground;
      const { width, height } = groundplan.getMap(world);
      const drawn = board.view.buildings.children.length;
      return {
        width,
        height,
        standing: world.buildings().length,
        drawn,
        chunks: board.terrain.container.children.length,
      };
    });

  await lookAt(page, { x: 900, y: 304 }, 1);
  await choose(page, 'stone-wall');
  await drag(page, { x: 896, y: 304 }, { x: 905, y: 304 });
  await paint(page);
  expect((await buildingAt(page, { x: 900, y: 304 }))?.sprite).toBe('stone-wall_10');
  const { drawn, chunks, ...world } = await figures();
  expect(world).toEqual({ width: 1024, height: 1024, standing: 100_010 });
  expect(drawn).toBeGreaterThan(10);
  expect(drawn).toBeLessThan(1000);
  expect(chunks).toBeLessThanOrEqual(12);
});
