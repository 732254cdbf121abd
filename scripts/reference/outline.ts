// Which pages the reference has, and what stands on each.
import { join } from 'node:path';
import ts from 'typescript';
import { type EntryPoint, entryPoints, referenceNameOf, root } from '../project.js';
import { PLAIN_FIELDS } from '../write-schemas.js';
import { CODES_FILE, checker, commentOf, exportsOf, membersOf } from './declarations.js';
import { describe, describeInParts } from './entries.js';
import { type Context, linkedCode, linksTo, memberTables } from './fields.js';
import { blocks, code, table } from './markdown.js';
import { printType } from './type-text.js';

/** A heading and its text. */
export interface Entry {
  readonly level: 2 | 3;
  readonly heading: string;
  /** What it describes, so that links to that lead here. */
  readonly symbol?: ts.Symbol;
  text?(context: Context): string;
}

export interface Page {
  readonly file: string;
  readonly title: string;
  readonly introduction: string;
  readonly entries: Entry[];
  readonly plainFields?: Context['plainFields'];
}

const modules = entryPoints.map((entry) => ({ entry, exports: exportsOf(entry.source) }));
const exported = new Set(modules.flatMap(({ exports }) => [...exports.values()]));

/** The files of the types that the reference describes although users do not import them. */
const UNEXPORTED = [CODES_FILE, join(root, 'src/features/rules/rule-type.ts')].map(exportsOf);

/** An export of the root entry, or of one of those files. */
export function named(name: string): ts.Symbol {
  const symbol = modules[0]?.exports.get(name) ?? UNEXPORTED.find((types) => types.has(name))?.get(name);
  if (!symbol) throw new Error(`The reference describes ${name}, which is no longer exported.`);
  return symbol;
}

export function entryOf(symbol: ts.Symbol): Entry {
  return { level: 3, heading: symbol.name, symbol, text: (context) => describe(symbol, exported, context) };
}

function section(heading: string, entries: readonly Entry[], introduction = ''): Entry[] {
  return entries.length > 0 ? [{ level: 2, heading, text: () => introduction }, ...entries] : [];
}

function typesSection(heading: string, ...names: string[]): Entry[] {
  return section(heading, names.map(named).map(entryOf));
}

function catalogPage(): Page {
  const kind = named('KindDefinition');
  return {
    file: 'catalog.md',
    title: 'Catalog and map fields',
    introduction:
      'Every field of a catalog, a player and a map. [Catalogs and maps](../catalog.md) shows how to write them, ' +
      'and [placement rules](rules.md) have a page of their own. A field with `?` may be left out.',
    plainFields: PLAIN_FIELDS,
    entries: [
      ...typesSection('Catalogs', 'CatalogDefinition'),
      ...section('Kinds', [{ ...entryOf(kind), text: (context) => describeInParts(kind, context) }]),
      ...typesSection('Terrains', 'TerrainDefinition'),
      { ...entryOf(named('Settings')), level: 2 },
      ...typesSection('Modifiers', 'ModifierDefinition'),
      ...typesSection('Players', 'PlayerDefinition'),
      ...typesSection('Maps', 'MapDefinition', 'MapBuilding', 'MapTiles', 'RouteDefinition'),
    ],
  };
}

/** One entry for each value of `type` in a union of commands or events, in alphabetical order. */
function variantsOf(union: ts.Symbol): Entry[] {
  const variants = (checker.getDeclaredTypeOfSymbol(union) as ts.UnionType).types;
  const entries = variants.flatMap((variant): Entry[] => {
    const symbol = variant.aliasSymbol ?? variant.getSymbol();
    const tag = variant.getProperty('type');
    if (!symbol || !tag) return [];
    const values = checker.getTypeOfSymbol(tag);
    const fields = membersOf(variant).filter((member) => member !== tag);
    const typeName = exported.has(symbol) ? `Its type is ${code(symbol.name)}.` : '';
    const text = (context: Context): string =>
      blocks(`${commentOf(symbol)} ${typeName}`.trim(), memberTables(fields, context));
    return (values.isUnion() ? values.types : [values]).flatMap((value) =>
      value.isStringLiteral() ? { level: 3, heading: code(value.value), symbol, text } : [],
    );
  });
  return entries.sort((a, b) => (a.heading < b.heading ? -1 : 1));
}

