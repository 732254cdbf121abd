import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import type { CommandBase } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import type { Amounts } from '../../kernel/report.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { changed, damageOf, FULL_SPEED, mendedBy, type Row } from '../buildings/row.js';
import { type Clock, clockFeature } from '../clock/index.js';
import { mapAmounts, shareOf } from '../economy/amounts.js';
import { placementFeature } from '../placement/index.js';
import { newWork } from '../placement/place.js';

/** How much a kind can take. */
export interface HealthFields {
  /** Its full health, as a whole number. Without it, or with -1, the kind is indestructible. */
  readonly health?: number;
  /** Taken off each hit. A hit still does at least 1. The default is 0. */
  readonly armor?: number;
}

/** The settings of health. */
export interface HealthSettings {
  /** The whole percentage of a kind's cost that a repair from no health would cost. The default is 50. */
  readonly repairCost?: number;
  /** Scales what demolishing a building, or cancelling a site, returns by the health left. The default is false. */
  readonly refundByHealth?: boolean;
  /** When false, an upgraded building keeps its damage. The default is true. */
  readonly upgradeHeals?: boolean;
}

/**
 * Hits a building for the amount, rounded, less its `armor`, and for at least 1. At no health it is removed, with no
 * refund. Hitting the indestructible is accepted, and does nothing. `HOST` only.
 */
export interface DamageCommand {
  readonly type: 'damage';
  /** The building that is hit. */
  readonly id: number;
  /** The strength of the hit, before `armor`. */
  readonly amount: number;
}

/** Gives health back for nothing, up to the most. The amount is rounded to a whole number. `HOST` only. */
export interface HealCommand {
  readonly type: 'heal';
  /** The building that is healed. */
  readonly id: number;
  /** How much health it gets. */
  readonly amount: number;
}

/** Removes a building whatever its health, and refunds nothing. `HOST` only. */
export interface DestroyCommand {
  readonly type: 'destroy';
  /** The building to destroy. */
  readonly id: number;
}

/**
 * Mends the damage that a building has now: at once, or over its `repairTime`. It costs the kind's `cost`, without
 * modifiers, times the missing share of health, times `repairCost`, rounded up. From `HOST` it is free and at once.
 */
export interface RepairCommand extends CommandBase {
  readonly type: 'repair';
  /** The building to repair. */
  readonly id: number;
}

export function maxHealthOf({ health = -1 }: HealthFields): number | null {
  return health === -1 ? null : health;
}

