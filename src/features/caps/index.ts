import type { Catalog } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import type { Core, Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Amounts } from '../../kernel/report.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { forEachKind } from '../buildings/kind-fields.js';
import type { Row } from '../buildings/row.js';
import { amountsOf, economyFeature } from '../economy/index.js';

/** How much a kind can store. */
export interface CapacityFields<Resource extends string = string> {
  /** While it is active, it raises its owner's `caps` by these whole amounts. */
  readonly capacity?: Readonly<Partial<Record<Resource, number>>>;
}

/** The settings of caps. */
export interface CapSettings {
  /**
   * The balances at which income stops, before any `capacity`. Grants and refunds pass a cap, and a balance above it
   * is kept. A resource that is not listed has no cap.
   */
  readonly caps?: Amounts;
}

function checkCapacities(catalog: Catalog, faults: Faults): void {
  // A catalog with other faults comes without its settings.
  if (catalog.isPartial) return;
  const { caps = {} } = catalog.settings as CapSettings;
  forEachKind<CapacityFields>(catalog, ({ capacity = {} }, kind) => {
    for (const resource of Object.keys(capacity)) {
      if (Object.hasOwn(caps, resource)) continue;
      const message = `raises a cap that there is not; add "${resource}" to the setting "caps"`;
      faults.add(['buildings', kind, 'capacity', resource], message);
    }
  });
}

/** Keeps each player's caps in step with its active buildings. */
class Caps {
  private readonly buildings: Buildings;
  /** Each building that raises a cap now, as it was when it began to. */
  private readonly counted: IdTable<Row>;
  /** Sums can pass the largest exact number, and must not drift. */
  private readonly totals: NameTable<ReadonlyMap<string, bigint>>;
  private readonly base: ReadonlyMap<string, bigint>;

  constructor(
    private readonly core: Core,
    caps: Amounts,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.counted = new IdTable(core.journal);
    this.totals = new NameTable(core.journal);
    this.base = new Map(Object.entries(caps).map(([resource, cap]) => [resource, BigInt(cap)]));
    this.buildings.reactions.push((before, after) => this.follow(((after ?? before) as Row).id));
    this.buildings.activity.reactions.push(({ id }) => this.follow(id));
  }

  of(player: string, resource: string): number {
    const cap = (this.totals.get(player) ?? this.base).get(resource);
    return cap === undefined ? Number.POSITIVE_INFINITY : Math.min(Number(cap), Number.MAX_SAFE_INTEGER);
  }

  private follow(id: number): void {
    const { store, activity } = this.buildings;
    const row = store.rows.get(id);
    const before = this.counted.get(id);
    const after =
      row && (row.kind.fields as CapacityFields).capacity && activity.isActive(row) ? row : undefined;
    if (before?.kind === after?.kind && before?.owner === after?.owner) return;
    this.counted.set(id, after);
    if (before) this.count(before, -1n);
    if (after) this.count(after, 1n);
  }

  private count({ owner, kind }: Row, sign: bigint): void {
    if (owner === null) return;
    const totals = new Map(this.totals.get(owner) ?? this.base);
    for (const [resource, amount = 0] of Object.entries((kind.fields as CapacityFields).capacity ?? {}))
      totals.set(resource, (totals.get(resource) ?? 0n) + sign * BigInt(amount));
    this.totals.set(owner, totals);
    for (const react of this.core.use(economyFeature).wallets.capReactions) react(owner);
  }
}

export const capsFeature: Feature<void> = {
  name: 'caps',
  requires: ['buildings'],
  fields: (names) => ({
    kind: { capacity: s.optional(amountsOf(names)) },
    settings: { caps: s.optional(amountsOf(names)) },
  }),
  check: checkCapacities,
  install(core) {
    const settings = core.catalog.settings as CapSettings;
    if (!settings.caps) return;
    const caps = new Caps(core, settings.caps);
    core.use(economyFeature).wallets.capOf = (player, resource) => caps.of(player, resource);
  },
};

/** The balance at which a player's income stops, for each resource that has a cap. */
export function getCaps(world: WorldHandle, player: string): Amounts {
  const core = coreOf(world);
  const { players, wallets } = core.use(economyFeature);
  const { caps = {} } = core.catalog.settings as CapSettings;
  players.require(player);
  if (!core.use(buildingsFeature).view.knowsSecretsOf(player)) return { ...caps };
  return Object.fromEntries(Object.keys(caps).map((resource) => [resource, wallets.capOf(player, resource)]));
}
