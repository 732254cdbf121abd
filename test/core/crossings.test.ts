import { getNetworks, getQuote, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, must, stored, text, worldWith } from './example.js';

const UNDO = { type: 'undo' };
const settings = { undoWindow: 'unlimited' };
const move = (id, x, y, more = {}) => ({ type: 'move', id, to: { x, y }, ...more });
const batch = (...commands) => ({ type: 'batch', commands });
const paste = (pieces, more = {}) => ({
  type: 'paste',
  blueprint: { grid: 'square', pieces: pieces.map(({ kind, at }) => ({ kind, at })) },
  at: { x: 0, y: 0 },
  ...more,
});

describe('an undo after an upgrade has finished', () => {
  const kinds = {
    hut: { movable: true, configurable: true, health: 10, upgrades: ['fort'] },
    fort: { movable: true, buildTime: 1, health: 50, data: { garrison: 3 } },
  };
  it.each([move(1, 5, 5), { type: 'set-data', id: 1, data: 'x' }, { type: 'repair', id: 1 }])(
    'takes back the $type, and keeps what the upgrade gave',
    (command) => {
      const world = worldWith(kinds, { settings });
      must(world, HOST, { type: 'damage', id: build(world, 'hut', 0, 0), amount: 5 });
      must(world, 'red', { type: 'upgrade', id: 1 });
      must(world, 'red', command);
      world.advance(1);
      must(world, 'red', UNDO);
      expect(world.building(1)).toMatchObject({
        kind: 'fort',
        at: { x: 0, y: 0 },
        health: 50,
        data: { garrison: 3 },
      });
    },
  );
});

it('refuses an exit on a hole in the map, but opens a map that has one', () => {
  const map = {
    legend: { '.': 'grass', ' ': 'void' },
    rows: ['. ', '. '],
    buildings: [{ kind: 'depot', at: { x: 0, y: 1 } }],
  };
  const world = worldWith({ depot: { footprint: ['x+'] } }, { map });
  for (const actor of ['red', HOST]) {
    expect(world.preview(actor, at('depot', 0, 0)).issues).toMatchObject([
      { code: 'out-of-bounds', cells: [{ x: 1, y: 0 }] },
    ]);
  }
});

it('admits unbuildable ground only by a branch that holds', () => {
  const sailing = {
    rule: 'all',
    rules: [
      { rule: 'on-terrain', terrain: ['water'] },
      { rule: 'requires', flags: ['sails'] },
    ],
  };
  const either = { rule: 'any', rules: [{ rule: 'near', kinds: ['wall'], distance: 2 }, sailing] };
  const world = worldWith(
    { dock: { rules: [{ rule: 'all', rules: [either] }] } },
    { map: { rows: ['.~.'] } },
  );
  build(world, 'wall', 0, 0);
  const verdicts = () => [1, 2].map((x) => codes(world.preview('red', at('dock', x, 0))));
  expect(verdicts()).toEqual([['terrain'], []]);
  must(world, HOST, { type: 'set-flags', player: 'red', add: ['sails'] });
  expect(verdicts()).toEqual([[], []]);
});

describe('a paste', () => {
  const kinds = {
    barracks: { tags: ['base'], rules: [{ rule: 'near', tags: ['base'], finished: true, distance: 2 }] },
    hq: { tags: ['base'] },
    hen: { rules: [{ rule: 'requires', kinds: ['egg'] }] },
    egg: { rules: [{ rule: 'requires', kinds: ['hen'] }] },
  };
  const based = () =>
    worldWith(kinds, { map: { buildings: [{ kind: 'hq', at: { x: 0, y: 0 }, player: 'red' }] } });
  const adrift = [at('barracks', 12, 12), at('barracks', 13, 12)];

  it('is refused if its pieces only prop one another up', () => {
    expect(codes(based().execute('red', paste(adrift)))).toEqual(['near', 'near']);
    expect(codes(based().execute('red', paste([at('hen', 3, 3), at('egg', 4, 4)])))).toEqual([
      'requires',
      'requires',
    ]);
  });

  it('grows from the base in any order, and leaves out the rest if it is partial', () => {
    const line = [6, 2, 8, 4].map((x) => at('barracks', x, 0));
    expect(must(based(), 'red', paste(line)).placed).toHaveLength(4);
    const { pieces } = must(based(), 'red', paste([...adrift, ...line], { partial: true }));
    expect(text(pieces.filter(({ ok }) => ok).map((piece) => piece.at))).toBe('6,0 2,0 8,0 4,0');
  });
});

