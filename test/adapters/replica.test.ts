import { createBuildTool, createProjection } from 'groundplan';
import { createAuthority } from 'groundplan/net';
import { createScene } from 'groundplan/scene';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { game } from '../net/game.js';
import { join, pass } from '../net/wiring.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("on a replica, a pending ghost gives way to the building when the authority's answer comes", async () => {
  const world = await join(await createAuthority(game), 'red');
  const tool = createBuildTool(world, 'red');
  const live = new Set();
  const factory = {
    create: (figure) => [...live.add(figure)].at(-1),
    destroy: (figure) => live.delete(figure),
  };
  const scene = createScene({ world, tool, factory, projection: createProjection({ cellSize: 32 }) });
  world.on('pending', ({ pending }) =>
    scene.setGhosts(
      'pending',
      pending.flatMap(({ pieces }) => pieces),
    ),
  );

  tool.execute({ type: 'place', kind: 'wall', at: { x: 1, y: 1 } });
  scene.update(0);
  expect([...live]).toMatchObject([{ building: undefined, position: { x: 48, y: 48 } }]);
  await pass();
  scene.update(0);
  expect([...live]).toMatchObject([{ building: { id: 1 }, position: { x: 48, y: 48 } }]);
});
