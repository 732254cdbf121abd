// A game for four players that uses most features at once.
import {
  type CatalogInput,
  type Cell,
  type Command,
  createWorld,
  defineFeature,
  HOST,
  nextStep,
  type Report,
  type WithFeatures,
  type World,
} from 'groundplan';
import { seededRandom } from './harness.js';
import { must, RICH } from './worlds.js';

const PLAYERS = ['red', 'blue', 'green', 'gold'];
const TOWN_SIDE = 64;
const UNITS_EACH = 50;
const UNIT_SIGHT = 8;
/** Every so many frames, a player places or demolishes. */
const BUILD_PERIOD = 5;

/** Each farm counts a harvest every few seconds. */
const harvests = defineFeature({
  name: 'bench:harvests',
  state: { sheaves: { per: 'building', default: 0 } },
  commands: {
    'bench:harvest': {
      hostOnly: true,
      params: { id: 'building' },
      run(tx, { id }) {
        tx.state.sheaves.set(id, tx.state.sheaves.get(id) + 1);
        tx.schedule(10, { type: 'bench:harvest', id }, { building: id });
      },
    },
  },
  effects: {
    added(tx, { building: { id, kind } }) {
      if (kind === 'farm') tx.schedule(1 + (id % 600) / 60, { type: 'bench:harvest', id }, { building: id });
    },
  },
});

const common = { cost: { gold: 10 }, buildTime: 0.25, health: 100, sight: 3 };
const rules = [{ rule: 'explored' }, { rule: 'keep-routes-open' }, { rule: 'clear-of-units' }] as const;

const catalog: CatalogInput = {
  resources: ['gold', 'food'],
  terrains: { grass: {}, rock: { buildable: false, walkable: false } },
  buildings: {
    generator: { ...common, rules, networks: { power: { supply: 100, range: 2 } } },
    pylon: { ...common, rules, networks: { power: { range: 5 } } },
    house: { ...common, rules, yields: { gold: 1 }, networks: { power: { demand: 1 } } },
    farm: {
      ...common,
      rules,
      yields: { food: 2 },
      adjacency: [{ from: { kinds: ['farm'] }, yields: { food: 1 } }],
    },
    windmill: {
      ...common,
      rules,
      modifiers: [{ distance: 3, to: { kinds: ['farm'] }, percent: { yields: 25 } }],
    },
    turret: {
      ...common,
      sight: 7,
      networks: { power: { demand: 2 } },
      rules: [...rules, { rule: 'near', kinds: ['pylon'], owner: 'self', distance: 6, whenBroken: 'stop' }],
    },
  },
};

const MIX = [
  'farm',
  'house',
  'farm',
  'house',
  'turret',
  'farm',
  'house',
  'farm',
  'windmill',
  'house',
  'generator',
];
const BUILT = ['farm', 'house', 'turret', 'windmill', 'pylon'];

/** A frame passes each of its calls through this. */
export type Timer = (call: string, work: () => void) => void;

interface Walker {
  readonly route: string;
  at: Cell;
}

interface Town {
  readonly player: string;
  /** Where its units set out, for the next town. */
  readonly gate: Cell;
  readonly vacant: Cell[];
  readonly units: Walker[];
}

/** Four towns of about 1,500 buildings each, `apart` cells from one another round the middle of the map. */
export class Game {
  readonly world: WithFeatures<World, typeof harvests>;
  private readonly towns: Town[];
  private frames = 0;

  constructor(side: number, apart: number) {
    const near = (side - apart - TOWN_SIDE) / 2;
    const far = near + apart;
    const corners = [
      { x: near, y: near },
      { x: far, y: near },
      { x: far, y: far },
      { x: near, y: far },
    ];
    const gates = corners.map(({ x, y }) => ({ x: x + TOWN_SIDE / 2, y: y + TOWN_SIDE / 2 }));
    const routes = PLAYERS.map((player, at) => [player, { from: [gates[at]], to: [gates[(at + 1) % 4]] }]);
    this.world = createWorld<string, string, typeof harvests>({
      catalog,
      map: {
        legend: { '.': 'grass', '#': 'rock' },
        rows: landRound(corners, side),
        routes: Object.fromEntries(routes),
      },
      players: Object.fromEntries(PLAYERS.map((player) => [player, RICH])),
      features: [harvests],
    });
    this.towns = PLAYERS.map((player, at) => this.found(player, corners[at] as Cell, gates[at] as Cell));
    for (const town of this.towns) this.muster(town);
    // As a renderer of fog does.
    this.world.on('sight', (event) => event.player === 'red' && event.cells.length);
  }

