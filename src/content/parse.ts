import { type Faults, type Path, quote } from './faults.js';

/** What a schema accepts, as data, from which the JSON Schemas are written. */
export type Form =
  | { readonly type: 'any' | 'string' | 'boolean' }
  | { readonly type: 'number' | 'integer'; readonly min: number; readonly max: number }
  | { readonly type: 'enum'; readonly values: readonly string[] }
  | { readonly type: 'optional' | 'nullable'; readonly inner: Schema }
  | { readonly type: 'list'; readonly item: Schema; readonly min: number; readonly max: number }
  | { readonly type: 'record'; readonly value: Schema }
  | { readonly type: 'object'; readonly fields: Readonly<Record<string, Schema>> }
  | { readonly type: 'union'; readonly options: readonly Schema[] };

/** A fault on its way up. Each level that it passes puts its own key in front of the path. */
export interface Finding {
  readonly path: PropertyKey[];
  readonly message: string;
}

/**
 * Checks one sort of value. Every command passes through one, and a general schema library took a third of a
 * preview's time and an eighth of the root entry's size, so these few forms are the library's own.
 */
export interface Schema<T = unknown> {
  readonly form: Form;
  /** Gives a copy of the value, which means nothing if anything was added to `found`. */
  read(value: unknown, found: Finding[]): T;
}

/** Checks a value. When it is bad, adds every fault below `path` and gives `undefined`. */
export function parse<T>(schema: Schema<T>, value: unknown, faults: Faults, path: Path = []): T | undefined {
  const found: Finding[] = [];
  const result = schema.read(value, found);
  for (const finding of found) faults.add([...path, ...finding.path], finding.message);
  return found.length === 0 ? result : undefined;
}

export function fail(found: Finding[], message: string, ...path: PropertyKey[]): never {
  found.push({ path, message });
  return undefined as never;
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function expected(found: Finding[], what: string, value: unknown): never {
  return fail(
    found,
    value === undefined ? `is missing; add ${what}` : `expected ${what}, not ${describeValue(value)}`,
  );
}

/** Reads the part of a value that lies under a key. */
export function readPart<T>(schema: Schema<T>, value: unknown, key: PropertyKey, found: Finding[]): T {
  const before = found.length;
  const result = schema.read(value, found);
  for (let at = before; at < found.length; at++) found[at]?.path.unshift(key);
  return result;
}
