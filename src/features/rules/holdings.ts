import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Buildings } from '../buildings/buildings.js';
import { type Counted, countsAs, kindsIn, type Stage } from '../buildings/counts.js';
import { buildingsFeature } from '../buildings/index.js';
import { kindBit } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import type { Regions, RegionsByScope, Scope } from './scopes.js';
import type { Watcher } from './watcher.js';

export type CountScope = Exclude<Scope, 'self'>;

/** Counts the buildings of a kind within one scope, as far as the actor knows of them. */
export class Holdings {
  /** Whether the count depends on where the subject stands. */
  readonly isRegional: boolean;
  private readonly buildings: Buildings;
  private readonly players: Players;

  constructor(
    private readonly core: Core,
    private readonly byScope: RegionsByScope,
    private readonly scope: CountScope,
    private readonly stage: Stage,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.players = core.use(economyFeature).players;
    this.isRegional = scope === 'city' || scope === 'enclosure';
  }

  /** Gives a function that counts a kind in the subject's scope, apart from the subject. */
  around(subject: Row): (kind: Counted) => number {
    if (this.isRegional) return this.inRegion(this.regions?.of(subject), subject);
    const written = this.buildings.store.rows.get(subject.id);
    return (kind) => this.total(subject.owner, kind) - (this.counts(written, kind) ? 1 : 0);
  }

  inRegion(region: number | undefined, subject: Row): (kind: Counted) => number {
    const members = region === undefined ? [] : (this.regions?.members(region) ?? []);
    return (kind) => {
      this.core.meter.add(members.length * WORK.glance);
      return members.filter((other) => other.id !== subject.id && this.counts(other, kind)).length;
    };
  }

  /** Wakes the holders for whom the count of one of `kinds` may have reached `threshold`, or fallen below it. */
  watch(watcher: Watcher, kinds: readonly Counted[], threshold: number): void {
    if (this.scope === 'city' || this.scope === 'enclosure') {
      const regions = watcher.region(this.scope);
      if (regions) this.watchRegions(regions, kinds, (region) => watcher.wakeRegion(regions, region));
      return;
    }
    const wake = (owner: string | null, kind: Counted, higherCount: number): void => {
      const shares = (holder: Row): boolean => this.includes(holder.owner, owner);
      if (higherCount === threshold) watcher.wakeAll(shares);
      // A holder of the counted kind leaves itself out.
      else if (higherCount === threshold + 1) watcher.wakeAll(shares, kindsIn(kind));
    };
    this.buildings.reactions.push((before, after) => {
      if (this.core.tx.loading) return;
      for (const kind of kinds) {
        const [counted, counts] = [this.counts(before, kind), this.counts(after, kind)];
        if (counted === counts && before?.owner === after?.owner) continue;
        if (before && counted) wake(before.owner, kind, this.total(before.owner, kind) + 1);
        if (after && counts) wake(after.owner, kind, this.total(after.owner, kind));
      }
    });
  }

  /** Wakes a player's holders when its cities change, or what one of them has of `kinds`. */
  watchEveryCity(watcher: Watcher, kinds: readonly Counted[]): void {
    const { city: cities } = this.byScope;
    if (!cities) return;
    const { store, reactions } = this.buildings;
    const wake = (city: Row | undefined): void =>
      city && watcher.wakeAll(({ owner }) => owner === city.owner);
    this.watchRegions(cities, kinds, (city) => wake(store.rows.get(city ?? 0)));
    reactions.push((before, after) => {
      const [wasCity, isCity] = [cities.isCity(before), cities.isCity(after)];
      if (wasCity === isCity && before?.owner === after?.owner) return;
      if (wasCity) wake(before);
      if (isCity) wake(after);
    });
  }

  /** `changed` hears of each region that a building of one of `kinds` may have joined or left. */
  private watchRegions(
    regions: Regions,
    kinds: readonly Counted[],
    changed: (region: number | undefined) => void,
  ): void {
    const isCounted = (row: Row | undefined): row is Row => kinds.some((kind) => this.counts(row, kind));
    const arrivals = this.core.tx.worklist<Row>((rows) => {
      for (const row of rows) changed(regions.of(row));
    });
    this.buildings.reactions.push((before, after) => {
      if (this.core.tx.loading) return;
      if (isCounted(before) && regions.filedUnder) changed(regions.filedUnder(before.id));
      for (const row of [before, after]) if (isCounted(row)) arrivals.push(row);
    });
    regions.reactions.push((row, earlier) => {
      if (this.core.tx.loading || !isCounted(row)) return;
      changed(earlier);
      arrivals.push(row);
    });
  }

  private get regions(): Regions | undefined {
    return this.scope === 'city' ? this.byScope.city : this.byScope.enclosure;
  }

  private counts(row: Row | undefined, kind: Counted): boolean {
    return row !== undefined && countsAs(row, kind, this.stage);
  }

  /** Whether the scope of `player` holds the buildings of `owner`. */
  private includes(player: string | null, owner: string | null): boolean {
    if (owner === player || this.scope === 'world') return true;
    return this.scope === 'team' && this.players.areAllies(player, owner);
  }

  private total(player: string | null, kind: Counted): number {
    if (this.scope === 'player') return this.ownedBy(player, kind);
    const owners = [null, ...this.players.rows.names()];
    this.core.meter.add(owners.length * WORK.glance);
    return owners.reduce(
      (sum: number, owner) => (this.includes(player, owner) ? sum + this.ownedBy(owner, kind) : sum),
      0,
    );
  }

  private ownedBy(owner: string | null, kind: Counted): number {
    const { store, view } = this.buildings;
    if (view.knowsSecretsOf(owner)) return store.counts.get(owner, kind, this.stage);
    // Under fog, a rival's count is made of what can be seen.
    const { width, height } = this.core.board;
    const everywhere = { minX: 0, minY: 0, maxX: width, maxY: height };
    const kinds = kindsIn(kind);
    const isCounted = (row: Row): boolean =>
      row.owner === owner && row.lineage.kinds.some((own) => kinds.includes(own)) && this.counts(row, kind);
    return view.rowsNear(everywhere, isCounted, {
      kinds: kinds.reduce((bits, one) => bits | kindBit(one), 0),
      owners: store.ownerBit(owner),
    }).length;
  }
}
