import * as s from '../../content/schema.js';
import type { CommandBase } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { buildingsFeature } from '../buildings/index.js';
import { FULL_SPEED, type Work, withChangedWork } from '../buildings/row.js';
import { toTicks } from '../clock/index.js';
import { economyFeature } from '../economy/index.js';
import { placementFeature } from '../placement/index.js';
import type { Construction } from './construction.js';
import { type QueueField, workerCount } from './fields.js';
import type { Busy } from './gate.js';

/**
 * Cancels, pauses or resumes a building's `job`. Cancelling returns `cancelRefund` of what has been paid to the
 * owner, whoever sends it, and removes a site. Pausing the first order in a queue holds up the rest.
 */
export interface WorkCommand extends CommandBase {
  readonly type: 'cancel' | 'pause' | 'resume';
  /** The building whose `job` it is. */
  readonly id: number;
}

/** Sets how many of the player's workers work on a building's `job`. They return to the pool when the work ends. */
export interface AssignWorkersCommand extends CommandBase {
  readonly type: 'assign-workers';
  /** The building whose `job` they work on. */
  readonly id: number;
  /** The size of the whole crew, up to the kind's `max`. */
  readonly workers: number;
}

/** Moves an order within its queue. An order that gives way keeps its progress. */
export interface ReorderCommand extends CommandBase {
  readonly type: 'reorder';
  /** The building that is the order. */
  readonly id: number;
  /** Counts from 0. Past the end means last. */
  readonly position: number;
}

/** Sets the size of a player's pool. If it shrinks below those at work, the newest sites lose theirs. `HOST` only. */
export interface SetWorkersCommand {
  readonly type: 'set-workers';
  /** Whose pool it is. */
  readonly player: string;
  /** How many there are in all, those at work included. */
  readonly workers: number;
}

/** Does some of a building's work at once, as far as it is paid, whatever its workers, pause or turn. `HOST` only. */
export interface AddWorkCommand {
  readonly type: 'add-work';
  /** The building whose `job` is worked on. */
  readonly id: number;
  /**
   * As `buildTime` counts it. No `speed` modifier scales it, since the game decides how fast its pawns work. To apply
   * those modifiers, scale it by 100 plus the `change` of each `speed` line of `getModifiers`, over 100.
   */
  readonly time: number;
}

class WorkCommands {
  constructor(
    private readonly core: Core,
    private readonly construction: Construction,
  ) {}

  setPaused(row: Busy, paused: boolean): void {
    if (row.work.paused !== paused) this.alter(row, { paused }, paused ? 'paused' : 'resumed');
  }

  assign(row: Busy, workers: number): void {
    const max = this.construction.crewOf(row)?.max ?? 0;
    if (workers > max) {
      const message = max === 0 ? 'It needs no workers' : `At most ${max} can work on it`;
      this.core.tx.raise({ code: 'too-many-workers', message, params: { max } });
    } else if (workers !== row.work.workers) {
      this.alter(row, { workers }, 'assigned');
    }
  }

  /** The orders swap ranks among themselves, so those that do not move are not touched. */
  reorder(row: Busy, position: number): void {
    const key = this.construction.queues.keyOf(row);
    if (key === undefined) {
      this.core.tx.raise({ code: 'not-queued', message: 'It is not in a queue', params: { id: row.id } });
      return;
    }
    const all = this.construction.queues.get(key);
    // What is finished and holds the queue stays ahead.
    const orders = all.filter(({ id }) => this.construction.busy(id).work);
    const ids = orders.map(({ id }) => id).filter((id) => id !== row.id);
    ids.splice(Math.max(0, position - (all.length - orders.length)), 0, row.id);
    let order = Number.NEGATIVE_INFINITY;
    ids.forEach((id, at) => {
      // Ranks can tie after an undo, and must not once they decide a new order.
      order = Math.max(orders[at]?.order ?? 0, order + 1);
      const other = this.construction.busy(id);
      if (other.work.order !== order) this.alter(other, { order }, 'reordered');
    });
  }

  setPool({ player, workers }: SetWorkersCommand): void {
    const { pools } = this.construction;
    if (!this.core.use(economyFeature).players.find(player)) return;
    pools.setTotal(player, workers);
    for (const id of pools.mannedBy(player).reverse()) {
      if (pools.free(player) >= 0) return;
      const row = this.construction.busy(id);
      this.alter(row, { workers: Math.max(0, row.work.workers + pools.free(player)) }, 'assigned');
    }
  }

  cancel(id: number): void {
    const placement = this.core.use(placementFeature);
    const row = placement.buildings.findOwn(id);
    if (row && placement.isHeldOrder(row)) placement.demolish(row);
    else if (row) this.withWork(id, (busy) => placement.cancel(busy));
  }

  /** Hands `use` the actor's building with this id, if it has work under way. */
  withWork(id: number, use: (row: Busy) => void): void {
    const row = this.core.use(buildingsFeature).findOwn(id);
    if (row?.work) use(row as Busy);
    else if (row) this.core.tx.raise({ code: 'no-work', message: 'No work is under way', params: { id } });
  }

  private alter(row: Busy, changes: Partial<Work>, cause: string): void {
    this.core.use(buildingsFeature).write(row, withChangedWork(row, changes), cause);
  }
}

export function defineWorkCommands(core: Core, construction: Construction): void {
  const { commands } = core;
  const work = new WorkCommands(core, construction);
  function defineSimple(type: WorkCommand['type'], use: (row: Busy) => void): void {
    commands.define<WorkCommand>({ type, fields: { id: s.id }, handle: ({ id }) => work.withWork(id, use) });
  }
  commands.define<WorkCommand>({ type: 'cancel', fields: { id: s.id }, handle: ({ id }) => work.cancel(id) });
  defineSimple('pause', (row) => work.setPaused(row, true));
  defineSimple('resume', (row) => work.setPaused(row, false));
  commands.define<AssignWorkersCommand>({
    type: 'assign-workers',
    fields: { id: s.id, workers: workerCount },
    handle: ({ id, workers }) => work.withWork(id, (row) => work.assign(row, workers)),
  });
  commands.define<ReorderCommand>({
    type: 'reorder',
    fields: { id: s.id, position: s.whole(0) },
    handle: ({ id, position }) => work.withWork(id, (row) => work.reorder(row, position)),
  });
  commands.define<AddWorkCommand>({
    type: 'add-work',
    hostOnly: true,
    fields: { id: s.id, time: s.duration },
    handle: ({ id, time }) =>
      work.withWork(id, (row) => construction.addWork(row, toTicks(time) * FULL_SPEED)),
  });
  commands.define<SetWorkersCommand>({
    type: 'set-workers',
    hostOnly: true,
    fields: { player: s.text, workers: workerCount },
    handle: (command) => work.setPool(command),
  });
  for (const type of ['place', 'upgrade']) commands.extend<QueueField>(type, { queue: s.optional(s.flag) });
}