  /** Every unit takes a step, and every player previews a building. */
  frame(time: Timer): void {
    const { world, towns } = this;
    const frame = this.frames++;
    time('`advance`', () => world.advance(1 / 60));
    time('`nextStep` of 200 units', () => {
      for (const town of towns) for (const unit of town.units) this.walk(town, unit);
    });
    for (const { player, units } of towns) {
      const visible = units.map(({ at }) => ({ x: at.x, y: at.y, radius: UNIT_SIGHT }));
      time('`reveal` of 50 units', () => must(world, HOST, { type: 'reveal', player, visible }));
    }
    const units = towns.flatMap((town) => town.units);
    time('`set-units`', () => must(world, HOST, { type: 'set-units', units }));
    for (const town of towns)
      time('`preview`', () => check(world.preview(town.player, placing(town, frame))));
    if (frame % BUILD_PERIOD === 0) this.build(frame / BUILD_PERIOD, time);
  }

  /** The players take turns. Each fills a vacant plot in one turn, and clears another in its next. */
  private build(turn: number, time: Timer): void {
    const { world } = this;
    const town = this.towns[turn % 4] as Town;
    const round = Math.floor(turn / 4);
    const built = round % 2 === 1 && world.buildingAt(placing(town, round - 9).at);
    if (built)
      time('`execute` of a `demolish`', () => must(world, town.player, { type: 'demolish', id: built.id }));
    else time('`execute` of a `place`', () => check(world.execute(town.player, placing(town, round))));
  }

  private found(player: string, corner: Cell, gate: Cell): Town {
    const vacant: Cell[] = [];
    let count = 0;
    for (let y = 1; y < TOWN_SIDE - 3; y++) {
      for (let x = 2; x < TOWN_SIDE - 2; x++) {
        const at = { x: corner.x + x, y: corner.y + y };
        // A building in the main street makes the routes longer.
        if (at.x === gate.x && y % 4 === 1) vacant.push(at);
        if (x % 8 === 0 || y % 4 === 0 || y % 4 === 3) continue;
        const kind = x % 4 === 2 && y % 4 === 1 ? 'pylon' : MIX[count++ % MIX.length];
        if (x % 8 === 4 && y % 4 === 2) vacant.push(at);
        else must(this.world, HOST, { type: 'place', kind: kind as string, at, player });
      }
    }
    return { player, gate, vacant, units: [] };
  }

  /** Strings a town's units out along its route. */
  private muster(town: Town): void {
    const lead = { route: town.player, at: town.gate };
    for (let count = 0; count < UNITS_EACH; count++) {
      this.walk(town, lead);
      town.units.push({ ...lead });
    }
  }

  private walk({ gate }: Town, unit: Walker): void {
    const step = nextStep(this.world, unit);
    if (!step) throw new Error("A unit of the benchmark's game has no way on.");
    unit.at = step.remaining > 0 ? step.at : gate;
  }
}

/** A plot may be taken, or be a unit's last way out. Any other refusal is a fault of the benchmark. */
function check({ issues }: Pick<Report, 'issues'>): void {
  const fault = issues.find(({ code }) => !['occupied', 'clear-of-units', 'blocks-route'].includes(code));
  if (fault) throw new Error(`The benchmark's building was refused: ${fault.message}`);
}

function placing({ vacant }: Town, number: number): Extract<Command, { type: 'place' }> & { at: Cell } {
  const at = vacant.at((number * 7) % vacant.length) as Cell;
  return { type: 'place', kind: BUILT.at(number % BUILT.length) as string, at };
}

/** Grass, with rocks strewn outside the towns. */
function landRound(corners: readonly Cell[], side: number): string[] {
  const random = seededRandom(1);
  const isInTown = (x: number, y: number): boolean =>
    corners.some((town) => x >= town.x && x < town.x + TOWN_SIDE && y >= town.y && y < town.y + TOWN_SIDE);
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (random() < 0.05 && !isInTown(x, y) ? '#' : '.')).join(''),
  );
}
