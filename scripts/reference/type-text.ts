// Prints types for a reader: without `readonly`, and without the type parameters that only carry a game's names.
import ts from 'typescript';
import { checker, ownTypeAt } from './declarations.js';

/** Code, and the library's types that it names. */
export interface TypeText {
  readonly text: string;
  readonly names: readonly ts.Symbol[];
}

/** These are shown as their first argument. */
const WRAPPERS = new Set(['Readonly', 'NoInfer', 'WithFeatures', 'WithGameFields']);
const printer = ts.createPrinter({ removeComments: true });
const { factory } = ts;

function unwrapped(node: ts.Node): ts.TypeNode | undefined {
  if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.ReadonlyKeyword) return node.type;
  if (!ts.isTypeReferenceNode(node)) return undefined;
  const name = node.typeName.getText();
  const first = node.typeArguments?.[0];
  const isPartialRecord = name === 'Partial' && first?.getText().startsWith('Record<');
  return WRAPPERS.has(name) || isPartialRecord ? first : undefined;
}

/** The type inside any wrappers. */
export function plain(node: ts.TypeNode): ts.TypeNode {
  const inner = unwrapped(node);
  return inner ? plain(inner) : node;
}

function carriesNames(parameter: ts.TypeParameterDeclaration): boolean {
  return ['string', 'Feature'].includes(parameter.constraint?.getText() ?? '');
}

function isPassedOn(argument: ts.TypeNode): boolean {
  const type = plain(argument);
  if (type.kind === ts.SyntaxKind.StringKeyword) return true;
  const symbol = ts.isTypeReferenceNode(type) ? checker.getSymbolAtLocation(type.typeName) : undefined;
  const declaration = symbol?.declarations?.[0];
  return declaration !== undefined && ts.isTypeParameterDeclaration(declaration) && carriesNames(declaration);
}

/** Prints a type or a type parameter. An object type takes a line for each member. */
export function printLines(start: ts.Node): TypeText {
  const names = new Set<ts.Symbol>();
  function visit(node: ts.Node): ts.Node | undefined {
    if (node.kind === ts.SyntaxKind.ReadonlyKeyword) return undefined;
    const inner = unwrapped(node);
    if (inner) return visit(inner);
    const named = ts.isTypeReferenceNode(node) ? ownTypeAt(node.typeName) : undefined;
    if (named) names.add(named);
    if (named && (node as ts.TypeReferenceNode).typeArguments?.every(isPassedOn)) {
      return factory.createTypeReferenceNode(named.name);
    }
    const visited = ts.visitEachChild(node, visit, undefined);
    return ts.isTupleTypeNode(visited) ? ts.setEmitFlags(visited, ts.EmitFlags.SingleLine) : visited;
  }
  const text = printer.printNode(ts.EmitHint.Unspecified, visit(start) as ts.Node, start.getSourceFile());
  const halfIndented = text.replace(/^ +/gm, (indent) => indent.slice(indent.length / 2));
  return { text: halfIndented.replaceAll('readonly [', '['), names: [...names] };
}

export function printType(node: ts.Node): TypeText {
  const { text, names } = printLines(node);
  return { text: text.replace(/\s+/g, ' ').replaceAll('; }', ' }'), names };
}

/** For a declaration that has no annotation. */
export function printInferred(type: ts.Type): TypeText {
  return { text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation), names: [] };
}

/** Such as `<Item extends Cell>`, or nothing. */
export function printTypeParameters(declaration: ts.DeclarationWithTypeParameters): TypeText {
  const all = ts.getEffectiveTypeParameterDeclarations(declaration);
  // A type's arguments are given by position, so it shows all of its parameters or none.
  const showsAll = ts.isTypeAliasDeclaration(declaration) && !all.every(carriesNames);
  const kept = all.filter((each) => showsAll || !carriesNames(each));
  const parts = kept.map(({ name, constraint }) => ({ name, bound: constraint && printType(constraint) }));
  const texts = parts.map(({ name, bound }) => (bound ? `${name.text} extends ${bound.text}` : name.text));
  return {
    text: kept.length > 0 ? `<${texts.join(', ')}>` : '',
    names: parts.flatMap(({ bound }) => bound?.names ?? []),
  };
}

export function parameterName(parameter: ts.ParameterDeclaration): string {
  return ts.isIdentifier(parameter.name) ? parameter.name.text : 'options';
}

function printParameter(parameter: ts.ParameterDeclaration): TypeText {
  const { type, initializer, questionToken, dotDotDotToken } = parameter;
  const { text, names } = type ? printType(type) : printInferred(checker.getTypeAtLocation(parameter));
  const name = `${dotDotDotToken ? '...' : ''}${parameterName(parameter)}`;
  if (initializer && ts.isLiteralExpression(initializer)) {
    return { text: `${name}: ${text} = ${initializer.getText()}`, names };
  }
  return { text: `${name}${questionToken || initializer ? '?' : ''}: ${text}`, names };
}

/** Prints a function, method or constructor, with a line for each parameter if it is longer than `width`. */
export function printSignature(name: string, signature: ts.Signature, width = Infinity): TypeText {
  const declaration = signature.getDeclaration();
  const generics = printTypeParameters(declaration);
  const parameters = declaration.parameters.map(printParameter);
  const result = declaration.type ? printType(declaration.type) : printInferred(signature.getReturnType());
  const ending = ts.isConstructorDeclaration(declaration) ? '' : `: ${result.text}`;
  const around = (list: string): string => `${name}${generics.text}(${list})${ending}`;
  const oneLine = around(parameters.map(({ text }) => text).join(', '));
  const lines = around(`\n${parameters.map(({ text }) => `  ${text},\n`).join('')}`);
  return {
    text: oneLine.length > width && parameters.length > 0 ? lines : oneLine,
    names: [generics, ...parameters, result].flatMap((part) => part.names),
  };
}
