// The files in fixtures/2 were written by the second release, and every later one must open them. Never edit or
// remake them. Its autosave is opened by test/browser/formats.test.ts.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createWorld,
  decodeBlueprint,
  findPath,
  getEnclosureAt,
  getKinds,
  getQuote,
  getState,
  getTimer,
  HOST,
  isWalkable,
  loadWorld,
} from 'groundplan';
import { createFileStore } from 'groundplan/colyseus';
import { importMap, readCatalog, readMap } from 'groundplan/importers';
import { createAuthority } from 'groundplan/net';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/project.js';
import { manorFactsOf } from './facts.js';
import { manor, players } from './manor.js';

const FOLDER = join(root, 'test/formats/fixtures/2');
const read = (path: string) => readFileSync(join(FOLDER, path), 'utf8');
const place = (kind, x, y, more = {}) => ({ type: 'place', kind, at: { x, y }, ...more }) as const;

function game() {
  const features = [manor];
  const catalog = readCatalog(read('catalog.json'), { features });
  return { catalog, map: readMap(read('map.json'), { catalog, features }), features, players };
}

test('the save opens as it was, is written again alike, and undo and play go on', () => {
  const { opened, back, undone, on, played } = JSON.parse(read('expected.json'));
  const world = loadWorld(read('save.json'), game());
  const refusalsIn = (steps) => steps.filter(([actor, command]) => !world.execute(actor, command).ok);
  expect(manorFactsOf(world)).toEqual(opened);
  expect(loadWorld(world.save(), game()).hash()).toBe(opened.hash);
  expect([refusalsIn(back), manorFactsOf(world)]).toEqual([[], undone]);
  expect([refusalsIn(on), manorFactsOf(world)]).toEqual([[], played]);
});

test('a map with storeys keeps its meaning', () => {
  const world = createWorld(game());
  expect(world.buildingAt({ x: 2, y: 1, z: 1 })).toMatchObject({ id: 8, kind: 'floor' });
  expect(getEnclosureAt(world, { x: 1, y: 1 })).toMatchObject({ roofed: true, boundary: [3, 4, 5, 6] });
  expect(findPath(world, { x: 4, y: 1 }, { x: 1, y: 1, z: 1 }).cells).toContainEqual({ x: 3, y: 1 });
  const demolition = world.preview('red', { type: 'demolish', id: 7 });
  expect(demolition.breaks).toMatchObject([{ id: 10, outcome: 'stop' }]);
  expect(world.preview('red', { type: 'demolish', id: 3 }).issues).toMatchObject([{ code: 'would-break' }]);
});

test('a catalog with every new field keeps its meaning', () => {
  const world = createWorld(game());
  const codesOf = (command) => world.preview('red', command).issues.map(({ code }) => code);
  expect(getKinds(world).map(({ kind }) => kind)).not.toContain('piece');
  expect(getQuote(world, 'red', 'loom')).toMatchObject({ cost: { wood: 4, gold: 2 }, payment: 'delivered' });
  expect(getQuote(world, 'red', 'town').cost).toEqual({ gold: 80 });
  expect(getQuote(world, 'red', 'temple', { city: 1 })).toMatchObject({ locked: false });
  expect(getQuote(world, 'red', 'temple', { city: 1 }).speed).toBeUndefined();

  world.execute(HOST, { type: 'set-flags', player: 'red', add: ['masonry'] });
  expect(getQuote(world, 'red', 'pillar')).toMatchObject({ cost: { wood: 2 }, buildTime: 1 });
  expect(getQuote(world, 'red', 'temple', { city: 1 }).speed).toBe(200);
  expect(codesOf(place('pillar', 6, 6))).toEqual(['blocks-route']);
  expect([codesOf(place('stable', 3, 4)), codesOf(place('stable', 8, 2))]).toEqual([[], ['near']]);
  expect([codesOf(place('floor', 6, 0)), codesOf(place('cannon', 5, 1))]).toEqual([
    ['terrain', 'any'],
    ['not-in-stock'],
  ]);

  expect(world.execute('red', place('wire', 6, 0)).ok).toBe(true);
  expect(isWalkable(world, { x: 6, y: 0 })).toBe(false);
  world.execute(HOST, { type: 'damage', id: 1, amount: 10 });
  expect(codesOf({ type: 'repair', id: 1 })).toEqual(['forbidden']);
  const [wall] = world.execute('red', place('wall', 8, 0)).placed;
  world.execute(HOST, { type: 'damage', id: wall, amount: 20 });
  expect(world.preview('red', { type: 'demolish', id: wall }).refund).toEqual({});
  world.advance(100);
  expect(world.resources('red')).toMatchObject({ gold: 200, labour: 0 });
});

test('a blueprint with storeys decodes, pastes and is undone', () => {
  const world = createWorld(game());
  const blueprint = decodeBlueprint(world, read('blueprint.txt'));
  expect(read('blueprint.txt')).toMatch(/^gp2\./);
  const { placed, cost } = world.execute('red', { type: 'paste', blueprint, at: { x: 8, y: 2 } });
  expect(cost).toEqual({ wood: 36 });
  const pieces = placed.map((id) => world.building(id));
  expect(
    pieces.map(({ kind, at, rotation }) => [kind, at.x, at.y, at.z ?? 0, rotation].join()).sort(),
  ).toEqual([
    'bed,8,2,0,0',
    'floor,8,2,0,0',
    'floor,8,2,1,0',
    'floor,9,2,1,0',
    'painting,8,2,0,0',
    ...[0, 180, 270, 90].map((rotation) => `wall,8,2,0,${rotation}`),
  ]);
  world.execute('red', { type: 'undo' });
  expect([world.buildings().length, world.resources('red').wood]).toEqual([15, 100]);
});

test.each(['clean', 'crashed'])(
  "the %s room opens with the game's own commands, and plays on",
  async (name) => {
    const folder = mkdtempSync(join(tmpdir(), 'groundplan-formats-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(join(FOLDER, 'rooms'), folder, { recursive: true });
    const open = async () =>
      createAuthority({ ...game(), storage: await createFileStore(folder).open(name, () => undefined) });

    const first = await open();
    const { rug, cloth } = getState(first.world, manor);
    expect(first.world.hash()).toBe('d62ab60c7863d7dd');
    expect([rug.get({ x: 2, y: 1, z: 1 }), cloth.get(16)]).toEqual(['green', 3]);
    expect(first.world.building(17).job.owed).toEqual({ wood: 4 });
    for (let count = 0; count < 2; count++)
      expect(first.world.execute('red', { type: 'undo' }).ok).toBe(true);
    first.world.advance(5);
    await first.close();

    const second = await open();
    const state = getState(second.world, manor);
    expect([second.world.building(17), state.rug.entries(), state.cloth.get(16)]).toEqual([undefined, [], 6]);
    expect(getTimer(second.world, manor, { key: 'weave', building: 16 }).timeLeft).toBe(4);
    await second.close();
  },
);

test.each([
  ['isle', ['grass', 'rock', 'sand', 'water'], ['rock', 'water']],
  ['cave', ['water', 'grass'], []],
])('the import settings of the %s keep their meaning', async (name, row, unbuildable) => {
  const file = `import/${name}.groundplan.json`;
  const { map, tiles } = await importMap(read(file), { file, readFile: read });
  expect(map.rows).toEqual([row]);
  expect(tiles.filter(({ buildable }) => buildable === false).map(({ terrain }) => terrain)).toEqual(
    unbuildable,
  );
});
