import { boxAround, onStorey, storeyOf } from '../space/cell.js';
import { type Building, type KindInfo, type Piece, type Point, snapToSockets } from '../world/index.js';
import type { Intent, Spot, ToolContext } from './intent.js';

const ORIGIN = { x: 0, y: 0 };
/** Settles ties the same way wherever on the map they arise, whatever the rounding. */
const TIE = 1e-6;

/** The world alone knows how footprints turn, so the ghost's form is read from a preview. */
export function sampleOf({ world, player }: ToolContext, intent: Intent): readonly Piece[] {
  if (!intent.sample) {
    const { info, rotation, mirrored } = intent;
    const kind = info?.kind ?? '';
    const { pieces } = world.preview(player, { type: 'place', kind, at: ORIGIN, rotation, mirrored });
    intent.sample = pieces.filter(({ action }) => action === 'place');
  }
  return intent.sample;
}

export function nearestTo<T>(target: Point, items: readonly T[], placeOf: (item: T) => Point): T | undefined {
  let nearest: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const { x, y } = placeOf(item);
    const gap = (x - target.x) ** 2 + (y - target.y) ** 2;
    if (gap < least - TIE) [nearest, least] = [item, gap];
  }
  return nearest;
}

/** The middle of a footprint's box, or with `onCell` the centre of its middlemost cell. */
function middleOf(centres: readonly Point[], onCell: boolean): Point {
  const { minX, minY, maxX, maxY } = boxAround(centres);
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  return onCell ? (nearestTo(middle, centres, (center) => center) as Point) : middle;
}

/** How far a building's middle lies from the spot by which it is picked up. */
export function gripOf({ grid }: ToolContext, { at, cells }: Building, info: KindInfo, spot: Spot): Point {
  const middle = info.freeForm ? at : middleOf(cells.map(grid.center), grid.type !== 'square');
  const held = info.freeForm ? spot.point : grid.center(spot.cell);
  return { x: middle.x - held.x, y: middle.y - held.y };
}

/** The `at` that centres the ghost on a spot or, for a lifted building, keeps it as it was picked up. */
export function anchorAt(context: ToolContext, intent: Intent, { cell, point }: Spot): Point {
  const { world, player, grid, options } = context;
  const { info, rotation, mirrored, moving = 0, grip } = intent;
  const withGrip = ({ x, y }: Point): Point => ({ x: x + (grip?.x ?? 0), y: y + (grip?.y ?? 0) });
  if (info?.freeForm) {
    const radius = intent.options.pin ? 0 : options.snapRadius;
    const at = onStorey(withGrip(point), storeyOf(cell));
    const snapping = { kind: info.kind, at, rotation, mirrored, id: moving };
    return (radius !== 0 && snapToSockets(world, player, snapping, radius)) || snapping.at;
  }
  const centres = sampleOf(context, intent).flatMap(({ cells }) => cells.map(grid.center));
  if (centres.length === 0) return cell;
  // On squares an even side is centred on the nearest grid line. Elsewhere, the middlemost cell goes on the aim.
  const slides = grid.type === 'square' && !intent.options.pin && centres.length > 1;
  const middle = middleOf(centres, !slides);
  const target = slides && !grip ? point : withGrip(grid.center(cell));
  const origin = grid.center(ORIGIN);
  return grid.cellAt({ x: target.x - (middle.x - origin.x), y: target.y - (middle.y - origin.y) });
}
