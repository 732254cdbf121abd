interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket. */
export class Allowance {
  private left: number;
  private filledAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** Spends the amount if there is enough, and says whether there was. */
  take(amount = 1): boolean {
    const now = performance.now();
    const earned = ((now - this.filledAt) * this.rate.perSecond) / 1000;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.filledAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }

  /** For a cost that is known only afterwards. Nothing can be taken until the debt is made up. */
  owe(amount: number): void {
    this.left -= amount;
  }
}
