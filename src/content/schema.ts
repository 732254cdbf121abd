import * as z from 'zod/mini';
import type { Cell, Point, Rect } from '../space/cell.js';
import { quote } from './faults.js';
import { findJsonProblem, isRecord, type Json, type JsonObject } from './json.js';
import { LIMITS } from './limits.js';
import { unknownName } from './suggest.js';

export type Schema<T = unknown> = z.ZodMiniType<T>;

/** A schema for each field of `T`, so that the compiler keeps a type and its checks in step. */
export type Fields<T> = { readonly [Key in keyof Required<T>]: Schema<T[Key]> };

export type AnyFields = Readonly<Record<string, Schema>>;

/** Adds a check that returns what is wrong, if anything. */
export function checked<T>(schema: Schema<T>, problem: (value: T) => string | undefined): Schema<T> {
  return schema.check((payload) => {
    const message = problem(payload.value);
    if (message !== undefined) payload.issues.push({ code: 'custom', message, input: payload.value });
  });
}

/** An object with these fields and no others. */
export function object<T>(fields: Fields<T>): Schema<T> {
  return z.strictObject(fields as AnyFields) as Schema as Schema<T>;
}

export function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  return z.optional(schema);
}

export function nullable<T>(schema: Schema<T>): Schema<T | null> {
  return z.nullable(schema);
}

export function list<T>(item: Schema<T>): Schema<T[]> {
  return z.array(item);
}

export function filledList<T>(item: Schema<T>): Schema<T[]> {
  return z.array(item).check(z.minLength(1));
}

export function record<T>(key: Schema<string>, value: Schema<T>): Schema<Record<string, T>> {
  return z.record(key as z.ZodMiniString, value);
}

export function number(min: number, max: number): Schema<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> {
  return z.int().check(z.gte(min), z.lte(max));
}

export function oneOf<const T extends string>(values: readonly T[]): Schema<T> {
  return z.enum(values);
}

/** One of a set of names, with a suggestion when it is not. */
export function reference(noun: string, known: readonly string[]): Schema<string> {
  const names = new Set(known);
  return checked(text, (value) => (names.has(value) ? undefined : unknownName(noun, value, known)));
}

/** Why a name cannot be used. Names become keys of plain objects, so those that objects already have are out. */
export function nameProblem(value: string): string | undefined {
  if (value === '') return 'a name cannot be empty';
  if (value.length > LIMITS.nameLength) return `a name has at most ${LIMITS.nameLength} characters`;
  return value in Object.prototype ? `the name ${quote(value)} is reserved; choose another` : undefined;
}

const FARTHEST = 1_000_000_000;

export const text: Schema<string> = z.string();
export const name: Schema<string> = checked(text, nameProblem);
export const flag: Schema<boolean> = z.boolean();
export const anyNumber: Schema<number> = z.number();
export const id: Schema<number> = z.int();
export const amount: Schema<number> = whole(0, LIMITS.amount);
export const duration: Schema<number> = number(0, 1_000_000);
export const percent: Schema<number> = whole(0, 1000);
export const distance: Schema<number> = whole(0, LIMITS.mapSide);

export const column: Schema<number> = whole(-FARTHEST, FARTHEST);
const side: Schema<number> = whole(1, LIMITS.mapSide);
export const coordinate: Schema<number> = number(-FARTHEST, FARTHEST);
export const cell: Schema<Cell> = object<Cell>({ x: column, y: column });
export const point: Schema<Point> = object<Point>({ x: coordinate, y: coordinate });
export const cellOrRect: Schema<Cell | Rect> = z.union([
  cell,
  object<Rect>({ x: column, y: column, width: side, height: side }),
]);

export const json: Schema<Json> = z.unknown().check((payload) => {
  const problem = findJsonProblem(payload.value, LIMITS.dataSize);
  if (!problem) return;
  payload.issues.push({
    code: 'custom',
    message: problem.message,
    path: [...problem.path],
    input: undefined,
  });
}) as Schema<Json>;

export const jsonObject: Schema<JsonObject> = checked(json, (value) =>
  isRecord(value) ? undefined : 'expected an object',
) as Schema<JsonObject>;
