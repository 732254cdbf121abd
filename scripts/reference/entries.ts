// The text under the heading of a function, a constant or a type.
import ts from 'typescript';
import { checker, commentOf, membersOf, ownerOf, ownTypeAt } from './declarations.js';
import { type Context, innerTable, linksTo, memberTables } from './fields.js';
import { blocks, code } from './markdown.js';
import {
  parameterName,
  plain,
  printInferred,
  printLines,
  printSignature,
  printType,
  printTypeParameters,
  type TypeText,
} from './type-text.js';

const CODE_WIDTH = 84;

function declared(parts: readonly TypeText[], comment: string, context: Context): string {
  const names = parts.flatMap((part) => part.names);
  return blocks(
    ['```tsx', ...new Set(parts.map(({ text }) => text)), '```'].join('\n'),
    comment,
    names.length > 0 ? `See ${linksTo(names, context)}.` : '',
  );
}

function describeCalls(
  name: string,
  signatures: readonly ts.Signature[],
  comment: string,
  context: Context,
): string {
  const parameters = signatures.flatMap((signature) => [...signature.getDeclaration().parameters]);
  const printed = signatures.map((signature) => printSignature(name, signature, CODE_WIDTH));
  // Overloads that differ only in their type parameters are shown once.
  const inlineOptions = new Set(
    parameters.map((each) => innerTable(parameterName(each), each.type, context)),
  );
  return blocks(declared(printed, comment, context), ...inlineOptions);
}

function describeConstant(symbol: ts.Symbol, declaration: ts.VariableDeclaration, context: Context): string {
  const type = checker.getTypeOfSymbol(symbol);
  const members = declaration.type ? [] : membersOf(type);
  if (members.length > 0) return blocks(commentOf(symbol), memberTables(members, context));
  const { text, names } = declaration.type ? printLines(declaration.type) : printInferred(type);
  return declared([{ text: `const ${symbol.name}: ${text}`, names }], commentOf(symbol), context);
}

function describeAlias(symbol: ts.Symbol, declaration: ts.TypeAliasDeclaration, context: Context): string {
  const type = plain(declaration.type);
  const start = `type ${symbol.name}${printTypeParameters(declaration).text} =`;
  const whole = printType(type);
  let text = `${start} ${whole.text}`;
  const choices = ts.isUnionTypeNode(type) ? type.types : [];
  if (text.length > CODE_WIDTH) {
    const lines = choices.map((choice) => `\n  | ${printType(choice).text}`);
    text = lines.length > 0 ? start + lines.join('') : `${start} ${printLines(type).text}`;
  }
  const names = whole.names.filter((name) => name !== symbol);
  const innerTables = [type, ...choices].map((part) => innerTable('', part, context));
  return blocks(declared([{ text, names }], commentOf(symbol), context), ...innerTables);
}

function basesOf(declaration: ts.Declaration): ts.ExpressionWithTypeArguments[] {
  const clauses = (declaration as ts.InterfaceDeclaration | ts.ClassDeclaration).heritageClauses ?? [];
  return clauses.flatMap(({ token, types }) => (token === ts.SyntaxKind.ExtendsKeyword ? [...types] : []));
}

function indexNotes(declaration: ts.Declaration, context: Context): string[] {
  if (!ts.isInterfaceDeclaration(declaration)) return [];
  return declaration.members.filter(ts.isIndexSignatureDeclaration).map((index) => {
    const { text, names } = printType(index);
    const see = names.length > 0 ? ` See ${linksTo(names, context)}.` : '';
    return `Other fields: ${code(text.replace(/;$/, ''))}.${see}`;
  });
}

/** A type's members. Those of an exported base are left to the base's own entry. */
function describeObject(symbol: ts.Symbol, exported: ReadonlySet<ts.Symbol>, context: Context): string {
  const declaration = symbol.declarations?.[0] as ts.Declaration;
  const bases = basesOf(declaration).flatMap((base) => ownTypeAt(base.expression) ?? []);
  const linked = bases.filter((base) => exported.has(base));
  const inherited = linked.flatMap((base) => membersOf(checker.getDeclaredTypeOfSymbol(base)));
  const isInherited = (member: ts.Symbol): boolean =>
    ownerOf(member) !== symbol && inherited.some(({ name }) => name === member.name);
  const members = membersOf(checker.getDeclaredTypeOfSymbol(symbol)).filter((each) => !isInherited(each));
  const foreign = basesOf(declaration).filter((base) => !ownTypeAt(base.expression) && !base.typeArguments);
  const parents = [linksTo(linked, context), ...foreign.map((base) => code(base.getText()))].filter(Boolean);
  const constructors = checker
    .getTypeOfSymbol(symbol)
    .getConstructSignatures()
    .filter((signature) => signature.declaration?.parent === declaration);
  return blocks(
    constructors.length > 0
      ? describeCalls(`new ${symbol.name}`, constructors, commentOf(symbol), context)
      : commentOf(symbol),
    parents.length > 0 ? `Extends ${parents.join(', ')}.` : '',
    memberTables(members, context),
    ...indexNotes(declaration, context),
  );
}

export function describe(symbol: ts.Symbol, exported: ReadonlySet<ts.Symbol>, context: Context): string {
  const declaration = symbol.declarations?.[0] as ts.Declaration;
  if (ts.isFunctionDeclaration(declaration)) {
    const signatures = checker.getTypeOfSymbol(symbol).getCallSignatures();
    return describeCalls(`function ${symbol.name}`, signatures, commentOf(symbol), context);
  }
  if (ts.isVariableDeclaration(declaration)) return describeConstant(symbol, declaration, context);
  if (ts.isTypeAliasDeclaration(declaration) && !ts.isTypeLiteralNode(declaration.type)) {
    return describeAlias(symbol, declaration, context);
  }
  return describeObject(symbol, exported, context);
}

/** A type that is assembled from many parts, with a table for each part under that part's comment. */
export function describeInParts(symbol: ts.Symbol, context: Context): string {
  const members = membersOf(checker.getDeclaredTypeOfSymbol(symbol));
  const parts = [...new Set(members.map(ownerOf))].map((owner) =>
    blocks(
      owner ? commentOf(owner) : '',
      memberTables(
        members.filter((member) => ownerOf(member) === owner),
        context,
      ),
    ),
  );
  return blocks(...parts);
}
