import { DEFAULT_FEEL } from 'groundplan/scene';
import { expect, test } from 'vitest';
import { makeStage } from './stage.js';

test("a site's bar is blue only while its work goes on", () => {
  const { world, scene } = makeStage();
  const viewport = { x: 0, y: 0, width: 640, height: 640 };
  const blueBars = () =>
    scene.update(1, viewport).blocks.filter(({ color }) => color === DEFAULT_FEEL.progressBar.color).length;
  for (const x of [2, 4]) world.execute('red', { type: 'place', kind: 'fort', at: { x, y: 2 }, queue: true });
  world.advance(1);
  expect(blueBars()).toBe(1);
  world.execute('red', { type: 'pause', id: 1 });
  world.execute('red', { type: 'pause', id: 2 });
  expect(blueBars()).toBe(0);
  world.execute('red', { type: 'resume', id: 1 });
  expect(blueBars()).toBe(1);
});
