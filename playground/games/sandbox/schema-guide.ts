// Finds what the catalog's JSON Schema says of a place in its text.
import { findNodeAtLocation, type JSONPath, type Node } from 'jsonc-parser';
import catalogSchema from '../../../schemas/catalog.schema.json' with { type: 'json' };

export interface Schema {
  readonly $ref?: string;
  readonly type?: string;
  readonly description?: string;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly definitions?: Readonly<Record<string, Schema>>;
}

const ROOT = catalogSchema as unknown as Schema;

/** The plain schemas that one stands for. Each keeps the description of the field that holds it. */
function variantsOf(schema: Schema): Schema[] {
  const target = schema.$ref ? (ROOT.definitions?.[schema.$ref.split('/').at(-1) as string] ?? {}) : schema;
  const options = target.anyOf ?? target.oneOf;
  const variants = options ? options.flatMap(variantsOf) : [target];
  return variants.map((variant) => ({ ...variant, description: schema.description ?? variant.description }));
}

function childOf({ properties = {}, additionalProperties, items }: Schema, key: string | number): Schema[] {
  if (typeof key === 'number') return items ? variantsOf(items) : [];
  const child = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  return typeof child === 'object' ? variantsOf(child) : [];
}

/** Once a rule has its name, only that rule's fields apply. */
function narrowed(schemas: readonly Schema[], node: Node | undefined): readonly Schema[] {
  const name = node && findNodeAtLocation(node, ['rule'])?.value;
  const named = schemas.filter(({ properties }) => name !== undefined && properties?.rule?.const === name);
  return named.length > 0 ? named : schemas;
}

/** The schemas that the value at a path may meet, given what the text around it says. */
export function schemasAt(root: Node | undefined, path: JSONPath): readonly Schema[] {
  let schemas: readonly Schema[] = [ROOT];
  for (const [depth, key] of path.entries()) {
    const parents =
      key === 'rule' ? schemas : narrowed(schemas, root && findNodeAtLocation(root, path.slice(0, depth)));
    schemas = parents.flatMap((schema) => childOf(schema, key));
  }
  return narrowed(schemas, root && findNodeAtLocation(root, path));
}
