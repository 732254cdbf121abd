import { type Cell, getBuildingsIn, HOST, type World } from 'groundplan';
import { distance } from '../../shell/distance.js';
import { createDice } from './dice.js';

const WILD_KINDS = ['tree', 'tree', 'tree', 'boulder', 'boulder', 'apple-tree'];
/** Things grow between these distances from the camp, in cells. */
const NEAREST = 6;
const FURTHEST = 20;

/** Tries some spots round the camp, and puts a tree or boulder on each that is open grass. */
export function growWilds(world: World, camp: Cell, seed: number, tries: number): void {
  const roll = createDice(seed);
  for (let tried = 0; tried < tries; tried++) {
    const at = { x: camp.x + (roll() * 2 - 1) * FURTHEST, y: camp.y + (roll() * 2 - 1) * FURTHEST };
    const kind = WILD_KINDS[Math.floor(roll() * WILD_KINDS.length)] as string;
    const cell = { x: Math.floor(at.x), y: Math.floor(at.y) };
    const surroundings = { x: cell.x - 2, y: cell.y - 2, width: 5, height: 5 };
    if (distance(at, camp) < NEAREST || world.terrainAt(cell) !== 'grass') continue;
    if (getBuildingsIn(world, surroundings).some(({ owner }) => owner !== null)) continue;
    world.execute(HOST, { type: 'place', kind, at });
  }
}
