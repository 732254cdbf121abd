import { createWorld } from 'groundplan';

const KEEP_OPEN = { rule: 'keep-routes-open' };

export const CATALOG = {
  resources: ['gold'],
  terrains: { grass: {}, swamp: { moveCost: 3 }, water: { walkable: false, buildable: false } },
  buildings: {
    rock: {},
    wall: { health: 10, movable: true, rules: [KEEP_OPEN], upgrades: ['keep', 'gate'] },
    gate: { walkable: true, buildTime: 1, rules: [KEEP_OPEN], upgrades: ['wall'] },
    keep: { size: [2, 2], buildTime: 1, rules: [KEEP_OPEN] },
    hall: { footprint: ['x=x', 'x..'], movable: true, rules: [KEEP_OPEN] },
    tower: { cost: { gold: 1 }, rules: [KEEP_OPEN, { rule: 'clear-of-units' }] },
    shed: { size: [2, 1], rules: [{ rule: 'clear-of-units' }] },
    door: { door: true, rules: [KEEP_OPEN, { rule: 'clear-of-units' }] },
    gatehouse: { door: true, footprint: ['x=x'] },
    road: { layer: 'floor', walkable: true, moveCost: 0.5 },
    boulder: { shape: { circle: 0.4 } },
    bridge: { walkable: true, movable: true, rules: [KEEP_OPEN, { rule: 'on-terrain', terrain: ['water'] }] },
    dock: { walkable: true, rules: [{ rule: 'on-terrain', terrain: ['water'] }] },
  },
};

const LEGEND = { '.': 'grass', S: 'grass', G: 'grass', C: 'grass', ',': 'swamp', '~': 'water', '#': 'void' };

/** A world from a picture, with a route `creeps` from each S through each C to any G. */
export function worldOf(rows, { settings = {}, grid = 'square', player = undefined } = {}) {
  const marked = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === mark ? [{ x, y }] : [])));
  const creeps = { from: marked('S'), via: marked('C'), to: marked('G'), player };
  const catalog = { ...CATALOG, settings };
  const world = createWorld({
    catalog,
    map: { grid, legend: LEGEND, rows, routes: creeps.from.length > 0 ? { creeps } : undefined },
    players: { red: { team: 'warm', resources: { gold: 1000 } }, pink: { team: 'warm' }, blue: {} },
  });
  return { world, catalog };
}

export const place = (kind, x, y, more = {}) => ({ type: 'place', kind, at: { x, y }, ...more });

export const codes = ({ issues }) => issues.map(({ code }) => code);

/** Executes commands that must succeed, and gives the id that the last one placed. */
export function must(world, actor, ...commands) {
  let placed: number | undefined;
  for (const command of commands) {
    const report = world.execute(actor, command);
    if (!report.ok) throw new Error(report.issues.map(({ message }) => message).join('; '));
    [placed] = report.placed;
  }
  return placed;
}
