import { boxAround, growBox, onStorey, type Point } from '../../space/cell.js';
import type { Buildings } from './buildings.js';
import type { Kind } from './kinds.js';
import { socketsOf } from './plot.js';
import type { Pose } from './row.js';

/** The centre that brings a socket onto the nearest other socket within `radius`. Ties go to the older building. */
export function findSocketSnap(
  buildings: Buildings,
  self: number,
  kind: Kind,
  pose: Pose,
  radius: number,
): Point | undefined {
  const { kinds, view } = buildings;
  const ours = socketsOf(kind, pose);
  if (ours.length === 0) return undefined;
  // Buildings are found by their shapes, and a socket may lie outside its shape.
  const reach = Math.max(
    ...kinds.all.flatMap(({ sockets }) => sockets.map(({ x, y }) => Math.abs(x) + Math.abs(y))),
  );
  const near = view.looseNear(growBox(boxAround(ours), radius + reach)).sort((a, b) => a.id - b.id);

  let best: Point | undefined;
  let bestGap = radius * radius;
  for (const row of near.filter(({ id, z }) => id !== self && z === pose.z)) {
    for (const theirs of socketsOf(row.kind, row)) {
      for (const own of ours) {
        const [dx, dy] = [theirs.x - own.x, theirs.y - own.y];
        const gap = dx * dx + dy * dy;
        if (gap > bestGap || (best && gap === bestGap)) continue;
        best = onStorey({ x: pose.x + dx, y: pose.y + dy }, pose.z);
        bestGap = gap;
      }
    }
  }
  return best;
}
