import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section } from '../../kernel/feature.js';
import { MOST_ID } from '../../kernel/tables.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { loadRow, type SavedRow, savedId, savedRow, saveRow } from '../buildings/saved-row.js';
import { rowMisfit, savedRowDamage } from '../buildings/section.js';
import { loadAmounts, savedAmounts } from '../economy/amounts.js';
import type { Log, LogRow, Mark } from './log.js';
import type { Spoilage, Step } from './steps.js';
import type { Undo } from './undo.js';

interface SavedChange {
  readonly before?: SavedRow;
  readonly after?: SavedRow;
}

interface SavedStep extends Omit<Step, 'changes'> {
  readonly changes: readonly SavedChange[];
}

interface SavedHistory {
  readonly nextStep: number;
  readonly steps: readonly SavedStep[];
  /** How many commands came before those in `log`. */
  readonly forgotten: number;
  readonly log: readonly LogRow[];
}

export function saveStep(step: Step): SavedStep {
  return {
    ...step,
    changes: step.changes.map(({ before, after }) => ({
      ...(before && { before: saveRow(before) }),
      ...(after && { after: saveRow(after) }),
    })),
    cost: { ...step.cost },
    refund: { ...step.refund },
    excused: [...step.excused],
    spoiled: step.spoiled && { ...step.spoiled },
  };
}

function schema(core: Core): s.Schema<SavedHistory> {
  const { nextId } = core.use(buildingsFeature);
  const row = s.checked(savedRow, (saved) => savedRowDamage(core, saved, nextId.get()));
  const change = s.checked(
    s.object<SavedChange>({ before: s.optional(row), after: s.optional(row) }),
    ({ before, after }) => {
      const isOne = before && after ? before.id === after.id : Boolean(before ?? after);
      return isOne ? undefined : 'does not describe one building';
    },
  );
  const step = s.object<SavedStep>({
    number: savedId,
    player: s.text,
    side: s.oneOf(['undo', 'redo']),
    tick: s.whole(0),
    origin: s.whole(0),
    window: s.nullable(s.whole(0)),
    group: s.nullable(s.text),
    changes: s.list(change),
    cost: savedAmounts,
    refund: savedAmounts,
    excused: s.list(s.text),
    spoiled: s.nullable(s.object<Spoilage>({ id: savedId, reason: s.text })),
  });
  const mark = s.object<Mark>({
    id: savedId,
    kind: s.text,
    x: s.coordinate,
    y: s.coordinate,
    rotation: s.number(0, 360),
    mirrored: s.flag,
  });
  return s.object<SavedHistory>({
    nextStep: savedId,
    steps: s.list(step),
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

/** Gives `undefined` for a step that today's catalog could not take back. That is no loss to the game itself. */
function loadStep(core: Core, saved: SavedStep, loader: Loader): Step | undefined {
  const { kinds } = core.use(buildingsFeature);
  let whole = true;
  const quiet: Pick<Loader, 'need'> = {
    need(noun, name) {
      const found = loader.find(noun, name);
      if (found === undefined) whole = false;
      return found;
    },
  };
  function rowOf(savedOne: SavedRow | undefined): Row | undefined {
    const row = savedOne && loadRow(savedOne, kinds, quiet, []);
    if (savedOne && row && rowMisfit(core.board.grid, row, savedOne)) whole = false;
    return row;
  }
  const changes = saved.changes.map(({ before, after }) => ({ before: rowOf(before), after: rowOf(after) }));
  const cost = loadAmounts(saved.cost, quiet, []);
  const refund = loadAmounts(saved.refund, quiet, []);
  return whole ? { ...saved, changes, cost, refund } : undefined;
}

function load(core: Core, undo: Undo, log: Log, saved: SavedHistory, loader: Loader): void {
  const { steps } = undo;
  steps.nextNumber.set(saved.nextStep);
  saved.steps.forEach((savedStep, at) => {
    const { number, player, side } = savedStep;
    if (number >= saved.nextStep || number <= (saved.steps[at - 1]?.number ?? 0)) {
      loader.faults.add(['history', 'steps', at], 'is out of order; the save is damaged');
      return;
    }
    const step = loadStep(core, savedStep, loader);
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

export function historySection(core: Core, undo: Undo, log: Log): Section<SavedHistory> {
  const { steps } = undo;
  return {
    name: 'history',
    schema: () => schema(core),
    save: () => ({
      nextStep: steps.nextNumber.get(),
      steps: steps.rows.values().map(saveStep),
      forgotten: log.nextNumber.get() - log.rows.size,
      log: log.rows.values().map((row) => ({ ...row, marks: row.marks.map((mark) => ({ ...mark })) })),
    }),
    load: (saved, loader) => load(core, undo, log, saved, loader),
  };
}
