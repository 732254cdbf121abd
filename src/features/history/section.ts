import { freeze, type Json } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section } from '../../kernel/feature.js';
import { MOST_ID } from '../../kernel/tables.js';
import { savedId } from '../buildings/saved-row.js';
import type { Log, LogRow, Mark } from './log.js';
import { DataList, loadStep, type SavedStep, saveStep, stepSchema } from './saved-step.js';
import type { Undo } from './undo.js';

interface SavedHistory {
  readonly nextStep: number;
  readonly steps: readonly SavedStep[];
  /** The data that steps refer to, if any do. */
  readonly data?: readonly Json[];
  /** How many commands came before those in `log`. */
  readonly forgotten: number;
  readonly log: readonly LogRow[];
}

function schema(core: Core): s.Schema<SavedHistory> {
  const mark = s.object<Mark>({
    id: savedId,
    kind: s.text,
    x: s.coordinate,
    y: s.coordinate,
    z: s.optional(s.id),
    rotation: s.number(0, 360),
    mirrored: s.flag,
  });
  return s.object<SavedHistory>({
    nextStep: savedId,
    steps: s.list(stepSchema(core)),
    data: s.optional(s.list(s.savedJson)),
    forgotten: s.whole(0, MOST_ID >> 1),
    log: s.list(
      s.object<LogRow>({
        tick: s.whole(0),
        player: s.text,
        type: s.text,
        group: s.nullable(s.text),
        marks: s.list(mark),
      }),
    ),
  });
}

function load(core: Core, undo: Undo, log: Log, saved: SavedHistory, loader: Loader): void {
  const { steps } = undo;
  const data = (saved.data ?? []).map(freeze);
  steps.nextNumber.set(saved.nextStep);
  saved.steps.forEach((savedStep, at) => {
    const { number, player, side } = savedStep;
    if (number >= saved.nextStep || number <= (saved.steps[at - 1]?.number ?? 0)) {
      loader.faults.add(['history', 'steps', at], 'is out of order; the save is damaged');
      return;
    }
    const step = loadStep(core, savedStep, data, loader);
    if (step) steps.push({ ...step, window: undo.narrowed(step.window) });
    // The steps under one that is gone could never be reached in order.
    else steps.remove(player, side, steps.of(player, side));
  });
  log.nextNumber.set(saved.forgotten);
  for (const row of saved.log) {
    const marks = row.marks.map((mark) => ({ ...mark, kind: loader.find('kinds', mark.kind) ?? mark.kind }));
    log.append({ ...row, marks });
  }
}

function save({ steps }: Undo, log: Log): SavedHistory {
  const data = new DataList();
  const saved = steps.rows.values().map((step) => saveStep(step, data));
  return {
    nextStep: steps.nextNumber.get(),
    steps: saved,
    ...(data.values.length > 0 && { data: data.values }),
    forgotten: log.nextNumber.get() - log.rows.size,
    log: log.rows.values().map((row) => ({ ...row, marks: row.marks.map((mark) => ({ ...mark })) })),
  };
}

export function historySection(core: Core, undo: Undo, log: Log): Section<SavedHistory> {
  return {
    name: 'history',
    schema: () => schema(core),
    save: () => save(undo, log),
    load: (saved, loader) => load(core, undo, log, saved, loader),
  };
}
