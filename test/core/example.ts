import { createWorld, type Report, type World } from 'groundplan';

/** The catalog of the first example, with whatever a test adds to it. */
export function catalogWith(buildings = {}, settings = {}, terrains = {}) {
  const base = {
    wall: { cost: { wood: 10 }, buildTime: 2, health: 100, armor: 5, connects: 'wall', upgrades: ['gate'] },
    gate: { cost: { wood: 30 }, buildTime: 2, health: 300, walkable: true, placeable: false },
    farm: {
      size: [2, 3],
      cost: { wood: 20 },
      rules: [{ rule: 'on-terrain', terrain: ['grass'] }],
      yields: { food: 0.5 },
      adjacency: [{ from: { terrain: ['water'] }, yields: { food: 1 }, per: 2 }],
    },
    tower: { footprint: ['xx', 'x.'], cost: { gold: 50 }, tags: ['tower'] },
  };
  const merged = Object.entries(buildings).map(([kind, fields]) => [kind, { ...base[kind], ...fields }]);
  return {
    resources: ['gold', 'wood', 'food'],
    terrains: { grass: {}, hill: {}, water: { walkable: false, buildable: false }, ...terrains },
    buildings: { ...base, ...Object.fromEntries(merged) },
    settings: { demolishRefund: 50, ...settings },
  };
}

export const RICH = { resources: { gold: 1000, wood: 1000 } };

/** A world of 16 by 16 grass cells, unless `rows` says otherwise, for the players red and blue. */
export function worldWith(
  buildings = {},
  { settings = {}, terrains = {}, map = {}, ...options } = {},
): World {
  return createWorld({
    catalog: catalogWith(buildings, settings, terrains),
    map: {
      legend: { '.': 'grass', '^': 'hill', '~': 'water' },
      rows: Array(16).fill('.'.repeat(16)),
      ...map,
    },
    players: { red: RICH, blue: RICH },
    ...options,
  });
}

export function at(kind: string, x: number, y: number, more = {}) {
  return { type: 'place', kind, at: { x, y }, ...more } as const;
}

/** Executes a command that must be accepted. */
export function must(world: World, actor: string, command): Report {
  const report = world.execute(actor, command);
  if (!report.ok) throw new Error(report.issues.map(({ message }) => message).join('; '));
  return report;
}

/** Places a building for red, lets it finish, and gives its id. */
export function build(world: World, kind: string, x: number, y: number, more = {}): number {
  const [id] = must(world, 'red', at(kind, x, y, more)).placed;
  const timeLeft = world.building(id)?.job?.timeLeft;
  if (timeLeft) world.advance(timeLeft);
  return id;
}

export function codes({ issues }: Pick<Report, 'issues'>): string[] {
  return issues.map(({ code }) => code);
}

/** Cells as "x,y x,y". */
export function text(cells): string {
  return cells.map(({ x, y }) => `${x},${y}`).join(' ');
}

/** A save as it comes back from a file. */
export function stored(world: World) {
  return JSON.parse(JSON.stringify(world.save()));
}

/** The faults that something throws, each as "path: message". */
export function faultsOf(run: () => unknown): string[] {
  try {
    run();
  } catch (error) {
    if (error.name !== 'ContentError') throw error;
    return error.faults.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  }
  return [];
}
