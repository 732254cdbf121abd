import type { JsonObject, Point } from 'groundplan';
import { distance } from '../../shell/distance.js';
import { BREEDS, type Creep } from './creeps.js';

/** A tower's `properties`. Distances are in cells. */
export type Weapon = {
  readonly damage: number;
  readonly range: number;
  /** Shots a second. */
  readonly rate: number;
} & (
  | { readonly attack: 'shot' }
  | { readonly attack: 'splash'; readonly radius: number }
  | { readonly attack: 'slow'; readonly slow: number; readonly duration: number }
  | { readonly attack: 'chain'; readonly radius: number; readonly targets: number }
);

/** A creep, with where it is in cells. */
export interface Target {
  readonly creep: Creep;
  readonly point: Point;
}

/** A support tower has none. */
export function weaponOf(properties: JsonObject | undefined): Weapon | undefined {
  return properties?.attack ? (properties as Weapon) : undefined;
}

function within(targets: readonly Target[], center: Point, radius: number): Target[] {
  return targets.filter(({ creep, point }) => creep.health > 0 && distance(point, center) <= radius);
}

function leastBy(targets: readonly Target[], measure: (target: Target) => number): Target | undefined {
  return targets.toSorted((a, b) => measure(a) - measure(b))[0];
}

function chainFrom(first: Target, targets: readonly Target[], radius: number, most: number): Target[] {
  const struck = [first];
  let last = first;
  while (struck.length < most) {
    const from = last.point;
    const others = within(targets, from, radius).filter((target) => !struck.includes(target));
    const next = leastBy(others, ({ point }) => distance(point, from));
    if (!next) break;
    struck.push(next);
    last = next;
  }
  return struck;
}

function chooseTargets(weapon: Weapon, origin: Point, targets: readonly Target[]): Target[] {
  const inRange = within(targets, origin, weapon.range);
  const leader = leastBy(inRange, ({ creep }) => creep.remaining - creep.progress);
  if (!leader) return [];
  switch (weapon.attack) {
    case 'shot':
      return [leader];
    case 'slow':
      return inRange;
    case 'chain':
      return chainFrom(leader, targets, weapon.radius, weapon.targets);
    case 'splash':
      return [leader, ...within(targets, leader.point, weapon.radius).filter((other) => other !== leader)];
  }
}

/** Fires at the creep in range that is nearest its goal. Gives all that were hit, that one first. */
export function fire(weapon: Weapon, origin: Point, targets: readonly Target[]): Target[] {
  const hit = chooseTargets(weapon, origin, targets);
  for (const { creep } of hit) {
    if (weapon.attack === 'slow') creep.chill = { share: weapon.slow, seconds: weapon.duration };
    else creep.health -= Math.max(1, weapon.damage - BREEDS[creep.breed].armor);
  }
  return hit;
}
