// The files in fixtures/1 were written by version 1, and every later release must open them. Never edit or
// remake them: a change to a format adds a migration, and a folder of its own.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createWorld,
  decodeBlueprint,
  defineRule,
  findPath,
  getCityAt,
  getGroundAt,
  getKind,
  getMap,
  getTime,
  getYields,
  getZonesAt,
  HOST,
  loadWorld,
} from 'groundplan';
import { createFileStore } from 'groundplan/colyseus';
import { readCatalog, readMap } from 'groundplan/importers';
import { createAuthority } from 'groundplan/net';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/project.js';
import { factsOf } from './facts.js';

const FOLDER = join(root, 'test/formats/fixtures/1');
const read = (path: string) => readFileSync(join(FOLDER, path), 'utf8');
const place = (kind, x, y) => ({ type: 'place', kind, at: { x, y } }) as const;

function everyField() {
  const rules = [
    defineRule({ name: 'game:above', params: { row: 'integer' }, check: ({ at }, _, { row }) => at.y < row }),
  ];
  const catalog = readCatalog(read('every-field/catalog.json'), { rules });
  const map = readMap(read('every-field/map.json'), { catalog });
  const red = { resources: { gold: 100, wood: 100 }, workers: 2, flags: ['trade'] };
  return { catalog, map, rules, players: { red } };
}

test.each(['every-section', 'survival', 'tower-defence', 'empire', 'strategy'])(
  'the %s save opens as it was, and plays on as it would have',
  (name) => {
    const { opened, steps, played } = JSON.parse(read(`${name}/expected.json`));
    const world = loadWorld(read(`${name}/save.json`), { catalog: JSON.parse(read(`${name}/catalog.json`)) });
    const hashes = JSON.parse(read('hashes.json'))[name];
    expect([factsOf(world), world.hash()]).toEqual([opened, hashes.opened]);
    expect(steps.map(([actor, command]) => [actor, command, world.execute(actor, command).ok])).toEqual(
      steps,
    );
    expect([factsOf(world), world.hash()]).toEqual([played, hashes.played]);
  },
);

test('a map with every field keeps its meaning', () => {
  const world = createWorld(everyField());
  expect(getMap(world)).toMatchObject({
    name: 'Ford',
    width: 8,
    height: 6,
    origin: { x: -2, y: 3 },
    tiles: { orientation: 'staggered', width: 64, staggerIndex: 'odd', editorRows: 12 },
    properties: { season: 'spring' },
  });
  expect(world.buildings()).toMatchObject([
    { kind: 'hall', owner: 'red', at: { x: 1, y: 1 } },
    { kind: 'sign', rotation: 90, mirrored: true, data: { text: 'Ford' } },
    { kind: 'tree', owner: null, at: { x: 0.5, y: 0.5 } },
  ]);
  const hill = { x: 6, y: 2 };
  expect([world.terrainAt(hill), getGroundAt(world, { x: 6.5, y: 2.5 }).height]).toEqual(['hill', 0.5]);
  expect([getZonesAt(world, { x: 4, y: 1 }), getZonesAt(world, { x: 4, y: 2 })]).toEqual([['town'], []]);
  expect(world.preview('red', place('wall', 6, 5)).issues).toMatchObject([{ code: 'blocks-route' }]);
});

test('a catalog with every field keeps its meaning', () => {
  const world = createWorld(everyField());
  expect(getKind(world, 'hall')).toMatchObject({ name: 'Hall', category: 'Civic', properties: { rank: 1 } });
  expect(getCityAt(world, { x: 4, y: 3 })).toBe(1);
  expect(findPath(world, { x: 3, y: 3 }, { x: 4, y: 4 }).length).toBe(Math.SQRT2);

  const messages = world.preview('red', place('market', 4, 3)).issues.map(({ message }) => message);
  expect(messages).toContain('Markets stand in town');
  const [market] = world.execute('red', place('market', 3, 3)).placed;
  world.execute('red', { type: 'assign-workers', id: market, workers: 2 });
  world.advance(1.25);
  expect(world.building(market).progress).toBe(0.5);
  world.advance(1.25);
  expect(getYields(world, market).total).toEqual({ gold: 3.5 });
  expect(world.preview('red', place('market', 3, 1)).issues).toMatchObject([{ code: 'limit' }]);

  const [wall] = world.execute('red', place('wall', 4, 2)).placed;
  expect(world.preview('red', { type: 'demolish', id: wall }).refund).toEqual({ wood: 8 });
  world.execute(HOST, { type: 'damage', id: wall, amount: 55 });
  expect(world.building(wall).health).toBe(50);
  expect(world.execute('red', { type: 'repair', id: wall }).cost).toEqual({ wood: 2 });
});

test('a blueprint decodes and pastes', () => {
  const world = createWorld(everyField());
  const blueprint = decodeBlueprint(world, read('every-field/blueprint.txt'));
  const { placed, cost } = world.execute('red', { type: 'paste', blueprint, at: { x: 4, y: 2 } });
  expect(cost).toEqual({ wood: 10 });
  expect(placed.map((id) => world.building(id))).toMatchObject([
    { kind: 'sign', at: { x: 3, y: 2 }, rotation: 90, mirrored: true, data: { text: 'Ford' } },
    { kind: 'wall', at: { x: 5, y: 2 } },
    { kind: 'fence', at: { x: 5.5, y: 3.5 }, rotation: 30 },
  ]);
});

// Its log holds hashes, so this also fails if the hash of a world changes.
test('a room whose server crashed opens from its snapshot and log, and plays on', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'groundplan-formats-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(FOLDER, 'every-field/rooms'), folder, { recursive: true });
  const open = async () =>
    createAuthority({
      ...everyField(),
      storage: await createFileStore(folder).open('camp', () => undefined),
    });

  const first = await open();
  expect([getTime(first.world), first.world.resources('red').wood]).toEqual([1.5, 50]);
  expect(first.world.buildings().slice(3)).toMatchObject([
    { id: 4, kind: 'wall', at: { x: 4, y: 2 }, work: 'upgrade', progress: 0.5 },
    { id: 5, kind: 'wall', at: { x: 4, y: 3 }, health: 80 },
  ]);
  first.world.advance(1.5);
  await first.close();

  const second = await open();
  expect(second.world.building(4)).toMatchObject({ kind: 'gate', level: 1, work: null });
  await second.close();
});
