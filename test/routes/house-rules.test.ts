import {
  copyBlueprint,
  findPath,
  getRoutePaths,
  getRoutes,
  HOST,
  isWalkable,
  loadWorld,
  nextStep,
  previewRoutes,
} from 'groundplan';
import { describe, expect, test, vi } from 'vitest';
import { buildingsFeature } from '../../src/features/buildings/index.js';
import { routesFeature } from '../../src/features/routes/index.js';
import { coreOf } from '../../src/kernel/handle.js';
import { differencesBetween } from '../../src/world/differences.js';
import { at, EAST, houseOf, put, SOUTH, WEST } from './houses.js';
import { codes, must } from './worlds.js';

const route = (from, to, more = {}) => ({ routes: { way: { from: [from], to: [to], ...more } } });
const gift = (...args) => ({ ...put(...args), player: 'red' });
const demolish = (id) => ({ type: 'demolish', id });
const units = (...cells) => ({ type: 'set-units', units: cells.map((cell) => ({ at: cell, route: 'way' })) });

/** A ladder at each end of a corridor, and a gallery between them. */
function gallery(map) {
  const { world, catalog } = houseOf(['.....'], map);
  const [first, , , ladder] = [
    gift('floor', at(1, 0, 1)),
    gift('floor', at(2, 0, 1)),
    gift('floor', at(3, 0, 1)),
    gift('ladder', at(0, 0), EAST),
    gift('ladder', at(4, 0), WEST),
  ].map((command) => must(world, HOST, command));
  return { world, catalog, floor: first, ladder };
}

describe('keep-routes-open', () => {
  test.each([1, 3])('refuses the last wall, but not its own team’s door, with %i storeys', (storeys) => {
    const { world } = houseOf(['..', '..'], { ...route(at(0, 0), at(1, 0), { player: 'pink' }), storeys });
    must(world, 'red', put('wall', at(0, 0), EAST));
    expect(world.preview('red', put('wall', at(1, 1), WEST)).issues).toMatchObject([
      { code: 'blocks-route', message: 'Would block the route "way" from 0,0', cells: [at(1, 1)] },
    ]);
    expect(codes(world.preview('blue', put('door', at(1, 1), WEST)))).toEqual(['blocks-route']);
    expect(world.preview('red', put('door', at(1, 1), WEST)).ok).toBe(true);
  });

  test('lets a wall close the ground while stairs lead over it, and then guards the floors and stairs', () => {
    const { world, floor, ladder } = gallery(route(at(1, 0), at(3, 0)));
    const wall = put('wall', at(2, 0), EAST);
    expect(previewRoutes(world, 'red', wall)).toMatchObject([{ change: 4 }]);
    must(world, 'red', wall);
    expect(nextStep(world, { route: 'way', at: at(0, 0) })).toStrictEqual({
      route: 'way',
      at: at(1, 0, 1),
      leg: 0,
      remaining: 4,
    });
    const closing = [
      demolish(floor),
      demolish(ladder),
      { type: 'store', id: floor },
      { type: 'upgrade', id: floor, to: 'grating' },
    ];
    for (const command of closing) expect(codes(world.execute('red', command))).toContain('blocks-route');
    must(world, 'red', { type: 'undo' }, demolish(floor));
  });

  test('names a spawn or a unit upstairs with its storey', () => {
    const { world, floor } = gallery(route(at(2, 0, 1), at(0, 0)));
    must(world, 'red', demolish(world.buildingAt(at(4, 0)).id));
    expect(world.preview('red', demolish(floor)).issues).toMatchObject([
      { message: 'Would block the route "way" from 2,0 on storey 1', params: { spawn: at(2, 0, 1) } },
    ]);
    must(
      world,
      HOST,
      { type: 'set-route', route: 'way', from: [at(1, 0)], to: [at(0, 0)] },
      units(at(3, 0, 1), at(3, 0)),
    );
    expect(world.preview('red', demolish(floor)).issues).toMatchObject([
      { params: { units: [at(3, 0, 1)] } },
    ]);
  });

  test('blames the wall of a paste that completes the barrier', () => {
    const { world } = houseOf(['....', '....'], route(at(2, 0), at(3, 1)));
    must(
      world,
      HOST,
      gift('wall', at(0, 0), EAST),
      gift('wall', at(0, 1), EAST),
      gift('wall', at(0, 0), WEST),
    );
    const blueprint = copyBlueprint(world, { x: 0, y: 0, width: 1, height: 2 });
    const { pieces, issues } = world.preview('red', { type: 'paste', blueprint, at: at(2, 0) });
    expect(issues.filter(({ code }) => code === 'blocks-route')).toMatchObject([{ cells: [at(2, 1)] }]);
    expect(pieces.filter(({ ok }) => !ok)).toMatchObject([{ at: at(2, 1), rotation: EAST }]);
  });
});

