import { type Names, OPEN_NAMES } from '../../content/catalog.js';
import type { Path } from '../../content/faults.js';
import { isRecord, type Json } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Loader, Noun } from '../../kernel/feature.js';
import type { Amounts } from '../../kernel/report.js';
import { loadAmounts } from '../economy/amounts.js';
import { givenSchema, type ParamType, readParamType } from '../rules/params.js';

/** One piece of a feature's state. */
export interface StateDefinition {
  /** What there is one value for. */
  readonly per: 'world' | 'player' | 'building' | 'cell';
  /**
   * JSON. Without a `type`, every value must be of its sort: text, a number, a flag, a list or an object. Type a list
   * with a cast, such as `[] as Order[]`.
   */
  readonly default: unknown;
  /**
   * A stricter sort, as for a parameter, such as `count` or `kind[]`. With `?`, a value may be `null`. Names of
   * kinds, terrains and resources in the value follow a save's `renames`.
   */
  readonly type?: ParamType;
  /**
   * By default an undo restores the value. Use `amount` for a count, or for amounts by resource, that others may add
   * to: an undo then takes off only what its step added.
   */
  readonly undo?: 'restore' | 'amount';
  /**
   * Whose previews can read it under fog. The default is `owner` for a player or a building, and `all` for the world
   * or a cell, which have no owner. State on an unseen building or an unexplored cell is always hidden. Hidden state
   * reads as its default.
   */
  readonly visible?: 'owner' | 'all';
}

const NOUNS: Readonly<Record<string, Noun>> = { kind: 'kinds', terrain: 'terrains', resource: 'resources' };

export function typeOf({ type, undo, default: fallback }: StateDefinition): ParamType | undefined {
  return type ?? (undo === 'amount' ? (isRecord(fallback) ? 'amounts' : 'count') : undefined);
}

export function stateSchema(definition: StateDefinition, names: Names = OPEN_NAMES): s.Schema<Json> {
  const param = readParamType(typeOf(definition));
  const fallback = definition.default;
  let schema: s.Schema = s.anything;
  if (param) schema = param.isOptional ? s.nullable(givenSchema(param, names)) : givenSchema(param, names);
  else if (typeof fallback === 'string') schema = s.text;
  else if (typeof fallback === 'number') schema = s.anyNumber;
  else if (typeof fallback === 'boolean') schema = s.flag;
  else if (Array.isArray(fallback)) schema = s.list(s.anything);
  else if (fallback !== null) schema = s.jsonObject;
  return {
    form: schema.form,
    read(value, found) {
      const before = found.length;
      s.json.read(value, found);
      return (found.length === before ? schema.read(value, found) : undefined) as Json;
    },
  };
}

/** A saved value under today's names of kinds, terrains and resources. A name that is lost is left out. */
export function renameState(
  definition: StateDefinition,
  saved: Json,
  loader: Pick<Loader, 'need'>,
  path: Path,
): Json | undefined {
  const { sort = 'json', isList } = readParamType(typeOf(definition)) ?? {};
  const noun = NOUNS[sort];
  if (saved === null || !(noun || sort === 'amounts')) return saved;
  const rename = (item: Json): Json | undefined =>
    noun ? loader.need(noun, item as string, path) : loadAmounts(item as Amounts, loader, path);
  return isList ? (saved as Json[]).map(rename).filter((item) => item !== undefined) : rename(saved);
}
