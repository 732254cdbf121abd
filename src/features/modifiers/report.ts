import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { BaseReport } from '../../kernel/report.js';
import { type Cell, cellsInBox, copyCells } from '../../space/cell.js';
import type { Outlook } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { type Row, sameRoom } from '../buildings/row.js';
import { isLegal } from '../placement/survey.js';
import type { ModifierLine } from '../placement/terms.js';
import { type Modifier, PROPERTIES } from './modifier.js';
import type { Modifiers } from './modifiers.js';
import { Receiver } from './reach.js';
import type { Values } from './values.js';

/** A building that modifiers would change. */
export interface Reached<KindName extends string = string> {
  readonly id: number;
  readonly kind: KindName;
  readonly cells: readonly Cell[];
  /** Those of its properties that would then differ from its kind's. */
  readonly properties: Readonly<Record<string, number>>;
}

/** What local modifiers would come to, once the work that a command begins is finished. */
export interface Aura<KindName extends string = string> {
  /** The cells within the `distance` of what its pieces give. It is empty past 10,000 cells. */
  readonly area: readonly Cell[];
  /**
   * The other buildings whose income, speed or properties its pieces would reach by a distance, a city or an
   * enclosure, in id order.
   */
  readonly reached: readonly Reached<KindName>[];
  /** Those of its own buildings whose properties would be modified. */
  readonly own: readonly Reached<KindName>[];
}

type Described = BaseReport & { aura?: Aura };

const MOST_AREA = 10_000;

function isLocal({ lookup }: Modifier): boolean {
  return lookup !== 'owner' && lookup !== 'self';
}

/** The lines of a command's several purchases, with those of one modifier added up. */
function merged(lines: readonly ModifierLine[]): ModifierLine[] {
  const sums = new Map<string, ModifierLine>();
  for (const line of lines) {
    const { label, field, name, percent, multiply, count, change } = line;
    const key = JSON.stringify([label, field, name, percent, multiply]);
    const sum = sums.get(key);
    sums.set(key, sum ? { ...sum, count: Math.max(sum.count, count), change: sum.change + change } : line);
  }
  return [...sums.values()];
}

/** The buildings that the running command has put down, moved or begun to upgrade, as they stand now. */
function arrivals(core: Core): Row[] {
  const { changes, store } = core.use(buildingsFeature);
  const ids = changes.items.flatMap(({ before, after }) =>
    after && !(before && sameRoom(before, after)) ? after.id : [],
  );
  return [...new Set(ids)].flatMap((id) => store.rows.get(id) ?? []);
}

function auraOf(core: Core, modifiers: Modifiers, values: Values, ids: readonly number[]): Aura | undefined {
  const { store, view } = core.use(buildingsFeature);
  const { reach, givers, receivers } = modifiers;
  const reached = new Map<number, Row>();
  const area = new Map<number, Cell>();
  let areaTried = 0;
  for (const giver of ids.flatMap((id) => givers.ofBuildings.get(id) ?? [])) {
    const local = giver.modifiers.filter(isLocal);
    for (const modifier of local) {
      const isNew = (row: Row): boolean => row.id !== giver.row?.id && !reached.has(row.id);
      for (const row of receivers.find(giver, modifier, (one) => isNew(one) && values.bearsOn(modifier, one)))
        if (reach.reaches(giver, modifier, new Receiver(reach, row))) reached.set(row.id, row);
    }
    if (!giver.reach) continue;
    const box = core.board.clip(giver.reach);
    areaTried += (box.maxX - box.minX + 1) * (box.maxY - box.minY + 1);
    for (const cell of areaTried > MOST_AREA ? [] : cellsInBox(box)) {
      if (local.some((one) => reach.coversCell(giver, one, cell))) area.set(core.board.indexOf(cell), cell);
    }
  }
  const describe = (row: Row): Reached => {
    const { cells } = store.plotOf(row);
    core.meter.add(WORK.visit + cells.length * WORK.cell);
    return {
      id: row.id,
      kind: row.kind.id,
      cells: copyCells(cells),
      properties: values.propertiesOf(row).value,
    };
  };
  const own = ids.flatMap((id) => view.get(id) ?? []).map(describe);
  const aura: Aura = {
    area: areaTried > MOST_AREA ? [] : [...area].sort(([a], [b]) => a - b).map(([, cell]) => cell),
    reached: [...reached.values()].sort((a, b) => a.id - b.id).map(describe),
    own: own.filter(({ properties }) => Object.keys(properties).length > 0),
  };
  return aura.area.length + aura.reached.length + aura.own.length > 0 ? aura : undefined;
}

/** Tidies a report's `modifiers`, and asks to add `aura` to a player's. */
export function describeModifiers(
  core: Core,
  modifiers: Modifiers,
  values: Values,
  report: Described,
): Outlook | undefined {
  if (report.modifiers) report.modifiers = merged(report.modifiers as ModifierLine[]);
  if (!modifiers.mayChange(-1) || core.tx.isHost || report.pieces.length === 0 || !isLegal(report))
    return undefined;
  const hasProperties = modifiers.mayChange(PROPERTIES);
  const matters = (kind: Kind): boolean =>
    modifiers.ofKind(kind).some(isLocal) || (hasProperties && 'properties' in kind.fields);
  const ids = arrivals(core)
    .filter(({ kind, work }) => matters(work?.target ?? kind))
    .map(({ id }) => id);
  if (ids.length === 0) return undefined;
  const read = (): void => {
    const aura = auraOf(core, modifiers, values, ids);
    if (aura) report.aura = aura;
  };
  return { matters: () => true, read };
}
