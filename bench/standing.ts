import { type Cell, createWorld, defineCatalog, defineRule, HOST, type World } from 'groundplan';
import { standingFeature } from '../src/features/standing/index.js';
import { BUILT_IN, ONLY } from '../src/world/features.js';
import { type Result, race, ratio, type Suite } from './harness.js';
import { accepted, grassWorld, latticeCell, must, populate, RICH } from './worlds.js';

const SIDE = 1024;
const SPACING = 4;

/** Every kind has a standing rule, and a tenth of the buildings give an aura. */
const village = defineCatalog({
  resources: ['gold'],
  buildings: {
    dock: { layer: 'floor', rules: [{ rule: 'on-terrain', terrain: ['grass'], whenBroken: 'destroy' }] },
    hut: {
      cost: { gold: 10 },
      yields: { gold: 1 },
      rules: [
        { rule: 'on-building', kinds: ['dock'], whenBroken: 'demolish' },
        { rule: 'requires', kinds: ['mill'], whenBroken: 'stop' },
      ],
    },
    mill: {
      buildTime: 1,
      modifiers: [{ to: { kinds: ['hut'] }, distance: 4, percent: { yields: 10 } }],
      rules: [{ rule: 'away-from', owner: 'enemy', distance: 3, whenBroken: ['refuse', 'stop'] }],
    },
  },
});

/** Plots fill a square, so that those in its middle have as many neighbours in a small village as in a large one. */
function plotCell(plot: number, count: number): Cell {
  return latticeCell(plot, SPACING, SPACING * Math.floor(Math.sqrt(count / 2)));
}

/** Docks and their huts, where every fifth has a mill in its hut's place. A plot has the ids 2n + 1 and 2n + 2. */
function villageOf(count: number): World {
  const world = grassWorld(SIDE, village);
  for (let plot = 0; plot < count / 2; plot++) {
    const at = plotCell(plot, count);
    for (const kind of ['dock', plot % 5 === 0 ? 'mill' : 'hut'])
      must(world, HOST, { type: 'place', kind, at, player: 'red' });
  }
  return world;
}

/** Beside a plot that is not on the rim, a different one each time. */
function besidePlot(call: number, count: number): Cell {
  const inner = Math.floor(Math.sqrt(count / 2)) - 2;
  const { x, y } = latticeCell(call % (inner * inner), SPACING, SPACING * inner);
  return { x: x + SPACING + 1, y: y + SPACING };
}

/** The id of a dock that has a hut on it. */
function dockId(call: number, count: number): number {
  return 2 * ((5 * call + 1) % (count / 2)) + 1;
}

function scaling(): Result[] {
  const jobsFor = (count: number): ((call: number) => unknown)[] => {
    const world = villageOf(count);
    return [
      (call) => accepted(world, { type: 'place', kind: 'mill', at: besidePlot(call, count) }),
      (call) => accepted(world, { type: 'demolish', id: dockId(call, count) }),
      () => world.advance(1),
    ];
  };
  const [few, many] = [jobsFor(100), jobsFor(100_000)];
  const names = ['Preview of a mill', 'Preview of a dock whose hut falls', '`advance`'];
  return names.map((name, at) => {
    const times = race({ few: few[at] as () => unknown, many: many[at] as () => unknown }, 300);
    return ratio(`${name} among 100,000 with standing rules, against 100`, times.many, times.few, {
      atMost: 2,
    });
  });
}

/** Each link of a winding chain leans on the one before, so a fall has as many rounds as pieces. */
const leans = defineRule({
  name: 'bench:leans',
  reach: 1,
  check({ at: { x, y } }, view) {
    const back = y % 2 === 0 ? x - 1 : x + 1;
    return view.buildingAt(back < 0 || back > 99 ? { x, y: y - 1 } : { x: back, y }) !== undefined;
  },
});

function fallingWorld(kind: 'link' | 'tenant', count: number): World {
  const buildings = Array.from({ length: count + 1 }, (_, at) => {
    const { x, y } = latticeCell(at, 1, 100);
    return { kind: at === 0 ? 'root' : kind, at: { x: y % 2 === 0 ? x : 99 - x, y }, player: 'red' };
  });
  const link = { rules: [{ rule: 'bench:leans', whenBroken: 'destroy' }] };
  const tenant = {
    cost: { gold: 2 },
    rules: [{ rule: 'requires', kinds: ['root'], whenBroken: 'demolish' }],
  };
  return createWorld<string, string>({
    catalog: { resources: ['gold'], terrains: { grass: {} }, buildings: { root: {}, link, tenant } },
    rules: [leans],
    map: { legend: { '.': 'grass' }, rows: new Array<string>(101).fill('.'.repeat(100)), buildings },
    players: { red: RICH },
  });
}

function falls(kind: 'link' | 'tenant', how: string): Result {
  const fall = (count: number): (() => unknown) => {
    const world = fallingWorld(kind, count);
    return () => {
      const { breaks } = world.preview('red', { type: 'demolish', id: 1 });
      if (breaks?.length !== count) throw new Error(`${breaks?.length} of ${count} fell.`);
    };
  };
  const times = race({ small: fall(1000), large: fall(10_000) }, 1, 15);
  return ratio(`A fall of 10,000 ${how}, against 1,000`, times.large, times.small, { atMost: 15 });
}

function unused(): Result {
  const catalog = {
    buildings: {
      wall: { cost: { gold: 1 }, buildTime: 1, rules: [{ rule: 'on-terrain', terrain: ['grass'] }] },
    },
  };
  const without = BUILT_IN.filter((feature) => feature !== standingFeature);
  const createWithout = ((options) =>
    createWorld({ ...options, [ONLY]: without } as typeof options)) as typeof createWorld;
  const previewIn = (create: typeof createWorld): ((call: number) => unknown) => {
    const world = populate(grassWorld(256, catalog, {}, create), 'wall', 1000, (at) =>
      latticeCell(at, SPACING, 256),
    );
    return (call) =>
      accepted(world, { type: 'place', kind: 'wall', at: { x: 1 + SPACING * (call % 60), y: 1 } });
  };
  const times = race({ with: previewIn(createWorld), without: previewIn(createWithout) }, 2000);
  return ratio(
    'Preview with no standing rule, against a world without the feature',
    times.with,
    times.without,
    { atMost: 1.05 },
  );
}

export const run: Suite = () => [
  unused(),
  ...scaling(),
  falls('tenant', 'at once'),
  falls('link', 'one by one'),
];
