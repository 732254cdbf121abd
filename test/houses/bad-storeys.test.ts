import {
  copyBlueprint,
  createWorld,
  findLegalCells,
  findNearestLegalCell,
  findPath,
  getBuildingsIn,
  getEnclosureAt,
  getHistory,
  getKnownBuildingsIn,
  getSteps,
  HOST,
  loadWorld,
} from 'groundplan';
import { expect, it } from 'vitest';
import { house } from './game.js';

it.each([-1, 3, 0.5, Number.NaN])('finds nothing at z = %s', (z) => {
  const { world, command } = house();
  for (const rotation of [0, 90, 180, 270]) world.execute('red', command('wall', { x: 1, y: 1 }, rotation));
  const [room, open] = [
    { x: 1, y: 1, z },
    { x: 5, y: 5, z },
  ];
  const area = { x: 0, y: 0, z, width: 4, height: 4 };
  expect(getBuildingsIn(world, area)).toEqual([]);
  expect(getKnownBuildingsIn(world, 'red', area)).toEqual([]);
  expect(copyBlueprint(world, area).pieces).toEqual([]);
  expect(getEnclosureAt(world, room)).toBeUndefined();
  expect(getHistory(world, { cell: room })).toEqual([]);
  expect(findLegalCells(world, 'red', { kind: 'block' }, area)).toEqual([]);
  expect(findNearestLegalCell(world, 'red', { kind: 'block' }, open)).toBeUndefined();
  expect(findPath(world, { x: 6, y: 6 }, open)).toBeNull();
  expect(getSteps(world, open)).toEqual([]);
});

it('announces a change of terrain on the ground, whatever storey was named', () => {
  const { events } = house().world.execute(HOST, {
    type: 'set-terrain',
    at: { x: 1, y: 1, z: 2 },
    terrain: 'water',
  });
  expect(events).toEqual([{ type: 'terrain', at: { x: 1, y: 1 }, terrain: 'water' }]);
});

it('says when what is in the way is on another storey', () => {
  const { world, put, command } = house();
  const reason = (...args) => world.preview(HOST, command(...args)).issues[0].message;
  put('ladder', { x: 2, y: 2 });
  put('floor', { x: 5, y: 5, z: 1 });
  expect(reason('floor', { x: 2, y: 2, z: 1 })).toBe('Blocked by ladder below');
  expect(reason('ladder', { x: 5, y: 5 })).toBe('Blocked by floor above');
  expect(reason('block', { x: 2, y: 2 })).toBe('Blocked by ladder');
});

it('names the storey in the faults of a map and of a save', () => {
  const { world, catalog, put } = house();
  const block = { kind: 'block', at: { x: 0, y: 0, z: 1 } };
  const map = { storeys: 2, rows: [['grass']], buildings: [block, block] };
  expect(() => createWorld({ catalog, map })).toThrow('"block" at 0,0 on storey 1: Blocked by block');

  for (const z of [0, 1]) put('block', { x: 2, y: 2, z });
  const taller = { ...catalog, buildings: { ...catalog.buildings, block: { storeys: 2 } } };
  expect(() => loadWorld(world.save(), { catalog: taller })).toThrow(
    '"block" 2 at 2,2 on storey 1 now collides',
  );
});
