import { quote } from '../content/faults.js';
import { unknownName } from '../content/suggest.js';
import type { Source } from './text/source.js';

/** Makes names unique by numbering the repeats: `Ground`, `Ground (2)`. */
export function uniqueNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

/** Which of some `Group/Name` paths a user means: by the whole path, a whole group, or the last part alone. */
export function choose(source: Source, noun: string, wanted: string, paths: readonly string[]): number[] {
  const matching = (test: (path: string) => boolean): number[] =>
    paths.flatMap((path, index) => (test(path) ? [index] : []));
  const exact = matching((path) => path === wanted);
  if (exact.length > 0) return exact;
  const named = matching((path) => path.endsWith(`/${wanted}`));
  if (named.length === 1) return named;
  if (named.length > 1) {
    const choices = named.slice(0, 8).map((index) => quote(paths[index] as string));
    source.fail(`more than one ${noun} is called ${quote(wanted)}; use one of ${choices.join(', ')}`);
  }
  const grouped = matching((path) => `/${path}`.includes(`/${wanted}/`));
  return grouped.length > 0 ? grouped : source.fail(unknownName(noun, wanted, paths));
}
