import { defineCatalog, getPlans, HOST, type World } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { grassWorld, latticeCell, must } from './worlds.js';

const SIDE = 1024;

const catalog = defineCatalog({
  resources: ['gold', 'wood'],
  terrains: { grass: {} },
  buildings: {
    plan: { cost: { wood: 5 }, buildTime: 1, payment: 'delivered', solidFrom: 'started' },
    fort: { cost: { gold: 100, wood: 100 }, buildTime: 100, payment: 'gradual' },
    tower: { cost: { gold: 100 }, buildTime: 100, payment: 'gradual' },
    monument: { cost: { gold: 100 }, buildTime: 1_000_000, payment: 'gradual' },
    tent: {
      cost: { wood: 100 },
      buildTime: 100,
      payment: 'gradual',
      modifiers: [{ to: { kinds: ['tent'] }, sites: true, add: { cost: { wood: 100 } } }],
    },
    mine: { yields: { gold: 1 } },
    well: { yields: { wood: 30 } },
  },
});

/** Red has a mine, all the gold that it needs, and no wood. */
function ordered(kind: string, count: number): World {
  const world = grassWorld(SIDE, catalog);
  must(world, HOST, { type: 'place', kind: 'mine', at: { x: 1, y: 1 }, player: 'red' });
  for (let at = 0; at < count; at++)
    must(world, 'red', { type: 'place', kind, at: latticeCell(at, 3, SIDE) });
  return world;
}

function frames(what: string, few: World, many: World): Result {
  const times = race({ few: () => few.advance(1 / 60), many: () => many.advance(1 / 60) }, 1000);
  return ratio(what, times.many, times.few, { atMost: 2 });
}

function waitingPlans(): Result[] {
  const [few, many] = [ordered('plan', 100), ordered('plan', 100_000)];
  const nearest = (world: World, call: number): unknown =>
    getPlans(world, 'red', { near: { x: call % 300, y: 0 }, limit: 5 });
  const times = race({ few: (call) => nearest(few, call), many: (call) => nearest(many, call) }, 500);
  return [
    frames('`advance` with 100,000 waiting plans, against 100', few, many),
    ratio('The 5 nearest of 100,000 plans, against of 100', times.many, times.few),
  ];
}

function stalled(kind: string): [few: World, many: World] {
  return [100, 10_000].map((count) => {
    const world = ordered(kind, count);
    world.advance(1);
    if (!world.building(count + 1)?.job?.stalled) throw new Error('The sites did not stall.');
    return world;
  }) as [World, World];
}

function stalledSites(): Result[] {
  const [few, many] = stalled('fort');
  const priced = frames('The same when each has a price of its own', ...stalled('tent'));
  const still = frames('`advance` with 10,000 sites stalled for money, against 100', few, many);
  for (const world of [few, many]) {
    must(world, HOST, { type: 'place', kind: 'well', at: { x: 2, y: 2 }, player: 'red' });
  }
  // The 9,000 instalments of these frames finish neither world's sites.
  const times = race({ few: () => few.advance(1 / 60), many: () => many.advance(1 / 60) }, 600);
  const what = '10,000 sites against 100, while income pays 30 of their instalments a second';
  return [still, priced, ratio(what, times.many, times.few, { atMost: 2 })];
}

/** The least CPU time, in three tries, of one `advance` in which some sites are paid for and finished. */
function oneAdvance(kind: string, count: number, time: number): number {
  const tries = [0, 1, 2].map(() => {
    const world = ordered(kind, count);
    globalThis.gc?.();
    const start = process.cpuUsage();
    world.advance(time);
    const { user, system } = process.cpuUsage(start);
    if (world.building(count + 1)?.work) throw new Error('The sites did not finish.');
    return user + system;
  });
  return Math.min(...tries);
}

function longAdvance(): Result[] {
  oneAdvance('tower', 200, 100);
  const usual = oneAdvance('tower', 200, 100);
  return [
    ratio(
      'One `advance` of 20,000 instalments over 1,000,000 s, against over 100 s',
      oneAdvance('monument', 200, 1_000_000),
      usual,
      { atMost: 2 },
    ),
    ratio('One `advance` of 200,000 instalments, against 20,000', oneAdvance('tower', 2000, 100), usual, {
      atMost: 15,
    }),
  ];
}

export const run: Suite = () => [...waitingPlans(), ...stalledSites(), ...longAdvance()];
