import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { buildSchemas } from '../../scripts/write-schemas.js';
import { starterFiles } from '../../src/cli/starter-files.js';

const schemas = buildSchemas();
const read = (path) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const accepts = (name, value) => new Ajv({ strict: false }).validate(schemas[name], value);

function undescribed(schema, path) {
  if (typeof schema !== 'object' || schema === null) return [];
  return Object.entries(schema).flatMap(([key, child]) => {
    if (key !== 'properties') return undescribed(child, path);
    return Object.entries(child).flatMap(([name, field]) => [
      ...(field.description ? [] : [`${path}.${name}`]),
      ...undescribed(field, `${path}.${name}`),
    ]);
  });
}

test.each(['catalog', 'map'])('the %s schema is current, and describes every field', (name) => {
  expect(JSON.parse(read(`schemas/${name}.schema.json`)), 'run npm run write:schemas').toEqual(schemas[name]);
  expect(undescribed(schemas[name], name)).toEqual([]);
});

test('the schemas accept good files and refuse misspelt ones', () => {
  for (const name of ['catalog', 'map'])
    expect(accepts(name, JSON.parse(starterFiles('.')[`${name}.json`]))).toBe(true);
  const withRule = (rule) => ({ buildings: { hut: { rules: [{ rule: 'not', rules: [rule] }] } } });
  expect(accepts('catalog', withRule({ rule: 'game:windy', speed: 3 }))).toBe(true);
  expect(accepts('catalog', withRule({ rule: 'limit', mx: 3 }))).toBe(false);
  expect(accepts('map', { rows: [['grass']] })).toBe(true);
  expect(accepts('map', { rows: [[1]] })).toBe(false);
});
