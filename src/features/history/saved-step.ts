import { Faults } from '../../content/faults.js';
import { type FrozenJson, frozenCopy, type Json } from '../../content/json.js';
import { parse } from '../../content/parse.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import { hashJson } from '../../kernel/hash.js';
import { buildingsFeature } from '../buildings/index.js';
import { changed, type Row } from '../buildings/row.js';
import {
  hashRow,
  loadRow,
  type SavedRow,
  saveBareRow,
  savedId,
  savedRowFields,
  saveRow,
} from '../buildings/saved-row.js';
import { rowMisfit, savedRowDamage } from '../buildings/section.js';
import { loadAmounts, savedTotals } from '../economy/amounts.js';
import { loadExcuses } from './saved-excuses.js';
import type { Conflict, Step, StepValue } from './steps.js';

interface StepRow extends SavedRow {
  /** In place of `data`: its index in the history's list of data. */
  readonly dataAt?: number;
}

interface SavedChange<Encoded = StepRow> {
  readonly before?: Encoded;
  readonly after?: Encoded;
}

export interface SavedStep<Encoded = StepRow> extends Omit<Step, 'changes' | 'values' | 'conflict'> {
  readonly values?: readonly StepValue[];
  /** The step's `conflict`. */
  readonly spoiled: Conflict | null;
  readonly changes: readonly SavedChange<Encoded>[];
}

/** The values of data that a step may repeat in its rows, and how many more for each change. */
const INLINE_DATA = 1000;
const INLINE_DATA_PER_CHANGE = 8;

/** Whether a step refers to its buildings' data. Copies would make a small command large to save and to hash. */
function sharesData({ changes }: Step): boolean {
  const repeated = changes.reduce((sum, { before }) => sum + (before?.data?.size ?? 0), 0);
  return repeated > INLINE_DATA + INLINE_DATA_PER_CHANGE * changes.length;
}

function encodeStep<Encoded>(step: Step, encodeRow: (row: Row) => Encoded): SavedStep<Encoded> {
  return {
    number: step.number,
    player: step.player,
    side: step.side,
    tick: step.tick,
    origin: step.origin,
    window: step.window,
    group: step.group,
    changes: step.changes.map(({ before, after }) => ({
      ...(before && { before: encodeRow(before) }),
      ...(after && { after: encodeRow(after) }),
    })),
    cost: { ...step.cost },
    refund: { ...step.refund },
    excused: [...step.excused],
    spoiled: step.conflict && { ...step.conflict },
    ...(step.values.length > 0 && { values: step.values }),
  };
}

/** It leaves out `victims`, so that a step hashes as it did in version 1. */
export function hashStep(step: Step): unknown {
  if (!sharesData(step)) return encodeStep(step, hashRow);
  return encodeStep(step, (row) => [saveBareRow(row), hashJson(row.data)]);
}

/** The distinct data that the steps of one save refer to. */
export class DataList {
  readonly values: Json[] = [];
  private readonly byIdentity = new Map<FrozenJson, number>();
  private readonly byText = new Map<string, number>();

  indexOf(data: FrozenJson): number {
    const known = this.byIdentity.get(data);
    if (known !== undefined) return known;
    const text = JSON.stringify(data.value);
    const index = this.byText.get(text) ?? this.values.push(data.value) - 1;
    this.byText.set(text, index);
    this.byIdentity.set(data, index);
    return index;
  }
}

export function saveStep(step: Step, list: DataList): SavedStep {
  const refer = (row: Row): StepRow => ({
    ...saveBareRow(row),
    ...(row.data && { dataAt: list.indexOf(row.data) }),
  });
  const saved = encodeStep(step, sharesData(step) ? refer : saveRow);
  return step.victims ? { ...saved, victims: [...step.victims] } : saved;
}

