import {
  createWorld,
  defineFeature,
  findLegalCells,
  findNearestLegalCell,
  getBuildingsIn,
  getHistory,
  getMap,
  getState,
  HOST,
  isOnMap,
  loadWorld,
} from 'groundplan';
import { expect, it } from 'vitest';
import { catalog, house } from './game.js';

const on = (z, x = 5, y = 5) => ({ x, y, z });

it('keeps each storey to itself, and leaves z out on the ground', () => {
  const { world, put, codes } = house();
  const [low, high] = [put('bed', on(0)), put('bed', on(1))];
  expect(world.building(low)).toMatchObject({ at: { x: 5, y: 5 } });
  expect(JSON.stringify(world.building(low))).not.toContain('"z"');
  expect(world.building(high).cells).toEqual([on(1), on(1, 6)]);
  expect([0, 1, 2].map((z) => world.buildingAt(on(z))?.id)).toEqual([low, high, undefined]);
  expect(getBuildingsIn(world, { ...on(1), width: 3, height: 3 }).map(({ id }) => id)).toEqual([high]);
  expect(world.preview(HOST, { type: 'place', kind: 'block', at: on(1, 6) }).issues[0].cells).toEqual([
    on(1, 6),
  ]);
  put('barrel', on(2, 5.5, 5.5));
  expect(codes(HOST, 'block', on(2))).toEqual(['occupied']);
  expect(codes(HOST, 'barrel', on(2, 5.6, 5.5))).toEqual(['occupied']);
  put('barrel', on(2, 1.5, 1.5));
  expect(codes(HOST, 'barrel', on(1, 1.5, 1.5))).toEqual([]);
  expect(world.buildingAt({ x: 1, y: 1 })).toBeUndefined();
});

it('lets a kind be several storeys tall', () => {
  const { world, put, codes } = house();
  expect(world.building(put('tower', on(0))).cells).toEqual([{ x: 5, y: 5 }, on(1)]);
  expect(codes(HOST, 'block', on(1))).toEqual(['occupied']);
  expect(codes(HOST, 'block', on(2))).toEqual([]);
  expect(codes(HOST, 'tower', on(2, 1))).toEqual(['out-of-bounds']);
  put('tallWall', on(1, 2), 90);
  expect(codes(HOST, 'wall', on(2, 3), 270)).toEqual(['occupied']);
});

it('refuses a storey that the map lacks, and says which it has', () => {
  const { world, command } = house();
  for (const z of [3, -1, 1e9]) {
    const [issue] = world.execute(HOST, command('bed', on(z))).issues;
    expect(issue).toMatchObject({ code: 'out-of-bounds', message: 'The storeys are 0 to 2' });
  }
  expect(world.execute(HOST, command('bed', on(0.5))).issues[0].code).toBe('invalid-command');
  expect([2, 3, -1].map((z) => isOnMap(world, on(z)))).toEqual([true, false, false]);
  expect(world.buildingAt(on(-1))).toBeUndefined();
  expect(() => house({ storeys: 17 })).toThrow(/storeys: must be at most 16/);
});

it("reads a game's 3D position as its cell on a map with one storey", () => {
  const world = createWorld({ catalog, map: { legend: { '.': 'grass' }, rows: ['...'] } });
  world.execute(HOST, { type: 'place', kind: 'block', at: { x: 1, y: 0 } });
  expect(world.buildingAt({ x: 1, y: 0, z: 2.5 }).kind).toBe('block');
  expect(getMap(world)).not.toHaveProperty('storeys');
  const [issue] = world.execute(HOST, { type: 'place', kind: 'block', at: { x: 1, y: 0, z: 1 } }).issues;
  expect(issue.message).toBe('This map has only one storey');
});

it('keeps a player on the ground with a kind that nothing holds up', () => {
  const { world, put, codes } = house();
  expect(codes('red', 'bed', on(1))).toEqual(['ground-only']);
  const id = put('bed', on(0));
  expect(world.execute('red', { type: 'move', id, to: on(1) }).issues[0].code).toBe('ground-only');
});

