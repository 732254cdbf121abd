import type { FlowField } from './flow-field.js';
import type { Ground } from './ground.js';
import type { Lattice } from './lattice.js';

/** A field with the running transaction's changes. */
export interface Draft {
  readonly field: FlowField;
  /** A cell whose distance in the kept field is not from `nearest` to `furthest` takes the step that it took. */
  readonly nearest: number;
  readonly furthest: number;
}

/** A copy of a kept field, on which one preview after another tries its changes. */
export class DraftField {
  private copy: FlowField | undefined;
  /** The version of the ground that was copied. */
  private version = -1;
  /** Where the last draft may differ from the kept field, or `undefined` if that is anywhere. */
  private touched: number[] | undefined;

  constructor(
    private readonly lattice: Lattice,
    private readonly ground: Ground,
    private readonly kept: () => FlowField,
  ) {}

  /** It holds until the next call. */
  draft(): Draft {
    const { ground } = this;
    const kept = this.kept();
    if (ground.changes === 0) return { field: kept, nearest: -1, furthest: -1 };
    const field = this.cleanCopy(kept);
    const touched: number[] = [];
    this.touched = field.repair(ground.now, ground.changedCells(0), touched) ? touched : undefined;
    if (!this.touched) return { field, nearest: 0, furthest: Infinity };
    let nearest = Infinity;
    let furthest = -1;
    const include = (cell: number): void => {
      const distance = kept.distances[cell] as number;
      if (distance < nearest) nearest = distance;
      if (distance > furthest && distance !== Infinity) furthest = distance;
    };
    // A cell's step depends on nothing further off than its neighbours.
    for (const cell of touched) {
      include(cell);
      const offsets = this.lattice.offsets(cell);
      for (let way = 0; way < offsets.length; way++) include(cell + (offsets[way] as number));
    }
    return { field, nearest, furthest };
  }

  private cleanCopy(kept: FlowField): FlowField {
    const { copy, touched, ground } = this;
    const { size } = this.lattice;
    const buffer = copy?.distances.length === size ? copy.distances : undefined;
    if (copy && buffer && touched && this.version === ground.version) {
      for (const cell of touched) buffer[cell] = kept.distances[cell] as number;
      return copy;
    }
    this.version = ground.version;
    this.copy = kept.copyInto(buffer ?? new Float64Array(size));
    return this.copy;
  }
}
