import * as s from '../../content/schema.js';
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

  constructor(core: Core) {
    this.totals = new NameTable(core.journal);
    this.busyCounts = new NameTable(core.journal);
    this.manned = new IdTable(core.journal);
    core.use(economyFeature).players.joinReactions.push((player, { workers = 0 }: WorkerFields) => {
      this.setTotal(player, workers);
    });
    core.hash.follow('workers', this.totals);
    core.addSection<Record<string, number>>({
      name: 'workers',
      schema: () => s.record(core.use(economyFeature).players.savedName(), workerCount),
      save: () => {
        const totals = this.totals.names().map((name) => [name, this.total(name)]);
        return totals.length > 0 ? Object.fromEntries(totals) : undefined;
      },
      verify: ({ faults }) => {
        const overdrawn = this.busyCounts.names().some((name) => this.free(name) < 0);
        if (overdrawn) faults.add(['workers'], 'has fewer workers than are at work; the save is damaged');
      },
      load: (saved) => {
        for (const [name, workers] of Object.entries(saved)) this.setTotal(name, workers);
      },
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
