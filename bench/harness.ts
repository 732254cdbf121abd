/** One measured figure beside its target. */
export interface Result {
  readonly what: string;
  readonly value: number;
  /** Such as `x` for a ratio, `B` or `µs`. */
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** The times behind a ratio, or anything else that explains it. */
  readonly detail?: string;
}

interface SuiteOptions {
  /** A folder of real maps. */
  readonly folder: string | undefined;
  /** A checkout of another version, with its packages installed. */
  readonly release: string | undefined;
}

/** What each file of the benchmark exports as `run`. */
export type Suite = (options: SuiteOptions) => Result[] | Promise<Result[]>;

/** A job to time. It gets a number that rises with every call, so that it never has to ask the same thing twice. */
export type Job = (call: number) => unknown;

/** Keeps the compiler from discarding work whose result nobody reads. */
const sink: unknown[] = [undefined];

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Microseconds for one call. */
export function timeOnce(job: () => unknown): number {
  const started = performance.now();
  sink[0] = job();
  return (performance.now() - started) * 1000;
}

/**
 * The median microseconds for a call of each job. The jobs take turns, a round of `calls` each, so that a busy
 * machine slows them all alike. The first third of the rounds only warms up.
 */
export function race<Name extends string>(
  jobs: Record<Name, Job>,
  calls: number,
  rounds = 30,
): Record<Name, number> {
  const entries = Object.entries<Job>(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { job, times } of entries) {
      const total = timeOnce(() => {
        for (let call = round * calls; call < (round + 1) * calls; call++) sink[0] = job(call);
      });
      if (round >= rounds / 3) times.push(total / calls);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** Bytes on the JavaScript heap once garbage is collected. Typed arrays lie outside it. */
export function heapBytes(): number {
  if (!globalThis.gc) throw new Error('Run the benchmark with --expose-gc, as `npm run bench` does.');
  sink[0] = undefined;
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Numbers from 0 up to 1, the same ones for a seed. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function formatTime(microseconds: number): string {
  if (microseconds < 1) return `${(microseconds * 1000).toFixed(0)} ns`;
  if (microseconds < 1000) return `${microseconds.toPrecision(3)} µs`;
  return `${Number((microseconds / 1000).toPrecision(3))} ms`;
}

/** The first time over the second, both in microseconds. */
export function ratio(
  what: string,
  time: number,
  against: number,
  target: Pick<Result, 'atMost' | 'atLeast'> = {},
): Result {
  return {
    what,
    value: time / against,
    unit: 'x',
    ...target,
    detail: `${formatTime(time)} / ${formatTime(against)}`,
  };
}

export function formatResult({ what, value, unit, atMost, atLeast, detail }: Result): string {
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  const target = atMost === undefined ? atLeast && `at least ${atLeast}` : `at most ${atMost}`;
  const met = value <= (atMost ?? value) && value >= (atLeast ?? value);
  const verdict = target ? `${target}: ${met ? 'met' : 'MISSED'}` : '';
  return `| ${what} | ${figure} | ${verdict} | ${detail ?? ''} |`;
}
