import { createWorld, defineFeature, getRoutePaths, HOST } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, test } from 'vitest';
import { at, HOUSE_CATALOG, PLAYERS, put } from './houses.js';
import { codes, must } from './worlds.js';

const games = Number(process.env.LAW_RUNS ?? 1);
const seed = Number(process.env.LAW_SEED ?? 1);

const open = { rule: 'keep-routes-open' };
const onGround = { rule: 'on-terrain', terrain: ['grass', 'swamp'] };
const heldUp = {
  rule: 'any',
  rules: [onGround, { rule: 'supported', kinds: ['wall', 'wall-plan', 'crate'], span: 1 }],
  whenBroken: 'destroy',
};
const onFloor = {
  rule: 'any',
  rules: [onGround, { rule: 'on-building', kinds: ['floor'] }],
  whenBroken: 'demolish',
};

/** Leaves rubble where a door was, so that an effect can close a way too. */
const rubble = defineFeature({
  name: 'test:rubble',
  effects: {
    removed(tx, { building: { kind, at: cell }, cause }) {
      if (kind === 'door' && cause === 'demolished') tx.execute(HOST, put('crate', cell));
    },
  },
});

/** The only way over a river is a gallery on one wall, with a ladder at each end. */
function crossing(grid, settings = {}, features = []) {
  const [east, west] = grid === 'square' ? [90, 270] : [60, 240];
  const { buildings } = HOUSE_CATALOG;
  const withRule = (kind, rule) => ({
    ...buildings[kind],
    health: 5,
    rules: [...buildings[kind].rules, rule],
  });
  const barracks = {
    footprint: ['x+'],
    rules: [open, { rule: 'exits-open', distance: 2, whenBroken: ['refuse', 'stop'] }],
  };
  const standing = [
    put('wall', at(2, 1), east),
    put('floor', at(2, 1, 1)),
    put('floor', at(3, 1, 1)),
    put('ladder', at(1, 1), east),
    put('ladder', at(4, 1), west),
  ];
  return {
    catalog: {
      ...HOUSE_CATALOG,
      buildings: {
        ...buildings,
        ...Object.fromEntries(
          ['door', 'crate', 'wall-plan', 'ladder'].map((kind) => [kind, withRule(kind, onFloor)]),
        ),
        floor: withRule('floor', heldUp),
        // Neither blocks nor bridges, so neither needs the rule.
        painting: { takes: 'face' },
        wire: { ...buildings.wire, rules: [] },
        barracks,
      },
      settings: { undoWindow: 'unlimited', undoLimit: 12, ...settings },
    },
    map: {
      grid,
      storeys: 2,
      legend: { '.': 'grass', '~': 'water' },
      rows: ['..~~..', '..~~..', '..~~..'],
      routes: {
        road: { from: [at(0, 0)], to: [at(5, 2)] },
        watch: { from: [at(0, 2)], to: [at(2, 1, 1)], player: 'red' },
      },
      buildings: standing.map(({ type, ...building }) => ({ ...building, player: 'red' })),
    },
    players: PLAYERS,
    features,
  };
}

test('a wall cannot go while the floor that would fall with it is the only way', () => {
  const world = createWorld(crossing('square'));
  const demolition = { type: 'demolish', id: 1 };
  expect(codes(world.execute('red', demolition))).toContain('blocks-route');
  must(world, 'red', put('wall', at(3, 1)), demolition);
  expect(getRoutePaths(world).map(({ path }) => path.length)).toEqual([7, 3]);
});

test.each([
  ['square', { diagonals: 'always' }, [rubble]],
  ['square', { fog: true }, []],
  ['hex-odd-r', { fog: true }, [rubble]],
])(
  'the laws hold on a route over stairs, with falls, on a %s grid with %j',
  (grid, settings, features) => {
    const game = crossing(grid, settings, features);
    expect(getRoutePaths(createWorld(game)).map(({ path }) => path.cells.some(({ z }) => z))).toEqual([
      true,
      true,
    ]);
    const { accepted } = checkLaws({ ...game, games, length: 150, seed });
    expect(accepted.place).toBeGreaterThan(0);
  },
  games * 30_000,
);
