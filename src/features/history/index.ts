import * as s from '../../content/schema.js';
import type { AnyCommand } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { BaseReport } from '../../kernel/report.js';
import { type Cell, includesCell, onStorey, type Point } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import { Plot } from '../buildings/plot.js';
import { atOf, isOnGrid } from '../buildings/row.js';
import { clockFeature, TICKS } from '../clock/index.js';
import { Log, type LogRow, type Mark, poseOfMark } from './log.js';
import { hashStep } from './saved-step.js';
import { historySection } from './section.js';
import type { Step } from './steps.js';
import { type HistorySettings, Undo } from './undo.js';

/**
 * Takes back the player's last step, or takes back the last undo. A step is one accepted command that changed a
 * building, or anything of a feature's. Both are refused once `undoWindow` has passed since the step's command.
 *
 * A step is also final once one of its buildings has been damaged, destroyed, captured, marked as used or otherwise
 * changed by `HOST`, or has earned: it was active with a positive yield while time moved. The cells that a building
 * explored stay explored after its undo. With a `buildTime`, those are only the cells right round its site.
 */
export interface UndoCommand {
  readonly type: 'undo' | 'redo';
  /**
   * Takes back every remembered step with this label instead, as one. That is refused with `changed-since` if it
   * would change a building of a later step, and with a rule's code if it would break a rule that such a building
   * meets now.
   *
   * A run of steps with one label counts as one towards `undoLimit`, and is forgotten as one. A plain `undo` still
   * takes back only the last of them.
   */
  readonly group?: string;
}

/** Says that a building has been of use to its owner, so that nothing done to it can be undone. `HOST` only. */
export interface MarkUsedCommand {
  readonly type: 'mark-used';
  /** The building that has been used. */
  readonly id: number;
}

/** A command that a player had accepted. */
export interface HistoryEntry {
  readonly time: number;
  readonly player: string;
  /** The command's `type`. */
  readonly command: string;
  readonly group: string | null;
  /** The ids of the buildings that it touched. */
  readonly buildings: readonly number[];
  /** The kind of the first of them. */
  readonly kind: string | null;
  /** Where the first of them stood. */
  readonly at: Point | null;
}

/** Which entries to list. The fields combine with "and". */
export interface HistoryFilter {
  readonly player?: string;
  readonly building?: number;
  /** A cell that one of its buildings took or left. */
  readonly cell?: Cell;
  readonly group?: string;
}

const settings: s.Fields<HistorySettings> = {
  undoWindow: s.optional(s.orWord(s.duration, 'unlimited')),
  undoLimit: s.optional(s.whole(1, 10_000)),
  historyLimit: s.optional(s.whole(0, 100_000)),
};

function install(core: Core): Log {
  const { tx, commands, state } = core;
  const buildings = core.use(buildingsFeature);
  const undo = new Undo(core);
  const log = new Log(core, (core.catalog.settings as HistorySettings).historyLimit ?? 1000);

  function commit(command: AnyCommand, report: BaseReport): void {
    const isStep = !tx.isHost && tx.irreversible.items.length === 0;
    undo.conflicts.noteSince(0, isStep ? tx.actor : undefined);
    if (!tx.isHost) log.record(core.use(clockFeature).now, tx.actor, command, buildings.changes.items);
    if (isStep) undo.record(command, report, state.writesSince(0));
  }

  core.hooks.commit.push(commit);
  for (const type of ['undo', 'redo'] as const) {
    commands.define<UndoCommand>({
      type,
      outermostOnly: true,
      fields: {},
      handle: ({ group }) => undo.reverse(type, group),
    });
  }
  commands.define<MarkUsedCommand>({
    type: 'mark-used',
    hostOnly: true,
    fields: { id: s.id },
    handle: ({ id }) => undo.conflicts.note(buildings.find(id)?.owner ?? null, { id, reason: 'used' }),
  });
  state.declare<number, Step>({ name: 'steps', table: undo.steps.rows, encode: hashStep, undo: 'none' });
  state.declare({ name: 'log', table: log.rows, undo: 'none' });
  core.state.addSection(historySection(core, undo, log));
  return log;
}

export const historyFeature: Feature<Log> = {
  name: 'history',
  requires: ['placement'],
  // A step holds all that the others wrote, so it is recorded and loaded last.
  after: ['construction', 'territory', 'routes', 'fog', 'feature list', 'game features'],
  fields: () => ({ settings }),
  install,
};

function entryOf({ tick, player, type, group, marks }: LogRow): HistoryEntry {
  const first = marks[0];
  return {
    time: tick / TICKS,
    player,
    command: type,
    group,
    buildings: [...new Set(marks.map(({ id }) => id))],
    kind: first?.kind ?? null,
    at: first ? atOf(poseOfMark(first)) : null,
  };
}

/**
 * The commands that players had accepted, oldest first. The history is saved, keeps the last `historyLimit` commands,
 * and leaves out those of `HOST`.
 */
export function getHistory(world: WorldHandle, filter: HistoryFilter = {}): HistoryEntry[] {
  const core = coreOf(world);
  const { grid } = core.board;
  const { player, building, cell, group } = filter;
  function covers(mark: Mark, wanted: Cell): boolean {
    const kind = core.use(buildingsFeature).kinds.get(mark.kind);
    const pose = poseOfMark(mark);
    const known = kind && (kind.shape || isOnGrid(grid, pose));
    const cells = known ? new Plot(grid, kind, pose).cells : [mark];
    return includesCell(cells, onStorey(wanted, core.board.storeyOf(wanted)));
  }
  return core
    .use(historyFeature)
    .rows.values()
    .filter((row) => (player ?? row.player) === row.player && (group ?? row.group) === row.group)
    .filter((row) => core.use(buildingsFeature).view.knowsSecretsOf(row.player))
    .filter(({ marks }) => building === undefined || marks.some(({ id }) => id === building))
    .filter(({ marks }) => !cell || marks.some((mark) => covers(mark, cell)))
    .map(entryOf);
}
