import { frozenCopy, type Json } from '../../content/json.js';
import * as s from '../../content/schema.js';
import { type CommandBase, forbidden } from '../../kernel/commands.js';
import type { Point } from '../../space/cell.js';
import { changed, isSite } from '../buildings/row.js';
import { poseFields } from './place.js';
import type { Placement } from './placement.js';

/** Moves, turns or mirrors a `movable` building. It keeps its id, health, work and data. */
export interface MoveCommand extends CommandBase {
  readonly type: 'move';
  readonly id: number;
  /** As `at` in `place`. */
  readonly to: Point;
  /** The default is its present rotation. */
  readonly rotation?: number;
  /** The default is as it is now. */
  readonly mirrored?: boolean;
}

/** Removes a building and refunds its owner. Demolishing a site is cancelling it. */
export interface DemolishCommand extends CommandBase {
  readonly type: 'demolish';
  readonly id: number;
}

/** Replaces a building's `data`. A player may do so only for a `configurable` kind. */
export interface SetDataCommand extends CommandBase {
  readonly type: 'set-data';
  readonly id: number;
  /** Plain JSON. */
  readonly data: unknown;
}

function move(placement: Placement, { id, to, rotation, mirrored }: MoveCommand): void {
  const { buildings, core } = placement;
  const row = buildings.findOwn(id);
  if (!row) return;
  if (!row.kind.needsTile) {
    core.tx.raise(forbidden('not-movable', `${row.kind.label} takes no tile`));
    return;
  }
  const pose = placement.poseOf(row.kind, 'to', to, rotation ?? row.rotation, mirrored ?? row.mirrored);
  if (!pose) return;
  placement.permit(row.kind, 'movable', 'moved');
  if (pose.rotation !== row.rotation || pose.mirrored !== row.mirrored) {
    placement.permit(row.kind, 'rotatable', 'turned');
  }
  const moved = changed(row, pose);
  placement.addPiece('move', moved, buildings.store.plotOf(moved));
  placement.standAndJudge(row, moved, buildings.store.claimsOf(moved), 'moved');
}

function demolish(placement: Placement, { id }: DemolishCommand): void {
  const row = placement.buildings.findOwn(id);
  if (!row) return;
  if (isSite(row) || placement.permit(row.kind, 'demolishable', 'demolished')) placement.demolish(row);
  else placement.addPiece('remove', row, placement.buildings.store.plotOf(row));
}

function setData(placement: Placement, { id, data }: SetDataCommand): void {
  const row = placement.buildings.findOwn(id);
  if (!row || !placement.permit(row.kind, 'configurable', 'configured')) return;
  placement.buildings.write(row, changed(row, { data: frozenCopy(data as Json) }), 'configured');
}

export function defineAlterations(placement: Placement): void {
  const { commands } = placement.core;
  commands.define<MoveCommand>({
    type: 'move',
    fields: { id: s.id, to: s.point, ...poseFields },
    handle: (command) => move(placement, command),
  });
  commands.define<DemolishCommand>({
    type: 'demolish',
    fields: { id: s.id },
    handle: (command) => demolish(placement, command),
  });
  commands.define<SetDataCommand>({
    type: 'set-data',
    fields: { id: s.id, data: s.json },
    handle: (command) => setData(placement, command),
  });
}
