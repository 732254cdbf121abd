import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import type { CommandBase } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import type { Amounts } from '../../kernel/report.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { changed, type Row } from '../buildings/row.js';
import { mapAmounts } from '../economy/amounts.js';
import { placementFeature } from '../placement/index.js';

/** How much a kind can take. */
export interface HealthFields {
  /** A whole number. Without it, or with -1, the kind is indestructible. */
  readonly health?: number;
  /** Taken off each hit. A hit still does at least 1. */
  readonly armor?: number;
}

/** The settings of health. */
export interface HealthSettings {
  /** The whole percentage of a kind's cost that a repair from no health would cost. The default is 50. */
  readonly repairCost?: number;
}

/** Hits a building. The amount is rounded to a whole number. Destruction refunds nothing. `HOST` only. */
export interface DamageCommand {
  readonly type: 'damage';
  readonly id: number;
  readonly amount: number;
}

/** Removes a building whatever its health, and refunds nothing. `HOST` only. */
export interface DestroyCommand {
  readonly type: 'destroy';
  readonly id: number;
}

/** Restores full health at once. It is free for `HOST`. */
export interface RepairCommand extends CommandBase {
  readonly type: 'repair';
  readonly id: number;
}

export function maxHealthOf({ health = -1 }: HealthFields): number | null {
  return health === -1 ? null : health;
}

class Health {
  private readonly buildings: Buildings;
  private readonly maxOf: (kind: Kind) => number | null;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.maxOf = this.buildings.kinds.derive(maxHealthOf);
  }

  /** Rows keep damage, not health, so a rebalanced catalog leaves the unharmed whole and kills nothing. */
  of(row: Row): number | null {
    const max = this.maxOf(row.kind);
    return max === null ? null : Math.max(1, max - row.damage);
  }

  damage({ id, amount }: DamageCommand): void {
    const row = this.buildings.find(id);
    const health = row ? this.of(row) : null;
    if (!row || health === null) return;
    const { armor = 0 } = row.kind.fields as HealthFields;
    const hit = Math.max(1, Math.round(amount) - armor);
    if (hit >= health) this.remove(row);
    else this.buildings.write(row, changed(row, { damage: row.damage + hit }), 'damaged');
  }

  destroy({ id }: DestroyCommand): void {
    const row = this.buildings.find(id);
    if (row) this.remove(row);
  }

  /** What a game's own code destroys is a piece too, so that the ghost shows it. */
  private remove(row: Row): void {
    const { core, buildings } = this;
    if (core.isInGameCode) core.use(placementFeature).addPiece('remove', row, buildings.store.plotOf(row));
    buildings.write(row, undefined, 'destroyed');
  }

  repair({ id }: RepairCommand): void {
    const { tx } = this.core;
    const row = this.buildings.findOwn(id);
    if (!row) return;
    if (this.of(row) === this.maxOf(row.kind)) {
      tx.raise({ code: 'undamaged', message: 'It needs no repair', params: { id } });
      return;
    }
    const { pricing, wallets } = this.core.use(placementFeature);
    const { cost } = pricing.of({ action: 'repair', kind: row.kind, row });
    this.buildings.write(row, changed(row, { damage: 0 }), 'repaired');
    if (!tx.isHost) wallets.charge(tx.actor, cost, 'repaired');
  }

  /** The share of a cost that mending a building's damage takes: rounded up, in exact arithmetic. */
  repairShare(cost: Amounts, row: Row): Amounts {
    const { repairCost = 50 } = this.core.catalog.settings as HealthSettings;
    const max = this.maxOf(row.kind) ?? 1;
    const share = BigInt(max - (this.of(row) ?? 1)) * BigInt(repairCost);
    const whole = BigInt(max) * 100n;
    return mapAmounts(cost, (amount) => Number((BigInt(amount) * share + whole - 1n) / whole));
  }
}

const maxHealth: s.Schema<number> = s.checked(s.whole(-1, LIMITS.amount), (health) =>
  health === 0 ? 'cannot be 0; use -1, or leave it out, for the indestructible' : undefined,
);

export const healthFeature: Feature<void> = {
  name: 'health',
  requires: ['placement'],
  fields: () => ({
    kind: { health: s.optional(maxHealth), armor: s.optional(s.amount) },
    settings: { repairCost: s.optional(s.percent) },
  }),
  install(core) {
    const health = new Health(core);
    core.use(buildingsFeature).announcer.decorators.push((building, row) => {
      building.health = health.of(row);
    });
    core.use(placementFeature).pricing.adjusters.push((terms, { action, row }) => {
      if (action === 'repair') terms.cost = health.repairShare(terms.cost, row);
    });
    core.commands.define<DamageCommand>({
      type: 'damage',
      hostOnly: true,
      fields: { id: s.id, amount: s.number(0, Number.MAX_VALUE) },
      handle: (command) => health.damage(command),
    });
    core.commands.define<DestroyCommand>({
      type: 'destroy',
      hostOnly: true,
      fields: { id: s.id },
      handle: (command) => health.destroy(command),
    });
    core.commands.define<RepairCommand>({
      type: 'repair',
      fields: { id: s.id },
      handle: (command) => health.repair(command),
    });
  },
};
