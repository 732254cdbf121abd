import type { Core } from '../../kernel/core.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import type { Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { type WorkerFields, workerCount } from './fields.js';

/** Each player's workers. Who is busy follows from the rows, so a worker cannot leak or return twice. */
export class Pools {
  private readonly totals: NameTable<number>;
  private readonly busyCounts: NameTable<number>;
  /** The owner of each building that has workers. */
  private readonly manned: IdTable<string>;

  constructor(private readonly core: Core) {
    this.totals = new NameTable(core.journal);
    this.busyCounts = new NameTable(core.journal);
    this.manned = new IdTable(core.journal);
    const { players } = core.use(economyFeature);
    players.reactions.push((player, joinedWith?: WorkerFields) => {
      if (joinedWith) this.setTotal(player, joinedWith.workers ?? 0);
    });
    core.state.declare<string, number, number>({
      name: 'workers',
      table: this.totals,
      keys: players.keys,
      decoder: { schema: () => workerCount, decode: (workers) => workers || undefined },
      hasSection: true,
      verify: ({ faults }) => {
        const overdrawn = this.busyCounts.names().some((name) => this.free(name) < 0);
        if (overdrawn) faults.add(['workers'], 'has fewer workers than are at work; the save is damaged');
      },
      undo: 'restore',
      restore: (player, workers) => {
        this.setTotal(player, workers ?? 0);
        this.check(player);
      },
    });
  }

  /** Refuses the running command if it leaves a player with more workers at work than in its pool. */
  check(player: string): void {
    const { tx } = this.core;
    if (tx.loading) return;
    tx.judgeLater(() => {
      const missing = -this.free(player);
      if (missing > 0)
        tx.raise({ code: 'no-workers', message: 'Not enough free workers', params: { missing } });
    });
  }

  total(player: string): number {
    return this.totals.get(player) ?? 0;
  }

  free(player: string): number {
    return this.total(player) - (this.busyCounts.get(player) ?? 0);
  }

  setTotal(player: string, workers: number): void {
    this.totals.set(player, workers || undefined);
  }

  /** The ids of a player's buildings that have workers, in order. */
  mannedBy(player: string): number[] {
    const ids: number[] = [];
    this.manned.forEach((owner, id) => {
      if (owner === player) ids.push(id);
    });
    return ids;
  }

  count(row: Row | undefined, step: 1 | -1): void {
    if (!row?.work?.workers || row.owner === null) return;
    this.busyCounts.set(row.owner, (this.busyCounts.get(row.owner) ?? 0) + step * row.work.workers);
    this.manned.set(row.id, step > 0 ? row.owner : undefined);
  }
}
