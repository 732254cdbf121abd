import type { Cell, CellVerdict, Point, Rect, ToolState } from '../../index.js';
import { auraPatches } from './aura-marks.js';
import type { Style } from './feel.js';
import { baseOf, circle, type Figure, groundOutlines, type Outlined } from './figure.js';
import { between, hatching, rimOf, type Segment, sidesOf, stroke } from './lines.js';
import type { Patch } from './overlay.js';
import { raisePatches } from './raise.js';
import { outlineOfStrip, type Strip, takesSide } from './strips.js';

/** Wider than a wall, so that it shows on both sides. */
const EDGE_MARK: Strip = { along: [0.02, 0.98], inward: [-0.16, 0.16] };

/** How many cells round the aim show the level of an upper storey. */
const GUIDE_RADIUS = 3;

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
  const { side } = cell;
  const strip = side === undefined ? undefined : outlineOfStrip(style.projection, { cell, side }, EDGE_MARK);
  const points = strip ?? shrunk(cell, 0.94, style);
  const good = removing ? ghost.removing : ghost.valid;
  const fill = { points, color: cell.verdict === 'ok' ? good : ghost.invalid, alpha: cells.alpha };
  if (cell.verdict !== 'fault') return [fill];
  const lines = strip ? hatching(strip, 4) : hatching(shrunk(cell, 0.86, style), 5);
  return [fill, ...lines.map((line) => stroke(line, 2 * style.unit, cells.hatch, 0.9))];
}

/** The line round what a figure covers, as it would lie on the ground. */
export function edgesOf(figure: Outlined, { projection }: Pick<Style, 'projection'>): Segment[] {
  if (!figure.kind.freeForm && !takesSide(figure.kind)) return rimOf(baseOf(figure.cells), projection);
  return groundOutlines(figure, projection).flatMap(sidesOf);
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

/** An upper storey has no ground to aim at, so its grid is drawn round the aim. */
function guidePatches({ cell, mode }: ToolState, { projection, unit }: Style, color: number): Patch[] {
  if (!cell?.z || mode === 'idle') return [];
  return Array.from({ length: GUIDE_RADIUS }, (_, radius) =>
    projection.grid
      .ring(cell, radius)
      .flatMap((each) => sidesOf(projection.outline(each)))
      .map((side) => stroke(side, unit / 2, color, 0.3 * (1 - radius / GUIDE_RADIUS))),
  ).flat();
}

/** The buildings that a tool's state singles out. */
export interface Singled {
  readonly selected: Outlined | undefined;
  readonly occupant: Outlined | undefined;
}

function selectionPatches(state: ToolState, { selected, occupant }: Singled, style: Style): Patch[] {
  const { projection, feel } = style;
  const { selection } = feel;
  if (!selection) return [];
  const width = selection.width * style.unit;
  const lines = [
    { z: selected?.cells[0]?.z, edges: selected ? edgesOf(selected, style) : [] },
    { z: state.storey, edges: state.area ? edgesOfArea(state.area, style) : [] },
  ];
  const drawn = (size: number, color: number, alpha: number): Patch[] =>
    lines.flatMap(({ z, edges }) =>
      raisePatches(
        edges.map((edge) => stroke(edge, size, color, alpha)),
        z,
        projection,
      ),
    );
  const isBare = state.ghost.length === 0 && !state.area;
  const isOnSide = occupant && takesSide(occupant.kind) && (occupant.cells[0]?.z ?? 0) === state.storey;
  const aimed = isOnSide ? edgesOf(occupant, style) : state.cell && rimOf([state.cell], projection);
  const cursor = (isBare && aimed) || [];
  const faint = [
    ...guidePatches(state, style, selection.color),
    ...cursor.map((edge) => stroke(edge, width / 2, selection.color, state.mode === 'idle' ? 0.4 : 0.9)),
  ];
  return [
    ...raisePatches(faint, state.storey, projection),
    // The dark line under the light one shows on any ground.
    ...drawn(width * 1.8, 0x000000, 0.25),
    ...drawn(width, selection.color, 1),
  ];
}

/** What a tool's state puts on the ground. */
export function toolPatches(state: ToolState, singled: Singled, style: Style): Patch[] {
  return [
    ...auraPatches(state.report?.aura, state.storey, style),
    ...state.cells.flatMap((cell) =>
      raisePatches(verdictPatches(cell, state.mode === 'demolish', style), cell.z, style.projection),
    ),
    ...selectionPatches(state, singled, style),
  ];
}

/** Cells only approximate a free-form ghost, so its exact shape is drawn too. */
export function shapePatches(ghosts: readonly Figure[], style: Style): Patch[] {
  if (!style.feel.cells) return [];
  return ghosts
    .filter(({ kind }) => kind.freeForm)
    .flatMap((ghost) => {
      const lines = edgesOf(ghost, style).map((edge) => stroke(edge, 1.5 * style.unit, ghost.tint));
      return raisePatches(lines, ghost.z, style.projection);
    });
}

export function pathPatches(cells: readonly Cell[], { feel, projection, unit }: Style): Patch[] {
  const { path } = feel;
  if (!path) return [];
  return cells.flatMap((cell) => {
    const dot = [
      { points: circle(projection.center(cell), (path.radius + 1) * unit, 10), color: 0x000000, alpha: 0.3 },
      { points: circle(projection.center(cell), path.radius * unit, 10), color: path.color, alpha: 1 },
    ];
    return raisePatches(dot, cell.z, projection);
  });
}
