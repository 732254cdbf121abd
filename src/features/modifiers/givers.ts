import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { HOST } from '../../kernel/report.js';
import { BagTable, IdTable, NameTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { countsAsFinished } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import type { Applied } from './arithmetic.js';
import { AuraIndex } from './aura-index.js';
import { COST, type Lookup, type Modifier } from './modifier.js';
import { type Giver, REGIONS, type Reach, type Receiver, type Region } from './reach.js';

/** How many of one owner's givers give a modifier that reaches everywhere. */
interface Tally {
  readonly modifier: Modifier;
  readonly owner: string | null;
  readonly count: number;
}

const NO_TALLIES: readonly Tally[] = [];
/** The key of the tallies that reach past their owner. No player has this name. */
const SHARED = HOST;

function tallyKey({ scope }: Modifier, owner: string | null): string {
  return scope === 'player' ? (owner ?? '') : SHARED;
}

export function byKey(a: Applied, b: Applied): number {
  return a.modifier.key < b.modifier.key ? -1 : 1;
}

/** Adds givers of a modifier to those found so far. */
export function addGivers(found: Applied[], modifier: Modifier, givers: number): void {
  const same = found.find((applied) => applied.modifier.key === modifier.key);
  if (!same) {
    found.push({ modifier, givers });
    return;
  }
  // Kinds that share a modifier go by one name, whichever was found first.
  const first = modifier.label < same.modifier.label ? modifier : same.modifier;
  found[found.indexOf(same)] = { modifier: first, givers: same.givers + givers };
}

/** Who gives what, filed so that a building finds its modifiers without looking at those that are far away. */
export class Givers {
  readonly ofBuildings: IdTable<Giver>;
  readonly ofPlayers: NameTable<Giver>;
  private readonly tallies: NameTable<readonly Tally[]>;
  private readonly auras: AuraIndex<Giver>;
  private readonly inRegions: Readonly<Record<Region, BagTable<Giver>>>;
  /** The buildings whose modifiers reach the whole world. Under fog they are counted one by one. */
  private readonly worldwide: IdTable<Giver>;
  private readonly buildings: Buildings;
  private readonly players: Players;

  constructor(
    private readonly core: Core,
    private readonly reach: Reach,
    private readonly ofKind: (kind: Kind) => readonly Modifier[],
  ) {
    const { journal } = core;
    this.buildings = core.use(buildingsFeature);
    this.players = core.use(economyFeature).players;
    this.ofBuildings = new IdTable(journal);
    this.ofPlayers = new NameTable(journal);
    this.tallies = new NameTable(journal);
    this.auras = new AuraIndex(core);
    this.inRegions = { city: new BagTable(journal), enclosure: new BagTable(journal) };
    this.worldwide = new IdTable(journal);
  }

  /** Puts a giver in the indexes, or takes it out. */
  file(giver: Giver, isIn: boolean): void {
    const { row, owner, modifiers } = giver;
    if (row) this.ofBuildings.set(row.id, isIn ? giver : undefined);
    else this.ofPlayers.set(owner ?? '', isIn ? giver : undefined);
    this.auras.file(giver, isIn);
    for (const region of REGIONS) {
      const key = giver[region];
      if (key !== undefined && isIn) this.inRegions[region].add(key, giver);
      else if (key !== undefined) this.inRegions[region].remove(key, giver);
    }
    for (const modifier of modifiers) {
      if (modifier.lookup !== 'owner') continue;
      this.tally(modifier, owner, isIn ? 1 : -1);
      if (row && modifier.scope === 'world') this.worldwide.set(row.id, isIn ? giver : undefined);
    }
  }

  countOf(modifier: Modifier, owner: string | null): number {
    const tallies = this.tallies.get(tallyKey(modifier, owner));
    return tallies?.find((tally) => tally.modifier === modifier && tally.owner === owner)?.count ?? 0;
  }

  /** The modifiers that change one sort of a building's numbers, in order. In a preview, only those that the player knows of. */
  find(receiver: Receiver, sort: number): Applied[] {
    const found: Applied[] = [];
    const { view } = this.buildings;
    const { id, owner } = receiver.row;
    const visit = (giver: Giver, lookup: Lookup | undefined): void => {
      if (sort === COST && !this.players.areAllies(giver.owner, owner)) return;
      if (lookup && !view.knows(giver.row as NonNullable<Giver['row']>)) return;
      for (const modifier of giver.modifiers) {
        if (!(modifier.changes & sort) || (lookup && modifier.lookup !== lookup)) continue;
        if (this.reach.reaches(giver, modifier, receiver)) addGivers(found, modifier, 1);
      }
    };
    const own = this.ofBuildings.get(id);
    if (own) visit(own, 'self');
    if (!this.auras.isEmpty) this.auras.forEachOver(receiver.plot.box, (giver) => visit(giver, 'distance'));
    for (const region of REGIONS) {
      const key = this.inRegions[region].isEmpty ? undefined : receiver.regionOf(region);
      const givers = key === undefined ? [] : this.inRegions[region].get(key);
      this.core.meter.add(givers.length * WORK.flood);
      for (const giver of givers) visit(giver, region);
    }
    this.findTallied(owner ?? '', receiver, sort, found);
    this.findTallied(SHARED, receiver, sort, found);
    for (const row of view.remembered) {
      const modifiers = this.ofKind(row.kind).filter(({ definition }) => !definition.when);
      if (modifiers.length > 0 && countsAsFinished(row))
        visit(this.reach.giverOf(row.owner, modifiers, row), undefined);
    }
    return found.length > 1 ? found.sort(byKey) : found;
  }

  private findTallied(key: string, receiver: Receiver, sort: number, found: Applied[]): void {
    const tallies = this.tallies.get(key) ?? NO_TALLIES;
    this.core.meter.add(tallies.length * WORK.glance);
    for (const tally of tallies) {
      const { modifier, owner } = tally;
      if (!(modifier.changes & sort) || !this.reach.suits(owner, modifier, receiver)) continue;
      if (sort === COST && !this.players.areAllies(owner, receiver.row.owner)) continue;
      const count = tally.count - this.countHidden(tally);
      if (count > 0) addGivers(found, modifier, count);
    }
  }

  private countHidden({ modifier, owner }: Tally): number {
    const { view } = this.buildings;
    if (modifier.scope !== 'world' || view.knowsSecretsOf(owner)) return 0;
    let hidden = 0;
    this.core.meter.add(this.worldwide.size * WORK.glance);
    this.worldwide.forEach(({ row, modifiers }) => {
      if (row?.owner === owner && modifiers.includes(modifier) && !view.knows(row)) hidden++;
    });
    return hidden;
  }

  private tally(modifier: Modifier, owner: string | null, step: 1 | -1): void {
    const key = tallyKey(modifier, owner);
    const count = this.countOf(modifier, owner) + step;
    const tallies = (this.tallies.get(key) ?? NO_TALLIES).filter(
      (tally) => tally.modifier !== modifier || tally.owner !== owner,
    );
    this.core.meter.add(tallies.length * WORK.glance);
    if (count > 0) tallies.push({ modifier, owner, count });
    this.tallies.set(key, tallies.length > 0 ? tallies : undefined);
  }
}
