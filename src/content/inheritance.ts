import { Ancestry } from './ancestry.js';
import { type Path, quote } from './faults.js';
import { isRecord, stringsIn } from './json.js';
import type { Finding } from './parse.js';
import * as s from './schema.js';

/** How a kind takes fields from others. */
export interface InheritanceFields<Parent extends string = string> {
  /**
   * The kinds whose fields it starts from, later ones winning.
   *
   * Its `rules`, `tags`, `adjacency` and `modifiers` follow theirs, and a rule with the `id` of an inherited rule
   * replaces that rule. `cost`, `yields`, `capacity`, `networks`, `properties` and a feature's `amounts` merge by
   * key, one level deep. Any of `size`, `footprint`, `shape` and `needsTile: false` replaces all four. Other fields
   * replace, `name` included.
   *
   * An ancestor that two parents share gives its fields once, before both. A kind does not count as its parents. A
   * cycle, or a chain of more than 32, is a fault. A fault is reported once, where the field is written.
   */
  readonly extends?: Parent | readonly Parent[];
  /** Makes it only something to extend: no world has it as a kind. The default is false. */
  readonly abstract?: boolean;
}

type Entry = Readonly<Record<string, unknown>>;

const APPENDED: readonly string[] = ['rules', 'tags', 'adjacency', 'modifiers'];

export function inheritanceFields(parent: s.Schema<string>): s.Fields<InheritanceFields> {
  const parents = s.list(parent);
  const either = s.union<string | string[]>([parent, parents], (value) =>
    Array.isArray(value) ? parents : parent,
  );
  return { extends: s.optional(either), abstract: s.optional(s.flag) };
}

export function isAbstract(kind: unknown): boolean {
  return isRecord(kind) && kind.abstract === true;
}

/** The fields that each say what room a kind takes, so that giving one replaces the others. */
function roomFields(entry: Entry): string[] {
  const given = ['size', 'footprint', 'shape'].filter((field) => entry[field] !== undefined);
  return entry.needsTile === false ? [...given, 'needsTile'] : given;
}

/** What makes an item of an appended list the same as an inherited one, if anything does: a tag's name, a rule's `id`. */
function identityOf(item: unknown): unknown {
  return isRecord(item) ? item.id : item;
}

/** A kind with all that it inherits. */
class Heir {
  /** An empty `extends` is left, which says that the order of its rules is not the one written. */
  readonly fields: Record<string, unknown> = { extends: [] };
  /** By field: the kind that last wrote it. */
  private readonly writers = new Map<unknown, string>();
  /** By field, then by key or index: where each part of a merged field was written. */
  private readonly parts = new Map<unknown, Map<unknown, Path>>();

  add(writer: string, entry: Entry, records: ReadonlySet<string>): void {
    if (roomFields(entry).length > 0) for (const field of roomFields(this.fields)) delete this.fields[field];
    for (const [field, value] of Object.entries(entry)) {
      if (field === 'extends' || field === 'abstract') continue;
      this.writers.set(field, writer);
      if (APPENDED.includes(field)) this.append(writer, field, value as unknown[]);
      else if (records.has(field)) this.merge(writer, field, value as Entry);
      else this.fields[field] = value;
    }
  }

  /** Where a path within the kind was written, starting with the writer's key. */
  originOf([field, key, ...rest]: Path): Path | undefined {
    const part = this.parts.get(field)?.get(key);
    if (part) return [...part, ...rest];
    const writer = this.writers.get(field);
    if (writer === undefined) return undefined;
    return [writer, field, key, ...rest].filter((step) => step !== undefined);
  }

  private partsOf(field: string): Map<unknown, Path> {
    if (!this.parts.has(field)) this.parts.set(field, new Map());
    return this.parts.get(field) as Map<unknown, Path>;
  }

  private merge(writer: string, field: string, record: Entry): void {
    this.fields[field] = Object.assign(this.fields[field] ?? {}, record);
    for (const key of Object.keys(record)) this.partsOf(field).set(key, [writer, field, key]);
  }