class Health {
  private readonly buildings: Buildings;
  private readonly clock: Clock;
  private readonly maxOf: (kind: Kind) => number | null;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.clock = core.use(clockFeature);
    this.maxOf = this.buildings.kinds.derive(maxHealthOf);
  }

  /** Rows keep damage, not health, so a rebalanced catalog leaves the unharmed whole and kills nothing. */
  of(row: Row): number | null {
    const max = this.maxOf(row.kind);
    return max === null ? null : Math.max(1, max - damageOf(row, this.clock.now));
  }

  damage({ id, amount }: DamageCommand): void {
    const row = this.buildings.find(id);
    const health = row ? this.of(row) : null;
    if (!row || health === null) return;
    const { armor = 0 } = row.kind.fields as HealthFields;
    const hit = Math.max(1, Math.round(amount) - armor);
    if (hit >= health) this.remove(row);
    else this.setDamage(row, damageOf(row, this.clock.now) + hit, 'damaged');
  }

  heal({ id, amount }: HealCommand): void {
    const row = this.buildings.find(id);
    const lost = row ? this.lostBy(row) : 0;
    if (row && lost > 0) this.setDamage(row, Math.max(0, lost - Math.round(amount)), 'healed');
  }

  /** A repair under way goes on from the new damage, and is cancelled if there is none. */
  private setDamage(row: Row, damage: number, cause: string): void {
    const after = changed(row, { damage: damage + mendedBy(row.work, this.clock.now) });
    this.buildings.write(row, after, cause);
    if (damage === 0 && row.work?.task === 'repair') this.core.use(placementFeature).cancel(after);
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
    const placement = this.core.use(placementFeature);
    const row = this.buildings.findOwn(id);
    if (!row || !placement.permit(row.kind, 'repairable', 'repaired')) return;
    if (this.of(row) === this.maxOf(row.kind)) {
      tx.raise({ code: 'undamaged', message: 'It needs no repair', params: { id } });
      return;
    }
    const terms = placement.pricing.of({ action: 'repair', kind: row.kind, row });
    const isTimed = terms.effort > 0 && !tx.isHost;
    if (!isTimed) {
      this.setDamage(row, 0, 'repaired');
    } else if (row.work) {
      tx.raise({ code: 'busy', message: 'Work is already under way', params: { id } });
    } else {
      const mends = this.lostBy(row);
      const work = { ...newWork(null, terms), task: 'repair' as const, mends };
      this.buildings.write(row, changed(row, { work, damage: mends }), 'repairing');
    }
    placement.charge(terms, isTimed ? 'repairing' : 'repaired');
  }

  /** The share of a cost that mending a building's damage takes: rounded up, in exact arithmetic. */
  repairShare(cost: Amounts, row: Row): Amounts {
    const { repairCost = 50 } = this.core.catalog.settings as HealthSettings;
    const share = BigInt(this.lostBy(row)) * BigInt(repairCost);
    const whole = BigInt(this.maxOf(row.kind) ?? 1) * 100n;
    return mapAmounts(cost, (amount) => Number((BigInt(amount) * share + whole - 1n) / whole));
  }

  /** The share of the effort from no health that it takes, in whole ticks. */
  repairEffort(effort: number, row: Row): number {
    return Math.ceil(((effort / FULL_SPEED) * this.lostBy(row)) / (this.maxOf(row.kind) ?? 1)) * FULL_SPEED;
  }

  /** A percentage of what was paid, times the health left: rounded down, once. */
  refundByHealth(paid: Amounts, percent: number, row: Row): Amounts {
    return shareOf(
      paid,
      BigInt(percent) * BigInt(this.of(row) ?? 1),
      BigInt(this.maxOf(row.kind) ?? 1) * 100n,
    );
  }

  private lostBy(row: Row): number {
    return (this.maxOf(row.kind) ?? 1) - (this.of(row) ?? 1);
  }
}

const maxHealth: s.Schema<number> = s.checked(s.whole(-1, LIMITS.amount), (health) =>
  health === 0 ? 'cannot be 0; use -1, or leave it out, for the indestructible' : undefined,
);

export const healthFeature: Feature<void> = {
  name: 'health',
  requires: ['placement'],
  // A repair takes a share of the effort that construction gives it.
  after: ['construction'],
  fields: () => ({
    kind: { health: s.optional(maxHealth), armor: s.optional(s.amount) },
    settings: {
      repairCost: s.optional(s.percent),
      refundByHealth: s.optional(s.flag),
      upgradeHeals: s.optional(s.flag),
    },
  }),
  install(core) {
    const health = new Health(core);
    core.use(buildingsFeature).announcer.decorators.push((building, row) => {
      building.health = health.of(row);
    });
    const { pricing, buildings } = core.use(placementFeature);
    const { refundByHealth = false, upgradeHeals = true } = core.catalog.settings as HealthSettings;
    buildings.upgradeHeals = upgradeHeals;
    if (refundByHealth) pricing.refundOf = (paid, percent, row) => health.refundByHealth(paid, percent, row);
    pricing.adjusters.push((terms, { action, row }) => {
      if (action !== 'repair') return;
      terms.cost = health.repairShare(terms.cost, row);
      terms.effort = health.repairEffort(terms.effort, row);
    });
    core.commands.define<HealCommand>({
      type: 'heal',
      hostOnly: true,
      fields: { id: s.id, amount: s.number(0, Number.MAX_VALUE) },
      handle: (command) => health.heal(command),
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
