import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Amounts, addAmounts, type BaseReport, HOST, type Problem } from '../../kernel/report.js';
import type { State } from '../../kernel/state.js';
import { NameTable, Trail } from '../../kernel/tables.js';
import { describeAmounts, isNothing, loadAmounts, mapAmounts, savedAmounts } from './amounts.js';
import type { Players } from './players.js';

/** A balance changed. `delta` is negative for what was paid. */
export interface ResourcesEvent {
  readonly type: 'resources';
  readonly player: string;
  readonly delta: Amounts;
  /** The cause of the building event that it goes with, or `granted`, `spent`, `set`, `income` or `instalment`. */
  readonly cause: string;
}

/** `player` is given for a wallet that is not the sender's. */
export function cannotAfford(missing: Amounts, player?: string): Problem {
  if (player !== undefined) {
    const message = `${player} is short of ${describeAmounts(missing)}`;
    return { code: 'cannot-afford', message, params: { missing, player } };
  }
  return { code: 'cannot-afford', message: `Short of ${describeAmounts(missing)}`, params: { missing } };
}

function isExact(amounts: Amounts): boolean {
  for (const resource in amounts) if ((amounts[resource] as number) > Number.MAX_SAFE_INTEGER) return false;
  return true;
}

/** Each player's whole-number balances. Every change goes through `shift`, and so emits an event. */
export class Wallets {
  readonly state: State;
  /** The balance at which income stops. */
  capOf: (player: string, resource: string) => number = () => Number.POSITIVE_INFINITY;
  /** In how many ticks a player's present income first brings a price within reach, or infinity. Yields sets it. */
  forecast: (player: string, price: Amounts) => number = () => Number.POSITIVE_INFINITY;
  /** Each hears that a player's caps have changed. */
  readonly capReactions: ((player: string) => void)[] = [];
  /** A balance for each resource, in the catalog's order. */
  private readonly rows: NameTable<readonly number[]>;
  /** The sender's balances before each change of the running command. */
  private readonly earlier: Trail<readonly number[]>;
  private readonly indexes: ReadonlyMap<string, number>;
  private readonly empty: readonly number[];

  constructor(
    private readonly core: Core,
    players: Players,
  ) {
    const { resources } = core.catalog;
    this.rows = new NameTable(core.journal);
    this.earlier = new Trail(core.journal);
    this.indexes = new Map(resources.map((resource, index) => [resource, index]));
    this.empty = resources.map(() => 0);
    this.state = core.state.declare<string, readonly number[], Amounts>({
      name: 'wallets',
      table: this.rows,
      encode: (row) => mapAmounts(this.named(row), (amount) => amount),
      keys: players.keys,
      decoder: {
        schema: () => savedAmounts,
        rename: loadAmounts,
        decode: (amounts) => resources.map((resource) => amounts?.[resource] ?? 0),
      },
      undo: 'amount',
      announce: (changes, cause) =>
        changes.flatMap(({ key: player, before = this.empty, after = this.empty }): ResourcesEvent[] => {
          const gains = after.map((amount, at) => amount - (before[at] as number));
          const delta = mapAmounts(this.named(gains), (amount) => amount);
          return isNothing(delta) ? [] : [{ type: 'resources', player, delta, cause }];
        }),
    });
  }

  /** Opens a wallet without an event. */
  open(player: string, amounts: Amounts): void {
    this.rows.set(
      player,
      this.core.catalog.resources.map((resource) => amounts[resource] ?? 0),
    );
  }

  balance(player: string, resource: string): number {
    return this.rows.get(player)?.[this.indexes.get(resource) as number] ?? 0;
  }

  /** Every resource, zeros included. */
  balances(player: string): Record<string, number> {
    return this.named(this.rows.get(player) ?? this.empty);
  }

  canAfford(player: string, price: Amounts): boolean {
    for (const resource in price)
      if (this.balance(player, resource) < (price[resource] as number)) return false;
    return true;
  }

  /** Quotes a cost in the report, and takes it. */
  charge(player: string, cost: Amounts, cause: string): void {
    addAmounts(this.core.tx.report.cost, cost);
    this.take(player, cost, cause);
  }

  /** Takes all of a cost, or raises `cannot-afford` and takes none. */
  take(player: string, cost: Amounts, cause: string): void {
    const { tx } = this.core;
    let missing: Record<string, number> | undefined;
    for (const resource in cost) {
      const lack = (cost[resource] as number) - this.balance(player, resource);
      if (lack > 0) missing = { ...missing, [resource]: lack };
    }
    if (missing) {
      tx.raise(cannotAfford(missing, tx.sender === HOST || tx.sender === player ? undefined : player));
    } else {
      this.shift(player, cost, -1, cause);
    }
  }

  /** Where several parts of a refused command each lack money, says once what the whole of it lacks. */
  mergeShortfalls(report: BaseReport): void {
    const { tx } = this.core;
    const others = report.issues.filter(
      ({ code, severity, params }) => code !== 'cannot-afford' || severity !== 'error' || 'player' in params,
    );
    if (tx.isHost || report.issues.length - others.length < 2) return;
    const opening = this.named(this.earlier.items[0] ?? this.rows.get(tx.actor) ?? this.empty);
    const missing: Record<string, number> = {};
    for (const [resource, cost] of Object.entries(report.cost)) {
      const lack = cost - (report.refund[resource] ?? 0) - (opening[resource] ?? 0);
      if (lack > 0) missing[resource] = lack;
    }
    if (isNothing(missing)) return;
    report.issues = others;
    tx.raise(cannotAfford(missing));
  }

  /** Refuses a command whose cost or refund is too large to count exactly, since its undo would be wrong. */
  checkTotals(): void {
    const { tx } = this.core;
    if (!tx.report.ok || tx.trusted || (isExact(tx.report.cost) && isExact(tx.report.refund))) return;
    const params = { limit: Number.MAX_SAFE_INTEGER };
    tx.raise({ code: 'too-much-work', message: 'Too much at once; do it in smaller parts', params });
  }

  /** Quotes a refund in the report, and pays it. */
  refund(player: string, amounts: Amounts, cause: string): void {
    addAmounts(this.core.tx.report.refund, amounts);
    this.shift(player, amounts, 1, cause);
  }

  /** Adds `sign` times the amounts. The caller keeps the balance from going below 0. */
  shift(player: string, amounts: Amounts, sign: 1 | -1, cause: string): void {
    const old = this.rows.get(player) ?? this.empty;
    let row: number[] | undefined;
    const delta: Record<string, number> = {};
    for (const resource in amounts) {
      const index = this.indexes.get(resource) as number;
      const before = old[index] ?? 0;
      const after = Math.min(before + sign * (amounts[resource] as number), Number.MAX_SAFE_INTEGER);
      if (after === before) continue;
      row ??= old.slice();
      row[index] = after;
      delta[resource] = after - before;
    }
    if (!row) return;
    if (player === this.core.tx.sender) this.earlier.push(old);
    this.core.meter.add(row.length * WORK.glance);
    this.rows.set(player, row);
    this.core.tx.emit<ResourcesEvent>({ type: 'resources', player, delta, cause });
  }

  private named(row: readonly number[]): Record<string, number> {
    const balances: Record<string, number> = {};
    this.core.catalog.resources.forEach((resource, index) => {
      balances[resource] = row[index] ?? 0;
    });
    return balances;
  }
}
