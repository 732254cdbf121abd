import type { Course } from './course.js';
import { FlowField } from './flow-field.js';
import type { Ground } from './ground.js';
import type { Movement } from './movement.js';

interface Leg {
  readonly field: FlowField;
  /** The version of the ground that the field has caught up with. */
  version: number;
}

/** A route with a flow field for each leg. A field is made when first read, and repaired when next read. */
export class Trip {
  private readonly legs: (Leg | undefined)[] = [];

  constructor(
    readonly movement: Movement,
    readonly ground: Ground,
    readonly course: Course,
  ) {}

  /** A leg's field over the kept ground. */
  field(number: number): FlowField {
    const { ground } = this;
    let leg = this.legs[number];
    leg?.field.grow();
    if (leg?.version === ground.version) return leg.field;
    const changed = leg && ground.keptSince(leg.version);
    leg ??= {
      field: new FlowField(this.movement, ground.range, new Set(this.course.legs[number])),
      version: 0,
    };
    if (changed) leg.field.repair(ground.committed, changed);
    else leg.field.recompute(ground.committed);
    leg.version = ground.version;
    this.legs[number] = leg;
    return leg.field;
  }

  /** The leg that a walker on this cell is on, once it has passed any checkpoint there. */
  legAt(cell: number, leg: number): number {
    const { legs } = this.course;
    let next = Math.min(leg, legs.length - 1);
    while (next < legs.length - 1 && legs[next]?.[0] === cell) next++;
    return next;
  }

  /** The cost of the rest of the route over the kept ground. */
  remaining(cell: number, leg: number): number {
    const { legs } = this.course;
    let total = 0;
    for (let at = leg, from = cell; at < legs.length; from = legs[at++]?.[0] as number) {
      total += this.field(at).distances[from] as number;
    }
    return total;
  }
}
