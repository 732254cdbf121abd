// The tables of a type's fields and methods.
import ts from 'typescript';
import { checker, commentOf, membersOf } from './declarations.js';
import { blocks, code, table } from './markdown.js';
import { plain, printInferred, printSignature, printType, type TypeText } from './type-text.js';

/** What the page that is being written offers. */
export interface Context {
  /** Where a type is described, as a link from this page. */
  linkTo(type: ts.Symbol): string;
  /** Descriptions, by name, for fields that have no doc comment. */
  readonly plainFields?: Readonly<Record<string, string>>;
}

/** A short default moves from the comment to its own column. */
const DEFAULT_SENTENCE = /(?<=^|\. )The default is ((?:(?!\. ).){1,44})\.(?: |$)/;
const LONGEST_INLINE_OBJECT = 140;

export function linkedCode({ text, names }: TypeText, context: Context): string {
  const [first, ...others] = [...new Set(names)].map((name) => ({ name, link: context.linkTo(name) }));
  if (!first) return code(text);
  if (others.length === 0) return `[${code(text)}](${first.link})`;
  return `${code(text)} (${linksTo(names, context)})`;
}

export function linksTo(types: readonly ts.Symbol[], context: Context): string {
  return [...new Set(types)].map((type) => `[${type.name}](${context.linkTo(type)})`).join(', ');
}

function typeCell(node: ts.TypeNode, context: Context): string {
  const type = plain(node);
  const choices = ts.isUnionTypeNode(type) ? type.types : [type];
  return choices.map((choice) => linkedCode(printType(choice), context)).join(' | ');
}

/** An object type that is written in place, with the path that leads into it. */
interface InnerObject {
  readonly path: string;
  /** What to show as the type of the whole. */
  readonly shown: string;
  readonly members: readonly ts.Symbol[];
}

/** Finds an object type inside a type, if it is long, or has comments that the type's text would lose. */
function innerObject(node: ts.TypeNode | undefined): InnerObject | undefined {
  const type = node && plain(node);
  if (!type) return undefined;
  if (ts.isIntersectionTypeNode(type)) return type.types.map(innerObject).find(Boolean);
  if (ts.isMappedTypeNode(type)) {
    const inner = innerObject(type.type);
    return inner && { ...inner, path: `.NAME${inner.path}`, shown: 'object' };
  }
  if (ts.isArrayTypeNode(type)) {
    const inner = innerObject(type.elementType);
    return inner && { ...inner, path: `[]${inner.path}`, shown: `${inner.shown}[]` };
  }
  if (!ts.isTypeLiteralNode(type)) return undefined;
  const members = membersOf(checker.getTypeAtLocation(type));
  return members.some(commentOf) || type.getWidth() > LONGEST_INLINE_OBJECT
    ? { path: '', shown: 'object', members }
    : undefined;
}

/** A row of a table, and the rest of a comment that is too long for a cell. */
interface Row {
  readonly cells: readonly string[];
  readonly more: string;
}

/** Splits a comment after its first paragraph. */
function split(comment: string): [first: string, more: string] {
  const [first = '', ...more] = comment.split('\n');
  return [first, more.join('\n').trim()];
}

function tableOf(header: readonly string[], rows: readonly Row[]): string {
  const notes = rows.filter(({ more }) => more).map(({ cells, more }) => `More on ${cells[0]}:\n\n${more}`);
  return blocks(
    table(
      header,
      rows.map(({ cells }) => cells),
    ),
    ...notes,
  );
}

function fieldRows(member: ts.Symbol, prefix: string, context: Context): Row[] {
  const declaration = member.declarations?.[0] as ts.PropertySignature;
  const path = `${prefix}${member.name}`;
  const [comment, more] = split(commentOf(member) || (context.plainFields?.[member.name] ?? ''));
  const inner = innerObject(declaration.type);
  function type(): string {
    if (inner) return code(inner.shown);
    const [signature] = signaturesOf(member);
    if (signature) return linkedCode(printSignature('', signature), context);
    if (declaration.type) return typeCell(declaration.type, context);
    return code(printInferred(checker.getTypeOfSymbol(member)).text);
  }
  const cells = [
    code(member.flags & ts.SymbolFlags.Optional ? `${path}?` : path),
    type(),
    DEFAULT_SENTENCE.exec(comment)?.[1] ?? '',
    comment.replace(DEFAULT_SENTENCE, '').trim(),
  ];
  const nested = inner?.members.flatMap((each) => fieldRows(each, `${path}${inner.path}.`, context));
  return [{ cells, more }, ...(nested ?? [])];
}

function signaturesOf(member: ts.Symbol): readonly ts.Signature[] {
  if (!(member.flags & ts.SymbolFlags.Method)) return [];
  return checker.getNonNullableType(checker.getTypeOfSymbol(member)).getCallSignatures();
}

function describeMethod(member: ts.Symbol, context: Context): string[] {
  const name = member.flags & ts.SymbolFlags.Optional ? `${member.name}?` : member.name;
  return signaturesOf(member).map((signature) => {
    const { text, names } = printSignature(name, signature);
    const see = names.length > 0 ? `See ${linksTo(names, context)}.` : '';
    const [comment, more] = split(commentOf(signature));
    const item = blocks(`- **${code(text)}**`, `${comment} ${see}`.trim(), more);
    return item.replace(/\n(?=.)/g, '\n  ');
  });
}

const FIELD_HEADER = ['Field', 'Type', 'Default', 'Description'];

export function memberTables(members: readonly ts.Symbol[], context: Context): string {
  const fields = members.filter((member) => signaturesOf(member).length === 0);
  return blocks(
    tableOf(
      FIELD_HEADER,
      fields.flatMap((field) => fieldRows(field, '', context)),
    ),
    ...members.flatMap((member) => describeMethod(member, context)),
  );
}

/** The fields of an object type that is written in place, such as a parameter's, if they need a table. */
export function innerTable(name: string, type: ts.TypeNode | undefined, context: Context): string {
  const inner = innerObject(type);
  const rows = inner?.members.flatMap((each) =>
    fieldRows(each, `${name}${inner.path}.`.replace(/^\./, ''), context),
  );
  return tableOf(FIELD_HEADER, rows ?? []);
}
