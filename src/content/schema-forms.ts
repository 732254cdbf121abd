import { quote } from './faults.js';
import { isRecord } from './json.js';
import { describeValue, expected, type Finding, fail, readPart, type Schema } from './parse.js';
import { closestName, unknownName } from './suggest.js';

/** A schema for each field of `T`, so that the compiler keeps a type and its checks in step. */
export type Fields<T> = { readonly [Key in keyof Required<T>]: Schema<T[Key]> };

export type AnyFields = Readonly<Record<string, Schema>>;

/** Reading a list or object stops past this many faults, so that a huge bad input is refused quickly. */
const MOST_FINDINGS = 10_000;

export const anything: Schema = { form: { type: 'any' }, read: (value) => value };

export const text: Schema<string> = {
  form: { type: 'string' },
  read: (value, found) => (typeof value === 'string' ? value : expected(found, 'text', value)),
};

export const flag: Schema<boolean> = {
  form: { type: 'boolean' },
  read: (value, found) => (typeof value === 'boolean' ? value : expected(found, 'true or false', value)),
};

function numeric(type: 'number' | 'integer', min: number, max: number): Schema<number> {
  const [isOfType, what] =
    type === 'number' ? [Number.isFinite, 'a number'] : [Number.isInteger, 'a whole number'];
  return {
    form: { type, min, max },
    read(value, found) {
      if (typeof value !== 'number' || !isOfType(value)) return expected(found, what, value);
      if (value < min) return fail(found, `must be at least ${min}, not ${value}`);
      // Adding zero turns negative zero, which a save would not keep, into zero.
      return value > max ? fail(found, `must be at most ${max}, not ${value}`) : value + 0;
    },
  };
}

export function number(min: number, max: number): Schema<number> {
  return numeric('number', min, max);
}

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): Schema<number> {
  return numeric('integer', min, max);
}

export function oneOf<const T extends string>(values: readonly T[]): Schema<T> {
  return {
    form: { type: 'enum', values },
    read: (value, found) =>
      values.includes(value as T) ? (value as T) : expected(found, values.map(quote).join(' or '), value),
  };
}

/** Adds a check that returns what is wrong, if anything. It sees only values that are otherwise sound. */
export function checked<T>(schema: Schema<T>, problem: (value: T) => string | undefined): Schema<T> {
  return {
    form: schema.form,
    read(value, found) {
      const before = found.length;
      const result = schema.read(value, found);
      const message = found.length === before ? problem(result) : undefined;
      return message === undefined ? result : fail(found, message);
    },
  };
}

export function optional<T>(inner: Schema<T>): Schema<T | undefined> {
  return {
    form: { type: 'optional', inner },
    read: (value, found) => (value === undefined ? value : inner.read(value, found)),
  };
}

export function nullable<T>(inner: Schema<T>): Schema<T | null> {
  return {
    form: { type: 'nullable', inner },
    read: (value, found) => (value === null ? value : inner.read(value, found)),
  };
}

/** A list that is too long is refused before any of it is read. */
export function list<T>(item: Schema<T>, max = Number.POSITIVE_INFINITY, min = 0): Schema<T[]> {
  return {
    form: { type: 'list', item, min, max },
    read(value, found) {
      if (!Array.isArray(value)) return expected(found, 'a list', value);
      if (min === max && value.length !== min)
        return fail(found, `needs ${min} entries, not ${value.length}`);
      if (value.length < min) return fail(found, 'is empty; add an entry, or leave it out');
      if (value.length > max) return fail(found, `has too many entries; the limit is ${max}`);
      const items: T[] = [];
      for (let at = 0; at < value.length && found.length < MOST_FINDINGS; at++) {
        items.push(readPart(item, value[at], at, found));
      }
      return items;
    },
  };
}

export function filledList<T>(item: Schema<T>): Schema<T[]> {
  return list(item, Number.POSITIVE_INFINITY, 1);
}

export function pair<T>(item: Schema<T>): Schema<[T, T]> {
  return list(item, 2, 2) as Schema<[T, T]>;
}

export function record<T>(key: Schema<string>, item: Schema<T>): Schema<Record<string, T>> {
  return {
    form: { type: 'record', value: item },
    read(value, found) {
      if (!isRecord(value)) return expected(found, 'an object', value);
      const items: Record<string, T> = {};
      for (const name in value) {
        if (value[name] === undefined || found.length >= MOST_FINDINGS) continue;
        if (name === '__proto__')
          return fail(found, 'the name "__proto__" is reserved; choose another', name);
        readPart(key, name, name, found);
        items[name] = readPart(item, value[name], name, found);
      }
      return items;
    },
  };
}

function unknownField(key: string, fields: AnyFields): string {
  const known = Object.keys(fields);
  const form = fields.properties?.form;
  // A modifier's `properties` are a record of changes, and no place for the game's own fields.
  const takesOwnFields = form?.type === 'optional' && form.inner.form.type !== 'record';
  if (!takesOwnFields || closestName(key, known) !== undefined) return unknownName('field', key, known);
  if (key.includes(':')) return `no field ${quote(key)}; pass the feature that defines it in "features"`;
  return `no field ${quote(key)}; put the game's own fields under "properties"`;
}

/** An object with these fields and no others. Only the keys that are given cost any time. */
export function object<T>(fields: Fields<T>): Schema<T> {
  const entries = Object.entries(fields as AnyFields).map(([key, schema]) => ({
    key,
    schema,
    needed: schema.form.type !== 'optional',
  }));
  const entryOf = new Map(entries.map((entry) => [entry.key, entry]));
  const needed = entries.filter((entry) => entry.needed);
  return {
    form: { type: 'object', fields: fields as AnyFields },
    read(value, found) {
      if (!isRecord(value)) return expected(found, 'an object', value);
      const result: Record<string, unknown> = {};
      let missing = needed.length;
      for (const key in value) {
        const given = value[key];
        if (given === undefined || found.length >= MOST_FINDINGS) continue;
        const entry = entryOf.get(key);
        if (entry) result[key] = readPart(entry.schema, given, key, found);
        else if (Object.hasOwn(value, key)) fail(found, unknownField(key, fields as AnyFields), key);
        if (entry?.needed) missing--;
      }
      // A class's getters are not among its keys, so a missing field is still looked up.
      for (const { key, schema } of missing > 0 ? needed : []) {
        if (!(key in result)) result[key] = readPart(schema, value[key], key, found);
      }
      return result as T;
    },
  };
}

/** One of several forms. `choose` picks the one that a value means, or adds a fault and picks none. */
export function union<T>(
  options: readonly Schema<T>[],
  choose: (value: unknown, found: Finding[]) => Schema<T> | undefined,
): Schema<T> {
  return {
    form: { type: 'union', options },
    read: (value, found) => choose(value, found)?.read(value, found) as T,
  };
}

/** One of several objects, told apart by which key it has. The first key that is there decides. */
export function byKey<T>(options: Readonly<Record<string, Schema<T>>>): Schema<T> {
  const keys = Object.keys(options);
  return union(Object.values(options), (value, found) => {
    const key = isRecord(value) ? keys.find((candidate) => candidate in value) : undefined;
    if (key !== undefined) return options[key];
    return fail(
      found,
      `expected an object with ${keys.map(quote).join(' or ')}, not ${describeValue(value)}`,
    );
  });
}

/** A value that is not text, or else one special word. */
export function orWord<T, const Word extends string>(usual: Schema<T>, word: Word): Schema<T | Word> {
  const special = oneOf([word]);
  return union<T | Word>([usual, special], (value) => (typeof value === 'string' ? special : usual));
}
