// Writes schemas/: the structure comes from the core's own checks, and the descriptions from its doc comments.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { catalogSchema, OPEN_NAMES } from '../src/content/catalog.js';
import { LIMITS } from '../src/content/limits.js';
import { mapSchema } from '../src/content/map.js';
import { openFields } from '../src/importers/open-content.js';
import { toJsonSchema } from './json-schema.js';
import { RULE_DESCRIPTIONS } from './rule-descriptions.js';

export interface JsonSchema {
  [keyword: string]: unknown;
  type?: string;
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema | JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  definitions?: Record<string, JsonSchema>;
}

/** For the fields that are plain enough in TypeScript to have no doc comment. */
export const PLAIN_FIELDS: Readonly<Record<string, string>> = {
  $schema: 'Where an editor finds this schema.',
  resources: 'The names of the resources.',
  terrains: 'The terrains, by name.',
  buildings: 'The buildings.',
  settings: 'What holds for the whole game.',
  name: 'What players call it.',
  description: 'What players are told about it.',
  routes: 'The ways that walkers must be able to go, by name.',
  tiles: 'How the editor drew the map.',
  orientation: "The editor's orientation.",
  kind: 'A kind of building in the catalog.',
  at: 'Where it stands.',
  rotation: 'Degrees clockwise.',
  mirrored: 'Mirrors it left to right before it is turned.',
  data: "The game's own data.",
  x: 'The column.',
  y: 'The row.',
  width: 'The number of columns.',
  height: 'The number of rows.',
  rule: 'Which rule this is.',
  rules: 'The rules within it.',
  terrain: 'Names of terrains, or of terrain groups.',
  zone: 'The name of a zone.',
  zones: 'Names of zones.',
  kinds: 'Kinds of building.',
  tags: 'Tags of kinds.',
  flags: "Flags of the player's, such as technologies.",
  distance: 'In cells, between the nearest cells of the two. Touching is 1.',
  diagonal: 'Whether a shared corner counts too.',
  degrees: 'The steepest slope allowed.',
  radius: 'In cells.',
  yields: 'What is earned of each resource in a unit of time.',
  adjacency: 'What is earned for the neighbours.',
  when: 'What the player must have for it to apply.',
  max: 'The most allowed.',
  circle: 'The radius, in cells.',
  box: 'The width and height, in cells.',
  polygon: 'The corners of a convex polygon.',
  properties: "The game's own fields.",
};

function exportedTypes(): { checker: ts.TypeChecker; typeCalled(name: string): ts.Type } {
  const entry = fileURLToPath(new URL('../src/world/index.ts', import.meta.url));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
  function typeCalled(name: string): ts.Type {
    const symbol = checker.tryGetMemberInModuleExports(name, module) as ts.Symbol;
    return checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol));
  }
  return { checker, typeCalled };
}

/** Walks a schema and the types that it stands for together. */
function describe(schema: JsonSchema, types: readonly ts.Type[], checker: ts.TypeChecker): void {
  const members = types.flatMap((type) => (type.isUnion() ? type.types : [type]));
  for (const variant of schema.anyOf ?? schema.oneOf ?? []) {
    const isSame = (type: ts.Type): boolean => {
      const rule = type.getProperty('rule');
      return (
        !rule ||
        checker.typeToString(checker.getTypeOfSymbol(rule)).includes(`"${variant.properties?.rule?.const}"`)
      );
    };
    describe(variant, members.filter(isSame), checker);
  }
  for (const [key, field] of Object.entries(schema.properties ?? {})) {
    const symbols = members.flatMap((type) => type.getProperty(key) ?? []);
    const comment = ts.displayPartsToString(symbols[0]?.getDocumentationComment(checker));
    field.description = comment.replace(/\s+/g, ' ') || PLAIN_FIELDS[key];
    if (key === 'properties') field.type = 'object';
    describe(
      field,
      symbols.map((symbol) => checker.getTypeOfSymbol(symbol)),
      checker,
    );
  }
  const { items, additionalProperties } = schema;
  if (items && !Array.isArray(items)) {
    describe(
      items,
      members.flatMap((type) => type.getNumberIndexType() ?? []),
      checker,
    );
  }
  if (typeof additionalProperties === 'object') {
    const values = members.flatMap((type) => checker.getIndexInfosOfType(type).map((info) => info.type));
    describe(additionalProperties, values, checker);
  }
}

export function buildSchemas(): Record<'catalog' | 'map', JsonSchema> {
  const { checker, typeCalled } = exportedTypes();
  const catalog: JsonSchema = { title: 'Groundplan catalog', ...toJsonSchema(catalogSchema(openFields())) };
  const map = { title: 'Groundplan map', ...toJsonSchema(mapSchema(OPEN_NAMES, openFields())) };
  const partOf = (schema: JsonSchema, key: string): JsonSchema => schema.properties?.[key] as JsonSchema;
  const rule = catalog.definitions?.rule as JsonSchema;
  describe(catalog, [typeCalled('CatalogDefinition')], checker);
  describe(
    partOf(catalog, 'buildings').additionalProperties as JsonSchema,
    [typeCalled('KindDefinition')],
    checker,
  );
  describe(rule, [typeCalled('RuleDefinition')], checker);
  describe(map, [typeCalled('MapDefinition')], checker);

  for (const variant of rule.oneOf ?? []) {
    const name = partOf(variant, 'rule');
    name.description = RULE_DESCRIPTIONS[name.const as string];
    if (!name.description)
      throw new Error(`Describe the rule "${name.const}" in scripts/rule-descriptions.ts.`);
  }
  const custom = {
    type: 'string',
    pattern: ':',
    description: "A game's own rule. Its name contains a colon.",
  };
  rule.oneOf?.push({ type: 'object', properties: { rule: custom }, required: ['rule'] });

  const gameField = { ':': { description: "A field that a game's own feature adds." } };
  for (const part of ['buildings', 'terrains']) {
    (partOf(catalog, part).additionalProperties as JsonSchema).patternProperties = gameField;
  }
  partOf(catalog, 'settings').patternProperties = gameField;

  // The core checks these two by hand, since they may be millions long.
  const row = (type: string): JsonSchema => ({ type: 'array', items: { type }, maxItems: LIMITS.mapSide });
  partOf(map, 'rows').items = { anyOf: [{ type: 'string' }, row('string')] };
  partOf(map, 'heights').items = row('number');
  // Editors built on VS Code read these two keywords.
  const asTyped = { allowComments: true, allowTrailingCommas: true };
  return { catalog: { ...asTyped, ...catalog }, map: { ...asTyped, ...map } };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, schema] of Object.entries(buildSchemas())) {
    writeFileSync(
      new URL(`../schemas/${name}.schema.json`, import.meta.url),
      `${JSON.stringify(schema, null, 2)}\n`,
    );
  }
}
