import { boxAround } from '../space/cell.js';
import { type Piece, type Point, snapToSockets } from '../world/index.js';
import type { Intent, Setting, Spot } from './intent.js';

const ORIGIN = { x: 0, y: 0 };

/** The world alone knows how footprints turn, so the ghost's form is read from a preview. */
export function sampleOf({ world, player }: Setting, intent: Intent): readonly Piece[] {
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
    if (gap < least) [nearest, least] = [item, gap];
  }
  return nearest;
}

/** The `at` that centres the ghost on a spot. */
export function anchorAt(setting: Setting, intent: Intent, { cell, point }: Spot): Point {
  const { world, player, grid, options } = setting;
  const { info, rotation, mirrored, moving = 0 } = intent;
  if (info?.freeForm) {
    const radius = intent.options.pin ? 0 : options.snapRadius;
    const snapping = { kind: info.kind, at: point, rotation, mirrored, id: moving };
    return (radius !== 0 && snapToSockets(world, player, snapping, radius)) || point;
  }
  const centres = sampleOf(setting, intent).flatMap(({ cells }) => cells.map(grid.center));
  if (centres.length === 0) return cell;
  const { minX, minY, maxX, maxY } = boxAround(centres);
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  // On squares an even side is centred on the nearest grid line. Elsewhere, the middlemost cell goes on the aim.
  const slides = grid.type === 'square' && !intent.options.pin && centres.length > 1;
  const grip = slides ? middle : (nearestTo(middle, centres, (center) => center) as Point);
  const target = slides ? point : grid.center(cell);
  const origin = grid.center(ORIGIN);
  return grid.cellAt({ x: target.x - (grip.x - origin.x), y: target.y - (grip.y - origin.y) });
}