it('has no terrain upstairs, but keeps zones and the outline of the map', () => {
  const rows = ['..~#', '....'];
  const buildings = {
    crop: { rules: [{ rule: 'on-terrain', terrain: ['grass'] }] },
    mast: { storeys: 2, rules: [{ rule: 'on-terrain', terrain: ['grass'] }] },
    pump: {
      rules: [
        { rule: 'next-to', terrain: ['water'] },
        { rule: 'near', terrain: ['water'], distance: 1 },
      ],
    },
  };
  const { codes } = house({ rows, buildings });
  expect(codes(HOST, 'floor', on(1, 2, 0))).toEqual([]);
  expect(codes(HOST, 'floor', on(1, 3, 0))).toEqual(['terrain']);
  expect(codes('red', 'crop', on(1, 0, 0))).toEqual(['terrain', 'ground-only']);
  expect(codes('red', 'mast', on(0, 0, 0))).toEqual([]);
  expect(codes('red', 'pump', on(1, 1, 0))).toEqual(['next-to', 'ground-only']);
});

it('lets only stairs take the cells right above stairs', () => {
  const { put, codes } = house();
  put('stairs', on(0));
  expect(codes(HOST, 'floor', on(1))).toEqual(['occupied']);
  expect(codes(HOST, 'wall', on(1), 90)).toEqual([]);
  expect(codes(HOST, 'floor', on(2))).toEqual([]);
  expect(codes(HOST, 'ladder', on(1))).toEqual([]);
  put('floor', on(1, 2, 2));
  expect(codes(HOST, 'ladder', on(0, 2, 2))).toEqual(['occupied']);
});

it('refuses stairs that could never lead anywhere, and warns of those with no floor yet', () => {
  const { world, put, command } = house();
  const issuesOf = (actor, ...args) =>
    world
      .preview(actor, command(...args))
      .issues.map(({ code, severity, message }) => [code, severity, message]);
  expect(issuesOf(HOST, 'stairs', on(2))).toEqual([
    ['stairs-to-nowhere', 'error', 'There is no storey above'],
  ]);
  expect(issuesOf('red', 'stairs', on(0, 5, 0))).toEqual([
    ['stairs-to-nowhere', 'error', 'Stairs cannot lead off the map'],
  ]);
  expect(issuesOf('red', 'stairs', on(0))).toEqual([
    ['stairs-to-nowhere', 'warning', 'There is no floor at the top yet'],
  ]);
  put('floor', on(1, 5, 4));
  expect(issuesOf('red', 'stairs', on(0))).toEqual([]);
});

it('saves a move between storeys, and undoes it', () => {
  const { world, catalog: game, put } = house();
  const id = put('bed', on(2));
  expect(world.execute('red', { type: 'move', id, to: { x: 1, y: 1 } }).ok).toBe(true);
  const loaded = loadWorld(JSON.parse(JSON.stringify(world.save())), { catalog: game });
  expect(loaded.hash()).toBe(world.hash());
  expect(getHistory(loaded, { cell: on(2) })).toHaveLength(1);
  expect(getHistory(loaded, { cell: on(1) })).toHaveLength(0);
  expect(loaded.execute('red', { type: 'undo' }).ok).toBe(true);
  expect(loaded.buildingAt(on(2, 6)).id).toBe(id);
});

it('searches for legal cells on the storey that it is given', () => {
  const { world, put } = house();
  put('block', on(1, 0, 0));
  expect(findLegalCells(world, HOST, { kind: 'block' }, { ...on(1, 0, 0), width: 2, height: 1 })).toEqual([
    on(1, 1, 0),
  ]);
  expect(findNearestLegalCell(world, HOST, { kind: 'block' }, on(1, 0, 0))).toEqual(on(1, 1, 0));
});

it("keeps a feature's state for each storey of a cell", () => {
  const dirt = defineFeature({
    name: 'game:dirt',
    state: { mud: { per: 'cell', default: 0 } },
    commands: { 'game:soil': { params: { at: 'cell' }, run: (tx, { at }) => tx.state.mud.set(at, 1) } },
  });
  const map = { storeys: 2, legend: { '.': 'grass' }, rows: ['...'] };
  const world = createWorld({ catalog, map, players: { red: {} }, features: [dirt] });
  expect(world.execute('red', { type: 'game:soil', at: on(1, 2, 0) }).ok).toBe(true);
  expect(world.execute('red', { type: 'game:soil', at: on(2, 2, 0) }).ok).toBe(false);
  const loaded = loadWorld(world.save(), { catalog, features: [dirt] });
  expect(getState(loaded, dirt).mud.entries()).toEqual([[on(1, 2, 0), 1]]);
  expect(loaded.execute('red', { type: 'undo' }).ok).toBe(true);
  expect(getState(loaded, dirt).mud.entries()).toEqual([]);
});
