import type { Names } from '../../content/catalog.js';
import type { Json } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Amounts } from '../../kernel/report.js';
import type { Cell, Rect } from '../../space/cell.js';

/**
 * The types that a parameter of a game's own command or rule may have, each with its value. Add `[]` for a list, then
 * `?` if it is optional. `kind`, `terrain`, `resource` and `tag` must be names in the catalog.
 */
export interface ParamValues {
  number: number;
  integer: number;
  /** Whole, and not negative. */
  count: number;
  boolean: boolean;
  string: string;
  kind: string;
  terrain: string;
  resource: string;
  tag: string;
  /** Whole amounts by resource, as a `cost` is. */
  amounts: Amounts;
  json: Json;
  cell: Cell;
  /** A list of cells and blocks. */
  area: readonly (Cell | Rect)[];
  player: string;
  /** The id of a building. */
  building: number;
  /** The id of a building that the sender owns. */
  'own-building': number;
}

/** A sort of parameter. Add `[]` for a list, then `?` if it may be left out: `'terrain[]?'`. */
export type ParamType = `${keyof ParamValues}${'' | '[]'}${'' | '?'}`;

/** The value that a catalog or a command gives for a `ParamType`. */
export type ParamValue<Type> = Type extends `${infer Given}?`
  ? ParamValue<Given> | undefined
  : Type extends `${infer Item}[]`
    ? readonly ParamValue<Item>[]
    : ParamValues[Type & keyof ParamValues];

/** A `ParamType`, taken apart. */
export interface Param {
  readonly sort: keyof ParamValues;
  readonly isList: boolean;
  readonly isOptional: boolean;
}

const parts: s.Schema<readonly (Cell | Rect)[]> = s.list(s.cellOrRect);
const onePart: typeof parts = {
  form: s.cellOrRect.form,
  read: (value, found) => [s.cellOrRect.read(value, found)],
};

const SCHEMAS: Readonly<Record<keyof ParamValues, (names: Names) => s.Schema>> = {
  number: () => s.anyNumber,
  integer: () => s.id,
  count: () => s.whole(0),
  boolean: () => s.flag,
  string: () => s.text,
  kind: ({ kind }) => kind,
  terrain: ({ terrain }) => terrain,
  resource: ({ resource }) => resource,
  tag: ({ tag }) => tag,
  amounts: ({ resource }) => s.record(resource, s.amount),
  json: () => s.json,
  cell: () => s.cell,
  area: () => s.union([parts, onePart], (value) => (Array.isArray(value) ? parts : onePart)),
  player: () => s.text,
  building: () => s.id,
  'own-building': () => s.id,
};

export const PARAM_SORTS: readonly string[] = Object.keys(SCHEMAS);

/** Gives `undefined` for what is no `ParamType`. */
export function readParamType(type: unknown): Param | undefined {
  const [, sort = '', list, optional] =
    (typeof type === 'string' && /^([a-z-]+)(\[\])?(\?)?$/.exec(type)) || [];
  if (!PARAM_SORTS.includes(sort)) return undefined;
  return { sort: sort as keyof ParamValues, isList: list !== undefined, isOptional: optional !== undefined };
}

/** The schema of a value that is given. */
export function givenSchema({ sort, isList }: Param, names: Names): s.Schema {
  if (isList && sort === 'terrain') return names.terrainList(0);
  const item = SCHEMAS[sort](names);
  return isList ? s.list(item) : item;
}

export function paramFields(
  params: Readonly<Record<string, ParamType>>,
  names: Names,
  allOptional = false,
): s.AnyFields {
  const entries = Object.entries(params).map(([name, type]) => {
    const param = readParamType(type) as Param;
    const schema = givenSchema(param, names);
    return [name, param.isOptional || allOptional ? s.optional(schema) : schema];
  });
  return Object.fromEntries(entries);
}
