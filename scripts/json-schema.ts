import type { Form, Schema } from '../src/content/parse.js';

type JsonSchema = Record<string, unknown>;

function bounds(low: string, min: number, high: string, max: number): JsonSchema {
  return {
    ...(min > Number.MIN_SAFE_INTEGER && (min !== 0 || low === 'minimum') && { [low]: min }),
    ...(max < Number.MAX_SAFE_INTEGER && { [high]: max }),
  };
}

/** A rule is the one form that holds itself. */
function isRule(form: Form): boolean {
  return (
    form.type === 'union' &&
    form.options.every((option) => 'fields' in option.form && option.form.fields.rule)
  );
}

/** Writes one of the core's schemas as a draft 7 JSON Schema, with a rule's under `definitions.rule`. */
export function toJsonSchema(root: Schema): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};

  function write({ form }: Schema): JsonSchema {
    switch (form.type) {
      case 'any':
        return {};
      case 'string':
      case 'boolean':
        return { type: form.type };
      case 'number':
      case 'integer':
        return { type: form.type, ...bounds('minimum', form.min, 'maximum', form.max) };
      case 'enum':
        return {
          type: 'string',
          ...(form.values.length === 1 ? { const: form.values[0] } : { enum: form.values }),
        };
      case 'optional':
        return write(form.inner);
      case 'nullable':
        return { anyOf: [write(form.inner), { type: 'null' }] };
      case 'list':
        return {
          type: 'array',
          items: write(form.item),
          ...bounds('minItems', form.min, 'maxItems', form.max),
        };
      case 'record':
        return { type: 'object', additionalProperties: write(form.value) };
      case 'object':
        return writeObject(Object.entries(form.fields));
      case 'union':
        return isRule(form) ? writeRule(form.options) : { anyOf: form.options.map(write) };
    }
  }

  function writeObject(fields: readonly [string, Schema][]): JsonSchema {
    const required = fields.filter(([, { form }]) => form.type !== 'optional').map(([key]) => key);
    const properties = Object.fromEntries(fields.map(([key, field]) => [key, write(field)]));
    return {
      type: 'object',
      properties,
      ...(required.length > 0 && { required }),
      additionalProperties: false,
    };
  }

  function writeRule(variants: readonly Schema[]): JsonSchema {
    if (!definitions.rule) {
      definitions.rule = {};
      definitions.rule.oneOf = variants.map(write);
    }
    return { $ref: '#/definitions/rule' };
  }

  const body = write(root);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...body,
    ...(definitions.rule && { definitions }),
  };
}
