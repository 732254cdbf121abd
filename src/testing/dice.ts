/** Turns one number into a stream of choices. */
export class Dice {
  constructor(private state: number) {
    this.below(1);
  }

  below(count: number): number {
    this.state = (Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
    return (this.state >>> 7) % count;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length || 1)];
  }

  /** A number to seed other dice with. */
  seed(): number {
    this.below(1);
    return this.state;
  }
}
