import type { Course } from './course.js';
import { FlowField } from './flow-field.js';
import type { Ground } from './ground.js';
import type { Movement } from './movement.js';

interface Leg {
  readonly field: FlowField;
  /** The version of the ground that the field has caught up with. */
  version: number;
}

/** A route on a ground. Only queries read its flow fields, so they are reached by functions that a bundler can drop. */
export interface Trip {
  readonly movement: Movement;
  readonly ground: Ground;
  readonly course: Course;
  /** A leg's field is made when first read, and repaired when next read. */
  readonly legs: (Leg | undefined)[];
}

export function tripOn(movement: Movement, ground: Ground, course: Course): Trip {
  return { movement, ground, course, legs: [] };
}

/** A leg's field over the kept ground. */
export function fieldOf({ movement, ground, course, legs }: Trip, number: number): FlowField {
  let leg = legs[number];
  leg?.field.grow();
  if (leg?.version === ground.version) return leg.field;
  const changed = leg && ground.keptSince(leg.version);
  leg ??= { field: new FlowField(movement, ground.range, new Set(course.legs[number])), version: 0 };
  if (changed) leg.field.repair(ground.committed, changed);
  else leg.field.recompute(ground.committed);
  leg.version = ground.version;
  legs[number] = leg;
  return leg.field;
}

/** The leg that a walker on this cell is on, once it has passed any checkpoint there. */
export function legAt({ legs }: Course, cell: number, leg: number): number {
  let next = Math.min(leg, legs.length - 1);
  while (next < legs.length - 1 && legs[next]?.[0] === cell) next++;
  return next;
}

/** The cost of the rest of the route over the kept ground. */
export function remainingCost(trip: Trip, cell: number, leg: number): number {
  const { legs } = trip.course;
  let total = 0;
  for (let at = leg, from = cell; at < legs.length; from = legs[at++]?.[0] as number) {
    total += fieldOf(trip, at).distances[from] as number;
  }
  return total;
}
