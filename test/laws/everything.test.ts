import { createWorld, getProperties, getState, getTimer, loadWorld } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, it, onTestFinished } from 'vitest';
import { coreOf } from '../../src/kernel/handle.js';
import { Breach, Game } from '../../src/testing/game.js';
import { Referee } from '../../src/testing/referee.js';
import { everything, weaving } from './everything.js';

const games = Number(process.env.LAW_RUNS ?? 1);
const seed = Number(process.env.LAW_SEED ?? 1);
const LENGTH = process.env.LAW_RUNS ? 200 : 40;
const MOST_EXTRA_GAMES = 12;
const PAST = ['planned upstairs', 'delivered', 'modified', 'stored', 'captured'];

/** Whether a building has the feature's state and a timer now. */
function isWeaving(world, id) {
  return (
    getState(world, weaving).cloth.get(id) > 0 && getTimer(world, weaving, { key: 'weave', building: id })
  );
}

/** Has `instead` run in place of a method for this test. A spy would keep every world that it met. */
function wrap({ prototype }, method, instead) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    return instead(() => original.apply(this, args), this, ...args);
  };
  onTestFinished(() => {
    prototype[method] = original;
  });
}

/** The referee sends one command to a world, to its loaded twin and to a replay. All must count the same work. */
function compareWork() {
  const counted = new WeakMap();
  wrap(Game, 'run', (run, _game, world, method, sent) => {
    const { meter } = coreOf(world);
    const before = meter.total;
    const report = run();
    const work = meter.total - before;
    if (method !== 'execute') return report;
    const first = counted.get(sent) ?? work;
    if (work !== first) throw new Breach(4, `The work is ${first} in one world and ${work} in another`);
    counted.set(sent, work);
    return report;
  });
}

/** Counts what `checkLaws` does to buildings that have all of `PAST` behind them, and state and a timer. */
function countCrossings() {
  const counts = { commands: 0, buildings: 0, loads: 0, undosAfterLoad: 0, redosAfterLoad: 0 };
  const crossedIn = new WeakMap();

  function follow(world) {
    const [pasts, crossed] = [new Map(), new Set()];
    crossedIn.set(world, crossed);
    function hear({ building: { id, at, job }, cause }) {
      const past = pasts.get(id) ?? new Set();
      pasts.set(id, past.add(cause));
      if (cause === 'placed' && at.z && job?.payment === 'delivered') past.add('planned upstairs');
      if (!past.has('planned upstairs') || crossed.has(id) || !world.building(id)) return;
      if (getProperties(world, id).finery > 0) past.add('modified');
      if (!PAST.every((one) => past.has(one)) || !isWeaving(world, id)) return;
      crossed.add(id);
      counts.buildings++;
    }
    for (const type of ['added', 'changed'])
      world.on(type, (event) => coreOf(world).meter.uncounted(() => hear(event)));
  }
  wrap(Referee, 'play', (play, { world }) => {
    if (!crossedIn.has(world)) follow(world);
    counts.commands++;
    return play();
  });
  wrap(Game, 'copy', (copy, _game, world) => {
    const loaded = copy();
    const crossed = [...(crossedIn.get(world) ?? [])];
    if (crossed.some((id) => loaded.building(id) && isWeaving(loaded, id))) counts.loads++;
    for (const type of ['added', 'changed', 'removed']) {
      loaded.on(type, ({ building, cause }) => {
        if (cause === 'undone' && crossed.includes(building.id)) counts.undosAfterLoad++;
        if (cause === 'redone' && crossed.includes(building.id)) counts.redosAfterLoad++;
      });
    }
    return loaded;
  });
  return counts;
}

it.each([
  ['square', { fog: false }],
  ['square', { fog: true }],
  ['hex-odd-r', { fog: true }],
  ['hex-even-q', { fog: false }],
])(
  'the laws hold with everything on at once, on a %s grid with %j',
  (grid, settings) => {
    compareWork();
    const counts = countCrossings();
    const missing = () => Object.keys(counts).filter((name) => counts[name] === 0);
    const game = { ...everything(grid, settings), length: LENGTH };
    checkLaws({ ...game, games, seed });
    for (let extra = 1; extra <= MOST_EXTRA_GAMES && missing().length > 0; extra++)
      checkLaws({ ...game, games: 1, seed: seed + 1000 * extra });
    if (process.env.LAW_RUNS) console.log(JSON.stringify({ grid, ...settings, seed, games, ...counts }));
    expect(missing()).toEqual([]);
  },
  (games + MOST_EXTRA_GAMES) * 60_000,
);

it('counts the same work after a load, when a free-form building has come into a remembered enclosure', () => {
  const options = everything('square', { fog: false });
  const world = createWorld(options);
  world.execute('red', { type: 'test:tend', id: 10 });
  world.execute('red', { type: 'place', kind: 'barrel', at: { x: 2.6, y: 1.4 }, rotation: 191.5 });
  const [first, second] = [world, loadWorld(world.save(), options)].map((each) => {
    const { meter } = coreOf(each);
    const before = meter.total;
    each.execute('blue', { type: 'place', kind: 'tree', at: { x: 4.7, y: 2.3 }, rotation: 344 });
    return meter.total - before;
  });
  expect(first).toBe(second);
});
