import { createBuildTool, createProjection } from 'groundplan';
import { createScene, DEFAULT_FEEL } from 'groundplan/scene';
import { expect, it } from 'vitest';
import { build, worldWith } from '../core/example.js';

it('tints and marks what would fall, marks what would stop, and clears both as the aim moves on', () => {
  const leaning = (whenBroken) => ({ rules: [{ rule: 'next-to', kinds: ['post'], whenBroken }] });
  const world = worldWith({ post: {}, tent: leaning('destroy'), mill: leaning('stop') });
  const [, tent, mill] = [build(world, 'post', 5, 5), build(world, 'tent', 6, 5), build(world, 'mill', 4, 5)];
  const tool = createBuildTool(world, 'red');
  const factory = { create: () => ({}), update: Object.assign, destroy() {} };
  const scene = createScene({ world, tool, projection: createProjection({ cellSize: 32 }), factory });
  function aimAt(x) {
    tool.aim({ cell: { x, y: 5 } });
    const { blocks } = scene.update(0);
    return [tent, mill].map((id) => {
      const { position, tint } = scene.objectOf(id);
      const strokes = blocks.filter(({ anchor }) => anchor.x === position.x).length;
      return { isTinted: tint === DEFAULT_FEEL.ghost.removing, strokes };
    });
  }
  tool.demolish();
  const [falling, stopping] = aimAt(5);
  expect([falling.isTinted, stopping.isTinted]).toEqual([true, false]);
  expect(stopping.strokes).toBeGreaterThan(0);
  expect(falling.strokes).toBeGreaterThan(stopping.strokes);
  expect(aimAt(9)).toEqual(Array(2).fill({ isTinted: false, strokes: 0 }));
});
