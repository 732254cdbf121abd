// What the compiler knows of the library's public types.
import { join } from 'node:path';
import ts from 'typescript';
import { entryPoints, root } from '../project.js';

/** The types that describe issue codes and causes. No entry point exports them. */
export const CODES_FILE: string = join(root, 'src/world/issue-codes.ts');

const { config } = ts.readConfigFile(join(root, 'tsconfig.build.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const program = ts.createProgram([...entryPoints.map(({ source }) => source), CODES_FILE], options);

export const checker: ts.TypeChecker = program.getTypeChecker();

function followAlias(symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** What a source file exports, by name. */
export function exportsOf(file: string): Map<string, ts.Symbol> {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module.`);
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, followAlias(symbol)]));
}

function isOwn(node: ts.Node): boolean {
  const file = node.getSourceFile();
  return !program.isSourceFileDefaultLibrary(file) && !program.isSourceFileFromExternalLibrary(file);
}

/** The interface, class or type alias of this library that a name refers to. */
export function ownTypeAt(name: ts.Node): ts.Symbol | undefined {
  const found = checker.getSymbolAtLocation(name);
  const symbol = found && followAlias(found);
  const isType = ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Class;
  return symbol && symbol.flags & isType && symbol.declarations?.every(isOwn) ? symbol : undefined;
}

function isPublic(declaration: ts.Declaration): boolean {
  const name = ts.getNameOfDeclaration(declaration);
  if (name && (ts.isPrivateIdentifier(name) || ts.isComputedPropertyName(name))) return false;
  if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier)
    return false;
  return isOwn(declaration) && !ts.getJSDocTags(declaration).some((tag) => tag.tagName.text === 'internal');
}

/** The public fields and methods of a type, with those that it inherits from this library's types. */
export function membersOf(type: ts.Type): ts.Symbol[] {
  return checker.getPropertiesOfType(type).filter((member) => member.declarations?.some(isPublic));
}

/** The type that declares a member. */
export function ownerOf(member: ts.Symbol): ts.Symbol | undefined {
  const owner = member.declarations?.[0]?.parent;
  const name = owner && ts.getNameOfDeclaration(owner as ts.Declaration);
  return name && ownTypeAt(name);
}

/** A doc comment, with each paragraph on one line. */
export function commentOf(subject: ts.Symbol | ts.Signature): string {
  const text = ts.displayPartsToString(subject.getDocumentationComment(checker));
  return text.includes('```') ? text : text.replace(/(?<!\n)\r?\n(?!\r?\n|- )\s*/g, ' ');
}
