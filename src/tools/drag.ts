import { boxAround, onStorey, storeyOf } from '../space/cell.js';
import {
  cornerPath,
  fillPath,
  freehandPath,
  outlinePath,
  pathRotations,
  routedPath,
  straightPath,
} from '../space/drag-paths.js';
import {
  type Cell,
  findLegalCells,
  LIMITS,
  type PlaceCommand,
  type PlacementOptions,
} from '../world/index.js';
import { anchorAt, sampleOf } from './anchor.js';
import type { Intent, Spot, ToolContext } from './intent.js';

/** Keeps a drag towards a place that cannot be reached from stalling the pointer. */
const ROUTE_SEARCH_LIMIT = 6000;

/** How far apart pieces stand, along each axial axis, so that they and their exits do not overlap. */
function strideOf(context: ToolContext, intent: Intent): Cell {
  const { grid } = context;
  const taken = sampleOf(context, intent).flatMap(({ cells, clear }) => [...cells, ...clear]);
  const box = boxAround(taken.map(grid.toAxial).map(({ q, r }) => ({ x: q, y: r })));
  const x = Math.max(1, box.maxX - box.minX + 1);
  const y = Math.max(1, box.maxY - box.minY + 1);
  const longer = Math.max(x, y);
  return grid.type === 'square' && !intent.options.follow ? { x, y } : { x: longer, y: longer };
}

/** As many whole rows of a fill as one batch holds. */
function boundedFill(from: Cell, to: Cell): Cell[] {
  const rows = Math.floor(LIMITS.batch / (Math.abs(to.x - from.x) + 1));
  return fillPath(from, { x: to.x, y: Math.max(from.y - rows + 1, Math.min(to.y, from.y + rows - 1)) });
}

/** The placements of a drag. Its path is drawn in slots, each the size of one piece, and then spread onto cells. */
export function dragCommands(
  context: ToolContext,
  intent: Intent,
  placing: PlacementOptions,
  spots: readonly Spot[],
): PlaceCommand[] {
  const { world, player, grid } = context;
  const anchors = spots.map((spot) => onStorey(anchorAt(context, intent, spot), 0));
  const z = storeyOf((spots[0] as Spot).cell);
  const from = anchors[0] as Cell;
  const base = grid.toAxial(from);
  const stride = strideOf(context, intent);
  function scaled(cell: Cell, x: number, y: number): Cell {
    const { q, r } = grid.toAxial(cell);
    return grid.fromAxial({
      q: base.q + Math.round((q - base.q) * x),
      r: base.r + Math.round((r - base.r) * y),
    });
  }
  const cellOf = (slot: Cell): Cell => onStorey(scaled(slot, stride.x, stride.y), z);
  const slots = anchors.map((anchor) => scaled(anchor, 1 / stride.x, 1 / stride.y));
  const to = slots.at(-1) as Cell;

  const verdicts = new Map<string, boolean>();
  function isBlocked(slot: Cell): boolean {
    const key = `${slot.x},${slot.y}`;
    const area = { ...cellOf(slot), width: 1, height: 1 };
    if (!verdicts.has(key)) verdicts.set(key, findLegalCells(world, player, placing, area).length === 0);
    return verdicts.get(key) as boolean;
  }
  const corner = (): Cell[] => cornerPath(grid, from, to, intent.flipped);
  const paths = {
    none: () => [to],
    line: () => straightPath(grid, from, to),
    corner,
    outline: () => outlinePath(from, to),
    fill: () => boundedFill(from, to),
    freehand: () => freehandPath(grid, slots),
    routed: () => routedPath(grid, from, to, isBlocked, ROUTE_SEARCH_LIMIT) ?? corner(),
  };
  const path = paths[intent.drag]().slice(0, LIMITS.batch);
  const follows = intent.options.follow && intent.info?.rotatable && intent.drag !== 'fill';
  const rotations = follows ? pathRotations(grid, path, intent.rotation) : [];
  return path.map((slot, index) => ({
    ...placing,
    type: 'place',
    at: cellOf(slot),
    rotation: rotations[index] ?? intent.rotation,
  }));
}
