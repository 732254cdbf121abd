import type { Core } from '../../kernel/core.js';
import { HOST } from '../../kernel/report.js';
import type { Buildings } from '../buildings/buildings.js';
import { sameRoom } from '../buildings/row.js';
import type { Rules } from '../rules/index.js';

/** `HOST` skips rules. Within a player's command it is still held to those that guard routes and units. */
export class NestedGuard {
  /** The report of the last command that was guarded. */
  private guarded: object | undefined;

  constructor(
    private readonly core: Core,
    private readonly buildings: Buildings,
    private readonly rules: Rules,
  ) {}

  /** Call it after each write of a building, which is then among the changes already, or of the ground. */
  watch(writesSoFar: 0 | 1): void {
    const { tx } = this.core;
    if (!tx.isHost || tx.sender === HOST || this.guarded === tx.report) return;
    this.guarded = tx.report;
    const firstChange = Math.max(0, this.buildings.changes.items.length - writesSoFar);
    tx.judgeLater(() => this.judge(firstChange));
  }

  private judge(firstChange: number): void {
    const { buildings, rules } = this;
    const { tx, meter } = this.core;
    for (const { before, after } of buildings.changes.items.slice(firstChange)) {
      if (before && after && sameRoom(before, after) && before.owner === after.owner) continue;
      meter.spend(0);
      if (after)
        rules.enforce({ row: after, plot: buildings.store.plotOf(after) }, ({ onRemoval }) => onRemoval);
      for (const problem of before ? rules.findDepartureProblems(before) : []) tx.raise(problem);
    }
    for (const problem of rules.findGroundProblems()) tx.raise(problem);
  }
}
