import { createBuildTool, createProjection, getStatus, HOST } from 'groundplan';
import { createScene } from 'groundplan/scene';
import { expect, test } from 'vitest';
import { at, must, worldWith } from '../core/example.js';

const kinds = {
  plan: { cost: { wood: 5, gold: 2 }, buildTime: 1, payment: 'delivered' },
  dear: { cost: { food: 5 }, buildTime: 1, payment: 'gradual' },
  late: { buildTime: 0.5, solidFrom: 'finished' },
  keep: { health: 10, demolishTime: 4, repairTime: 10, switchable: true },
  shop: { rules: [{ rule: 'requires', kinds: ['wall'], whenBroken: 'stop', severity: 'warning' }] },
};

/** A building in each state, two cells apart. */
function stage(feel) {
  const world = worldWith(kinds);
  ['plan', 'dear', 'late', 'keep', 'keep', 'keep', 'shop'].forEach((kind, x) => {
    must(world, 'red', at(kind, 2 * x + 1, 2));
  });
  must(world, HOST, { type: 'set-units', units: [{ at: { x: 5, y: 2 } }] });
  must(world, HOST, { type: 'damage', id: 5, amount: 8 });
  must(world, 'red', { type: 'demolish', id: 4 });
  must(world, 'red', { type: 'repair', id: 5 });
  must(world, 'red', { type: 'set-enabled', id: 6, enabled: false });
  world.advance(1);
  const tool = createBuildTool(world, 'red');
  const projection = createProjection({ cellSize: 32 });
  const scene = createScene({ world, tool, projection, factory: { create: () => ({}) }, feel });
  return { world, tool, scene };
}

test('each status has a sign of its own shape, which goes when the status does', () => {
  const { world, scene } = stage({ progressBar: false, healthBar: false });
  function shapes() {
    const byCell = new Map();
    for (const { anchor, offset, width, height } of scene.update(1).blocks)
      byCell.set(anchor.x, `${byCell.get(anchor.x) ?? ''} ${offset.x},${offset.y},${width},${height}`);
    return [...byCell.values()];
  }
  expect(world.buildings().map(getStatus)).toEqual([
    'no-materials',
    'no-money',
    'blocked',
    'demolishing',
    'repairing',
    'off',
    'stopped',
  ]);
  expect(new Set(shapes()).size).toBe(7);
  must(world, 'red', { type: 'set-enabled', id: 6, enabled: true });
  must(world, HOST, { type: 'deliver', id: 1, resources: { wood: 5, gold: 2 } });
  expect(shapes()).toHaveLength(5);
  expect(stage({ progressBar: false, healthBar: false, status: false }).scene.update(1).blocks).toEqual([]);
});

test('a selected plan lists what it lacks, and a repair shows its health as it returns', () => {
  const { world, tool, scene } = stage({ progressBar: false, hitNumber: false });
  const texts = () => scene.update(1).labels.map(({ text }) => text);
  expect(texts()).toEqual([]);
  tool.select(1);
  expect(texts()).toEqual(['5 wood', '2 gold']);
  must(world, HOST, { type: 'deliver', id: 1, resources: { wood: 2, gold: 2 } });
  expect(texts()).toEqual(['3 wood']);
  tool.select();
  expect(texts()).toEqual([]);
  world.advance(4);
  expect(
    scene
      .update(1)
      .blocks.filter(({ height }) => height === 4)
      .map(({ width }) => width),
  ).toEqual([32 * 0.7]);
});