describe('solidFrom', () => {
  test('walkers cross the site, routes are guarded as if it stood, and it waits for a unit to leave', () => {
    const { world } = houseOf(['...', '...'], route(at(0, 0), at(2, 0)));
    const heard = [];
    world.on('walkability', ({ cells }) => heard.push(cells));
    must(world, HOST, units(at(1, 0)));
    const id = must(world, 'red', put('crate-plan', at(1, 0)));
    expect(getRoutePaths(world)[0].path.length).toBe(2);
    for (const command of [put('crate-plan', at(1, 1)), put('wall-plan', at(1, 1), EAST)])
      expect(codes(world.preview('red', command))).toEqual(['blocks-route']);
    world.advance(10);
    expect([world.building(id).work, isWalkable(world, at(1, 0)), heard]).toEqual(['build', true, []]);
    must(world, HOST, units(at(2, 0)));
    world.advance(0.1);
    expect([world.building(id).work, getRoutePaths(world)[0].path.length, heard]).toEqual([
      null,
      4,
      [[at(1, 0)]],
    ]);
  });

  test('the last way out of a room waits for a walker that has crossed into it', () => {
    const { world } = houseOf(['...', '...'], route(at(0, 0), at(2, 0)));
    const ids = [WEST, SOUTH, EAST].map((side) => must(world, 'red', put('wall-plan', at(1, 0), side)));
    const unfinished = () => ids.filter((id) => world.building(id).work);
    must(world, HOST, units(at(1, 0)));
    world.advance(10);
    expect([unfinished(), nextStep(world, { route: 'way', at: at(1, 0) }).at]).toEqual([[ids[2]], at(2, 0)]);
    must(world, HOST, units(at(2, 0)));
    world.advance(0.1);
    expect(unfinished()).toEqual([]);
  });

  test('a unit whose only way leads across a site keeps that way', () => {
    const { world } = houseOf(['....'], route(at(3, 0), at(3, 0)));
    must(world, 'red', put('crate-plan', at(2, 0)));
    must(world, HOST, units(at(0, 0)));
    expect(world.preview('red', put('wall', at(0, 0), EAST)).issues).toMatchObject([
      { params: { units: [at(0, 0)] } },
    ]);
  });

  test('a unit that is crossing a site cannot be walled in there', () => {
    const { world } = houseOf(['...', '...'], route(at(0, 1), at(2, 1)));
    must(world, HOST, units(at(1, 0)));
    must(world, 'red', put('crate-plan', at(1, 0)), put('wall', at(1, 0), EAST), put('wall', at(1, 0), WEST));
    expect(world.preview('red', put('wall', at(1, 0), SOUTH)).issues).toMatchObject([
      { params: { unit: at(1, 0) } },
    ]);
  });
});

test('the walkability event lists both cells of a wall, and cells upstairs with their storey', () => {
  const { world } = houseOf(['...']);
  const heard = [];
  world.on('walkability', ({ cells }) => heard.push(cells));
  must(
    world,
    HOST,
    put('wall', at(1, 0), WEST),
    put('painting', at(1, 0), WEST),
    put('ladder', at(2, 0), WEST),
  );
  must(world, HOST, { type: 'batch', commands: [put('floor', at(0, 0, 2)), put('floor', at(1, 0, 1))] });
  must(world, HOST, { type: 'set-terrain', at: at(1, 0), terrain: 'void' });
  expect(heard).toStrictEqual([
    [at(0, 0), at(1, 0)],
    [at(2, 0)],
    [at(1, 0, 1), at(0, 0, 2)],
    [at(1, 0), at(1, 0, 1)],
  ]);
});

