import { getIncome, getNetworksOf, HOST, loadWorld } from 'groundplan';
import { expect, it } from 'vitest';
import { build, catalogWith, codes, must, stored, worldWith } from '../core/example.js';

const kinds = {
  plant: { switchable: true, networks: { power: { supply: 5 } }, upgrades: ['tower'] },
  lab: { switchable: true, movable: true, yields: { gold: 1 }, networks: { power: { demand: 3 } } },
};
const settings = { playerWideNetworks: ['power'] };
const turn = (id, enabled) => ({ type: 'set-enabled', id, enabled });
const changes = ({ events }) =>
  events.map(({ building, cause }) => `${building.id} ${cause} ${building.active}`);

function shortWorld() {
  const world = worldWith(kinds, { settings });
  ['plant', 'lab', 'lab'].forEach((kind, x) => void build(world, kind, 3 * x, 0));
  return world;
}

it('takes what is off out of the demand, even while it is unsupplied, and undoes that', () => {
  const world = shortWorld();
  expect(changes(must(world, 'red', turn(3, false)))).toEqual(['3 disabled false', '2 activated true']);
  expect(getIncome(world, 'red')).toEqual({ gold: 1 });
  expect(world.buildings().map(({ enabled }) => enabled)).toEqual([true, true, false]);
  expect(changes(must(world, 'red', { type: 'undo' }))).toEqual(['3 enabled false', '2 deactivated false']);
  expect(getNetworksOf(world, 1)).toMatchObject([{ supply: 5, demand: 6 }]);
});

it('takes what is off out of the supply', () => {
  const world = shortWorld();
  must(world, 'red', turn(1, false));
  expect(getNetworksOf(world, 2)).toMatchObject([{ supply: 0, size: 3 }]);
  expect(must(world, 'red', turn(1, false)).events).toEqual([]);
});

it('stays off through a swap, a demolition that is undone, a save and a capture', () => {
  const world = shortWorld();
  must(world, 'red', turn(3, false));
  const swap = [2, 3].map((id) => ({ type: 'move', id, to: { x: id === 2 ? 6 : 3, y: 0 } }));
  must(world, 'red', { type: 'batch', commands: swap });
  must(world, 'red', { type: 'demolish', id: 3 });
  expect(stored(world).switchedOff).toBeUndefined();
  must(world, 'red', { type: 'undo' });
  const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds, settings) });
  expect(loaded.buildings()).toEqual(world.buildings());
  expect(loaded.buildings().map(({ active }) => active)).toEqual([true, true, false]);
  must(loaded, HOST, { type: 'capture', id: 3, player: 'blue' });
  expect(codes(loaded.execute('red', turn(3, true)))).toEqual(['forbidden']);
  expect(loaded.building(3).enabled).toBe(false);
});

it('comes on when it becomes a kind with no switch, which only the game can then turn off', () => {
  const world = shortWorld();
  must(world, 'red', turn(1, false));
  must(world, 'red', { type: 'upgrade', id: 1 });
  expect(world.building(1).active).toBe(true);
  expect(world.building(1)).not.toHaveProperty('enabled');
  expect(world.execute('red', turn(1, false)).issues).toMatchObject([
    { params: { reason: 'not-switchable' } },
  ]);
  must(world, HOST, turn(1, false));
  expect(world.building(1)).toMatchObject({ active: false, enabled: false });
});
