import { onStorey, sameCell, storeyOf } from '../space/cell.js';
import {
  cornersBetween,
  type EdgeRoute,
  edgeOf,
  edgesAlong,
  edgesRound,
  endsOf,
  farthestPair,
  flipEdge,
  nearestCorner,
  nearestEdge,
  rotationTo,
  sameEdge,
  sameFace,
} from '../space/edge-paths.js';
import type { Side } from '../space/sides.js';
import {
  type Building,
  type Cell,
  type Grid,
  getKind,
  getKnownBuildingsIn,
  isOnMap,
  type KindInfo,
  type Point,
} from '../world/index.js';
import { clampCell, type Intent, type Spot, type ToolContext } from './intent.js';

/** How far a pointer goes, in cells, before a press on an edge becomes a drag. */
const DRAG_SLOP = 0.4;

/** Where a piece lies. */
interface Stance {
  readonly at: Cell;
  readonly rotation: number;
}

/** Whether a kind stands on an edge or hangs on a face. */
export function takesSide(info: KindInfo | undefined): boolean {
  return (info?.definition.takes ?? 'cell') !== 'cell';
}

/** Whether the ghost is an edge or a face. An upgrade's kind is no ghost. */
export function aimsAtSide({ mode, info }: Intent): boolean {
  return mode !== 'upgrade' && takesSide(info);
}

/** A key, a gamepad or a pin aims at a cell's very middle, which is no nearer to one side than to another. */
export function isPointed(grid: Grid, { cell, point }: Spot): boolean {
  const { x, y } = grid.center(cell);
  return point.x !== x || point.y !== y;
}

/** Whether a piece of this kind would be in the same place on either edge. */
export function samePlace(grid: Grid, info: KindInfo, a: Side, b: Side): boolean {
  return info.definition.takes === 'face' ? sameFace(a, b) : sameEdge(grid, a, b);
}

/** Turns the ghost to the side nearest the pointer. A turn by key holds until the pointer reaches another side. */
export function faceAim({ grid }: ToolContext, intent: Intent, aim: Spot | undefined): void {
  if (!aim || !aimsAtSide(intent) || intent.trail || !isPointed(grid, aim)) return;
  const edge = nearestEdge(grid, aim.cell, aim.point);
  if (intent.faced && sameFace(intent.faced, edge)) return;
  intent.faced = edge;
  intent.rotation = rotationTo(grid, edge.side, intent.mirrored);
}

/** An edge on the map's rim is named by the cell inside. */
function stanceOn({ world, grid }: ToolContext, { info, mirrored }: Intent, edge: Side): Stance {
  const flipped = flipEdge(grid, edge);
  const isOutside = !isOnMap(world, edge.cell) && isOnMap(world, flipped.cell);
  const { cell, side } = isOutside && info?.definition.takes === 'edge' ? flipped : edge;
  return { at: cell, rotation: rotationTo(grid, side, mirrored) };
}

function aimedEdge(grid: Grid, { rotation, mirrored }: Intent, at: Cell): Side {
  return edgeOf(grid, { at, rotation, mirrored });
}

/** Where a click would put an edge or a face. */
export function stanceAt(context: ToolContext, intent: Intent, { cell }: Spot): Stance {
  return stanceOn(context, intent, aimedEdge(context.grid, intent, cell));
}

/** A pointer's rectangle runs from corner to corner, and a cursor's holds both its cells. */
function blockOf(
  grid: Grid,
  from: Spot,
  to: Spot,
  [a, b]: readonly [Point, Point],
): [Cell, Cell] | undefined {
  if (grid.type !== 'square' || !isPointed(grid, from) || !isPointed(grid, to)) return [from.cell, to.cell];
  if (a.x === b.x || a.y === b.y) return undefined;
  return [
    { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    { x: Math.max(a.x, b.x) - 1, y: Math.max(a.y, b.y) - 1 },
  ];
}

function routeOf({ drag, flipped }: Intent): EdgeRoute {
  if (drag === 'freehand') return 'direct';
  if (drag === 'line') return 'line';
  return flipped ? 'flipped-corner' : 'corner';
}

function draggedEdges(context: ToolContext, intent: Intent, trail: readonly Spot[]): Side[] {
  const { grid } = context;
  const spots = trail.map(({ cell, point }) => ({ cell: clampCell(context, cell), point }));
  const [from, to] = [spots[0] as Spot, spots.at(-1) as Spot];
  const isNear = ({ point }: Spot): boolean =>
    Math.abs(point.x - from.point.x) < DRAG_SLOP && Math.abs(point.y - from.point.y) < DRAG_SLOP;
  if (intent.drag === 'none' || spots.every(isNear)) return [];

  const cornersAt = (spot: Spot): Point[] =>
    isPointed(grid, spot)
      ? [nearestCorner(grid, spot.cell, spot.point)]
      : endsOf(grid, aimedEdge(grid, intent, spot.cell));
  const ends = farthestPair(cornersAt(from), cornersAt(to));
  const block =
    intent.drag === 'outline' || intent.drag === 'fill' ? blockOf(grid, from, to, ends) : undefined;
  if (block) return edgesRound(grid, ...block);

  const stops = [...spots.slice(1, -1).map((spot) => cornersAt(spot)[0] as Point), ends[1]];
  const corners = [ends[0]];
  for (const stop of stops) {
    corners.push(...cornersBetween(grid, corners.at(-1) as Point, stop, routeOf(intent)).slice(1));
  }
  return edgesAlong(grid, corners, from.point);
}

/** What the player knows to be in a piece's place, on its layer. */
function holderOf({ world, player, grid }: ToolContext, info: KindInfo, edge: Side): Building | undefined {
  return getKnownBuildingsIn(world, player, { ...edge.cell, width: 1, height: 1 }).find(
    (building) =>
      building.layer === info.layer &&
      getKind(world, building.kind).definition.takes === info.definition.takes &&
      samePlace(grid, info, edge, edgeOf(grid, building)),
  );
}

/**
 * The places of a drag along the grid's lines, or `undefined` while it is still a click. It passes over what stands
 * there, so that a room's wall spares the door next to it. A drag wholly along other pieces is meant to replace them.
 */
export function edgeDrag(context: ToolContext, intent: Intent, aim: Spot): Stance[] | undefined {
  const { info, trail } = intent;
  if (!info || !trail) return undefined;
  const places = draggedEdges(context, intent, [...trail, aim]).map(({ cell, side }) => {
    const stance = stanceOn(context, intent, { cell: onStorey(cell, storeyOf(aim.cell)), side });
    const edge = edgeOf(context.grid, { ...stance, mirrored: intent.mirrored });
    return { stance, holder: holderOf(context, info, edge) };
  });
  const free = places.filter(({ holder }) => !holder);
  const others = places.filter(({ holder }) => holder?.kind !== info.kind);
  return [free, others, places].find(({ length }) => length > 0)?.map(({ stance }) => stance);
}

/** Whether a drag's end has moved enough to matter: from cell to cell, or for an edge from corner to corner. */
export function hasDragMoved(intent: Intent, from: Cell, to: Cell): boolean {
  return aimsAtSide(intent) || !sameCell(from, to);
}
