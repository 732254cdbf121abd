/** Packs numbers as pairs of a value and how many times it repeats. */
export function packRuns(values: ArrayLike<number>): number[] {
  const runs: number[] = [];
  let start = 0;
  while (start < values.length) {
    const value = values[start] as number;
    let end = start + 1;
    while (end < values.length && values[end] === value) end++;
    runs.push(value, end - start);
    start = end;
  }
  return runs;
}

/** Visits each run with its first index and the index after its last. False if they do not fill `size`. */
export function unpackRuns(
  runs: readonly number[],
  size: number,
  visit: (value: number, start: number, end: number) => void,
): boolean {
  let start = 0;
  for (let at = 0; at < runs.length; at += 2) {
    const end = start + (runs[at + 1] ?? 0);
    if (!Number.isInteger(end) || end <= start || end > size) return false;
    visit(runs[at] as number, start, end);
    start = end;
  }
  return start === size;
}
