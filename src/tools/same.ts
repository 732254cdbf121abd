/** These run on with the clock, and are no reason to tell anybody. */
const RUNNING = ['progress', 'timeLeft'];

/** Whether two plain values are equal all the way down, apart from the progress of buildings' work. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(left);
  const isWork = ('work' in left && 'layer' in left) || 'maxWorkers' in left;
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => (isWork && RUNNING.includes(key)) || same(left[key], right[key]))
  );
}

/** `next`, sharing each field that equals the one in `last`. If all do, it is `last` itself. */
export function shareEqual<T extends object>(last: T, next: T): T {
  const shared = { ...next };
  let differs = false;
  for (const key in next) {
    if (same(last[key], next[key])) shared[key] = last[key];
    else differs = true;
  }
  return differs ? shared : last;
}
