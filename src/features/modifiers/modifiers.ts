import { sameJson } from '../../content/json.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import type { Worklist } from '../../kernel/worklist.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { type Row, samePose } from '../buildings/row.js';
import { type Economy, economyFeature } from '../economy/index.js';
import { placementFeature } from '../placement/index.js';
import { terrainFeature } from '../terrain/index.js';
import type { ModifierFields } from './fields.js';
import { Givers } from './givers.js';
import { Lists } from './lists.js';
import { compileCatalog, compileKinds, INCOME, LOAD, type Modifier, SPEED } from './modifier.js';
import { type Giver, REGIONS, Reach, type Region } from './reach.js';
import { Receivers } from './receivers.js';
import { CATALOG, RegionWatch } from './region-watch.js';

/** What other features keep, and so must be told of. Prices and properties are worked out when they are asked for. */
const KEPT = SPEED | INCOME | LOAD;

/** A player's name, or a building's id. The unowned go by the empty name. */
type GiverKey = string | number;

function shortageKey(network: string, owner: string | null): string {
  return JSON.stringify([network, owner]);
}

function samePlace(a: Giver, b: Giver): boolean {
  const [ours, theirs] = [a.plot, b.plot];
  const isSamePlot =
    ours && theirs ? samePose(ours.pose, theirs.pose) && sameJson(ours.cells, theirs.cells) : ours === theirs;
  return isSamePlot && a.city === b.city && a.enclosure === b.enclosure;
}

/** Whether two givers, one after the other, give a modifier to the same buildings. */
function giveAlike(a: Giver, b: Giver | undefined, modifier: Modifier): boolean {
  if (!b?.modifiers.includes(modifier) || a.owner !== b.owner) return false;
  return modifier.lookup === 'owner' || modifier.lookup === 'self' || samePlace(a, b);
}

/** Keeps the givers in step with the world, and has whatever they reach worked out again when they change. */
export class Modifiers {
  readonly reach: Reach;
  readonly givers: Givers;
  readonly receivers: Receivers;
  readonly ofKind: (kind: Kind) => readonly Modifier[];
  private readonly lists: Lists;
  private readonly ofCatalog: readonly Modifier[];
  /** The bits of all that the catalog's modifiers change. */
  private readonly changes: number;
  private readonly stale: Worklist<GiverKey>;
  /** The ids of the buildings that have a modifier with a `when`. */
  private readonly conditional: IdTable<true>;
  /** Whether an owner was short of a network when last heard, for those that a modifier has asked about. */
  private readonly shortages: NameTable<boolean>;
  private readonly watches = new Map<Region, RegionWatch>();
  private readonly buildings: Buildings;
  private readonly economy: Economy;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.economy = core.use(economyFeature);
    this.ofKind = compileKinds(this.buildings.kinds);
    this.ofCatalog = compileCatalog(core.catalog as ModifierFields);
    const ofKinds = this.buildings.kinds.all.flatMap(this.ofKind);
    this.changes = [...ofKinds, ...this.ofCatalog].reduce((bits, { changes }) => bits | changes, 0);
    this.reach = new Reach(core);
    this.givers = new Givers(core, this.reach, this.ofKind);
    const isFarReaching = ({ lookup, changes }: Modifier): boolean =>
      lookup === 'owner' && (changes & KEPT) > 0;
    this.receivers = new Receivers(core, this.reach, ofKinds.some(isFarReaching));
    this.conditional = new IdTable(core.journal);
    this.shortages = new NameTable(core.journal);
    this.stale = core.tx.worklist((keys) => this.refreshAll(keys));
    this.lists = new Lists(core, (key) => this.stale.push(key));

