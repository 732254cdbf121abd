import { freeze, type Json } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { CommandBase } from '../../kernel/commands.js';
import { changed, isBuilt, isInStock } from '../buildings/row.js';
import type { Placement } from './placement.js';

/**
 * Removes a building, at once or after its `demolishTime`. The owner gets `demolishRefund` of what was paid for it
 * and its upgrades, rounded down. Repairs do not count, and a gift from `HOST` returns nothing. An upgrade under way
 * is cancelled and refunded too. Demolishing a site is cancelling it.
 */
export interface DemolishCommand extends CommandBase {
  readonly type: 'demolish';
  /** The building to demolish. */
  readonly id: number;
}

/** Replaces a building's `data`. A player may do so only for a `configurable` kind. */
export interface SetDataCommand extends CommandBase {
  readonly type: 'set-data';
  /** The building whose `data` it is. */
  readonly id: number;
  /** Plain JSON. */
  readonly data: unknown;
}

function demolish(placement: Placement, { id }: DemolishCommand): void {
  const row = placement.buildings.findOwn(id);
  if (!row) return;
  if (!isBuilt(row) || placement.permit(row.kind, 'demolishable', 'demolished')) {
    if (isInStock(row) || !placement.beginDemolition(row)) placement.demolish(row);
  } else {
    placement.addPiece('remove', row, placement.buildings.store.plotOf(row));
  }
}

function setData(placement: Placement, { id, data }: SetDataCommand): void {
  const row = placement.buildings.findOwn(id);
  if (!row || !placement.permit(row.kind, 'configurable', 'configured')) return;
  placement.buildings.write(row, changed(row, { data: freeze(data as Json) }), 'configured');
}

export function defineAlterations(placement: Placement): void {
  const { commands } = placement.core;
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