it('judges a move, and its undo, by the rules of the place alone', () => {
  const needs = [
    { rule: 'requires', kinds: ['wall'] },
    { rule: 'not-on-terrain', terrain: ['hill'] },
  ];
  const hut = {
    movable: true,
    rules: [
      { rule: 'limit', max: 1 },
      { rule: 'all', rules: needs },
    ],
  };
  const world = worldWith({ hut }, { settings, map: { rows: ['.....^'] } });
  const [wall, id] = [build(world, 'wall', 0, 0), build(world, 'hut', 1, 0)];
  must(world, 'red', move(id, 2, 0));
  must(world, HOST, batch({ type: 'destroy', id: wall }, at('hut', 4, 0, { player: 'red' })));
  for (const command of [UNDO, move(id, 3, 0), move(id, 3, 0, { rotation: 90 })]) must(world, 'red', command);
  expect(codes(world.preview('red', move(id, 5, 0)))).toEqual(['terrain']);
});

describe('a batch of moves', () => {
  const kinds = {
    plant: { movable: true, connects: 'wire', networks: { power: { supply: 1 } } },
    lamp: { movable: true, networks: { power: { demand: 1 } }, yields: { gold: 1 } },
  };
  it('lets buildings change places, as one step', () => {
    const world = worldWith(kinds, { map: { rows: ['...'] } });
    for (const [x, kind] of ['plant', 'lamp', 'lamp'].entries()) build(world, kind, x, 0);
    const before = [world.buildings(), getNetworks(world)];
    const swap = batch(move(1, 1, 0), move(2, 0, 0));
    const preview = world.preview('red', swap);
    expect(must(world, 'red', swap)).toEqual(preview);
    expect(world.buildings().map(({ at, active }) => [at.x, active])).toEqual([
      [1, true],
      [0, false],
      [2, false],
    ]);
    const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    must(loaded, 'red', UNDO);
    expect([loaded.buildings(), getNetworks(loaded)]).toEqual(before);
    must(loaded, 'red', { type: 'redo' });
    expect(loaded.buildings()).toEqual(world.buildings());
  });

  it('still refuses two buildings on one cell', () => {
    const world = worldWith(kinds, { map: { rows: ['...'] } });
    for (const x of [0, 1, 2]) build(world, 'lamp', x, 0);
    const hash = world.hash();
    expect(codes(world.execute('red', batch(move(1, 1, 0), move(2, 2, 0))))).toEqual([
      'occupied',
      'occupied',
    ]);
    expect(world.hash()).toBe(hash);
  });
});

it('judges a kind with no tile where its city stands', () => {
  const tileless = (rule) => ({ needsTile: false, rules: [rule, { rule: 'clear-of-units' }] });
  const kinds = {
    city: { city: { radius: 1 } },
    harbour: tileless({ rule: 'next-to', terrain: ['water'] }),
    observatory: tileless({ rule: 'on-terrain', terrain: ['hill'] }),
  };
  const world = worldWith(kinds, { map: { rows: ['...^...~'] } });
  const cities = [build(world, 'city', 3, 0), build(world, 'city', 6, 0)];
  must(world, HOST, { type: 'set-units', units: [{ at: { x: 3, y: 0 } }] });
  const verdicts = (kind) => cities.map((city) => codes(world.preview('red', { type: 'place', kind, city })));
  expect(verdicts('harbour')).toEqual([['next-to'], []]);
  expect(verdicts('observatory')).toEqual([[], ['terrain']]);
});

it('quotes a full queue', () => {
  const world = worldWith({ wall: { queued: true } }, { settings: { queueLimit: 1 } });
  expect(codes(getQuote(world, 'red', 'wall'))).toEqual([]);
  must(world, 'red', at('wall', 0, 0));
  expect([codes(getQuote(world, 'red', 'wall')), codes(getQuote(world, 'red', 'farm'))]).toEqual([
    ['queue-full'],
    [],
  ]);
});

it('logs a command as it was run, though a listener reuses the object', () => {
  const world = worldWith();
  const command = batch({ type: 'place', kind: 'wall', at: { x: 0, y: 0 } });
  const log = [];
  world.on('added', () => ++command.commands[0].at.x < 3 && world.execute('red', command));
  world.on('executed', (event) => log.push(event.command));
  world.execute('red', command);
  expect(log.map(({ commands }) => commands[0].at.x)).toEqual([0, 1, 2]);
});

describe('messages', () => {
  it('give a fault of the whole input a subject', () => {
    expect(() => loadWorld('hello', { catalog: catalogWith() })).toThrow(/^The save is not JSON$/);
  });

  it('cut a long list short', () => {
    const terrains = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`tile ${at}`, {}]));
    const world = worldWith(
      { hut: { rules: [{ rule: 'on-terrain', terrain: Object.keys(terrains) }] } },
      { terrains },
    );
    expect(world.preview('red', at('hut', 0, 0)).issues[0].message).toBe(
      'Must stand on tile 0, tile 1, tile 2, tile 3, tile 4 or 295 more',
    );
  });
});
