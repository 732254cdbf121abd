/** Runs a job soon after it is asked for: never two at once, and never two starts within the interval. */
export class Rounds {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private startedAt = Number.NEGATIVE_INFINITY;
  private isWanted = false;
  private isRunning = false;
  private waiting: (() => void)[] = [];

  /** The job must not reject. */
  constructor(
    private readonly job: () => Promise<void>,
    private readonly interval: number,
  ) {}

  request(): void {
    this.isWanted = true;
    if (this.isRunning || this.timer !== undefined) return;
    const delay = Math.max(0, this.startedAt + this.interval - performance.now());
    this.timer = setTimeout(() => this.run(), delay);
  }

  /** Resolves at the end of a round that starts after this call. */
  next(): Promise<void> {
    this.request();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private async run(): Promise<void> {
    const { waiting } = this;
    this.waiting = [];
    this.timer = undefined;
    this.startedAt = performance.now();
    this.isWanted = false;
    this.isRunning = true;
    await this.job();
    this.isRunning = false;
    for (const resolve of waiting) resolve();
    if (this.isWanted) this.request();
  }
}
