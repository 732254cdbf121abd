import type { Course } from './course.js';
import { FlowField } from './flow-field.js';
import type { Ground } from './ground.js';
import type { Movement, Path } from './movement.js';
import type { Surface } from './surface.js';

interface Leg {
  readonly field: FlowField;
  /** The version of the ground that the field has caught up with. */
  version: number;
}

/** A route with a flow field for each leg. A field is made when first read, and repaired when next read. */
export class Trip {
  private readonly legs: (Leg | undefined)[] = [];
  private measured: { readonly version: number; readonly lengths: (number | undefined)[] } | undefined;

  constructor(
    private readonly movement: Movement,
    readonly ground: Ground,
    readonly course: Course,
    /** Gives a buffer as large as a field, which nothing keeps between calls. */
    private readonly spare: () => Float64Array,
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

  /** The way that a walker takes from each spawn, counting what the running transaction has changed. */
  paths(): (Path | null)[] {
    const { ground, course } = this;
    const changed = ground.changedCells(0);
    let walks: (number[] | null)[] = course.spawns.map((spawn) => [spawn]);
    for (let leg = 0; leg < course.legs.length; leg++) {
      let field = this.field(leg);
      if (changed.length > 0) {
        field = field.copyInto(this.spare());
        field.repair(ground.now, changed);
      }
      walks = walks.map((cells) => cells && follow(field, ground.now, cells));
    }
    return walks.map((cells) => cells && this.movement.path(cells));
  }

  /** The lengths of `paths`. The running transaction must have changed nothing yet. */
  lengths(): readonly (number | undefined)[] {
    const { version } = this.ground;
    if (this.measured?.version !== version)
      this.measured = { version, lengths: this.paths().map((path) => path?.length) };
    return this.measured.lengths;
  }
}

/** Adds to a walk the steps to the end of a leg. */
function follow(field: FlowField, surface: Surface, cells: number[]): number[] | null {
  const start = cells.at(-1) as number;
  if (field.distances[start] === Infinity) return null;
  for (let cell = field.next(surface, start); cell >= 0; cell = field.next(surface, cell)) cells.push(cell);
  return cells;
}
