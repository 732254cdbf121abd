import { quote } from './faults.js';
import { LIMITS } from './limits.js';

const MOST_NAMES_LISTED = 8;

let suggestionsLeft = Number.POSITIVE_INFINITY;

/** A remedy compares a name with every known one, so a command allows only a few. Gives the allowance that was left. */
export function limitSuggestions(count: number): number {
  const left = suggestionsLeft;
  suggestionsLeft = count;
  return left;
}

/** Edits between two words, where swapping two neighbouring letters counts as one. Any count past `most` is only a bound. */
function editDistance(a: string, b: string, most: number): number {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  if (start === a.length || start === b.length) return Math.abs(a.length - b.length);
  if (most === 0) return 1;
  const after = (skipA: number, skipB: number): number =>
    1 + editDistance(a.slice(start + skipA), b.slice(start + skipB), most - 1);
  const isSwap = a[start] === b[start + 1] && a[start + 1] === b[start];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : most + 1);
}

export function closestName(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LIMITS.nameLength) return undefined;
  let closest: string | undefined;
  let fewestEdits = Math.min(name.length >> 1, 3) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= fewestEdits) continue;
    const edits = editDistance(name.toLowerCase(), candidate.toLowerCase(), fewestEdits - 1);
    if (edits < fewestEdits) {
      closest = candidate;
      fewestEdits = edits;
    }
  }
  return closest;
}

/** Says that a name is unknown, with a remedy: `no building "gait"; did you mean "gate"?` */
export function unknownName(noun: string, name: string, known: Iterable<string>): string {
  const problem = `no ${noun} ${quote(name)}`;
  if (suggestionsLeft-- <= 0) return problem;
  const names = [...known];
  const closest = closestName(name, names);
  if (closest !== undefined) return `${problem}; did you mean ${quote(closest)}?`;
  if (names.length === 0) return `${problem}; none is defined`;
  const more = names.length > MOST_NAMES_LISTED ? ', …' : '';
  return `${problem}; use one of ${names.slice(0, MOST_NAMES_LISTED).map(quote).join(', ')}${more}`;
}
