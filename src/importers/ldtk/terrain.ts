import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import { roleOf } from '../guess/layer-role.js';
import { IMPORT_LIMITS } from '../limits.js';
import type { Notes } from '../notes.js';
import type { ImportOptions } from '../options.js';
import { Painter } from '../painter.js';
import type { Fields } from '../text/fields.js';
import { toNumber } from '../text/loose-value.js';
import { type TileFacts, TileGrid } from '../tile-grid.js';
import { describeValues, forEachSquare, forEachValue } from './int-grid.js';
import { cellSizeOf, type Ground, LARGEST_CELL, type Layer, paintSquare } from './layers.js';
import { forEachTile, type PlacedTile, Tilesets } from './tile-layers.js';

export interface TerrainSource {
  readonly project: Fields;
  readonly level: Fields;
  /** IntGrid and tile layers, bottom first. */
  readonly layers: readonly Layer[];
  readonly options: ImportOptions;
  readonly notes: Notes;
}

/** The top IntGrid layer sets the grid, or else the bottom tile layer. */
function groundOf({ project, level, layers }: TerrainSource): Ground {
  const top = layers.findLast(({ type }) => type === 'IntGrid') ?? layers[0];
  const cellSize = top ? cellSizeOf(top) : project.integer('defaultGridSize', 1, LARGEST_CELL, 16);
  const side = (cells: string, pixels: string): number =>
    top?.fields.integer(cells, 1, LIMITS.mapSide) ?? Math.ceil(level.integer(pixels, 1, 2 ** 31) / cellSize);
  const grid = new TileGrid(project.source, side('__cWid', 'pxWid'), side('__cHei', 'pxHei'));
  return { grid, cellSize, offset: top?.offset ?? { x: 0, y: 0 } };
}

/** The values that mean different things on different layers. Their ids name the layer. */
function findSharedValues(layers: readonly Layer[]): Set<number> {
  const meanings = new Map<number, string>();
  const shared = new Set<number>();
  for (const layer of layers.length > 1 ? layers : []) {
    const describe = describeValues(layer);
    const sparse = layer.fields.items('intGrid').map((cell) => toNumber((cell as { v?: unknown })?.v) + 1);
    for (const value of new Set(layer.fields.has('intGridCsv') ? layer.fields.items('intGridCsv') : sparse)) {
      if (typeof value !== 'number' || !(value > 0) || meanings.size > IMPORT_LIMITS.tiles) continue;
      const meaning = describe(value).stated ?? `\n${layer.path}`;
      if ((meanings.get(value) ?? meaning) !== meaning) shared.add(value);
      meanings.set(value, meaning);
    }
  }
  return shared;
}

export function paintTerrain(source: TerrainSource): Ground {
  const { project, options, notes } = source;
  const ground = groundOf(source);
  const { grid, cellSize } = ground;
  let budget = IMPORT_LIMITS.layerCells;
  const spend = (cells: number): void => {
    budget -= cells;
    if (budget < 0)
      project.source.fail(`its layers hold more than ${IMPORT_LIMITS.layerCells} cells; choose one layer`);
  };
  const layers = source.layers.filter((layer) => {
    const isRead =
      options.guess || layer.type !== 'IntGrid' || layer.fields.number('__gridSize', cellSize) === cellSize;
    const problem = `The layer ${quote(layer.path)} was left out, as its cells differ in size from the top layer's`;
    if (!isRead) notes.unread(problem, 'fits it to them');
    return isRead;
  });
  const intGrids = layers.filter(({ type }) => type === 'IntGrid');
  spend(intGrids.length * grid.cells.length);
  const shared = findSharedValues(intGrids);
  const painter = new Painter(grid, options, notes);
  let tilesets: Tilesets | undefined;

  for (const layer of layers) {
    if (layer.type === 'IntGrid') {
      paintValues(layer, painter, ground, shared, source);
      continue;
    }
    tilesets ??= new Tilesets(project, notes);
    paintTiles(layer, painter, ground, tilesets, spend, source);
  }
  painter.finish();
  return ground;
}

function paintValues(
  layer: Layer,
  painter: Painter,
  ground: Ground,
  shared: ReadonlySet<number>,
  { options, notes }: TerrainSource,
): void {
  const { grid, cellSize, offset } = ground;
  const describeValue = describeValues(layer);
  function describe(value: number): TileFacts {
    const facts = describeValue(value);
    return shared.has(value) ? { ...facts, id: `${layer.path}:${value}`, otherIds: [facts.id] } : facts;
  }
  const name = quote(layer.path);
  const isMoved =
    Math.max(Math.abs(layer.offset.x - offset.x), Math.abs(layer.offset.y - offset.y)) * 2 >= cellSize;
  if (options.guess && (isMoved || layer.fields.number('__gridSize', cellSize) !== cellSize)) {
    notes.guessed(`the layer ${name} is read where it is drawn, at the middle of each cell`);
    painter.paintLayer(layer, describe, (paint) =>
      forEachSquare(layer, (at, size, value) => paintSquare(ground, at, size, value, paint)),
    );
    return;
  }
  if (isMoved)
    notes.unread(`Left out: the offset of the layer ${name}`, 'reads its values where they are drawn');
  painter.paintLayer(layer, describe, (paint) => forEachValue(layer, grid.width, grid.height, paint));
}

function paintTiles(
  layer: Layer,
  painter: Painter,
  ground: Ground,
  tilesets: Tilesets,
  spend: (cells: number) => void,
  { options }: TerrainSource,
): void {
  const size = cellSizeOf(layer);
  const cellsEach = Math.min(Math.ceil(size / ground.cellSize) ** 2, ground.grid.cells.length);
  // Rules scatter an auto layer's tiles over other layers, so it is decoration unless its name says more.
  const facts =
    layer.type === 'AutoLayer' && !roleOf(layer).meaning ? { ...layer, className: 'decoration' } : layer;
  let current: PlacedTile;
  const describe = (id: number): TileFacts => ({
    ...tilesets.describe(layer, id),
    picture: options.art ? tilesets.pictureOf(layer, current) : undefined,
  });
  painter.paintLayer(facts, describe, (paint) =>
    forEachTile(layer, (tile) => {
      current = tile;
      spend(cellsEach);
      paintSquare(ground, tile.at, size, tile.id, paint);
    }),
  );
}
