import { sameCell } from '../space/cell.js';
import { depthInside, edgeOf } from '../space/edge-paths.js';
import {
  type Building,
  type Cell,
  getBuildingsIn,
  getCatalog,
  getKind,
  getKnownBuilding,
  getKnownBuildingsIn,
  HOST,
  type Rect,
} from '../world/index.js';
import { nearestTo } from './anchor.js';
import { isPointed } from './edges.js';
import type { Spot, ToolContext } from './intent.js';

/** Who is looking, and at what. */
type Viewpoint = Pick<ToolContext, 'world' | 'player' | 'grid'>;

/** How near to an edge or a face a pointer means it, and how far out from its edge a face hangs, in cells. */
const SIDE_REACH = 0.18;
const FACE_DEPTH = 0.15;

/** A building, unless it is gone or fog hides it. */
export function knownBuilding({ world, player }: Viewpoint, id: number | undefined): Building | undefined {
  return id === undefined ? undefined : getKnownBuilding(world, player, id);
}

/** The known buildings on a cell, and those on its sides. The upper layers come first. */
export function buildingsOn(
  { world, player }: Viewpoint,
  cell: Cell,
): { within: Building[]; onSides: Building[] } {
  const { layers } = getCatalog(world);
  const known = getKnownBuildingsIn(world, player, { ...cell, width: 1, height: 1 }).sort(
    (a, b) => layers.indexOf(b.layer) - layers.indexOf(a.layer),
  );
  const takes = ({ kind }: Building): string => getKind(world, kind).definition.takes ?? 'cell';
  return {
    within: known.filter((building) => takes(building) === 'cell'),
    onSides: known.filter(
      (building) => takes(building) === 'edge' || (takes(building) === 'face' && sameCell(building.at, cell)),
    ),
  };
}

function nearestOnSide(
  { world, grid }: Viewpoint,
  onSides: readonly Building[],
  { point }: Spot,
): Building | undefined {
  let nearest: Building | undefined;
  let least = SIDE_REACH;
  for (const building of onSides) {
    const isFace = getKind(world, building.kind).definition.takes === 'face';
    const gap = Math.abs(depthInside(grid, edgeOf(grid, building), point) - (isFace ? FACE_DEPTH : 0));
    if (gap < least - 1e-9) [nearest, least] = [building, gap];
  }
  return nearest;
}

/**
 * The known building drawn at a spot, else an edge or face close by, else the topmost on its cell, where of free-form
 * ones it is the nearest. A cursor on an empty cell means one of its sides.
 */
export function occupantAt(context: Viewpoint, spot: Spot): Building | undefined {
  const { cell, point, building } = spot;
  const drawn = knownBuilding(context, building);
  if (drawn) return drawn;
  const { world, grid } = context;
  const { within, onSides } = buildingsOn(context, cell);
  const beside = nearestOnSide(context, onSides, spot);
  if (beside) return beside;
  for (const layer of [...getCatalog(world).layers].reverse()) {
    const onLayer = within.filter((each) => each.layer === layer);
    const found =
      nearestTo(point, onLayer, ({ at }) => at) ?? knownBuilding(context, world.buildingAt(cell, layer)?.id);
    if (found) return found;
  }
  return isPointed(grid, spot) ? undefined : onSides[0];
}

export function ownBuildingsIn({ world, player }: Viewpoint, area: Rect): Building[] {
  return getBuildingsIn(world, area).filter(({ owner }) => owner === player || player === HOST);
}
