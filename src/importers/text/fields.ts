import { ContentError, formatPath, type Path, quote } from '../../content/faults.js';
import { isRecord } from '../../content/json.js';
import { IMPORT_LIMITS } from '../limits.js';
import { locateFaults } from './locate.js';
import type { Source } from './source.js';

/** Where an object that was made from an XML element starts in the text. */
export const OFFSET = Symbol('offset');

/** An object in an editor's file. Each getter checks its field, and fails with the field's place. */
export class Fields {
  private readonly values: Record<string | symbol, unknown>;

  constructor(
    value: unknown,
    readonly source: Source,
    private readonly path: Path = [],
  ) {
    this.values = isRecord(value) ? value : {};
    if (!isRecord(value)) this.fail('expected an object');
  }

  keys(): string[] {
    return Object.keys(this.values);
  }

  /** The field as it stands. Null counts as absent. */
  raw(key: string): unknown {
    return Object.hasOwn(this.values, key) ? (this.values[key] ?? undefined) : undefined;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  /** Whether the field is written at all, even as null. */
  mentions(key: string): boolean {
    return Object.hasOwn(this.values, key) && this.values[key] !== undefined;
  }

  text(key: string, fallback?: string): string {
    const value = this.required(key, fallback);
    if (typeof value !== 'string' && typeof value !== 'number') this.fail('expected text', key);
    return String(value);
  }

  choice<T extends string>(key: string, choices: readonly T[], fallback?: T): T {
    const value = this.text(key, fallback);
    const choice = choices.find((known) => known === value.trim().toLowerCase());
    if (choice !== undefined) return choice;
    const supported = choices.filter((known) => known !== '').join(', ');
    return this.fail(`${quote(value)} is not supported; use one of ${supported}`, key);
  }

  /** Null gets no fallback here, since it is what a script writes for a number that went wrong. */
  number(key: string, fallback?: number): number {
    const value = this.mentions(key) ? this.values[key] : this.required(key, fallback);
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    if (typeof number !== 'number' || !(Math.abs(number) <= 2 ** 32)) this.fail('expected a number', key);
    return number;
  }

  integer(key: string, min: number, max: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (!Number.isInteger(value) || value < min || value > max) {
      this.fail(`expected a whole number from ${min} to ${max}, not ${value}`, key);
    }
    return value;
  }

  flag(key: string): boolean {
    const value = this.raw(key);
    return value === true || value === 1 || (typeof value === 'string' && /^(1|true)$/i.test(value));
  }

  /** The items of a list, of which an absent list has none. */
  items(key: string): readonly unknown[] {
    const value = this.raw(key) ?? [];
    return Array.isArray(value) ? value : this.fail('expected a list', key);
  }

  children(key: string): Fields[] {
    const items = this.items(key);
    this.source.entries += items.length;
    if (this.source.entries > IMPORT_LIMITS.entries) {
      this.source.fail(`is too large: the limit is ${IMPORT_LIMITS.entries} layers, objects and the like`);
    }
    return items.map((item, index) => new Fields(item, this.source, [...this.path, key, index]));
  }

  child(key: string): Fields {
    return new Fields(this.required(key), this.source, [...this.path, key]);
  }

  fail(message: string, key?: string): never {
    const offset = this.values[OFFSET];
    if (typeof offset === 'number') this.source.fail(message, offset, key);
    const path = formatPath(key === undefined ? this.path : [...this.path, key]);
    throw new ContentError(this.source.subject, locateFaults(this.source, [{ path, message }]));
  }

  private required(key: string, fallback?: unknown): unknown {
    return this.raw(key) ?? fallback ?? this.fail('is missing', key);
  }
}
