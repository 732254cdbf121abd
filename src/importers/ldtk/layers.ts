import type { Point } from '../../space/cell.js';
import { uniqueNames } from '../choose.js';
import { assignLayers } from '../layer-choice.js';
import type { Notes } from '../notes.js';
import type { LayerFacts } from '../objects/map-object.js';
import type { ImportOptions } from '../options.js';
import type { Paint } from '../painter.js';
import type { Fields } from '../text/fields.js';
import type { TileGrid } from '../tile-grid.js';

export const LARGEST_CELL = 1_000_000;

export interface Layer extends LayerFacts {
  readonly fields: Fields;
  readonly definition: Fields | undefined;
  /** `IntGrid`, `Tiles`, `AutoLayer` or `Entities`. */
  readonly type: string;
  /** In pixels. */
  readonly offset: Point;
}

/** The grid that a level is read onto. */
export interface Ground {
  readonly grid: TileGrid;
  readonly cellSize: number;
  readonly offset: Point;
}

export function definitions(project: Fields, key: string): Map<unknown, Fields> {
  const all = project.child('defs').children(key);
  return new Map(all.map((definition) => [definition.raw('uid'), definition]));
}

/** A level's layers, bottom first. */
export function listLayers(project: Fields, level: Fields, options: ImportOptions, notes: Notes): Layer[] {
  const known = definitions(project, 'layers');
  const all = level.children('layerInstances').reverse();
  const paths = uniqueNames(all.map((fields) => fields.text('__identifier', '')));
  const terrains = assignLayers(paths, options, notes);
  return all.map((fields, index) => {
    const along = (axis: string): number =>
      fields.number(`__pxTotalOffset${axis}`, fields.number(`pxOffset${axis}`, 0));
    return {
      fields,
      definition: known.get(fields.raw('layerDefUid')),
      type: fields.text('__type'),
      path: paths[index] as string,
      className: '',
      properties: {},
      isHidden: fields.raw('visible') === false,
      terrain: terrains[index],
      offset: { x: along('X'), y: along('Y') },
    };
  });
}

/** Paints the cells whose centres lie in a square of the level's pixels. */
export function paintSquare(
  { grid, cellSize, offset }: Ground,
  at: Point,
  size: number,
  key: number,
  paint: Paint,
): void {
  const first = (pixel: number): number => Math.max(Math.ceil(pixel / cellSize - 0.5), 0);
  const [left, top] = [at.x - offset.x, at.y - offset.y];
  const [right, bottom] = [
    Math.min(first(left + size), grid.width),
    Math.min(first(top + size), grid.height),
  ];
  for (let y = first(top); y < bottom; y++) {
    for (let x = first(left); x < right; x++) paint(y * grid.width + x, key);
  }
}

export function cellSizeOf({ fields }: Layer): number {
  return fields.integer('__gridSize', 1, LARGEST_CELL, 16);
}
