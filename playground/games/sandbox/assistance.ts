// Completion and hover text for the catalog's editor.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import {
  createScanner,
  findNodeAtLocation,
  getLocation,
  type JSONPath,
  type Node,
  parseTree,
} from 'jsonc-parser';
import { el } from '../../shell/index.js';
import { type Schema, schemasAt } from './schema-guide.js';

/** The names that the catalog in force and the map define. */
export type Names = Readonly<Record<'terrains' | 'kinds' | 'resources' | 'zones', readonly string[]>>;

/** The schema only says that these hold text, and not which names. */
const NAMES_IN_VALUES: Readonly<Record<string, keyof Names>> = {
  terrain: 'terrains',
  kinds: 'kinds',
  upgrades: 'kinds',
  zone: 'zones',
  zones: 'zones',
};
const NAMES_IN_KEYS: Readonly<Record<string, keyof Names>> = {
  terrains: 'terrains',
  cost: 'resources',
  yields: 'resources',
  upkeep: 'resources',
};

function namesFor(
  table: Readonly<Record<string, keyof Names>>,
  path: JSONPath,
  names: Names,
): readonly string[] {
  const key = path.findLast((part) => typeof part === 'string') ?? '';
  return Object.hasOwn(table, key) ? names[table[key] as keyof Names] : [];
}

/** A description, with what stands between backticks as code. */
function wordsOf(description: string): HTMLElement {
  const parts = description.split('`').map((part, index) => (index % 2 === 1 ? el('code', {}, part) : part));
  return el('div', { className: 'description' }, ...parts);
}

function option(label: string, apply: string, description?: string): Completion {
  return { label, apply, ...(description && { info: () => wordsOf(description) }) };
}

function keyOptions(root: Node | undefined, path: JSONPath, names: Names, suffix: string): Completion[] {
  const present =
    root && findNodeAtLocation(root, path)?.children?.map((field) => field.children?.[0]?.value);
  const fields = schemasAt(root, path).flatMap(({ properties = {} }) => Object.entries(properties));
  const named = namesFor(NAMES_IN_KEYS, path, names).map((name): [string, Schema] => [name, {}]);
  return [...new Map([...fields, ...named])]
    .filter(([key]) => !present?.includes(key))
    .map(([key, { description }]) => option(key, JSON.stringify(key) + suffix, description));
}

function valueOptions(root: Node | undefined, path: JSONPath, names: Names): Completion[] {
  return schemasAt(root, path).flatMap(({ type, description, ...schema }) => {
    if (schema.const !== undefined)
      return option(String(schema.const), JSON.stringify(schema.const), description);
    const texts = type === 'string' ? namesFor(NAMES_IN_VALUES, path, names) : [];
    const values = schema.enum ?? (type === 'boolean' ? [true, false] : texts);
    return values.map((value) => option(String(value), JSON.stringify(value)));
  });
}

/** The token that the cursor is in or just after, if it is one that holds letters. */
function wordAt(text: string, position: number): { start: number; end: number } | undefined {
  const scanner = createScanner(text, false);
  while (scanner.getPosition() < position) scanner.scan();
  const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
  return /^["\w/]/.test(text.slice(start, end)) ? { start, end } : undefined;
}

function complete({ state, pos, explicit }: CompletionContext, names: Names): CompletionResult | null {
  const text = state.doc.toString();
  const word = wordAt(text, pos);
  if ((!word && !explicit) || text[word?.start ?? -1] === '/') return null;
  const { start, end } = word ?? { start: pos, end: pos };
  const isQuoted = word !== undefined && text[start] === '"';
  const isClosed = isQuoted && end - start > 1 && text[end - 1] === '"';
  if (isClosed && pos === end) return null;

  // An open quote would swallow the rest of its line, so the text is read with an empty string in the word's place.
  const rest = text.slice(isQuoted && !isClosed ? pos : end);
  const tidy = `${text.slice(0, start)}""${rest}`;
  const { path, isAtPropertyKey } = getLocation(tidy, start + 1);
  const suffix = /^\s*:/.test(rest) ? '' : ': ';
  const root = parseTree(isAtPropertyKey && suffix ? `${text.slice(0, start)}"":0,${rest}` : tidy);
  const options = isAtPropertyKey
    ? keyOptions(root, path.slice(0, -1), names, suffix)
    : valueOptions(root, path, names);
  const to = text.length - rest.length;
  const replacing = (completion: Completion): Completion => ({
    ...completion,
    apply(view: EditorView): void {
      const insert = completion.apply as string;
      const change = { changes: { from: start, to, insert }, selection: { anchor: start + insert.length } };
      view.dispatch({ ...change, userEvent: 'input.complete' });
    },
  });
  return { from: isQuoted ? start + 1 : start, options: options.map(replacing) };
}

function explain({ state }: EditorView, position: number): Tooltip | null {
  const text = state.doc.toString();
  const { path, previousNode: node } = getLocation(text, position);
  if (!node || position < node.offset || position > node.offset + node.length) return null;
  const root = parseTree(text);
  const value = root && findNodeAtLocation(root, path)?.value;
  const field = path.slice(0, path.findLastIndex((part) => typeof part === 'string') + 1);
  const { description } = schemasAt(root, field).find((schema) => (schema.const ?? value) === value) ?? {};
  if (!description) return null;
  return {
    pos: node.offset,
    end: node.offset + node.length,
    above: true,
    create: () => ({ dom: wordsOf(description) }),
  };
}

export function assistance(getNames: () => Names): Extension {
  const override = [(context: CompletionContext) => complete(context, getNames())];
  return [autocompletion({ override, icons: false }), hoverTooltip(explain, { hideOnChange: true })];
}
