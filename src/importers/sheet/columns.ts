import { type Catalog, fieldsFor } from '../../content/catalog.js';
import { isRecord } from '../../content/json.js';
import type { Schema } from '../../content/schema.js';
import { looseName } from '../loose-name.js';
import { openFields } from '../open-content.js';

/** What a column sets in each kind. */
export interface Column {
  readonly field: string;
  /** The resource or property within the field. */
  readonly key?: string;
  /** `any` is a property, whose type is told from the catalog, or else from its text. */
  readonly type: 'number' | 'string' | 'boolean' | 'any';
  /** A property's values in the catalog. */
  readonly examples?: readonly unknown[];
}

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  buildTime: ['time', 'construction time'],
  health: ['hp', 'hit points'],
  armor: ['armour'],
  cost: ['costs', 'price'],
  yields: ['yield'],
};
const KIND_HEADINGS = ['kind', 'building', 'id', 'key', 'name'];

/** A heading without its letter case, separators or a unit in brackets. */
function headingKey(heading: string): string {
  return looseName(
    heading.replace(/[([]\s*(s|secs?|seconds|turns)\s*[)\]]$/i, '').replace(/[.:/()[\]]/g, ''),
  );
}

/** The column that names each row's kind, or -1. */
export function findKindColumn(headings: readonly string[]): number {
  const keys = headings.map(headingKey);
  return KIND_HEADINGS.map((name) => keys.indexOf(name)).find((index) => index >= 0) ?? -1;
}

export function isNoteHeading(heading: string): boolean {
  return /^(#|\/\/|(notes?|comments?|remarks?)$)/i.test(heading);
}

function typeOf({ form }: Schema): string {
  if (form.type === 'optional') return typeOf(form.inner);
  return form.type === 'integer' ? 'number' : form.type;
}

/** The headings that a sheet for one catalog may have. They follow the catalog's own schema. */
export class Columns {
  /** One way to write each, for suggestions. */
  readonly headings: string[] = [];
  private readonly byKey = new Map<string, Column>();

  constructor(catalog: Partial<Catalog>) {
    const resources = catalog.resources ?? [];
    for (const [field, schema] of Object.entries(fieldsFor('kind', openFields()))) {
      const type = typeOf(schema);
      const names = [field, ...(OTHER_NAMES[field] ?? [])];
      if (type === 'number' || type === 'string' || type === 'boolean') this.add(names, { field, type });
      if (type !== 'record') continue;
      for (const key of resources) {
        const headings = names.flatMap((name) => [`${name} ${key}`, `${key} ${name}`]);
        this.add(headings, { field, key, type: 'number' });
      }
    }
    for (const key of resources) this.add([key], { field: 'cost', key, type: 'number' });
    const examplesOf = new Map<string, unknown[]>();
    for (const kind of Object.values(catalog.buildings ?? {})) {
      const properties = 'properties' in kind && isRecord(kind.properties) ? kind.properties : {};
      for (const [key, value] of Object.entries(properties)) {
        if (!examplesOf.has(key)) examplesOf.set(key, []);
        examplesOf.get(key)?.push(value);
      }
    }
    for (const [key, examples] of examplesOf) {
      for (const heading of [key, `properties.${key}`]) {
        this.add([heading], { field: 'properties', key, type: 'any', examples });
      }
    }
  }

  find(heading: string): Column | undefined {
    const key = /^properties\.(.+)$/i.exec(heading)?.[1];
    const isNew = key !== undefined && !(key in Object.prototype);
    return (
      this.byKey.get(headingKey(heading)) ??
      (isNew ? { field: 'properties', key, type: 'any', examples: [] } : undefined)
    );
  }

  private add(headings: readonly string[], column: Column): void {
    const free = headings.filter((heading) => !this.byKey.has(headingKey(heading)));
    for (const heading of free) this.byKey.set(headingKey(heading), column);
    this.headings.push(...free.slice(0, 1));
  }
}