export function stepSchema(core: Core): s.Schema<SavedStep> {
  const { nextId } = core.use(buildingsFeature);
  const fields = s.object<StepRow>({ ...savedRowFields, dataAt: s.optional(s.whole(0)) });
  const row = s.checked(fields, (saved) => savedRowDamage(core, saved, nextId.get()));
  const change = s.checked(
    s.object<SavedChange>({ before: s.optional(row), after: s.optional(row) }),
    ({ before, after }) => {
      const isOne = before && after ? before.id === after.id : Boolean(before ?? after);
      return isOne ? undefined : 'does not describe one building';
    },
  );
  const value = s.object<StepValue>({
    state: s.text,
    key: s.text,
    before: s.optional(s.savedJson),
    after: s.optional(s.savedJson),
    building: s.optional(savedId),
  });
  return s.object<SavedStep>({
    number: savedId,
    player: s.text,
    side: s.oneOf(['undo', 'redo']),
    tick: s.whole(0),
    origin: s.whole(0),
    window: s.nullable(s.whole(0)),
    group: s.nullable(s.text),
    changes: s.list(change),
    values: s.optional(s.list(value)),
    cost: savedTotals,
    refund: savedTotals,
    excused: s.list(s.text),
    victims: s.optional(s.list(s.text)),
    spoiled: s.nullable(s.object<Conflict>({ id: savedId, reason: s.text })),
  });
}

/** Gives `undefined` for a value whose state is gone, has been migrated, or no longer takes it. */
function loadValue(
  core: Core,
  saved: StepValue,
  { migrated }: Loader,
  names: Pick<Loader, 'need'>,
): StepValue | undefined {
  const state = core.state.get(saved.state);
  if (!state?.keys || !state.decoder || state.undo === 'none' || migrated.has(state.name)) return undefined;
  const { schema, rename } = state.decoder;
  const faults = new Faults();
  parse(state.keys.schema(), saved.key, faults);
  const [before, after] = [saved.before, saved.after].map((json) => {
    const checked = json === undefined ? json : parse(schema(), json, faults);
    return checked !== undefined && rename ? rename(checked, names, []) : checked;
  });
  return faults.list.length === 0 ? { ...saved, before, after } : undefined;
}

/** Gives `undefined` for a step that today's catalog could not take back. That is no loss to the game itself. */
export function loadStep(
  core: Core,
  saved: SavedStep,
  data: readonly (FrozenJson | null)[],
  loader: Loader,
): Step | undefined {
  const { kinds } = core.use(buildingsFeature);
  let whole = true;
  const quiet: Pick<Loader, 'need'> = {
    need(noun, name) {
      const found = loader.find(noun, name);
      if (found === undefined) whole = false;
      return found;
    },
  };
  function rowOf(savedOne: StepRow | undefined): Row | undefined {
    const row = savedOne && loadRow(savedOne, kinds, quiet, []);
    if (!row) return undefined;
    if (rowMisfit(core.board.grid, row, savedOne)) whole = false;
    if (savedOne.dataAt === undefined) return row;
    if (savedOne.dataAt >= data.length)
      loader.faults.add(['history', 'data'], 'is too short; the save is damaged');
    return changed(row, { data: data[savedOne.dataAt] });
  }
  const changes = saved.changes.map(({ before, after }) => ({ before: rowOf(before), after: rowOf(after) }));
  const cost = loadAmounts(saved.cost, quiet, []);
  const refund = loadAmounts(saved.refund, quiet, []);
  const values = (saved.values ?? []).map((value) => loadValue(core, value, loader, quiet));
  if (!whole || values.includes(undefined)) return undefined;
  const { number, player, side, tick, origin, window, group, victims, spoiled: conflict } = saved;
  const rows = saved.changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  const excused = loadExcuses(saved.excused, rows, (name) => kinds.get(loader.find('kinds', name) ?? name));
  const kept = { number, player, side, tick, origin, window, group, excused, victims, conflict };
  return { ...kept, changes, values: frozenCopy(values as StepValue[]), cost, refund };
}
