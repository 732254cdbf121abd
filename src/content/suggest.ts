import { quote } from './faults.js';
import { LIMITS } from './limits.js';

const MOST_NAMES_LISTED = 8;

/** Edits between two words, where swapping two neighbouring letters counts as one. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = (previous[j - 1] as number) + (a[i - 1] === b[j - 1] ? 0 : 1);
      let best = Math.min(replaced, (previous[j] as number) + 1, (row[j - 1] as number) + 1);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        best = Math.min(best, (twoBack[j - 2] as number) + 1);
      }
      row.push(best);
    }
    twoBack = previous;
    previous = row;
  }
  return previous[b.length] as number;
}

export function closestName(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LIMITS.nameLength) return undefined;
  let closest: string | undefined;
  let fewestEdits = Math.min(name.length >> 1, 3) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= fewestEdits) continue;
    const edits = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < fewestEdits) {
      closest = candidate;
      fewestEdits = edits;
    }
  }
  return closest;
}

/** Says that a name is unknown, with a remedy: `no building "gait"; did you mean "gate"?` */
export function unknownName(noun: string, name: string, known: Iterable<string>): string {
  const names = [...known];
  const problem = `no ${noun} ${quote(name)}`;
  const closest = closestName(name, names);
  if (closest !== undefined) return `${problem}; did you mean ${quote(closest)}?`;
  if (names.length === 0) return `${problem}; none is defined`;
  const more = names.length > MOST_NAMES_LISTED ? ', …' : '';
  return `${problem}; use one of ${names.slice(0, MOST_NAMES_LISTED).map(quote).join(', ')}${more}`;
}
