import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { IdTable } from '../../kernel/tables.js';
import { boxOfRect, growBox } from '../../space/cell.js';
import { ANYTHING } from '../buildings/buckets.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { holdsCells, type Row } from '../buildings/row.js';
import { type Modifier, SPEED } from './modifier.js';
import type { Giver, Reach } from './reach.js';

/** Finds the buildings that a giver's modifier may reach. */
export class Receivers {
  /** The ids of the buildings under work, and of those that the map's own index does not hold. */
  private readonly working: IdTable<true>;
  private readonly offMap: IdTable<true>;
  private readonly buildings: Buildings;

  /** Without `isIndexed`, a modifier that reaches everywhere looks at every building. */
  constructor(
    private readonly core: Core,
    private readonly reach: Reach,
    private readonly isIndexed: boolean,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.working = new IdTable(core.journal);
    this.offMap = new IdTable(core.journal);
    if (!isIndexed) return;
    this.buildings.reactions.push((before, after) => {
      const { id } = (after ?? before) as Row;
      this.working.set(id, after?.work ? true : undefined);
      this.offMap.set(id, after && !holdsCells(after) ? true : undefined);
    });
  }

  /** Those that pass a test, in id order, which the order of events follows. It may not reach them all. */
  find(giver: Giver, modifier: Modifier, test: (row: Row) => boolean): Row[] {
    const rows: Row[] = [];
    this.forEach(giver, modifier, (row) => {
      if (test(row)) rows.push(row);
    });
    return rows.sort((a, b) => a.id - b.id).filter((row, at) => row !== rows[at - 1]);
  }

  private forEach(giver: Giver, modifier: Modifier, visit: (row: Row) => void): void {
    const { lookup } = modifier;
    const { store, view } = this.buildings;
    const { regions, tilelessOf } = this.reach.rules;
    const visitNear = (row: Row): boolean => {
      visit(row);
      if (regions.city?.isCity(row)) tilelessOf(row.id).forEach(visit);
      return false;
    };
    if (lookup === 'owner') {
      this.forEachAnywhere(modifier, visit);
    } else if (lookup === 'self') {
      const row = store.rows.get(giver.row?.id ?? 0);
      if (row) visit(row);
    } else if (lookup === 'distance') {
      const box = giver.reach && giver.plot && growBox(giver.plot.box, this.reach.stepsOf(modifier));
      if (box) view.someNear(box, ANYTHING, visitNear);
    } else if (giver[lookup] !== undefined) {
      regions[lookup]?.members(giver[lookup]).forEach(visit);
    }
  }

  private forEachAnywhere(modifier: Modifier, visit: (row: Row) => void): void {
    const { store, kinds } = this.buildings;
    const { board, meter } = this.core;
    const visitId = (_isIn: true, id: number): void => visit(store.rows.get(id) as Row);
    if (!this.isIndexed) {
      meter.add(store.rows.size * WORK.glance);
      store.rows.forEach(visit);
    } else if (modifier.changes === SPEED) {
      meter.add(this.working.size * WORK.glance);
      this.working.forEach(visitId);
    } else {
      const whole = boxOfRect({ x: 0, y: 0, width: board.width, height: board.height });
      const { to } = modifier.definition;
      store.buckets.some(whole, { kinds: kinds.bitsOf(to?.kinds, to?.tags), owners: -1 }, (row) => {
        visit(row);
        return false;
      });
      meter.add(this.offMap.size * WORK.glance);
      this.offMap.forEach(visitId);
      if (modifier.changes & SPEED) this.working.forEach(visitId);
    }
  }
}