test('a huge block of terrain is previewed, announced and guarded like a small one', () => {
  const { world } = houseOf(Array(160).fill('.'.repeat(160)), {
    ...route(at(0, 0), at(159, 0)),
    settings: { fog: true },
  });
  const heard = [];
  world.on('walkability', ({ cells }) => heard.push(cells));
  const wall = put('wall', at(5, 0), EAST);
  const flood = { type: 'set-terrain', at: { x: 0, y: 1, width: 160, height: 159 }, terrain: 'water' };
  must(world, HOST, { type: 'reveal', player: 'red', explored: [flood.at] });
  expect(previewRoutes(world, HOST, { type: 'batch', commands: [flood, wall] })[0].path).toBeNull();
  expect([world.preview('red', wall).ok, findPath(world, at(0, 0), at(9, 9)).length]).toEqual([true, 18]);
  must(world, HOST, { type: 'batch', commands: [put('floor', at(7, 7)), flood, put('floor', at(3, 3, 2))] });
  expect(heard.map((cells) => [cells.length, cells[0], cells.at(-1)])).toEqual([
    [160 * 159, at(0, 1), at(3, 3, 2)],
  ]);
  expect(codes(world.preview('red', wall))).toEqual(['blocks-route']);
  must(world, HOST, wall);
  expect([heard[1], getRoutePaths(world)[0].path]).toEqual([[at(5, 0), at(6, 0)], null]);
});

test('a resync lists what differs on every storey, in whatever order the two worlds came to use them', () => {
  const [earlier, later] = [houseOf(['..']).world, houseOf(['..']).world];
  for (const world of [earlier, later]) findPath(world, at(0, 0), at(1, 0));
  must(earlier, HOST, put('floor', at(0, 0, 2)), put('floor', at(1, 0, 2)));
  must(later, HOST, put('floor', at(0, 0, 1)), put('floor', at(0, 0, 2)), put('wall', at(0, 0), EAST));
  const events = differencesBetween(coreOf(earlier), coreOf(later), () => true);
  expect(events.find(({ type }) => type === 'walkability').cells).toEqual([
    at(0, 0),
    at(1, 0),
    at(0, 0, 1),
    at(1, 0, 2),
  ]);
});

test('routes and units keep their storey in a save, and a storey off the map is refused or left out', () => {
  const { world, catalog } = gallery(route(at(2, 0, 1), at(0, 0)));
  must(world, HOST, units(at(3, 0, 1), at(3, 0, 3), { x: 1, y: 0, z: 0 }));
  const copy = loadWorld(world.save(), { catalog });
  expect([copy.hash(), getRoutes(copy).way.from]).toEqual([world.hash(), [at(2, 0, 1)]]);
  expect(copy.save().routes.units.map((unit) => unit.at)).toStrictEqual([at(3, 0, 1), at(1, 0)]);
  const refused = world.execute(HOST, {
    type: 'set-route',
    route: 'way',
    from: [at(0, 0)],
    to: [at(0, 0, 3)],
  });
  expect(refused.issues[0].message).toMatch(/to\[0\].*is on storey 3, but the map's storeys are 0 to 2/);
});

test('only the storeys that can be walked on or hold a wall get a plane, in any order', () => {
  const { world } = houseOf(['...'], { storeys: 16 });
  const { lattice } = coreOf(world).use(routesFeature).routes.tools;
  const planes = () => findPath(world, at(0, 0), at(2, 0)) && lattice.size / lattice.plane;
  must(world, HOST, put('crate', at(0, 0, 4)));
  expect(planes()).toBe(1);
  must(world, HOST, put('floor', at(1, 0, 15)), put('ladder', at(0, 0, 14), EAST));
  expect(planes()).toBe(3);
  expect(findPath(world, at(0, 0, 14), at(1, 0, 15)).length).toBe(1);
});

test('under fog, a preview after another command reads only what has changed', () => {
  const { world } = houseOf(Array(64).fill('.'.repeat(64)), {
    ...route(at(0, 0), at(63, 63)),
    settings: { fog: true },
  });
  for (const player of ['red', 'blue']) world.preview(player, put('wall', at(5, 5)));
  const { view } = coreOf(world).use(buildingsFeature);
  const reads = vi.spyOn(view, 'terrainAt');
  for (const [turn, player] of ['red', 'blue', 'red', 'blue'].entries())
    must(world, player, put('wall', at(9 + turn, 9)));
  expect(reads.mock.calls.length).toBeGreaterThan(0);
  expect(reads.mock.calls.length).toBeLessThan((64 * 64) / 10);
});
