import { HOST, loadWorld } from 'groundplan';
import { expect, it } from 'vitest';
import { coreOf } from '../../src/kernel/handle.js';
import { must, place, worldOf } from './worlds.js';

function workOf(world, command) {
  const { meter } = coreOf(world);
  const before = meter.total;
  must(world, 'red', command);
  return meter.total - before;
}

it('counts the same work after a reload, when a free-form building has come into sight', () => {
  const rows = ['S..........G', ...Array(11).fill('.'.repeat(12))];
  const { world, catalog } = worldOf(rows, { settings: { fog: true } });
  const see = (x, y) => ({ type: 'reveal', player: 'red', visible: [{ x, y, width: 2, height: 2 }] });
  must(world, HOST, place('boulder', 8.2, 8.2, { player: 'blue' }), see(2, 2));
  world.preview('red', place('wall', 2, 2));
  must(world, HOST, see(8, 8));

  const loaded = loadWorld(world.save(), { catalog });
  expect(workOf(world, place('wall', 3, 3))).toBe(workOf(loaded, place('wall', 3, 3)));
});
