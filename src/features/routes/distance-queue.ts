interface Bucket {
  readonly cells: number[];
  count: number;
}

/** A queue of cells by distance, for distances that only rise, and never by more than a known step. */
export class DistanceQueue {
  /** The least distance that belongs in the nearest bucket. */
  floor = 0;
  waiting = 0;
  private first = 0;
  private readonly ring: Bucket[];

  constructor(
    readonly width: number,
    longestStep: number,
  ) {
    const length = 1 << (32 - Math.clz32(Math.ceil(longestStep / width)));
    this.ring = Array.from({ length }, () => ({ cells: [], count: 0 }));
  }

  get nearest(): Bucket {
    return this.ring[this.first] as Bucket;
  }

  add(cell: number, distance: number): void {
    const ahead = ((distance - this.floor) / this.width) | 0;
    const bucket = this.ring[(this.first + ahead) & (this.ring.length - 1)] as Bucket;
    bucket.cells[bucket.count++] = cell;
    this.waiting++;
  }

  /** Empties the nearest bucket and moves on to the next. */
  turn(): void {
    this.waiting -= this.nearest.count;
    this.nearest.count = 0;
    this.first = (this.first + 1) & (this.ring.length - 1);
    this.floor += this.width;
  }
}
