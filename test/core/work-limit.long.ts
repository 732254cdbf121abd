import { findPath, HOST, LIMITS, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { coreOf } from '../../src/kernel/handle.js';
import { Game } from '../../src/testing/game.js';
import { Mover } from '../../src/testing/moves.js';
import { catalogFor, gameFor } from '../laws/game.js';
import { at, catalogWith, codes, must, stored, worldWith } from './example.js';

const batch = (count, make) => ({
  type: 'batch',
  commands: Array.from({ length: count }, (_, at) => make(at)),
});
const field = (side) => ({ rows: Array(side).fill('.'.repeat(side)) });
const wire = { movable: true, networks: { power: { conduit: true } } };
describe('the work limit', () => {
  it('refuses whole a batch that splits and joins a network over and over', () => {
    const world = worldWith({ wire }, { map: field(128) });
    must(world, 'red', at('wire', 40, 0));
    must(
      world,
      'red',
      batch(2000, (n) => at('wire', (n % 40) + (n < 1000 ? 0 : 41), Math.floor((n % 1000) / 40))),
    );
    const hash = world.hash();
    const shuttle = {
      ...batch(10_000, (n) => ({ type: 'move', id: 1, to: { x: 40, y: n % 2 ? 0 : 100 } })),
      partial: true,
    };
    const report = world.execute('red', shuttle);
    expect(report).toMatchObject({
      ok: false,
      pieces: [],
      issues: [{ code: 'too-much-work', params: { limit: LIMITS.work } }],
    });
    expect([world.preview('red', shuttle), world.hash()]).toEqual([report, hash]);
    must(world, 'red', shuttle.commands[0]);
  });

  it('passes a drag of 10,000 wires into a network of 50,000, and its undo', () => {
    const world = worldWith({ wire }, { map: field(256) });
    const rowsFrom = (first) => batch(10_000, (n) => at('wire', n % 250, first + Math.floor(n / 250)));
    for (const first of [0, 40, 120, 160, 200]) must(world, 'red', rowsFrom(first));
    expect(must(world, 'red', rowsFrom(80)).networks.joined).toBe(1);
    expect(must(world, 'red', { type: 'undo' }).networks.split).toBe(1);
  });

  it.each([
    ['a wide search of the ground', { rules: [{ rule: 'near', terrain: ['hill'], distance: 256 }] }, {}],
    ['a wide sight', { sight: 256 }, { fog: true }],
    ['a large footprint', { size: [64, 64] }, {}],
    ['large data', { data: 'x'.repeat(1_000_000) }, {}],
  ])('refuses a drag of a kind with %s', (_, fields, settings) => {
    const world = worldWith({ hut: fields }, { map: field(256), settings });
    expect(
      codes(
        world.execute(
          'red',
          batch(10_000, (n) => at('hut', n % 250, Math.floor(n / 250))),
        ),
      ),
    ).toEqual(['too-much-work']);
  });

  it('refuses areas that cover the map many times, before it paints any', () => {
    const add = Array(1000).fill({ x: 0, y: 0, width: 256, height: 256 });
    const world = worldWith({}, { map: field(256) });
    for (const command of [
      { type: 'set-zone', zone: 'z', add },
      { type: 'reveal', player: 'red', explored: add },
    ]) {
      expect(codes(world.execute(HOST, command))).toEqual(['too-much-work']);
    }
  });

  it('counts the same in a world that was loaded, watched and asked for paths', () => {
    const game = new Game(gameFor('square', catalogFor({ undoWindow: 'unlimited' })));
    const plain = game.create();
    const mover = new Mover(game, plain, { x: 0, y: 0, width: 10, height: 8 });
    function workOf(world, move) {
      const before = coreOf(world).meter.total;
      game.run(world, 'preview', move);
      return coreOf(world).meter.total - before;
    }
    for (let turn = 1; turn <= 400; turn++) {
      const move = mover.moveFor(plain, Math.imul(turn, 0x9e3779b1) >>> 0);
      const busy = game.copy(plain);
      busy.on('walkability', () => undefined);
      findPath(busy, { x: 0, y: 0 }, { x: 9, y: 7 }, { player: 'blue' });
      expect(workOf(busy, move)).toBe(workOf(plain, move));
      game.run(plain, 'execute', move);
    }
  });
});

it('suggests a name for only the first few unknown ones, and lists few faults of one command', () => {
  const { issues } = worldWith().execute(
    'red',
    batch(100, () => at('wal', 0, 0)),
  );
  expect(issues.filter(({ message }) => message.includes('did you mean "wall"'))).toHaveLength(5);
  const junk = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`field ${n}`, n]));
  expect(worldWith().execute('red', at('wall', 0, 0, junk)).issues).toHaveLength(20);
});

describe("a building's data", () => {
  const kinds = { sign: { configurable: true, movable: true } };

  it('counts its keys towards the limit', () => {
    const data = { ['x'.repeat(16 * LIMITS.dataSize)]: 1 };
    expect(codes(worldWith(kinds).execute('red', at('sign', 0, 0, { data })))).toEqual(['invalid-command']);
  });

  it('is saved once for all the steps that carry it along', () => {
    const world = worldWith(kinds);
    const data = { text: 'x'.repeat(100_000) };
    const step = (n) => ({ type: 'move', id: 1, to: { x: 1 + (n % 2), y: 0 } });
    must(world, 'red', at('sign', 0, 0, { data }));
    must(world, 'red', batch(50, step));
    for (let n = 0; n < 50; n++) must(world, 'red', step(n));
    must(world, 'red', { type: 'set-data', id: 1, data: 1 });
    expect(JSON.stringify(world.save()).length).toBeLessThan(250_000);
    const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    expect([loaded.save(), loaded.hash()]).toEqual([world.save(), world.hash()]);
    must(loaded, 'red', { type: 'undo' });
    expect(loaded.building(1).data).toEqual(data);
  });
});

describe('sums past the largest exact number', () => {
  const rich = { players: { red: { resources: { gold: LIMITS.amount } } } };

  it('are refused in one command', () => {
    const world = worldWith(
      { belt: { cost: { gold: LIMITS.amount }, replaceGroup: 'belt', demolishRefund: 100 } },
      rich,
    );
    const report = world.execute(
      'red',
      batch(10_000, (n) => at('belt', 0, 0, { rotation: (n % 2) * 90 })),
    );
    expect(codes(report)).toEqual(['too-much-work']);
  });

  it('load from a save that holds them', () => {
    const world = worldWith({}, rich);
    must(world, 'red', at('tower', 0, 0));
    const save = stored(world);
    save.history.steps[0].cost.gold = 1e16;
    save.buildings.rows[0].paid.gold = 1e16;
    expect(loadWorld(save, { catalog: catalogWith() }).buildings()).toHaveLength(1);
  });
});
