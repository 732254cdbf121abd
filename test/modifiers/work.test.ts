import { expect, it } from 'vitest';
import { HOST } from '../../src/index.js';
import { coreOf } from '../../src/kernel/handle.js';
import { gameOf } from './worlds.js';

function workOf(world, command) {
  const { meter } = coreOf(world);
  const before = meter.total;
  expect(world.execute(HOST, command).ok).toBe(true);
  return meter.total - before;
}

const kinds = { town: { city: { radius: 4 } }, wall: { encloses: true }, farm: { yields: { gold: 1 } } };

it.each(['city', 'enclosure'])(
  'counts the same work after a reload, once a list with %s scope has gone',
  (scope) => {
    const { world, give, host, reload } = gameOf(kinds);
    give('red', 'town', 5, 5);
    const id = give('red', 'farm', 6, 5);
    const list = { type: 'set-modifiers', id, name: 'mood', modifiers: [{ scope, percent: { yields: 50 } }] };
    const steps = [
      () => world.preview(HOST, list),
      () => host(list),
      () => host({ ...list, modifiers: [] }),
      () => host(list),
      () => host({ type: 'destroy', id }),
    ];
    for (const [x, step] of steps.entries()) {
      step();
      const wall = { type: 'place', kind: 'wall', at: { x: 2 + x, y: 7 }, player: 'red' };
      const loaded = reload();
      expect(workOf(world, wall), `after step ${x}`).toBe(workOf(loaded, wall));
    }
  },
);
