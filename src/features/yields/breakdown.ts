import type { Core } from '../../kernel/core.js';
import type { Amounts } from '../../kernel/report.js';
import { type Cell, copyCells, type Point } from '../../space/cell.js';
import { type ExactRates, type IncomeShare, type ModifierNote, RATE_SCALE } from '../buildings/earnings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import { atOf, firstForEachRow, type Row } from '../buildings/row.js';
import { addRates, type Income, type IncomeChange, type Incomes } from './incomes.js';
import type { Source } from './sources.js';

/** One reason for income, or for a change in it. */
export interface YieldLine {
  /** Whether it comes from the kind's `yields`, the ground under it, or its `adjacency`. */
  readonly source: 'building' | 'terrain' | 'adjacency';
  /** Such as "Forge" or "mountain". For what a neighbour gains or loses, it is that neighbour's name. */
  readonly label: string;
  /** For each unit of time. It is negative for what is lost. */
  readonly yields: Amounts;
  /** The cells that give it. For what is lost, the cells of the building that loses it. */
  readonly cells: readonly Cell[];
  /** The id of the building that earns it, which may be a neighbour of the one that the command is about. */
  readonly building: number;
  /** The kind of that building. */
  readonly kind: string;
  /** Where that building stands. */
  readonly at: Point;
  /** Present if it is a modifier's share. Its `source` is then `building`. */
  readonly modifier?: ModifierNote;
}

/** Income, or a change in income, with the lines that add up to it. */
export interface Yields {
  readonly total: Amounts;
  readonly lines: readonly YieldLine[];
}

export function toAmounts(core: Core, rates: ExactRates): Amounts {
  const amounts: Record<string, number> = {};
  core.catalog.resources.forEach((resource, at) => {
    if (rates[at]) amounts[resource] = Number(rates[at]) / RATE_SCALE;
  });
  return amounts;
}

interface Share {
  readonly kind: Kind;
  readonly times: number;
}

/** How many more times each source pays a player after than before. */
function shifts(incomes: Incomes, player: string, before?: Income, after?: Income): Map<Source, Share> {
  const shares = new Map<Source, Share>();
  function count(income: Income | undefined, sign: number): void {
    if (income?.owner !== player) return;
    incomes.sources.of(income.kind).forEach((source, at) => {
      const times = (shares.get(source)?.times ?? 0) + sign * (income.times[at] as number);
      shares.set(source, { kind: income.kind, times });
    });
  }
  count(after, 1);
  count(before, -1);
  return shares;
}

function lineOf(
  core: Core,
  row: Row,
  source: Source,
  { kind, times }: Share,
  yields: Amounts,
  isBystander: boolean,
): YieldLine {
  const { store } = core.use(buildingsFeature);
  const plot = store.plotOf(row);
  const finding = times > 0 ? source.find(row, plot) : undefined;
  return {
    source: source.type,
    label: isBystander ? kind.label : source.label(finding),
    yields,
    cells: copyCells(finding?.cells ?? plot.cells),
    building: row.id,
    kind: kind.id,
    at: atOf(row),
  };
}

/** How much more each modifier gives a player after than before. */
function modifierShifts(player: string, before?: Income, after?: Income): IncomeShare[] {
  const earlier = before?.owner === player ? before.shares : [];
  const later = after?.owner === player ? after.shares : [];
  if (earlier.length === 0) return [...later];
  const shares = new Map(later.map((share) => [share.key, share]));
  for (const share of earlier) {
    const now = shares.get(share.key);
    const rates = addRates(now?.rates ?? share.rates.map(() => 0n), share.rates, -1);
    shares.set(share.key, { ...(now ?? share), rates });
  }
  return [...shares.values()].filter(({ rates }) => rates.some((rate) => rate !== 0n));
}

function modifierLine(core: Core, row: Row, share: IncomeShare, isBystander: boolean): YieldLine {
  const modifier = share.noteFor(row);
  return {
    source: 'building',
    label: isBystander ? row.kind.label : modifier.label,
    yields: toAmounts(core, share.rates),
    cells: copyCells(core.use(buildingsFeature).store.plotOf(row).cells),
    building: row.id,
    kind: row.kind.id,
    at: atOf(row),
    modifier,
  };
}

/** The difference between each building's earlier income and its income now, for one player. */
export function breakdown(
  core: Core,
  incomes: Incomes,
  player: string,
  changes: readonly IncomeChange[],
): Yields {
  const { store, changes: writes } = core.use(buildingsFeature);
  const { rows } = store;
  const written = new Set(writes.items.map(({ before, after }) => (after ?? before)?.id));
  const lines: YieldLine[] = [];
  let total = incomes.zero;
  for (const change of firstForEachRow(changes)) {
    const row = rows.get(change.row.id) ?? change.row;
    const [before, after] = [incomes.asKnown(change.before, change.row), incomes.ofBuildings.get(row.id)];
    const isBystander = written.size > 0 && !written.has(row.id);
    for (const [source, share] of shifts(incomes, player, before, after)) {
      if (share.times === 0) continue;
      const yields = toAmounts(core, addRates(incomes.zero, source.rates, share.times));
      total = addRates(total, source.rates, share.times);
      lines.push(lineOf(core, row, source, share, yields, isBystander));
    }
    for (const share of modifierShifts(player, before, after)) {
      total = addRates(total, share.rates, 1);
      lines.push(modifierLine(core, row, share, isBystander));
    }
  }
  return { total: toAmounts(core, total), lines };
}
