import type { Cell, Point, Rect } from '../space/cell.js';
import { quote } from './faults.js';
import { findJsonProblem, isRecord, type Json, type JsonObject } from './json.js';
import { LIMITS } from './limits.js';
import { fail, type Schema } from './parse.js';
import { byKey, checked, type Fields, number, object, optional, text, whole } from './schema-forms.js';
import { unknownName } from './suggest.js';

export type { Schema } from './parse.js';
export * from './schema-forms.js';

/** One of a set of names, with a suggestion when it is not. `explain` may know better what is wrong. */
export function reference(
  noun: string,
  known: readonly string[],
  explain?: (name: string) => string | undefined,
): Schema<string> {
  const names = new Set(known);
  return checked(text, (value) =>
    names.has(value) ? undefined : (explain?.(value) ?? unknownName(noun, value, known)),
  );
}

/** Why a name cannot be used. Names become keys of plain objects, so those that objects already have are out. */
export function nameProblem(value: string): string | undefined {
  if (value === '') return 'a name cannot be empty';
  if (value.length > LIMITS.nameLength) return `a name has at most ${LIMITS.nameLength} characters`;
  return value in Object.prototype ? `the name ${quote(value)} is reserved; choose another` : undefined;
}

const FARTHEST = 1_000_000_000;

export const name: Schema<string> = checked(text, nameProblem);
export const anyNumber: Schema<number> = number(-Number.MAX_VALUE, Number.MAX_VALUE);
export const id: Schema<number> = whole(Number.MIN_SAFE_INTEGER);
export const amount: Schema<number> = whole(0, LIMITS.amount);
export const duration: Schema<number> = number(0, 1_000_000);
export const percent: Schema<number> = whole(0, 1000);
export const distance: Schema<number> = whole(0, LIMITS.mapSide);
export const column: Schema<number> = whole(-FARTHEST, FARTHEST);
export const coordinate: Schema<number> = number(-FARTHEST, FARTHEST);

/** Adds the storey to a place. Storey 0 is read as none, so that one place has one spelling. */
function withStorey<Place extends Point>(fields: Omit<Fields<Place>, 'z'>): Schema<Place> {
  const schema = object({ ...fields, z: optional(column) } as Fields<Place>);
  return {
    form: schema.form,
    read(value, found) {
      const isGround = isRecord(value) && value.z === 0;
      return schema.read(isGround ? { ...value, z: undefined } : value, found);
    },
  };
}

/** Nearly every command holds a position, so a plain pair of whole numbers takes a short cut. */
function position(axis: Schema<number>): Schema<Point> {
  const general = withStorey<Point>({ x: axis, y: axis });
  const isSmall = (value: unknown): value is number =>
    typeof value === 'number' && (value & 0xffff) === value;
  return {
    form: general.form,
    read(value, found) {
      if (!isRecord(value) || !isSmall(value.x) || !isSmall(value.y)) return general.read(value, found);
      for (const key in value) if (key !== 'x' && key !== 'y') return general.read(value, found);
      return { x: value.x | 0, y: value.y | 0 };
    },
  };
}

const side: Schema<number> = whole(1, LIMITS.mapSide);
export const cell: Schema<Cell> = position(column);
export const point: Schema<Point> = position(coordinate);
export const rect: Schema<Rect> = withStorey<Rect>({ x: column, y: column, width: side, height: side });
export const cellOrRect: Schema<Cell | Rect> = byKey<Cell | Rect>({ width: rect, x: cell });

function jsonUpTo(maxSize: number): Schema<Json> {
  return {
    form: { type: 'any' },
    read(value, found) {
      const problem = findJsonProblem(value, maxSize);
      return problem ? fail(found, problem.message, ...problem.path) : (value as Json);
    },
  };
}

/** Unlike the other schemas, it gives the value itself and no copy. */
export const json: Schema<Json> = jsonUpTo(LIMITS.dataSize);
/** Far above the limit, since version 1 did not count keys, and whatever it accepted must load. */
export const savedJson: Schema<Json> = jsonUpTo(100 * LIMITS.dataSize);

export const jsonObject: Schema<JsonObject> = checked(json, (value) =>
  isRecord(value) ? undefined : 'expected an object',
) as Schema<JsonObject>;
