import type { Form, Schema } from '../../content/parse.js';
import { looseName } from '../loose-name.js';

/** The keys and indexes that lead from a kind to one value. */
export type FieldPath = readonly (string | number)[];

/** A value that one cell can hold. */
export interface PlainField {
  readonly path: FieldPath;
  readonly type: 'number' | 'string' | 'boolean';
  /** The words that it takes: all that a `string` does, or those that a `boolean` does beside yes and no. */
  readonly words?: readonly string[];
}

/** The forms that a value may have, with none optional or a union. */
export function formsOf({ form }: Schema): Form[] {
  if (form.type === 'optional' || form.type === 'nullable') return formsOf(form.inner);
  return form.type === 'union' ? form.options.flatMap(formsOf) : [form];
}

/** The part of a form that one step of a heading names, with the key as the catalog spells it. */
function stepInto(form: Form, step: string, keys: readonly string[]): [string | number, Schema] | undefined {
  const isMeant = (key: string): boolean => looseName(key) === looseName(step);
  if (form.type === 'list') return /^\d+$/.test(step) ? [Number(step), form.item] : undefined;
  if (form.type === 'object') return Object.entries(form.fields).find(([key]) => isMeant(key));
  const key = keys.includes(step) ? step : keys.find(isMeant);
  return form.type === 'record' && key !== undefined ? [key, form.value] : undefined;
}

/** Follows steps such as `networks`, `power`, `demand` through a kind's schema. `keys` are those that a record may have. */
export function findPlainField(
  kind: Schema,
  steps: readonly string[],
  keys: readonly string[],
): PlainField | undefined {
  const path: (string | number)[] = [];
  let forms = formsOf(kind);
  for (const step of steps) {
    const parts = forms.map((form) => stepInto(form, step, keys)).filter((part) => part !== undefined);
    if (!parts[0]) return undefined;
    path.push(parts[0][0]);
    forms = [...new Set(parts.flatMap(([, schema]) => formsOf(schema)))];
  }
  const has = (...types: string[]): boolean => forms.some(({ type }) => types.includes(type));
  const words = [...new Set(forms.flatMap((form) => (form.type === 'enum' ? form.values : [])))];
  if (has('number', 'integer')) return { path, type: 'number' };
  if (has('string')) return { path, type: 'string' };
  if (words.length > 0) return { path, type: has('boolean') ? 'boolean' : 'string', words };
  return has('boolean') ? { path, type: 'boolean' } : undefined;
}
