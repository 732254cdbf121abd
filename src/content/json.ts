import type { Path } from './faults.js';
import { LIMITS } from './limits.js';

/** Any value that survives `JSON.stringify` and `JSON.parse`. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. */
export interface JsonObject {
  readonly [key: string]: Json;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The texts in what ought to be a list of them. */
export function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

export interface JsonProblem {
  readonly path: Path;
  readonly message: string;
}

/** Walks a value, and gives the first fault that `judge` finds, or the first limit that it passes. */
function findProblem(
  root: unknown,
  maxSize: number,
  maxDepth: number,
  judge?: (value: unknown) => string | undefined,
): JsonProblem | undefined {
  const path: PropertyKey[] = [];
  let size = 0;

  function visit(value: unknown): string | undefined {
    size += typeof value === 'string' ? 1 + (value.length >> 4) : 1;
    if (size > maxSize) return `is too large: the limit is ${maxSize} values`;
    if (!isPlain(value)) return judge?.(value);
    if (path.length >= maxDepth) return `is nested more than ${LIMITS.nesting} deep`;
    const keys = Array.isArray(value) ? value.keys() : Object.keys(value);
    for (const key of keys) {
      if (typeof key === 'string' && value[key] === undefined) continue;
      path.push(key);
      if (typeof key === 'string') size += key.length >> 4;
      if (judge && key === '__proto__') return 'the name "__proto__" is reserved; choose another';
      const problem = visit(value[key]);
      if (problem) return problem;
      path.pop();
    }
    return undefined;
  }

  const message = visit(root);
  return message === undefined ? undefined : { path, message };
}

/** The first reason why a game's own data is not plain JSON within the limits of depth and size. */
export function findJsonProblem(root: unknown, maxSize: number = LIMITS.dataSize): JsonProblem | undefined {
  return findProblem(root, maxSize, LIMITS.nesting, (value) => {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
    if (typeof value === 'number') return Number.isFinite(value) ? undefined : 'must be a finite number';
    return 'must be plain JSON: an object, list, text, number, true, false or null';
  });
}

/** Why a catalog is too large or deep to check. It allows for rules, and the data in them, each nested to the limit. */
export function findExcess(root: unknown, maxSize: number): JsonProblem | undefined {
  return findProblem(root, maxSize, 3 * LIMITS.nesting + 8);
}

function isPlain(value: unknown): value is Record<PropertyKey, unknown> {
  return Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
}

/** A deep copy of checked JSON that nobody can alter. */
export function frozenCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value === 0 ? (0 as T) : value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as T;
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const child = frozenCopy((value as Record<string, unknown>)[key]);
    if (child === undefined) continue;
    if (key === '__proto__') Object.defineProperty(copy, key, { value: child, enumerable: true });
    else copy[key] = child;
  }
  return Object.freeze(copy) as T;
}

/** Whether two JSON values are equal. The order of keys does not matter, and `undefined` fields are absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, at) => sameJson(item, b[at]))
    );
  }
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const own = (object: Record<string, unknown>, key: string): unknown =>
    Object.hasOwn(object, key) ? object[key] : undefined;
  return [...Object.keys(left), ...Object.keys(right).filter((key) => !Object.hasOwn(left, key))].every(
    (key) => sameJson(own(left, key), own(right, key)),
  );
}

/** A value's size as `LIMITS.dataSize` counts it. Counting stops past `most`, so any value at all may be given. */
export function sizeOfJson(root: unknown, most: number = Number.POSITIVE_INFINITY): number {
  if (typeof root !== 'object') return typeof root === 'string' ? 1 + (root.length >> 4) : 1;
  const waiting: unknown[] = [root];
  let size = 1;
  while (waiting.length > 0 && size <= most) {
    const value = waiting.pop();
    if (typeof value === 'string') size += value.length >> 4;
    if (typeof value !== 'object' || value === null) continue;
    if (Array.isArray(value)) {
      size += value.length;
      if (size <= most) for (const item of value) waiting.push(item);
      continue;
    }
    for (const key in value) {
      size += 1 + (key.length >> 4);
      waiting.push((value as Record<string, unknown>)[key]);
    }
  }
  return size;
}

/** A frozen copy of a game's JSON. It is measured once and shared, so that carrying it along costs nothing. */
export class FrozenJson {
  readonly value: Json;
  readonly size: number;

  constructor(value: Json) {
    this.value = frozenCopy(value);
    this.size = sizeOfJson(value);
  }
}

/** As `new FrozenJson`, but `null` and `undefined` give `null`. */
export function freeze(value: Json | undefined): FrozenJson | null {
  return value === null || value === undefined ? null : new FrozenJson(value);
}
