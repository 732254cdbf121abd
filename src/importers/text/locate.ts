import { visit } from 'jsonc-parser';
import { ContentError, type Fault, formatPath } from '../../content/faults.js';
import { DEEPEST_JSON } from './json.js';
import type { Source } from './source.js';

/** A written path and the paths of its ancestors, longest first. */
function lineage(path: string): string[] {
  const cuts = [...path.matchAll(/[.[]/g)].map((match) => path.slice(0, match.index));
  return [path, ...cuts.reverse(), ''];
}

/** Where each wanted path starts in JSON text: at a field's key, or at a list's item. */
function findOffsets(text: string, wanted: ReadonlySet<string>): Map<string, number> {
  const offsets = new Map<string, number>();
  const path: (string | number)[] = [];
  const isWanted: boolean[] = [];
  const tooDeep = new Error();

  function note(offset: number): boolean {
    if (isWanted.at(-1) === false) return false;
    const written = formatPath(path);
    if (!wanted.has(written)) return false;
    if (!offsets.has(written)) offsets.set(written, offset);
    return true;
  }
  function onValue(offset: number): boolean {
    const key = path.at(-1);
    if (typeof key === 'number') path[path.length - 1] = key + 1;
    return note(offset);
  }
  function begin(offset: number, firstKey: string | number): void {
    if (path.length > DEEPEST_JSON) throw tooDeep;
    isWanted.push(onValue(offset));
    path.push(firstKey);
  }
  function end(): void {
    isWanted.pop();
    path.pop();
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin(offset, ''),
        onArrayBegin: (offset) => begin(offset, -1),
        onObjectEnd: end,
        onArrayEnd: end,
        onLiteralValue: (_, offset) => void onValue(offset),
        onObjectProperty(key, offset) {
          path[path.length - 1] = key;
          note(offset);
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== tooDeep) throw error;
  }
  return offsets;
}

/** Gives faults the file, line and column of their paths. A missing field is placed at its parent. */
export function locateFaults<T extends Fault>(source: Source, faults: readonly T[]): T[] {
  if (faults.length === 0) return [];
  const offsets = findOffsets(source.text, new Set(faults.flatMap(({ path }) => lineage(path))));
  return faults.map((fault) => {
    const nearest = lineage(fault.path).find((path) => offsets.has(path));
    return { ...fault, ...source.fault(fault.message, offsets.get(nearest ?? ''), fault.path) };
  });
}

/** Runs a check of parsed JSON, and places the faults that it throws in the text. */
export function withPositions<T>(source: Source, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new ContentError(source.subject, locateFaults(source, error.faults));
  }
}
