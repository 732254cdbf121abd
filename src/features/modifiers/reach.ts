import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Box, type Cell, growBox } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Lineage } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { countsAsFinished, type Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';
import { type Rules, rulesFeature } from '../rules/index.js';
import { areWithin, centreOf } from '../rules/metric.js';
import { groundMatches, Matcher } from '../rules/selector.js';
import type { Modifier } from './modifier.js';

export const REGIONS = ['city', 'enclosure'] as const;
export type Region = (typeof REGIONS)[number];

/** What a building, or a player, gives now. */
export interface Giver {
  readonly owner: string | null;
  readonly modifiers: readonly Modifier[];
  readonly row: Row | undefined;
  /** Where it stands, and the box that its distances reach, if it has any. */
  readonly plot: Plot | undefined;
  readonly reach: Box | undefined;
  /** Its regions, where a modifier needs them. */
  readonly city: number | undefined;
  readonly enclosure: number | undefined;
}

/** A building as modifiers see it. Its place and regions are worked out only if one asks. */
export class Receiver {
  private place: Plot | undefined;
  private regions: Partial<Record<Region, number | undefined>> | undefined;

  constructor(
    private readonly reach: Reach,
    readonly row: Row,
    /** What `to` is matched against. For an upgrade, that is the target alone. */
    readonly lineage: Lineage = row.lineage,
    readonly isFinished: boolean = countsAsFinished(row),
  ) {}

  get plot(): Plot {
    this.place ??= this.reach.placeOf(this.row);
    return this.place;
  }

  regionOf(region: Region): number | undefined {
    this.regions ??= {};
    if (!(region in this.regions)) this.regions[region] = this.reach.rules.regions[region]?.of(this.row);
    return this.regions[region];
  }
}

/** Says whether one giver's modifier reaches one building. The indexes only find the pairs to ask about. */
export class Reach {
  readonly rules: Rules;
  private readonly buildings: Buildings;
  private readonly players: Players;
  private readonly rulers: Partial<Record<string, Matcher>> = {};

  constructor(private readonly core: Core) {
    this.rules = core.use(rulesFeature);
    this.buildings = core.use(buildingsFeature);
    this.players = core.use(economyFeature).players;
  }

  placeOf(row: Row): Plot {
    return this.rules.placeOf(row, this.buildings.store.plotOf(row));
  }

  giverOf(owner: string | null, modifiers: readonly Modifier[], row?: Row): Giver {
    let steps = -1;
    for (const modifier of modifiers) steps = Math.max(steps, this.stepsOf(modifier));
    const plot = row && steps >= 0 ? this.placeOf(row) : undefined;
    const reach = plot?.cells.length ? growBox(plot.box, steps) : undefined;
    const regionOf = (region: Region): number | undefined =>
      row && modifiers.some(({ scope }) => scope === region)
        ? this.rules.regions[region]?.of(row)
        : undefined;
    return { owner, modifiers, row, plot, reach, city: regionOf('city'), enclosure: regionOf('enclosure') };
  }

  /** The most rows or columns that a modifier's distance spans, or -1 if it has none. */
  stepsOf(modifier: Modifier): number {
    const { distance } = modifier.definition;
    return distance === undefined ? -1 : this.rulerOf(modifier).reach(distance);
  }

  reaches(giver: Giver, modifier: Modifier, receiver: Receiver): boolean {
    const { scope, definition } = modifier;
    if (!this.suits(giver.owner, modifier, receiver)) return false;
    if (scope === 'self') return giver.row?.id === receiver.row.id;
    if (scope === 'city' || scope === 'enclosure') {
      if (giver[scope] === undefined || giver[scope] !== receiver.regionOf(scope)) return false;
    }
    return definition.distance === undefined || this.isWithin(giver, modifier, receiver.plot);
  }

  /** All of `reaches` that does not depend on where the giver stands. */
  suits(owner: string | null, modifier: Modifier, receiver: Receiver): boolean {
    const { scope, definition } = modifier;
    const { to } = definition;
    const other = receiver.row.owner;
    if (!modifier.isFor(receiver.lineage) || (to?.finished && !receiver.isFinished)) return false;
    if (
      owner !== other &&
      (scope === 'player' || (scope === 'team' && !this.players.areAllies(owner, other)))
    )
      return false;
    if (to?.owner && !this.players.relates(to.owner, owner, other)) return false;
    if (!(to?.terrain ?? to?.zones)) return true;
    return receiver.plot.base.some((cell) => groundMatches(this.buildings.view, to, cell));
  }

  private isWithin({ plot: own }: Giver, modifier: Modifier, plot: Plot): boolean {
    if (!own) return false;
    this.core.meter.add(WORK.flood + own.cells.length * plot.cells.length * WORK.glance);
    return this.rulerOf(modifier).isWithin(own, plot, modifier.definition.distance as number);
  }

  /** Whether a building of one cell would be within a modifier's distance there. */
  coversCell({ plot }: Giver, { definition: { distance, metric } }: Modifier, cell: Cell): boolean {
    if (!plot || distance === undefined) return false;
    const { grid } = this.core.board;
    this.core.meter.add(WORK.flood + plot.cells.length * WORK.glance);
    if (metric === 'euclidean') return areWithin(centreOf(grid, plot), grid.center(cell), distance, false);
    return plot.cells.some((own) => grid.distance(own, cell) <= distance);
  }

  private rulerOf({ definition: { metric = 'steps' } }: Modifier): Matcher {
    this.rulers[metric] ??= new Matcher(this.core, { metric });
    return this.rulers[metric];
  }
}
