import { absorbAllButMoney, type BaseReport } from '../../kernel/report.js';
import type { ResourcesEvent } from './wallets.js';

/** Adds a nested outcome, which may have moved anyone's money, to a report that counts one player's wallet alone. */
export function absorbFor(player: string, report: BaseReport, nested: BaseReport): void {
  absorbAllButMoney(report, nested);
  for (const event of nested.events as ResourcesEvent[]) {
    if (event.type !== 'resources' || event.player !== player) continue;
    for (const [resource, amount] of Object.entries(event.delta)) {
      const total = amount < 0 ? report.cost : report.refund;
      total[resource] = (total[resource] ?? 0) + Math.abs(amount);
    }
  }
}
