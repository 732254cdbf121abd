import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import type { Point } from '../../space/cell.js';
import { readColor } from '../art.js';
import { roleOf } from '../guess/layer-role.js';
import type { TileFacts } from '../tile-grid.js';
import { cellSizeOf, type Layer } from './layers.js';

const LARGEST_VALUE = 2 ** 31;

/** Visits an IntGrid layer's filled cells, with their indexes in its own grid. */
export function forEachValue(
  { fields }: Layer,
  width: number,
  height: number,
  visit: (index: number, value: number) => void,
): void {
  const size = width * height;
  if (!fields.has('intGridCsv') && fields.has('intGrid')) {
    // Before 0.8 only filled cells were listed, and values counted from 0.
    for (const cell of fields.children('intGrid')) {
      const value = cell.integer('v', -1, LARGEST_VALUE) + 1;
      if (value > 0) visit(cell.integer('coordId', 0, size - 1), value);
    }
    return;
  }
  const values = fields.items('intGridCsv');
  const fail = (problem: string): never =>
    fields.fail(`the layer ${quote(fields.text('__identifier'))} ${problem}`, 'intGridCsv');
  if (values.length !== size)
    fail(`holds ${values.length} values, but ${width}x${height} cells need ${size}`);
  for (let index = 0; index < size; index++) {
    const value = values[index] as number;
    if (!Number.isInteger(value) || value < 0)
      fail(`holds something other than a value at position ${index + 1}`);
    if (value > 0) visit(index, value);
  }
}

/** Visits an IntGrid layer's filled cells, with the level's pixel at the top left of each. */
export function forEachSquare(layer: Layer, visit: (at: Point, size: number, value: number) => void): void {
  const { fields, offset } = layer;
  const size = cellSizeOf(layer);
  const [width, height] = ['__cWid', '__cHei'].map((key) => fields.integer(key, 1, LIMITS.mapSide)) as [
    number,
    number,
  ];
  forEachValue(layer, width, height, (index, value) => {
    visit(
      { x: offset.x + (index % width) * size, y: offset.y + Math.floor(index / width) * size },
      size,
      value,
    );
  });
}

/** The values that a layer's definition lists, by number. */
export function describeValues(layer: Layer): (value: number) => TileFacts {
  const { definition, path } = layer;
  const listed = definition?.children('intGridValues') ?? [];
  const entries = new Map(listed.map((entry, index) => [entry.number('value', index + 1), entry]));
  const groups = definition?.raw('intGridValuesGroups');
  const groupNames = new Map(
    Array.isArray(groups) ? groups.map((group) => [group?.uid, group?.identifier]) : [],
  );
  const { meaning, terrain } = roleOf(layer);

  function hintOf(value: number): TileFacts['hint'] {
    const group = groupNames.get(entries.get(value)?.raw('groupUid'));
    if (typeof group === 'string' && group !== '') return { name: group, source: 'their groups' };
    if (meaning === 'plain') return { name: `${path}:${value}`, source: 'their numbers' };
    return { name: entries.size > 1 ? `${terrain}-${value}` : terrain, source: 'the layer' };
  }
  return (value) => {
    const entry = entries.get(value);
    const stated = entry?.text('identifier', '') || undefined;
    return {
      id: String(value),
      otherIds: [`${path}:${value}`],
      stated,
      hint: stated ? undefined : hintOf(value),
      isValue: true,
      color: entry && readColor(entry, 'color'),
    };
  };
}
