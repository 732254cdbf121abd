import { getNetworks, getNetworksOf, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { economyFeature } from '../../src/features/economy/index.js';
import { coreOf } from '../../src/kernel/handle.js';
import { Dice } from '../../src/testing/dice.js';
import { at, build, catalogWith, faultsOf, must, stored, worldWith } from '../core/example.js';

const power = (role, more = {}) => ({ movable: true, networks: { power: role }, ...more });
const kinds = {
  plant: power({ supply: 10, range: 2 }),
  pylon: power({ range: 2 }),
  lamp: power({ demand: 3, priority: -1 }),
  lab: power({ demand: 4 }),
  gun: power({ demand: 5, priority: 7 }),
  yard: power({ demand: 6, whenShort: 'work' }),
  kiosk: power({ demand: 2, relays: false }),
  panel: power({ supply: 3, range: 1, relays: false }),
};
const wide = { plant: kinds.plant, lamp: kinds.lamp, lab: kinds.lab, gun: kinds.gun, yard: kinds.yard };
const wideWorld = () => worldWith(wide, { settings: { playerWideNetworks: ['power'] } });
const activeKinds = (world) => world.buildings().flatMap(({ kind, active }) => (active ? kind : []));

describe('the report of a switch', () => {
  it('says who starts and stops, and how the building itself is supplied', () => {
    const switchable = { ...wide, gun: { ...kinds.gun, switchable: true } };
    const world = worldWith(switchable, { settings: { playerWideNetworks: ['power'] } });
    const [, lamp, , gun] = ['plant', 'lamp', 'lab', 'gun'].map((kind, x) => build(world, kind, x, 0));
    expect(must(world, 'red', { type: 'set-enabled', id: gun, enabled: false }).networks).toMatchObject({
      links: [{ building: gun, supply: 10, demand: 7 }],
      activated: [lamp],
      deactivated: [],
    });
    expect(must(world, 'red', { type: 'undo' }).networks).toMatchObject({ deactivated: [lamp] });
  });

  it('does not count a building that is switched on without supply as stopping', () => {
    const world = worldWith({ lamp: { ...kinds.lamp, switchable: true } });
    const id = build(world, 'lamp', 0, 0);
    must(world, 'red', { type: 'set-enabled', id, enabled: false });
    expect(must(world, 'red', { type: 'set-enabled', id, enabled: true }).networks).toMatchObject({
      links: [{ building: id, supplied: false }],
      deactivated: [],
    });
  });
});

describe('a short network', () => {
  it('stops the lowest priorities first, and equal ones together', () => {
    const world = wideWorld();
    ['plant', 'lamp', 'gun'].forEach((kind, x) => void build(world, kind, x, 0));
    expect(activeKinds(world)).toEqual(['plant', 'lamp', 'gun']);

    expect(must(world, 'red', at('lab', 3, 0)).networks).toMatchObject({ deactivated: [2] });
    expect(getNetworksOf(world, 4)).toMatchObject([{ supply: 10, demand: 12, supplied: false }]);
    build(world, 'lab', 4, 0);
    expect(activeKinds(world)).toEqual(['plant', 'gun']);

    must(world, 'red', { type: 'undo' });
    expect(activeKinds(world)).toEqual(['plant', 'gun', 'lab']);
  });

  it('serves what never stops before anything else, and leaves it working with no supply', () => {
    const world = wideWorld();
    ['plant', 'gun', 'yard'].forEach((kind, x) => void build(world, kind, x, 0));
    expect(activeKinds(world)).toEqual(['plant', 'yard']);
    must(world, 'red', { type: 'demolish', id: 1 });
    expect(activeKinds(world)).toEqual(['yard']);
  });
});

describe('a member that does not relay', () => {
  it('joins its oldest relay alone, and falls back on the next', () => {
    const world = worldWith(kinds);
    const [pylon, plant] = [build(world, 'pylon', 0, 0), build(world, 'plant', 4, 0)];
    const kiosk = build(world, 'kiosk', 2, 0);
    expect(getNetworks(world).map(({ buildings }) => buildings)).toEqual([[pylon, kiosk], [plant]]);
    expect(getNetworksOf(world, plant)[0].neighbors).toEqual([]);

    expect(must(world, 'red', { type: 'demolish', id: pylon }).networks.activated).toEqual([kiosk]);
    expect(getNetworksOf(world, kiosk)[0].neighbors).toEqual([plant]);
    expect(must(world, 'red', { type: 'undo' }).networks.deactivated).toEqual([kiosk]);
  });
});

it('runs along edges that meet, and into both of their cells', () => {
  const rail = power({ conduit: true }, { takes: 'edge' });
  const sconce = power({ demand: 1 }, { takes: 'face' });
  const all = { plant: power({ supply: 1 }), rail, sconce };
  const world = worldWith(all);
  const pieces = [
    at('plant', 1, 0),
    at('rail', 1, 1),
    at('rail', 2, 0, { rotation: 180 }),
    at('sconce', 2, 1),
  ];
  for (const piece of [...pieces, at('plant', 2, 2)]) must(world, 'red', piece);
  const members = (of) => getNetworks(of).map(({ buildings }) => buildings);
  expect(members(world)).toEqual([[1, 2, 3, 4], [5]]);
  must(world, 'red', { type: 'demolish', id: 2 });
  expect(members(world)).toEqual([[1], [3, 4], [5]]);
  expect(members(loadWorld(stored(world), { catalog: catalogWith(all) }))).toEqual(members(world));
});

it('names fields that contradict one another', () => {
  const contrary = { a: power({ demand: 1, priority: 1, whenShort: 'work' }), b: power({ relays: false }) };
  expect(faultsOf(() => worldWith(contrary, { settings: { playerWideNetworks: ['power'] } }))).toEqual([
    'buildings.a.networks.power.priority: says when it stops, but with whenShort "work" it never does; keep one',
    'buildings.b.networks.power.relays: cannot be false, since "power" is in playerWideNetworks',
  ]);
});

it('lets two sorts supply each other if one of them works when short', () => {
  const pump = { networks: { power: { demand: 1, whenShort: 'work' }, water: { supply: 1 } } };
  const boiler = { networks: { water: { demand: 1 }, power: { supply: 1 } } };
  expect(faultsOf(() => worldWith({ pump, boiler }))).toEqual([]);
});

it('does not start a mill for a moment when a pump that has no power is finished', () => {
  const pump = { buildTime: 1, networks: { power: { demand: 1 }, water: { supply: 1 } } };
  const mill = { networks: { water: { demand: 1 } } };
  const world = worldWith({ pump, mill }, { settings: { playerWideNetworks: ['water'] } });
  must(world, 'red', at('pump', 0, 0));
  must(world, 'red', at('mill', 1, 0));
  expect(world.advance(1).events.map(({ cause }) => cause)).toEqual(['completed']);
});

it('lets other features change a load, and tells them of shortages', () => {
  const world = wideWorld();
  const core = coreOf(world);
  const { supply } = core.use(economyFeature);
  const heard = new Map();
  supply.watchesConsumers = () => true;
  supply.reactions.push((network, owner, id) => heard.set(id ?? owner, supply.isShort(network, owner, id)));
  const [plant, yard] = [build(world, 'plant', 0, 0), build(world, 'yard', 1, 0)];
  supply.adjusters.push((load) => Object.assign(load, { supply: 5 }));
  core.setUp(() => supply.loadChanged(plant));
  expect(getNetworksOf(world, yard)).toMatchObject([{ supply: 5, demand: 6 }]);
  expect(Object.fromEntries(heard)).toEqual({ red: true, [yard]: true });
  expect(supply.isShort('power', 'blue')).toBe(false);
});

/** The networks, and who works, straight from the definitions. */
function afresh(world) {
  const all = world.buildings();
  const roleOf = ({ kind }) => kinds[kind].networks.power;
  const reaches = (a, b) =>
    Math.max(Math.abs(a.at.x - b.at.x), Math.abs(a.at.y - b.at.y)) <=
    Math.max(roleOf(a).range ?? 0, roleOf(b).range ?? 0);
  const relays = all.filter((one) => roleOf(one).relays !== false);
  const groups = new Map(all.map((one) => [one, [one]]));
  for (const one of all) {
    const near = relays.filter((other) => other !== one && reaches(one, other));
    for (const other of relays.includes(one) ? near : near.slice(0, 1)) {
      const merged = [...new Set([...groups.get(one), ...groups.get(other)])].sort((a, b) => a.id - b.id);
      for (const member of merged) groups.set(member, merged);
    }
  }
  const rank = (one) => (roleOf(one).whenShort ? Infinity : (roleOf(one).priority ?? 0));
  const sum = (members, part) => members.reduce((total, one) => total + (roleOf(one)[part] ?? 0), 0);
  const works = (one) => {
    const served = groups.get(one).filter((other) => rank(other) >= rank(one));
    return (
      !roleOf(one).demand || rank(one) === Infinity || sum(served, 'demand') <= sum(groups.get(one), 'supply')
    );
  };
  return {
    networks: [...new Set(groups.values())].map((group) => group.map(({ id }) => id)),
    active: all.map(works),
  };
}

it.each([1, 2, 3])('equals working everything out afresh, with seed %i', (seed) => {
  const dice = new Dice(seed);
  let world = worldWith(kinds);
  for (let turn = 0; turn < 400; turn++) {
    const [x, y, id] = [dice.below(12), dice.below(8), dice.pick(world.buildings())?.id ?? 1];
    const place = at(dice.pick(Object.keys(kinds)), x, y);
    const others = [{ type: 'move', id, to: { x, y } }, { type: 'demolish', id }, { type: 'undo' }];
    world.execute('red', world.buildings().length < 16 ? place : dice.pick(others));
    if (turn % 50 === 49) world = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    expect({
      networks: getNetworks(world).map(({ buildings }) => buildings),
      active: world.buildings().map(({ active }) => active),
    }).toEqual(afresh(world));
  }
});
