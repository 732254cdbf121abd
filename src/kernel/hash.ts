import { FrozenJson } from '../content/json.js';
import type { Table } from './state.js';

const LOW_SEED = 0x1b87_3593;
const HIGH_SEED = 0x6a09_e667;
const bits = new DataView(new ArrayBuffer(8));

function mix(state: number, word: number): number {
  let mixed = Math.imul(state ^ word, 0x85eb_ca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2_ae35);
  return ((mixed ^ (mixed >>> 13)) + 0x3c6e_f372) | 0;
}

/** A 32-bit digest of JSON. The order of an object's keys does not matter, and `undefined` fields are absent. */
function digest(state: number, value: unknown): number {
  if (typeof value === 'number') {
    if ((value | 0) === value) return mix(mix(state, 1), value);
    bits.setFloat64(0, value);
    return mix(mix(mix(state, 2), bits.getInt32(0)), bits.getInt32(4));
  }
  if (typeof value === 'string') {
    let next = mix(state, 3);
    for (let at = 0; at < value.length; at++) next = mix(next, value.charCodeAt(at));
    return mix(next, value.length);
  }
  if (typeof value !== 'object' || value === null) return mix(state, value === null ? 4 : value ? 5 : 6);
  if (value instanceof FrozenJson) return digestShared(state, value);
  if (Array.isArray(value)) return mix(value.reduce(digest, mix(state, 7)), value.length);
  let sum = 0;
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) sum = (sum + digest(digest(state, key), field)) | 0;
  }
  return mix(mix(state, 8), sum);
}

/** A value up to this size is digested again more quickly than it is looked up. */
const SMALL_JSON = 32;
const MOST_REMEMBERED = 16;
const remembered = new WeakMap<FrozenJson, Map<number, number>>();

/** The digest of the value inside. A building's row starts it from one state every time, so it is remembered. */
function digestShared(state: number, json: FrozenJson): number {
  if (json.size <= SMALL_JSON) return digest(state, json.value);
  const known = remembered.get(json) ?? new Map<number, number>();
  const result = known.get(state) ?? digest(state, json.value);
  if (known.size >= MOST_REMEMBERED) known.clear();
  remembered.set(json, known.set(state, result));
  return result;
}

function hex(low: number, high: number): string {
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A 64-bit digest of JSON, as 16 hexadecimal digits. It detects accidents, not forgery. */
export function hashJson(value: unknown): string {
  return hex(digest(LOW_SEED, value), digest(HIGH_SEED, value));
}

/**
 * The sum of a digest of every saved row. The first reading adds up all rows; from then on each kept write
 * adjusts the sum. A world whose hash nobody reads pays nothing.
 */
export class StateHash {
  private low = 0;
  private high = 0;
  private unstarted: (() => void)[] = [];

  /** Includes a table. `encode` gives a row as JSON, or `undefined` for one that counts as absent. */
  follow<Key extends string | number, Row>(
    name: string,
    table: Table<Key, Row>,
    encode: (row: Row) => unknown,
  ): void {
    const lowSeed = digest(LOW_SEED, name);
    const highSeed = digest(HIGH_SEED, name);
    const count = (key: Key, row: Row | undefined, sign: number): void => {
      const value = row === undefined ? undefined : encode(row);
      if (value === undefined) return;
      this.low = (this.low + sign * digest(digest(lowSeed, key), value)) | 0;
      this.high = (this.high + sign * digest(digest(highSeed, key), value)) | 0;
    };
    this.unstarted.push(() => {
      table.forEach((row: Row | undefined, key: Key) => {
        count(key, row, 1);
      });
      table.kept = (key: Key, before: Row | undefined, after: Row | undefined): void => {
        count(key, before, -1);
        count(key, after, 1);
      };
    });
  }

  read(): string {
    for (const start of this.unstarted) start();
    this.unstarted = [];
    return hex(this.low, this.high);
  }
}
