// The page of placement rules, from the descriptions that the catalog's JSON Schema has of them.
import type ts from 'typescript';
import type { JsonSchema } from '../write-schemas.js';
import { checker, commentOf } from './declarations.js';
import { named } from './outline.js';

const SHARED_FIELDS = ['id', 'message', 'severity', 'hides', 'whenBroken', 'untilFinished'];
const SELECTOR_FIELDS = ['terrain', 'zones', 'kinds', 'tags', 'owner', 'finished'];
const VALUE_WORDS: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
};

function describeValue(field: JsonSchema): string {
  if (field.anyOf) return `${describeValue(field.anyOf[0] as JsonSchema)}, or a list of them`;
  if (Array.isArray(field.enum)) return field.enum.map((value) => `\`${value}\``).join(', ');
  if (field.type === 'array') return (field.items as JsonSchema).$ref ? 'list of rules' : 'list of names';
  return VALUE_WORDS[field.type ?? ''] ?? field.type ?? 'any';
}

function table(rule: JsonSchema, keys: readonly string[]): string {
  const rows = keys.map((key) => {
    const field = rule.properties?.[key] as JsonSchema;
    const need = rule.required?.includes(key) ? ', required' : '';
    return `| \`${key}\` | ${describeValue(field)}${need} | ${field.description} |`;
  });
  return ['| Field | Value | Meaning |', '|---|---|---|', ...rows].join('\n');
}

function takesSelector(rule: JsonSchema): boolean {
  return SELECTOR_FIELDS.every((key) => rule.properties?.[key]);
}

/** What the doc comment of a rule's own type adds to its description. Its first sentence only repeats that. */
function detailsOf(name: string, description: string): string {
  const { types } = checker.getDeclaredTypeOfSymbol(named('RuleDefinition')) as ts.UnionType;
  const own = types.find((type) => {
    const tag = checker.getTypeOfSymbol(type.getProperty('rule') as ts.Symbol);
    return tag.isStringLiteral() && tag.value === name;
  });
  const sentences = own ? commentOf(own.symbol).split(/(?<=\.) /) : [];
  return sentences
    .slice(1)
    .filter((sentence) => !description.includes(sentence))
    .join(' ');
}

function section(rule: JsonSchema): string {
  const { const: name, description } = rule.properties?.rule ?? {};
  const elsewhere = ['rule', ...SHARED_FIELDS, ...(takesSelector(rule) ? SELECTOR_FIELDS : [])];
  const keys = Object.keys(rule.properties ?? {}).filter((key) => !elsewhere.includes(key));
  const selector = takesSelector(rule) ? ' It takes a [selector](#selectors).' : '';
  return [
    `### \`${name}\``,
    `${description}${selector}`,
    detailsOf(name as string, description ?? ''),
    keys.length > 0 ? table(rule, keys) : '',
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function ruleReference(catalog: JsonSchema): string {
  const rules = (catalog.definitions?.rule?.oneOf ?? []).filter((rule) => rule.properties?.rule?.const);
  return `# Placement rules

A kind lists its rules in the catalog, each with its fields beside \`rule\`:

\`\`\`json
{ "rules": [{ "rule": "near", "terrain": ["water"], "distance": 2, "message": "Needs water nearby" }] }
\`\`\`

Bounds, overlap, unbuildable terrain, ownership and cost always apply, and need no rule. A game's own rules are
made with \`defineRule\`, and have a colon in their names.

## Fields of every rule

${table(rules[0] as JsonSchema, SHARED_FIELDS)}

### \`whenBroken\`

${commentOf(named('WhenBroken'))}

## Selectors

A selector picks out cells or buildings. A list means any of its names, and fields combine with "and". Sites
count, and a building never counts for its own rule.

${table(rules.find(takesSelector) as JsonSchema, SELECTOR_FIELDS)}

## Rules

${rules.map(section).join('\n\n')}`;
}