  private append(writer: string, field: string, items: readonly unknown[]): void {
    this.fields[field] ??= [];
    const list = this.fields[field] as unknown[];
    const inherited = new Map(list.map((item, at) => [identityOf(item), at]));
    inherited.delete(undefined);
    items.forEach((item, index) => {
      const at = inherited.get(identityOf(item)) ?? list.length;
      list[at] = item;
      this.partsOf(field).set(at, [writer, field, index]);
    });
  }
}

/** Works out what the kinds of a catalog inherit, and remembers where each part was written. */
export class Inheritance {
  /** Cycles, and chains that are too long. */
  readonly findings: Finding[];
  private readonly ancestry: Ancestry;
  private readonly records: ReadonlySet<string>;
  private readonly heirs = new Map<unknown, Heir>();

  /** `kinds` may be faulty. `fields` are the schemas of a kind's fields. */
  constructor(
    private readonly kinds: Readonly<Record<string, unknown>>,
    fields: s.AnyFields,
  ) {
    const parents = new Map<string, string[]>();
    for (const [name, kind] of Object.entries(kinds)) {
      if (isRecord(kind) && kind.extends !== undefined) parents.set(name, stringsIn([kind.extends].flat()));
    }
    this.ancestry = new Ancestry(parents);
    this.findings = this.ancestry.badLinks.map(({ name, index, message }) => ({
      path: ['buildings', name, 'extends', ...(Array.isArray((kinds[name] as Entry).extends) ? [index] : [])],
      message,
    }));
    const isRecordField = ({ form }: s.Schema): boolean =>
      form.type === 'optional' ? isRecordField(form.inner) : form.type === 'record';
    const records = Object.entries(fields).filter(([, schema]) => isRecordField(schema));
    this.records = new Set(['properties', ...records.map(([field]) => field)]);
  }

  /** The kinds that give a kind its fields, in the order that they do, ending with itself. */
  lineOf(kind: string): string[] {
    return this.ancestry.lineOf(kind);
  }

  mergesByKey(field: string): boolean {
    return this.records.has(field);
  }

  /** A kind with all that it inherits. Every kind of its line must be sound. */
  resolve(kind: string): object {
    const line = this.lineOf(kind);
    if (line.length === 1) return this.kinds[kind] as object;
    const heir = new Heir();
    for (const writer of line) heir.add(writer, this.kinds[writer] as Entry, this.records);
    this.heirs.set(kind, heir);
    return heir.fields;
  }

  /**
   * Moves findings about resolved kinds to where the fields were written. What several heirs share is given once, and
   * names them unless it is true of the writer too. One about a whole kind follows its `field`, if it has one.
   */
  trace<T extends { readonly path: Path; readonly message: string; readonly field?: string }>(
    findings: readonly T[],
  ): T[] {
    if (this.heirs.size === 0) return [...findings];
    const traced = new Map<string, { finding: T; kinds: unknown[] }>();
    for (const finding of findings) {
      const { path, message, field } = finding;
      const [part, kind, ...within] = path;
      const heir = part === 'buildings' ? this.heirs.get(kind) : undefined;
      const origin = field === undefined ? heir?.originOf(within) : heir?.originOf([field])?.slice(0, 1);
      const written = origin ? ['buildings', ...origin] : path;
      const key = JSON.stringify([written, message]);
      if (!traced.has(key)) traced.set(key, { finding: { ...finding, path: written }, kinds: [] });
      traced.get(key)?.kinds.push(kind);
    }
    return [...traced.values()].map(({ finding, kinds }) => {
      if (kinds.includes(finding.path[1])) return finding;
      const others = kinds.length > 1 ? ` and ${kinds.length - 1} more` : '';
      return { ...finding, message: `${finding.message} (inherited by ${quote(String(kinds[0]))}${others})` };
    });
  }
}
