import { createWorld, type MapBuilding, type World } from 'groundplan';
import { PLAYER } from '../survival/camp.js';
import catalog from '../survival/catalog.json' with { type: 'json' };
import { createDice } from '../survival/dice.js';

export const SIDE = 1024;
const BUILDING_COUNT = 100_000;
/** Each camp has a square plot to itself, with a road along two sides. */
const PLOT = 16;

/** What a letter of a plan puts down. A building of several cells starts at its top left. */
const KINDS: Readonly<Record<string, string>> = {
  w: 'wooden-wall',
  s: 'stone-wall',
  d: 'wooden-door',
  c: 'campfire',
  u: 'furnace',
  t: 'watchtower',
  b: 'workbench',
  k: 'chest',
  x: 'spike-trap',
  F: 'farm-plot',
  I: 'irrigated-farm',
  H: 'hall',
};

const PLANS = [
  ['wwwwwww', 'wH...tw', 'w.....w', 'w..c.kw', 'w.....w', 'wwwdwww', '..x.x..'],
  ['.sssss...', '.st.bs.I.', '.s.u.d...', '.sk..s.I.', '.sssss...'],
  ['wwwwdwwww', 'wF.F.F..w', 'w.......w', '.F.I.F...', '.........', '..c.k.b.t'],
  ['wwwwsssss', 'wF..sH..s', 'w...d...s', 'w..cs.u.s', 'wdwwsssss'],
];

function plotOf(index: number): MapBuilding[] {
  const [column, row] = [index % (SIDE / PLOT), Math.floor(index / (SIDE / PLOT))];
  const plan = PLANS[Math.floor(createDice(index)() * PLANS.length)] ?? [];
  return plan.flatMap((line, y) =>
    [...line].flatMap((letter, x) => {
      const kind = KINDS[letter];
      return kind ? [{ kind, at: { x: column * PLOT + 4 + x, y: row * PLOT + 5 + y }, player: PLAYER }] : [];
    }),
  );
}

/** A map of camps between roads, with exactly `BUILDING_COUNT` buildings. */
export function createTown(): World {
  const buildings: MapBuilding[] = [];
  for (let plot = 0; plot < (SIDE / PLOT) ** 2; plot++) buildings.push(...plotOf(plot));
  const field = ':'.padEnd(PLOT, '.').repeat(SIDE / PLOT);
  const rows = Array.from({ length: SIDE }, (_, y) => (y % PLOT === 0 ? ':'.repeat(SIDE) : field));
  const map = { legend: { '.': 'grass', ':': 'dirt' }, rows, buildings: buildings.slice(0, BUILDING_COUNT) };
  const plenty = 1_000_000;
  return createWorld({
    catalog,
    map,
    players: { [PLAYER]: { resources: { wood: plenty, stone: plenty, food: plenty } } },
  });
}
