import type * as z from 'zod/mini';
import { type Faults, type Path, quote } from './faults.js';
import type { Schema } from './schema.js';
import { closestName, unknownName } from './suggest.js';

type ZodIssue = z.core.$ZodIssue;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

const MOST_UNKNOWN_KEYS = 50;

/** Checks a value. When it is bad, adds every fault below `path` and gives `undefined`. */
export function parse<T>(schema: Schema<T>, value: unknown, faults: Faults, path: Path = []): T | undefined {
  const quick = schema.safeParse(value);
  if (quick.success) return quick.data;
  // Wording the faults needs a slower parse, which good input never pays for.
  const { error } = schema.safeParse(value, { error: explain });
  addIssues((error ?? quick.error).issues, faults, path);
  return undefined;
}

function addIssues(issues: readonly ZodIssue[], faults: Faults, base: Path): void {
  for (const issue of issues) {
    const path = [...base, ...issue.path];
    if (issue.code === 'invalid_key') {
      addIssues(issue.issues, faults, path);
    } else if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      addIssues(likeliestBranch(issue.errors), faults, path);
    } else if (issue.code === 'unrecognized_keys') {
      issue.message.split('\n').forEach((line, index) => {
        faults.add([...path, issue.keys[index] ?? ''], line);
      });
    } else {
      faults.add(path, issue.message);
    }
  }
}

/** Of the forms that a value may take, the one that it came closest to. */
function likeliestBranch(branches: readonly ZodIssue[][]): ZodIssue[] {
  const badness = (issues: ZodIssue[]): number =>
    issues.reduce((sum, issue) => sum + (issue.path.length === 0 ? 100 : 1), 0);
  return branches.reduce((best, branch) => (badness(branch) < badness(best) ? branch : best));
}

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

function explain(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type': {
      const expected = TYPE_NAMES[issue.expected] ?? 'a value';
      if (issue.input === undefined) return `is missing; add ${expected}`;
      return `expected ${expected}, not ${describe(issue.input)}`;
    }
    case 'too_small':
      return issue.origin === 'array'
        ? `needs at least ${issue.minimum} ${issue.minimum === 1 ? 'entry' : 'entries'}`
        : `must be at least ${issue.minimum}, not ${describe(issue.input)}`;
    case 'too_big':
      return issue.origin === 'array'
        ? `has too many entries; the limit is ${issue.maximum}`
        : `must be at most ${issue.maximum}, not ${describe(issue.input)}`;
    case 'invalid_value':
      return `expected ${issue.values.map(describe).join(' or ')}, not ${describe(issue.input)}`;
    case 'unrecognized_keys':
      return explainUnknownKeys(issue.keys, Object.keys((issue.inst as z.ZodMiniObject).shape ?? {}));
    case 'invalid_union':
      return explainUnknownVariant(issue);
    default:
      return 'is not valid';
  }
}

/** One line for each key. */
function explainUnknownKeys(keys: readonly string[], known: readonly string[]): string {
  const lines = keys.slice(0, MOST_UNKNOWN_KEYS).map((key) => {
    if (known.includes('properties') && closestName(key, known) === undefined) {
      return `no field ${quote(key)}; put the game's own fields under "properties"`;
    }
    return unknownName('field', key, known);
  });
  return lines.join('\n');
}

/** For a union told apart by one field, such as a rule's `rule`. */
function explainUnknownVariant(issue: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string {
  const key = issue.discriminator;
  if (key === undefined) return 'is not valid';
  const given = (issue.input as Record<string, unknown>)[key];
  if (typeof given !== 'string') return `is missing; name a ${key}`;
  const known = (issue.inst as z.ZodMiniDiscriminatedUnion)._zod.propValues[key] ?? [];
  return unknownName(key, given, [...known].map(String));
}
