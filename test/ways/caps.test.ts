import { getCaps, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, faultsOf, must, stored, worldWith } from '../core/example.js';

const kinds = {
  mine: { yields: { gold: 7 / 3, wood: 1 } },
  tax: { yields: { gold: -5 } },
  silo: { capacity: { gold: 30 }, buildTime: 2, movable: true, upgrades: ['vault'] },
  vault: { capacity: { gold: 100 }, networks: { power: { demand: 1 } } },
  plant: { networks: { power: { supply: 1 } } },
};
const settings = { caps: { gold: 10 }, playerWideNetworks: ['power'], undoWindow: 'unlimited' };
const poorWorld = () => worldWith(kinds, { settings, players: { red: {}, blue: {} } });

describe('a cap', () => {
  it('stops income of its own resource alone', () => {
    const world = poorWorld();
    build(world, 'mine', 0, 0);
    world.advance(100);
    expect(world.resources('red')).toMatchObject({ gold: 10, wood: 100 });
  });

  it('keeps a balance that is above it, which upkeep still lowers', () => {
    const world = poorWorld();
    build(world, 'mine', 0, 0);
    must(world, HOST, { type: 'grant', player: 'red', resources: { gold: 50 } });
    world.advance(3);
    expect(world.resources('red').gold).toBe(50);
    build(world, 'tax', 1, 0);
    world.advance(3);
    expect(world.resources('red').gold).toBe(42);
  });

  it('follows what is active, through upgrades, capture, undo and saves', () => {
    const world = poorWorld();
    const cap = (player = 'red') => getCaps(world, player).gold;
    const [id] = must(world, 'red', at('silo', 0, 0)).placed;
    expect(getCaps(world, 'red')).toEqual({ gold: 10 });
    world.advance(2);
    must(world, 'red', { type: 'move', id, to: { x: 3, y: 3 } });
    expect(cap()).toBe(40);
    must(world, 'red', { type: 'upgrade', id });
    expect(cap()).toBe(10);
    build(world, 'plant', 1, 0);
    expect(cap()).toBe(110);
    expect(getCaps(loadWorld(stored(world), { catalog: catalogWith(kinds, settings) }), 'red').gold).toBe(
      110,
    );
    must(world, 'red', { type: 'undo' });
    must(world, 'red', { type: 'undo' });
    must(world, HOST, { type: 'capture', id, player: 'blue' });
    expect([cap(), cap('blue')]).toEqual([10, 40]);
  });

  it('gives the same balance however time is cut, though a silo finishes on the way', () => {
    const saves = [[12], [1, 0.5, 5.25, 5.25], Array(720).fill(1 / 60)].map((steps) => {
      const world = poorWorld();
      build(world, 'mine', 0, 0);
      world.advance(4);
      must(world, 'red', at('silo', 1, 0));
      for (const step of steps) world.advance(step);
      expect(world.resources('red').gold).toBe(33);
      return world.save();
    });
    expect(saves.slice(1)).toEqual([saves[0], saves[0]]);
  });
});

it('refuses a capacity for a resource with no cap', () => {
  expect(faultsOf(() => worldWith({ silo: kinds.silo, vault: {} }))).toEqual([
    'buildings.silo.capacity.gold: raises a cap that there is not; add "gold" to the setting "caps"',
  ]);
});

it('does not blame a capacity for a fault elsewhere', () => {
  const broken = { silo: { capacity: { gold: 30 } }, hut: { buildTime: -1 } };
  expect(faultsOf(() => worldWith(broken, { settings: { caps: { gold: 10 } } }))).toEqual([
    expect.stringContaining('buildings.hut.buildTime'),
  ]);
});
