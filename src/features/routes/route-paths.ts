import type { Cell } from '../../space/cell.js';
import { type Draft, DraftField } from './draft-field.js';
import type { FlowField } from './flow-field.js';
import type { Path } from './movement.js';
import type { Surface } from './surface.js';
import { fieldOf, type Trip } from './trip.js';

/** Some cells of a path. Joining short runs takes one large allocation, where slicing a whole path would take two. */
type Run = readonly Cell[];
const RUN = 2048;

/** The steps from some cell to the end of a leg, without that cell. */
interface Walk {
  readonly indices: readonly number[];
  /** The same cells, in runs of `RUN`. They are frozen, since previews share them. */
  readonly runs: readonly Run[];
}

/** The cells of a leg from a start that has a way. */
type WalkLeg = (leg: number, draft: Draft, start: number) => Run[];

const made = new WeakMap<Trip, TripPaths>();

/** The way that a walker takes from each spawn of a trip, counting what the running transaction has changed. */
export class TripPaths {
  private readonly drafts: readonly DraftField[];
  /** The version of the ground that `walks` and `keptLengths` are for. */
  private version = -1;
  /** For each leg, the walks over the kept ground by the cell that they start from. */
  private walks: readonly Map<number, Walk>[] = [];
  private keptLengths: readonly (number | undefined)[] | undefined;

  static of(trip: Trip): TripPaths {
    const paths = made.get(trip) ?? new TripPaths(trip);
    made.set(trip, paths);
    return paths;
  }

  private constructor(private readonly trip: Trip) {
    const { course, movement, ground } = trip;
    this.drafts = course.legs.map(
      (_, leg) => new DraftField(movement.lattice, ground, () => fieldOf(trip, leg)),
    );
  }

  /** Paths whose cells are all new. */
  fresh(): (Path | null)[] {
    const { ground } = this.trip;
    return this.joinLegs((_, { field }, start) => [this.cellsOf(follow(field, ground.now, start))]);
  }

  /** The same, with the cells of the kept paths where they agree. Making a long path's cells costs more than a search. */
  shared(): (Path | null)[] {
    this.dropStale();
    return this.joinLegs((leg, draft, start) => this.reroute(leg, draft, start));
  }

  lengths(): readonly (number | undefined)[] {
    const measure = (): (number | undefined)[] => this.shared().map((path) => path?.length);
    if (this.trip.ground.changes > 0) return measure();
    this.dropStale();
    this.keptLengths ??= measure();
    return this.keptLengths;
  }

  private dropStale(): void {
    const { ground, course } = this.trip;
    if (this.version === ground.version) return;
    this.version = ground.version;
    this.walks = course.legs.map(() => new Map());
    this.keptLengths = undefined;
  }

  private joinLegs(walkLeg: WalkLeg): (Path | null)[] {
    const { course, movement } = this.trip;
    const drafts = this.drafts.map((field) => field.draft());
    return course.spawns.map((spawn) => {
      const runs: Run[] = [];
      let start = spawn;
      for (const [leg, draft] of drafts.entries()) {
        if (draft.field.distances[start] === Infinity) return null;
        runs.push(...walkLeg(leg, draft, start));
        start = course.legs[leg]?.[0] as number;
      }
      return movement.pathThrough(this.cellsOf([spawn]).concat(...runs));
    });
  }

  /** Goes along the kept walk as far as the changes, follows the draft, and rejoins the walk beyond them. */
  private reroute(leg: number, { field, nearest, furthest }: Draft, start: number): Run[] {
    const { distances } = fieldOf(this.trip, leg);
    const walk = this.keptWalk(leg, start);
    const { indices } = walk;
    const same = stepsBeyond(walk, distances, furthest);
    let rejoined = indices.length;
    const rejoins = (cell: number): boolean => {
      const distance = distances[cell] as number;
      if (distance >= nearest) return false;
      const step = stepsBeyond(walk, distances, distance);
      if (indices[step] !== cell) return false;
      rejoined = step + 1;
      return true;
    };
    const detour = follow(field, this.trip.ground.now, indices[same - 1] ?? start, rejoins);
    return [...runsOf(walk, 0, same), this.cellsOf(detour), ...runsOf(walk, rejoined, indices.length)];
  }

  /** It has no steps if there is no way. */
  private keptWalk(leg: number, start: number): Walk {
    const walks = this.walks[leg] as Map<number, Walk>;
    const known = walks.get(start);
    if (known) return known;
    const field = fieldOf(this.trip, leg);
    const indices =
      field.distances[start] === Infinity ? [] : follow(field, this.trip.ground.committed, start);
    const runs: Run[] = [];
    for (let first = 0; first < indices.length; first += RUN)
      runs.push(this.cellsOf(indices.slice(first, first + RUN)).map((cell) => Object.freeze(cell)));
    const walk = { indices, runs };
    walks.set(start, walk);
    return walk;
  }

  private cellsOf(indices: readonly number[]): Cell[] {
    const { lattice } = this.trip.movement;
    return indices.map((index) => lattice.cell(index));
  }
}

/** The steps from a cell to the end of the leg, or to the first cell for which `isLast` holds. */
function follow(
  field: FlowField,
  surface: Surface,
  start: number,
  isLast?: (cell: number) => boolean,
): number[] {
  const indices: number[] = [];
  for (let cell = field.next(surface, start); cell >= 0; cell = field.next(surface, cell)) {
    indices.push(cell);
    if (isLast?.(cell)) break;
  }
  return indices;
}

/** How many steps of a walk end further from the goal than some distance. */
function stepsBeyond({ indices }: Walk, distances: Float64Array, distance: number): number {
  let low = 0;
  let high = indices.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((distances[indices[middle] as number] as number) > distance) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The cells of a walk from one step up to another. */
function runsOf({ runs }: Walk, from: number, to: number): Run[] {
  const parts: Run[] = [];
  for (let first = from - (from % RUN); first < to; first += RUN) {
    const run = runs[first / RUN] as Run;
    const isWhole = first >= from && first + run.length <= to;
    parts.push(isWhole ? run : run.slice(Math.max(0, from - first), to - first));
  }
  return parts;
}
