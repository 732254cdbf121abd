import type { Core } from '../../kernel/core.js';
import { type Box, growBox } from '../../space/cell.js';
import { ANYTHING, type Hint } from '../buildings/buckets.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { type Kind, kindBit } from '../buildings/kinds.js';
import { holdsCells, type Row, sameRoom } from '../buildings/row.js';
import { rulesFeature } from '../rules/index.js';
import type { RuleEntry } from '../rules/rule-type.js';
import type { Regions } from '../rules/scopes.js';
import type { Interest, Watcher } from '../rules/watcher.js';
import { terrainFeature } from '../terrain/index.js';
import type { RuleTypes } from './fields.js';
import type { Holders } from './holders.js';
import type { Verdicts } from './verdicts.js';
import type { WakeList } from './wake-list.js';

/** What every watcher of a world shares. */
export interface Watching {
  readonly core: Core;
  readonly types: RuleTypes;
  readonly verdicts: Verdicts;
  readonly holders: Holders;
  readonly wakes: WakeList;
  /** By kind, the bits of the kinds that upgrade to it. A building is filed under its own kind meanwhile. */
  readonly upgraders: ReadonlyMap<string, number>;
}

/** Wakes the holders of one standing rule, which several kinds may share. */
export class RuleWatcher implements Watcher {
  private readonly core: Core;
  private readonly world: Buildings;
  private readonly kindSet: ReadonlySet<Kind>;
  private readonly hint: Hint;
  private readonly hasTileless: boolean;
  /** An edge also lies at the cell across it, and its box does not show that. */
  private readonly margin: number;
  private isNegated = false;

  constructor(
    private readonly watching: Watching,
    readonly kinds: readonly Kind[],
  ) {
    this.core = watching.core;
    this.world = this.core.use(buildingsFeature);
    this.kindSet = new Set(kinds);
    this.hasTileless = kinds.some(({ needsTile }) => !needsTile);
    this.margin = kinds.some(({ takes }) => takes !== 'cell') ? 1 : 0;
    const bits = kinds.reduce((all, kind) => all | kindBit(kind) | (watching.upgraders.get(kind.id) ?? 0), 0);
    this.hint = this.hasTileless ? ANYTHING : { kinds: bits, owners: -1 };
  }

  nested(entries: readonly RuleEntry[], negated = false): void {
    const { isNegated } = this;
    this.isNegated ||= negated;
    for (const entry of entries)
      this.watching.types.get(entry.rule)?.watch?.(entry as never, this, this.core);
    this.isNegated = isNegated;
  }

  buildings(reach: number, interest?: Interest): void {
    const { broken } = this.watching.verdicts;
    const helps = interest?.helps === true && !this.isNegated;
    const matters = (row: Row | undefined): row is Row =>
      row !== undefined && (interest?.matters(row) ?? true);
    this.world.reactions.push((before, after) => {
      const [mattered, counts] = [matters(before), matters(after)];
      if (!(mattered || counts) || this.core.tx.loading) return;
      const stays = before && after && sameRoom(before, after) && before.owner === after.owner;
      if (interest && stays && mattered === counts) return;
      if (mattered) this.wakeAround(before as Row, reach, interest?.above, false);
      if (counts && !(stays && mattered) && !(helps && broken.size === 0))
        this.wakeAround(after as Row, reach, interest?.above, helps);
    });
  }

  ground(reach: number): void {
    this.core.use(terrainFeature).blockReactions.push((box) => this.wakeIn(growBox(box, reach)));
  }

  region(scope: 'city' | 'enclosure'): Regions | undefined {
    const regions = this.core.use(rulesFeature).regions[scope];
    regions?.track();
    regions?.reactions.push((row) => this.wake(row));
    return regions;
  }

  wakeIn(box: Box, test?: (holder: Row) => boolean): void {
    const { tilelessOf } = this.core.use(rulesFeature);
    this.world.view.someNear(box, this.hint, (row) => {
      if (!test || test(row)) this.wake(row);
      if (this.hasTileless) for (const lodger of tilelessOf(row.id)) this.wake(lodger);
      return false;
    });
  }

  wakeRegion(regions: Regions, region: number | undefined): void {
    if (region !== undefined) for (const row of regions.members(region)) this.wake(row);
  }

  wakeAll(test?: (holder: Row) => boolean, kinds: readonly Kind[] = this.kinds): void {
    if (this.core.tx.loading) return;
    for (const kind of kinds) {
      this.watching.holders.forEach(kind, (id) => {
        const row = this.world.store.rows.get(id) as Row;
        if (!test || test(row)) this.wake(row);
      });
    }
  }

  private wake({ id, kind, work }: Row): void {
    if (this.kindSet.has(kind) || (work?.target && this.kindSet.has(work.target)))
      this.watching.wakes.push(id);
  }

  private wakeAround(other: Row, reach: number, above: number | undefined, onlyBroken: boolean): void {
    if (!holdsCells(other)) return;
    const { broken } = this.watching.verdicts;
    for (const { box, kind } of this.world.store.claimsOf(other)) {
      const margin = this.margin + (kind.takes === 'cell' ? 0 : 1);
      const mayDepend = ({ id, z }: Row): boolean =>
        (!onlyBroken || broken.get(id) !== undefined) &&
        (above === undefined || (z >= other.z && z < other.z + kind.storeys + above));
      this.wakeIn(growBox(box, reach + margin), mayDepend);
    }
  }
}