    for (const region of REGIONS) {
      const regions = this.reach.rules.regions[region];
      if (regions) this.watches.set(region, new RegionWatch(core, regions, (row) => this.moved(row)));
    }
    this.watchRegions(CATALOG, ofKinds);
    this.watch();
    const unowned = this.playerGiver('');
    if (unowned) this.givers.file(unowned, true);
  }

  /** Whether the world has any modifier that may change these sorts of number. */
  mayChange(sorts: number): boolean {
    return (this.changes & sorts) !== 0 || !this.lists.isEmpty;
  }

  /** What a building is matched as for the speed of its work. */
  lineageOfWork({ work, lineage }: Row): Row['lineage'] {
    return work?.target ? this.buildings.kinds.firstLineage(work.target) : lineage;
  }

  private watch(): void {
    const { buildings, economy, core } = this;
    const isUsed = (): boolean => this.changes !== 0 || !this.lists.isEmpty;
    buildings.reactions.push((before, after) => {
      if (!isUsed()) return;
      const row = (after ?? before) as Row;
      this.follow(row);
      // What takes no tile stands where its city does.
      const isCity = this.reach.rules.regions.city?.isCity(row);
      if (!isCity || !after || (before?.kind === after.kind && samePose(before, after))) return;
      for (const dependant of this.reach.rules.tilelessOf(row.id)) this.moved(dependant);
    });
    buildings.activity.reactions.push((row) => this.follow(row));
    economy.players.reactions.push((player, joinedWith) => {
      if (isUsed()) this.reconsider(player, !joinedWith);
    });
    economy.supply.watchesConsumers = () => this.conditional.size > 0;
    economy.supply.reactions.push((network, owner, id) => {
      if (id !== undefined) {
        if (this.conditional.get(id)) this.stale.push(id);
        return;
      }
      const wasShort = this.shortages.size > 0 ? this.shortages.get(shortageKey(network, owner)) : undefined;
      if (wasShort === undefined || wasShort === economy.supply.isShort(network, owner)) return;
      this.shortages.set(shortageKey(network, owner), !wasShort);
      this.reconsider(owner, true);
    });
    core.use(terrainFeature).blockReactions.push((box) => {
      if (!this.mayChange(KEPT)) return;
      for (const row of buildings.view.rowsNear(box, () => true))
        for (const one of [row, ...this.reach.rules.tilelessOf(row.id)]) this.notify(one, KEPT);
    });
  }

  private watchRegions(holder: number, modifiers: readonly Modifier[]): void {
    for (const [region, watch] of this.watches) {
      const hasScope = modifiers.some(({ scope }) => scope === region);
      watch.set(holder, hasScope);
    }
  }

  private follow({ id, kind, work }: Row): void {
    const declares = this.ofKind(kind).length > 0 || (work?.target && this.ofKind(work.target).length > 0);
    if (declares || this.givers.ofBuildings.get(id) || this.conditional.get(id) || this.lists.has(id))
      this.stale.push(id);
  }

  /** A building is in another place or region, though its own row is the same. */
  private moved(row: Row): void {
    this.follow(row);
    if (this.mayChange(KEPT)) this.notify(row, SPEED | INCOME);
  }

  private reconsider(owner: string | null, withBuildings: boolean): void {
    this.stale.push(owner ?? '');
    if (!withBuildings) return;
    this.core.meter.add(this.conditional.size * WORK.glance);
    this.conditional.forEach((_isIn, id) => {
      if (this.buildings.store.rows.get(id)?.owner === owner) this.stale.push(id);
    });
  }

  private holds({ definition: { when } }: Modifier, owner: string | null, id?: number): boolean {
    if (!when) return true;
    const { players, supply } = this.economy;
    const { short } = when;
    if (short === undefined) return players.meets(owner, when);
    const key = shortageKey(short, owner);
    if (this.shortages.get(key) === undefined) this.shortages.set(key, supply.isShort(short, owner));
    return players.meets(owner, when) && supply.isShort(short, owner, id);
  }

  private playerGiver(name: string): Giver | undefined {
    const owner = name === '' ? null : name;
    const given = [...this.ofCatalog, ...this.lists.of(name)].filter((one) => this.holds(one, owner));
    return given.length > 0 ? this.reach.giverOf(owner, given) : undefined;
  }

  private buildingGiver(id: number): Giver | undefined {
    const row = this.buildings.store.rows.get(id);
    if (!row) this.lists.drop(id);
    const own = row ? this.ofKind(row.kind) : [];
    const listed = this.lists.of(id);
    const isOwn = ({ definition }: Modifier): boolean =>
      own.some((one) => sameJson(one.definition, definition));
    const target = row?.work?.target;
    const ordered = target ? this.ofKind(target).filter((one) => one.definition.sites && !isOwn(one)) : [];
    const all = [...own, ...ordered, ...listed];
    this.conditional.set(id, all.some(({ definition }) => definition.when) || undefined);
    this.watchRegions(id, listed);
    if (!row) return undefined;

    const isActive = this.buildings.activity.isActive(row);
    const isGiven = (one: Modifier): boolean =>
      isActive || one.definition.sites === true || (one.holder === 'building' && one.scope === 'self');
    const given = all.filter((one) => isGiven(one) && this.holds(one, row.owner, id));
    // What it adds to others counts as its own earnings, which an undo could not take back.
    const isEarning = given.some(({ changes, scope }) => changes & (SPEED | INCOME) && scope !== 'self');
    this.buildings.activity.setEarningThroughOthers(id, isEarning);
    return given.length > 0 ? this.reach.giverOf(row.owner, given, row) : undefined;
  }

  private refreshAll(keys: readonly GiverKey[]): void {
    const { givers } = this;
    /** The owners for whom each modifier that reaches everywhere has been followed up. */
    const done = new Map<Modifier, Set<string | null>>();
    for (const key of keys.length > 1 ? new Set(keys) : keys) {
      const before = typeof key === 'string' ? givers.ofPlayers.get(key) : givers.ofBuildings.get(key);
      const after = typeof key === 'string' ? this.playerGiver(key) : this.buildingGiver(key);
      if (before) givers.file(before, false);
      if (after) givers.file(after, true);
      if (before) this.spread(before, after, 0, done);
      if (after) this.spread(after, before, 1, done);
    }
  }

  /** Follows up what `giver` gives and `other` does not. `own` is what it adds to the count of its givers now. */
  private spread(
    giver: Giver,
    other: Giver | undefined,
    own: 0 | 1,
    done: Map<Modifier, Set<string | null>>,
  ): void {
    this.core.meter.add(giver.modifiers.length * WORK.visit);
    for (const modifier of giver.modifiers) {
      const { changes, lookup, scope, holder, definition } = modifier;
      if (!(changes & KEPT) || giveAlike(giver, other, modifier)) continue;
      // A load works out every building anyway, but reads the lists only after the buildings.
      if (this.core.tx.loading && (holder === 'kind' || holder === 'catalog')) continue;
      if (lookup === 'owner') {
        const hasOthers = this.givers.countOf(modifier, giver.owner) > own;
        if (definition.stacks === false && hasOthers && scope !== 'world') continue;
        const owners = done.get(modifier) ?? new Set();
        if (owners.has(giver.owner)) continue;
        done.set(modifier, owners.add(giver.owner));
      }
      const sortsOf = (row: Row): number => {
        if (scope === 'player' && row.owner !== giver.owner) return 0;
        const ofWork = changes & SPEED && row.work && modifier.isFor(this.lineageOfWork(row)) ? SPEED : 0;
        return ofWork | (modifier.isFor(row.lineage) ? changes & KEPT & ~SPEED : 0);
      };
      for (const row of this.receivers.find(giver, modifier, (one) => sortsOf(one) !== 0))
        this.notify(row, sortsOf(row));
    }
  }

  private notify(row: Row, sorts: number): void {
    if (sorts & INCOME) this.buildings.earnings.changed(row);
    if (sorts & SPEED && row.work) this.core.use(placementFeature).pricing.speedChanged(row.id);
    if (sorts & LOAD) this.economy.supply.loadChanged(row.id);
  }
}
