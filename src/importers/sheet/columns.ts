import { type Catalog, fieldsFor } from '../../content/catalog.js';
import { inheritanceFields } from '../../content/inheritance.js';
import { isRecord } from '../../content/json.js';
import * as s from '../../content/schema.js';
import { networkNames } from '../../features/networks/fields.js';
import { looseName } from '../loose-name.js';
import { openFields } from '../open-content.js';
import { findPlainField, formsOf, type PlainField } from './field-paths.js';

/** What a column sets in each kind. */
export interface Column extends Omit<PlainField, 'type'> {
  /** `any` is a property, whose type is told from the catalog, or else from its text. */
  readonly type: PlainField['type'] | 'any';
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
/** These fields keep a heading that is also a resource or property. Any other gives way, so that no sheet changes meaning. */
const FIRST_FIELDS =
  `name description category sprite ghostSprite layer spacing needsTile walkable cost placeable pasteable
  movable rotatable demolishable configurable demolishRefund variantGroup buildTime health armor connects replaceGroup
  yields terrainYields door moveCost sight`.split(/\s+/);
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

/** Each property of a catalog's kinds, with its values. */
function propertiesIn({ buildings }: Catalog): Map<string, unknown[]> {
  const examplesOf = new Map<string, unknown[]>();
  for (const kind of Object.values(buildings)) {
    const properties = 'properties' in kind && isRecord(kind.properties) ? kind.properties : {};
    for (const [key, value] of Object.entries(properties)) {
      if (!examplesOf.has(key)) examplesOf.set(key, []);
      examplesOf.get(key)?.push(value);
    }
  }
  return examplesOf;
}

function fieldNamesIn(schema: s.Schema): string[] {
  return formsOf(schema).flatMap((form) => {
    if (form.type === 'record') return fieldNamesIn(form.value);
    return form.type === 'object' ? Object.keys(form.fields) : [];
  });
}

/** The headings that a sheet for one catalog may have. They follow the catalog's own schema. */
export class Columns {
  /** One way to write each, for suggestions. */
  readonly headings: string[] = [];
  private readonly byKey = new Map<string, Column>();
  private readonly fields: s.AnyFields = { ...inheritanceFields(s.name), ...fieldsFor('kind', openFields()) };
  private readonly kind = s.object(this.fields);
  /** The keys that a record within a kind may have. */
  private readonly keys: readonly string[];

  constructor(private readonly catalog: Catalog) {
    const properties = propertiesIn(catalog);
    const networks = networkNames(catalog);
    this.keys = [...catalog.resources, ...networks, ...properties.keys()];
    const fields = Object.keys(this.fields);
    for (const field of FIRST_FIELDS) this.addField(field);
    for (const key of catalog.resources) this.add([key], { path: ['cost', key], type: 'number' });
    for (const [key, examples] of properties) {
      for (const heading of [key, `properties.${key}`])
        this.add([heading], { path: ['properties', key], type: 'any', examples });
    }
    for (const field of fields.filter((name) => !FIRST_FIELDS.includes(name))) this.addField(field);
    for (const part of fieldNamesIn(this.fields.networks as s.Schema)) {
      for (const name of networks) this.addPath([`${name} ${part}`], ['networks', name, part]);
    }
  }

  find(heading: string): Column | undefined {
    const key = /^properties\.(.+)$/i.exec(heading)?.[1];
    const isNew = key !== undefined && !(key in Object.prototype);
    const steps = heading.split(/[.[\]]/).filter((step) => step.trim() !== '');
    return (
      this.byKey.get(headingKey(heading)) ??
      (isNew
        ? { path: ['properties', key], type: 'any', examples: [] }
        : findPlainField(this.kind, steps, this.keys))
    );
  }

  /** Adds a field's own heading, or those of its resources or parts. */
  private addField(field: string): void {
    const names = [field, ...(OTHER_NAMES[field] ?? [])];
    const schema = this.fields[field] as s.Schema;
    this.addPath(names, [field]);
    const isRecordField = formsOf(schema).some(({ type }) => type === 'record');
    for (const key of isRecordField ? this.catalog.resources : fieldNamesIn(schema)) {
      const headings = names.flatMap((name) => [`${name} ${key}`, `${key} ${name}`]);
      this.addPath(headings, [field, key]);
    }
  }

  private addPath(headings: readonly string[], steps: readonly string[]): void {
    const column = findPlainField(this.kind, steps, this.keys);
    if (column) this.add(headings, column);
  }

  private add(headings: readonly string[], column: Column): void {
    const free = headings.filter((heading) => !this.byKey.has(headingKey(heading)));
    for (const heading of free) this.byKey.set(headingKey(heading), column);
    this.headings.push(...free.slice(0, 1));
  }
}
