import { WORK } from '../../kernel/meter.js';
import { growBox, normaliseDegrees, onStorey } from '../../space/cell.js';
import { turnPoint } from '../../space/trig.js';
import { changed, type Pose, type Row } from '../buildings/row.js';
import { transformPose } from '../buildings/transform.js';
import type { Placement } from './placement.js';

/** What lies wholly on a building by an `on-building` rule, and what lies on those in turn. */
export function findRiders({ buildings, rules, core }: Placement, carrier: Row): Row[] {
  const { store, view } = buildings;
  // Something on the grid cannot follow a free-form building off it.
  const canFollow = (row: Row): boolean =>
    row === store.rows.get(row.id) && (!carrier.kind.shape || !!row.kind.shape);
  const found = new Set([carrier]);
  for (const below of found) {
    const isRider = (row: Row): boolean =>
      !found.has(row) &&
      canFollow(row) &&
      rules.of(row.kind).some(({ ridesOn }) => ridesOn?.({ row, plot: store.plotOf(row) }, below));
    core.meter.spend(WORK.visit);
    for (const rider of view.rowsNear(growBox(store.plotOf(below).box, 1), isRider)) found.add(rider);
  }
  return [...found].slice(1);
}

/** A rider, once its carrier has gone from where it stands to a pose. */
export function carried({ core, permissions }: Placement, rider: Row, carrier: Row, to: Pose): Row {
  const { grid } = core.board;
  const mirrored = carrier.mirrored !== to.mirrored;
  const rotation = normaliseDegrees(to.rotation + (mirrored ? carrier.rotation : -carrier.rotation));
  const pivot = { x: 0, y: 0 };
  const turn = { from: grid, pivot, to: grid, target: pivot, rotation, mirrored };
  const turns = permissions(rider.kind).rotatable;
  const z = to.z - carrier.z;
  if (carrier.kind.shape) {
    const { x, y } = turnPoint({ x: rider.x - carrier.x, y: rider.y - carrier.y }, rotation, mirrored);
    const pose = transformPose(rider.kind, rider, turn, turns);
    return changed(rider, { ...pose, x: to.x + x, y: to.y + y, z: rider.z + z });
  }
  // The shift that is left once the carrier has been turned about cell 0,0.
  const [turned, wanted] = [grid.toAxial(transformPose(carrier.kind, carrier, turn, true)), grid.toAxial(to)];
  const target = grid.fromAxial({ q: wanted.q - turned.q, r: wanted.r - turned.r });
  return changed(rider, transformPose(rider.kind, rider, { ...turn, target: onStorey(target, z) }, turns));
}
