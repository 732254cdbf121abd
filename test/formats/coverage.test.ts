// Whatever can be stored must be in some frozen file. When one of these fails, freeze the new thing in a new folder.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWorld } from 'groundplan';
import { expect, test } from 'vitest';
import { root } from '../../scripts/project.js';
import { stepSchema } from '../../src/features/history/saved-step.js';
import { coreOf } from '../../src/kernel/handle.js';
import { manor } from './manor.js';

const FOLDER = join(root, 'test/formats/fixtures');
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
const folders = readdirSync(FOLDER, { recursive: true }).map((path) => join(FOLDER, path));
const allCalled = (file) => folders.filter((folder) => existsSync(join(folder, file)));

const saves = allCalled('save.json').map((folder) => {
  const save = readJson(folder, 'save.json');
  const features = save.features ? [manor] : [];
  return { save, core: coreOf(loadWorld(save, { catalog: readJson(folder, 'catalog.json'), features })) };
});

/** The keys of a JSON value, at any depth. */
function keysIn(value): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [key, ...keysIn(child)]);
}

/** The names in each `field` of a schema, at any depth. */
function namesIn(schema, field): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { [field]: named = {}, ...rest } = schema;
  const children = [...Object.values(named), ...Object.values(rest)];
  return [...Object.keys(named), ...children.flatMap((child) => namesIn(child, field))];
}

function missing(wanted: string[], found: string[]) {
  expect(wanted.length).toBeGreaterThan(5);
  return [...new Set(wanted)].filter((name) => !found.includes(name));
}

const statesOf = ({ core }) => [...core.state.byName.values()];

test('every section of a save is frozen', () => {
  const sections = saves[0].core.state.sections.map(({ name }) => name);
  expect(
    missing(
      sections,
      saves.flatMap(({ save }) => Object.keys(save)),
    ),
  ).toEqual([]);
});

test('every declared table holds something in a frozen save', () => {
  const filled = [];
  for (const { name, table } of saves.flatMap(statesOf)) table.forEach(() => void filled.push(name));
  expect(
    missing(
      statesOf(saves[0]).map(({ name }) => name),
      filled,
    ),
  ).toEqual([]);
});

test('every table that undo writes is in a frozen step', () => {
  const undoable = statesOf(saves[0]).filter(({ undo }) => undo !== 'none');
  const values = saves.flatMap(({ save }) => save.history.steps.flatMap((step) => step.values ?? []));
  expect(
    missing(
      undoable.map(({ name }) => name),
      values.map(({ state }) => state),
    ),
  ).toEqual([]);
});

test('every field of a row and of a step is frozen', () => {
  const fields = namesIn(stepSchema(saves[0].core), 'fields');
  expect(
    missing(
      fields,
      saves.flatMap(({ save }) => keysIn(save)),
    ),
  ).toEqual([]);
});

test.each(['catalog', 'map'])('every field of a %s is frozen', (name) => {
  const fields = namesIn(readJson(root, `schemas/${name}.schema.json`), 'properties');
  const written = allCalled(`${name}.json`).flatMap((folder) => keysIn(readJson(folder, `${name}.json`)));
  expect(missing(fields, written)).toEqual([]);
});