function unionSection(heading: string, name: string): Entry[] {
  const symbol = named(name);
  const text = (): string => `${commentOf(symbol)} The type of them all is ${code(name)}.`;
  return [{ level: 2, heading, symbol, text }, ...variantsOf(symbol)];
}

/** A table of the values that an open field takes, from a type with one commented property for each. */
function codesSection(heading: string, name: string, column: string): Entry {
  const symbol = named(name);
  function row(member: ts.Symbol, context: Context): string[] {
    const { type } = member.valueDeclaration as ts.PropertySignature;
    const hasParams = type && type.kind !== ts.SyntaxKind.UnknownKeyword && type.getText() !== 'NoParams';
    return [code(member.name), commentOf(member), hasParams ? linkedCode(printType(type), context) : ''];
  }
  function text(context: Context): string {
    const rows = membersOf(checker.getDeclaredTypeOfSymbol(symbol)).map((member) => row(member, context));
    return blocks(commentOf(symbol), table([column, 'Meaning', 'Params'], rows));
  }
  return { level: 2, heading, text };
}

function commandsPage(): Page {
  return {
    file: 'commands.md',
    title: 'Commands, events and reports',
    introduction:
      'What a world takes and what it gives back. [Concepts](../concepts.md) shows how they fit together. The ' +
      'heading of a command or an event is its `type`. A field with `?` may be left out.',
    entries: [
      ...unionSection('Commands', 'Command'),
      ...unionSection('Events', 'WorldEvent'),
      codesSection('Causes of events', 'EventCauses', 'Cause'),
      ...typesSection('Reports', 'Report', 'Issue', 'Piece', 'Break', 'Aura', 'NetworkEffects', 'Yields'),
      codesSection('Issue codes', 'IssueParams', 'Code'),
      codesSection('Reasons for forbidden', 'ForbiddenReasons', 'Reason'),
    ],
  };
}

const GROUPS: readonly (readonly [heading: string, flags: ts.SymbolFlags])[] = [
  ['Functions', ts.SymbolFlags.Function],
  ['Classes', ts.SymbolFlags.Class],
  ['Constants', ts.SymbolFlags.Variable],
  ['Types', ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias],
];

export function byName(a: ts.Symbol, b: ts.Symbol): number {
  return a.name.localeCompare(b.name, 'en');
}

/** The page of an entry point. It adds what it describes to `described`, and links to what was there before. */
function modulePage(entry: EntryPoint, exports: readonly ts.Symbol[], described: Set<ts.Symbol>): Page {
  const elsewhere = exports.filter((symbol) => described.has(symbol));
  const entries = GROUPS.flatMap(([heading, flags]) => {
    const group = exports.filter((symbol) => symbol.flags & flags && !described.has(symbol));
    for (const symbol of group) described.add(symbol);
    return section(heading, group.map(entryOf));
  });
  if (elsewhere.length > 0) {
    entries.push({
      level: 2,
      heading: 'Also exported',
      text: (context) => `${linksTo(elsewhere, context)}.`,
    });
  }
  return {
    file: `${referenceNameOf(entry)}.md`,
    title: entry.name,
    introduction: `What \`import { ... } from '${entry.name}'\` offers. The [overview](index.md) says how types are shown.`,
    entries,
  };
}

/** Every page but the rules and the overview. `elsewhere` is what those two describe. */
export function outline(elsewhere: Iterable<ts.Symbol>): Page[] {
  const topics = [catalogPage(), commandsPage()];
  const onTopics = topics.flatMap(({ entries }) => entries.flatMap(({ symbol }) => symbol ?? []));
  const described = new Set([...elsewhere, ...onTopics]);
  const rest = modules.map(({ entry, exports }) =>
    modulePage(entry, [...exports.values()].sort(byName), described),
  );
  return [...topics, ...rest];
}
