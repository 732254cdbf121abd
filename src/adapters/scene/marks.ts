import type { Cell, CellVerdict, Point, Rect, ToolState } from '../../index.js';
import type { Style } from './feel.js';
import { circle, type Figure, getOutlines } from './figure.js';
import { between, hatching, rimOf, type Segment, sidesOf, stroke } from './lines.js';
import type { Patch } from './overlay.js';

type Outlined = Parameters<typeof getOutlines>[0];

function shrunk(cell: Cell, share: number, { projection }: Style): Point[] {
  const center = projection.center(cell);
  return projection.outline(cell).map((corner) => between(center, corner, share));
}

function verdictPatches(cell: CellVerdict, removing: boolean, style: Style): Patch[] {
  const { ghost, cells } = style.feel;
  if (!cells) return [];
  if (cell.verdict === 'clear') {
    return sidesOf(shrunk(cell, 0.55, style)).map((side) =>
      stroke(side, 1.5 * style.unit, cells.clear, 0.85),
    );
  }
  const points = shrunk(cell, 0.94, style);
  const good = removing ? ghost.removing : ghost.valid;
  const fill = { points, color: cell.verdict === 'ok' ? good : ghost.invalid, alpha: cells.alpha };
  if (cell.verdict !== 'fault') return [fill];
  const lines = hatching(shrunk(cell, 0.86, style), 5);
  return [fill, ...lines.map((line) => stroke(line, 2 * style.unit, cells.hatch, 0.9))];
}

/** The line round what a figure covers. */
export function edgesOf(figure: Outlined, { projection }: Pick<Style, 'projection'>): Segment[] {
  if (!figure.kind.freeForm) return rimOf(figure.cells, projection);
  return getOutlines(figure, projection).flatMap(sidesOf);
}

/** It visits only the outermost cells, so a large area costs no more than its rim. */
function edgesOfArea({ x: left, y: top, width, height }: Rect, { projection }: Style): Segment[] {
  const cells: Cell[] = [];
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += step) cells.push({ x: left + column, y: top + row });
  }
  return rimOf(
    cells,
    projection,
    ({ x, y }) => x >= left && x < left + width && y >= top && y < top + height,
  );
}

function selectionPatches(state: ToolState, selected: Outlined | undefined, style: Style): Patch[] {
  const { selection } = style.feel;
  if (!selection) return [];
  const width = selection.width * style.unit;
  const edges = [
    ...(selected ? edgesOf(selected, style) : []),
    ...(state.area ? edgesOfArea(state.area, style) : []),
  ];
  const isBare = state.ghost.length === 0 && !state.area;
  const cursor = state.cell && isBare ? rimOf([state.cell], style.projection) : [];
  return [
    ...cursor.map((edge) => stroke(edge, width / 2, selection.color, state.mode === 'idle' ? 0.4 : 0.9)),
    // The dark line under the light one shows on any ground.
    ...edges.map((edge) => stroke(edge, width * 1.8, 0x000000, 0.25)),
    ...edges.map((edge) => stroke(edge, width, selection.color)),
  ];
}

/** What a tool's state puts on the ground. */
export function toolPatches(state: ToolState, selected: Outlined | undefined, style: Style): Patch[] {
  return [
    ...state.cells.flatMap((cell) => verdictPatches(cell, state.mode === 'demolish', style)),
    ...selectionPatches(state, selected, style),
  ];
}

/** Cells only approximate a free-form ghost, so its exact shape is drawn too. */
export function shapePatches(ghosts: readonly Figure[], style: Style): Patch[] {
  if (!style.feel.cells) return [];
  return ghosts
    .filter(({ kind }) => kind.freeForm)
    .flatMap((ghost) => edgesOf(ghost, style).map((edge) => stroke(edge, 1.5 * style.unit, ghost.tint)));
}

export function pathPatches(cells: readonly Cell[], { feel, projection, unit }: Style): Patch[] {
  const { path } = feel;
  if (!path) return [];
  return cells.flatMap((cell) => [
    { points: circle(projection.center(cell), (path.radius + 1) * unit, 10), color: 0x000000, alpha: 0.3 },
    { points: circle(projection.center(cell), path.radius * unit, 10), color: path.color, alpha: 1 },
  ]);
}
