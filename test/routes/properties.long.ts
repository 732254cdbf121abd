import fc from 'fast-check';
import {
  createWorld,
  findPath,
  getMoveCostAt,
  getMoveCosts,
  getRoutePaths,
  HOST,
  loadWorld,
  nextStep,
  previewRoutes,
} from 'groundplan';
import { expect, test } from 'vitest';
import { getGrid } from '../../src/space/grids.js';
import { dice, floodMeets } from './oracle.js';
import { CATALOG, codes, place } from './worlds.js';

const SIDE = 5;
const GUARDED = ['wall', 'wall', 'wall', 'hall', 'door', 'bridge', 'keep'];

function game(grid, diagonals, seed) {
  const roll = dice(seed);
  const pick = (items) => items[roll(items.length)];
  const cell = () => ({ x: roll(SIDE), y: roll(SIDE) });
  const routes = {
    creeps: { from: [cell(), cell()], via: [cell()].slice(roll(2)), to: [cell(), cell()] },
    traders: { from: [cell()], to: [cell()], player: 'pink' },
  };
  const terrain = () => pick(['water', 'swamp', ...Array(8).fill('grass')]);
  const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, terrain));
  const catalog = { ...CATALOG, settings: { diagonals, undoWindow: 100 } };
  const players = { red: { team: 'warm' }, pink: { team: 'warm' }, blue: {} };
  const world = createWorld({ catalog, map: { grid, rows, routes }, players });

  const rotation = () => roll(4) * getGrid(grid).turnStep;
  const placing = () => ({ type: 'place', kind: pick(GUARDED), at: cell(), rotation: rotation() });
  function move() {
    const { id = 1, owner = 'red' } = pick(world.buildings()) ?? {};
    const actor = owner ?? HOST;
    return pick([
      [pick(['red', 'blue']), placing()],
      ['red', placing()],
      ['red', { type: 'batch', commands: [placing(), placing(), placing()], partial: true }],
      [actor, { type: 'demolish', id }],
      [actor, { type: 'move', id, to: cell() }],
      [actor, { type: 'upgrade', id, to: pick(['keep', 'gate', 'wall']) }],
      [actor, { type: 'cancel', id }],
      [actor, { type: 'undo' }],
      [HOST, { type: 'advance', time: 1 }],
      [HOST, { type: 'set-terrain', at: cell(), terrain: terrain() }],
      [HOST, place(pick(['road', 'boulder', 'gatehouse']), roll(SIDE), roll(SIDE))],
    ]);
  }
  return { world, catalog, routes, move, cell };
}

/** For each spawn, whether a flood over the cells as they stand finds its way. */
function openSpawns(world, routes, grid, diagonals) {
  return Object.values(routes).flatMap(({ from, via = [], to, player }) => {
    const board = { grid: getGrid(grid), diagonals, cost: (cell) => getMoveCostAt(world, cell, player) };
    return from.map((spawn) => floodMeets(board, spawn, [...via.map((cell) => [cell]), to]));
  });
}

function walked(world, route, spawn) {
  const cells = [spawn];
  for (let step = nextStep(world, { route, at: spawn }); ; step = nextStep(world, step)) {
    if (step.at.x !== cells.at(-1).x || step.at.y !== cells.at(-1).y) cells.push(step.at);
    if (step.remaining === 0) return cells;
  }
}

test.each([
  ['square', 'never'],
  ['square', 'no-corner-cutting'],
  ['square', 'always'],
  ['hex-odd-r', 'never'],
  ['hex-even-q', 'always'],
])(
  'random play on a %s grid with diagonals %s agrees with a flood fill and with a fresh load',
  (grid, diagonals) => {
    let refusals = 0;
    const property = fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => {
      const { world, catalog, routes, move, cell } = game(grid, diagonals, seed);
      const open = (each) => openSpawns(each, routes, grid, diagonals);
      for (let turn = 0; turn < 60; turn++) {
        const [actor, command] = move();
        const before = open(world);
        const closes = (after) => before.some((was, at) => was && !after[at]);
        const preview = previewRoutes(world, actor, command).map(({ change, ...path }) => path);
        const report = world.execute(actor, command);

        if (report.ok) {
          expect(getRoutePaths(world)).toEqual(preview);
          expect(preview.map(({ path }) => path !== null)).toEqual(open(world));
          const isJudged = actor !== HOST && command.type !== 'undo';
          if (isJudged || command.type === 'advance') expect(closes(open(world))).toBe(false);
        } else if (codes(report).includes('blocks-route') && command.type !== 'batch') {
          refusals++;
          expect(closes(preview.map(({ path }) => path !== null))).toBe(true);
        }
        if (turn % 20 !== 19) continue;
        const copy = loadWorld(world.save(), { catalog });
        const ends = [cell(), cell()];
        expect(getRoutePaths(copy)).toEqual(getRoutePaths(world));
        expect(findPath(copy, ...ends)).toEqual(findPath(world, ...ends));
        expect(getMoveCosts(copy, 'red')).toEqual(getMoveCosts(world, 'red'));
        for (const { route, spawn, path } of getRoutePaths(world)) {
          if (path) expect(walked(world, route, spawn)).toEqual(path.cells);
        }
      }
    });
    fc.assert(property, { seed: 4, numRuns: 8 * Number(process.env.GROUNDPLAN_EFFORT ?? 1) });
    expect(refusals).toBeGreaterThan(10);
  },
);
