import {
  createWorld,
  findPath,
  getCityAt,
  getEnclosureAt,
  getIncome,
  getProperties,
  getRoutePaths,
  HOST,
  nextStep,
} from 'groundplan';
import { expect, test } from 'vitest';
import { work } from '../../examples/colony/colonist.js';
import { build, genreContent, place, refusals } from './genre-world.js';

const open = (name, you) => createWorld({ ...genreContent(name), players: { you } });

test('tower defence: a maze grows longer but never closes, and a tower is upgraded and sold', () => {
  const world = open('tower-defence', { resources: { gold: 100 } });
  const { length } = getRoutePaths(world)[0].path;
  const id = build(world, 'basic', 4, 3);
  expect(getRoutePaths(world)[0].path.length).toBeGreaterThan(length);
  expect(refusals(world, place('basic', 4, 4))).toEqual(['blocks-route']);
  world.execute('you', { type: 'upgrade', id });
  expect(getProperties(world, id)).toEqual({ range: 6, damage: 20 });
  expect(world.execute('you', { type: 'demolish', id }).refund).toEqual({ gold: 37 });
});

test('tower defence: a creep is listed as nextStep gives it, and is then not shut in', () => {
  const world = open('tower-defence', { resources: { gold: 100 } });
  const creep = nextStep(world, { route: 'creeps', at: { x: 3, y: 0 } });
  expect(world.execute(HOST, { type: 'set-units', units: [creep] }).issues).toEqual([]);
  expect(creep.at).toEqual({ x: 3, y: 1 });
  for (const y of [0, 2]) build(world, 'basic', 3, y);
  expect(refusals(world, place('basic', 2, 1))).toEqual(['blocks-route']);
  expect(JSON.stringify(world.save())).not.toContain('remaining');
});

test('colony: a colonist walks about and finishes a walled room, its beds and its roof', () => {
  const world = open('colony', { resources: { wood: 300 } });
  let at = { x: 0, y: 0 };
  function letWork() {
    for (let turn = 0; turn < 150; turn++) {
      at = work(world, 'you', at);
      world.execute(HOST, { type: 'set-units', units: [{ at, player: 'you' }] });
      world.advance(0.15);
    }
    expect(world.buildings().filter(({ job }) => job)).toEqual([]);
  }
  const span = [3, 4, 5, 6, 7];
  for (const along of span) {
    build(world, 'wall', along, 3, { rotation: 0 });
    build(world, 'wall', 7, along, { rotation: 90 });
    build(world, along === 5 ? 'door' : 'wall', along, 7, { rotation: 180 });
    build(world, 'wall', 3, along, { rotation: 270 });
  }
  letWork();
  for (const x of [4, 5]) build(world, 'bed', x, 4);
  letWork();
  for (const x of span) for (const y of span) build(world, 'roof', x, y, { at: { x, y, z: 1 } });
  letWork();
  expect(getEnclosureAt(world, { x: 3, y: 3 })).toMatchObject({ roofed: true, cells: { length: 25 } });
});

test('survival: a door in a wall passes only its owner, and a workbench needs a fire', () => {
  const world = open('survival', { resources: { wood: 100 } });
  for (let y = 0; y < 8; y++) build(world, 'wooden-wall', 6, y);
  build(world, 'wooden-door', 6, 3);
  const across = (options) => findPath(world, { x: 5, y: 3 }, { x: 7, y: 3 }, options)?.length;
  expect([across({}), across({ player: 'you' })]).toEqual([undefined, 2]);
  expect(refusals(world, place('workbench', 9, 3))).toEqual(['near']);
  build(world, 'campfire', 8, 3);
  expect(refusals(world, place('workbench', 9, 3))).toEqual([]);
});

test('strategy: workers pay as they build, and a second barracks stops both until there is more power', () => {
  const world = open('strategy', { resources: { gold: 1000 }, workers: 3 });
  function raise(kind, x, y) {
    const id = build(world, kind, x, y);
    world.execute('you', { type: 'assign-workers', id, workers: 3 });
    world.advance(2);
    return id;
  }
  expect(refusals(world, place('barracks', 9, 3))).toEqual(['requires']);
  expect(refusals(world, place('generator', 13, 6))).toEqual(['near']);
  expect(world.preview('you', place('generator', 2, 3)).deferred.cost).toEqual({ gold: 100 });
  raise('generator', 2, 3);
  const first = raise('barracks', 9, 3);
  expect(world.building(first).active).toBe(true);
  expect(refusals(world, place('generator', 10, 6))).not.toEqual([]);
  raise('barracks', 12, 3);
  expect(world.building(first).active).toBe(false);
  raise('generator', 2, 1);
  expect(world.building(first).active).toBe(true);
});

test('4X: a city builds within its borders at the pace of its production, and founds another', () => {
  const world = open('4x', { resources: { food: 20 } });
  expect(refusals(world, place('farm', 8, 3, { city: 1 }))).toEqual(['in-territory']);
  const workshop = { type: 'place', kind: 'workshop', city: 1 };
  expect([refusals(world, workshop), refusals(world, workshop)]).toEqual([[], ['limit']]);
  world.advance(3);
  build(world, 'farm', 2, 2, { city: 1 });
  world.advance(1);
  expect(getIncome(world, 'you')).toEqual({ food: 2, production: 4 });
  const second = build(world, 'city', 8, 3, { city: 1 });
  world.advance(1);
  expect(getCityAt(world, { x: 9, y: 3 })).toBe(second);
});

test('colony: supplied plans make a room for a bed, and its roof falls with the walls', () => {
  const world = open('colony', { resources: { wood: 100 } });
  function finish() {
    for (const { id } of world.buildings())
      world.execute(HOST, { type: 'deliver', id, resources: { wood: 2 } });
    world.advance(1);
  }
  const sides = [
    [1, 0],
    [1, 90],
    [1, 270],
    [2, 90],
    [2, 180],
    [2, 270],
  ];
  const walls = sides.map(([y, rotation]) => build(world, 'wall', 1, y, { rotation }));
  world.advance(10);
  expect(world.resources('you').wood).toBe(100);
  expect(refusals(world, place('bed', 1, 1))).toEqual(['in-enclosure']);
  finish();
  build(world, 'bed', 1, 1);
  for (const y of [1, 2]) world.execute('you', { type: 'place', kind: 'roof', at: { x: 1, y, z: 1 } });
  finish();
  expect(getEnclosureAt(world, { x: 1, y: 1 }).roofed).toBe(true);
  for (const id of walls) world.execute('you', { type: 'demolish', id });
  expect(world.buildings().map(({ kind }) => kind)).toEqual(['bed']);
});
