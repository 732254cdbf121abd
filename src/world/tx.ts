import { describeFault, Faults } from '../content/faults.js';
import { frozenCopy, type Json, sizeOfJson } from '../content/json.js';
import { LIMITS } from '../content/limits.js';
import { parse } from '../content/parse.js';
import * as s from '../content/schema.js';
import { readerOf, type WorldReader } from '../features/buildings/reader.js';
import { toTicks } from '../features/clock/index.js';
import { withoutZeros } from '../features/economy/amounts.js';
import { amountsOf, type Economy, economyFeature } from '../features/economy/index.js';
import type { GameState, StateKey } from '../features/game/game-state.js';
import { type GameFeatures, gameFeature } from '../features/game/runtime.js';
import { boxOnBoard, countCells } from '../features/terrain/areas.js';
import { area } from '../features/terrain/index.js';
import type { Core } from '../kernel/core.js';
import { CORE } from '../kernel/handle.js';
import { WORK } from '../kernel/meter.js';
import { type Amounts, type AnyEvent, type BaseReport, HOST, markCell } from '../kernel/report.js';
import type { Board } from '../space/board.js';
import type { Cell } from '../space/cell.js';
import { copyFields, forEachRow } from '../space/cell-runs.js';
import { fieldReaders, readTimer, stateReader } from './feature-queries.js';
import type { FeatureIssue, TimerOptions, Tx } from './feature-types.js';

/** Takes the cell from any object that has one. A map with one storey ignores `z`. */
function cellsOn({ storeys }: Board): s.Schema<Cell[]> {
  return s.list({
    form: s.cell.form,
    read(given, found) {
      const { x, y, z } = (given ?? {}) as Cell;
      return s.cell.read(storeys > 1 && z !== undefined ? { x, y, z } : { x, y }, found);
    },
  });
}

const timerOptions: s.Schema<TimerOptions> = s.object<TimerOptions>({
  key: s.optional(s.name),
  building: s.optional(s.id),
});
const delay: s.Schema<number> = s.number(0, LIMITS.time);
const gameEvent: s.Schema<unknown> = s.checked(s.jsonObject, ({ type }) =>
  typeof type === 'string' && type.includes(':')
    ? undefined
    : 'needs a "type" with a colon in it, such as "game:baked"',
);

function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** A report for a feature's code, which shares nothing with the one that the outer command goes on to give. */
function copyReport(report: BaseReport): never {
  const events = report.events.map((event) =>
    event.type === 'zone' ? copyFields(event, copyJson) : copyJson(event),
  );
  return { ...copyJson({ ...report, events: [] }), events } as never;
}

/** What one feature's code can do in one world. `run` lends it out as a `tx`. */
export class TxSource {
  private readonly reader: WorldReader;
  private readonly game: GameFeatures;
  private readonly economy: Economy;
  private readonly amounts: s.Schema<Amounts>;
  private readonly cells: s.Schema<Cell[]>;
  private readonly issue: s.Schema<FeatureIssue>;
  private readonly fields: Tx['fields'];

  constructor(
    private readonly core: Core,
    private readonly feature: string,
    private readonly states: ReadonlyMap<string, GameState>,
  ) {
    this.reader = readerOf(core);
    this.game = core.use(gameFeature);
    this.economy = core.use(economyFeature);
    this.amounts = amountsOf(core.names);
    this.cells = cellsOn(core.board);
    this.issue = s.object<FeatureIssue>({
      code: s.name,
      message: s.text,
      params: s.optional(s.jsonObject),
      cells: s.optional(this.cells),
    });
    this.fields = fieldReaders(core);
  }

  /** Calls a feature's function. `what` names it in an error, and `cause` in its `resources` events. */
  run(what: string, cause: string, code: (tx: Tx) => unknown): void {
    const { tx } = this.core;
    let report: BaseReport | undefined = tx.report;
    // Each call first lets the world react to the one before, so that the code reads what a listener would.
    const open = (): this => {
      if (tx.report !== report)
        throw new Error(`${what} used its "tx" after it had ended, or within another's turn.`);
      tx.settle();
      return this;
    };
    try {
      this.game.runner.call(what, () => code(this.lend(open, cause)));
    } finally {
      report = undefined;
    }
  }

  private lend(open: () => this, cause: string): Tx {
    const { core, reader, feature } = this;
    const state: Record<string, unknown> = {};
    for (const [name, values] of this.states)
      state[name] = stateAccess(() => open() && values, values.definition.per === 'world');
    const lent: Omit<Tx, typeof CORE> & { [CORE]?: unknown } = {
      actor: core.tx.actor,
      state,
      fields: this.fields,
      building: (id) => open() && reader.building(id),
      buildingAt: (cell, layer) => open() && reader.buildingAt(cell, layer),
      buildings: () => open() && reader.buildings(),
      terrainAt: (cell) => open() && reader.terrainAt(cell),
      resources: (player) => open() && reader.resources(player),
      execute: (actor, command) => open().execute(actor, command),
      preview: (actor, command) => copyReport(open().game.runner.run(actor, command, false)),
      refuse: (given) => open().raise(given, 'error'),
      warn: (given) => open().raise(given, 'warning'),
      charge: (player, amounts) => open().pay(player, amounts, -1, cause),
      refund: (player, amounts) => void open().pay(player, amounts, 1, cause),
      emit: (event) => open().emit(event),
      cellsIn: (parts) => open().cellsIn(parts),
      mark: (marked) => open().mark(marked),
      noUndo: () => open().core.tx.irreversible.push(true),
      schedule: (time, command, options) => open().schedule(time, command, options),
      timer: (which) => readTimer(open().core, feature, which),
      cancelTimer: (which) => open().game.timers.cancel(feature, which),
    };
    // In the literal, a computed key would treble the cost of making it.
    lent[CORE] = () => open().core;
    return lent as Tx;
  }

  /** Gives a copy of what a feature passed. If it is of the wrong type or size, it refuses the command instead. */
  private read<T>(method: string, schema: s.Schema<T>, given: unknown): T | undefined {
    const faults = new Faults();
    const value = parse(schema, given, faults);
    this.core.meter.spend(sizeOfJson(value) * WORK.value);
    const [detail] = faults.list.map(describeFault);
    if (detail === undefined) return value;
    const params = { feature: this.feature, name: method, detail };
    this.core.tx.raise({
      code: 'invalid-value',
      message: `${this.feature} gave "${method}" a bad value: ${detail}`,
      params,
    });
    return undefined;
  }

  private execute(actor: string, command: unknown): never {
    const { runner } = this.game;
    const report = runner.run(actor, command, true);
    runner.absorb(actor, report);
    return copyReport(report);
  }

  private raise(given: FeatureIssue, severity: 'error' | 'warning'): void {
    const problem = this.read(severity === 'error' ? 'refuse' : 'warn', this.issue, given);
    if (problem) this.core.tx.raise({ ...problem, params: frozenCopy(problem.params), severity });
  }

  private pay(player: string | null, given: unknown, sign: 1 | -1, cause: string): boolean {
    const { tx } = this.core;
    const { players, wallets } = this.economy;
    const read = this.read(sign < 0 ? 'charge' : 'refund', this.amounts, given);
    if (!read || player === HOST || player === null) return read !== undefined;
    if (!players.find(String(player))) return false;
    const amounts = withoutZeros(read);
    const issueCount = tx.report.issues.length;
    if (player === tx.actor && sign < 0) wallets.charge(player, amounts, cause);
    else if (player === tx.actor) wallets.refund(player, amounts, cause);
    else if (sign < 0) wallets.take(player, amounts, cause);
    else wallets.shift(player, amounts, 1, cause);
    return tx.report.issues.length === issueCount;
  }

  private emit(given: unknown): void {
    const event = this.read('emit', gameEvent, given);
    if (event) this.core.tx.emit({ ...(frozenCopy(event) as AnyEvent) });
  }

  private cellsIn(given: unknown): Cell[] {
    const { board, meter } = this.core;
    const parts = this.read('cellsIn', area, given) ?? [];
    const places = new Set<number>();
    meter.spend(countCells(board, parts) * WORK.visit);
    for (const part of parts) {
      const z = board.storeyOf(part);
      if (!board.hasStorey(z)) continue;
      forEachRow(board, boxOnBoard(board, part), (start, end) => {
        for (let index = start; index < end; index++) places.add(z * board.size + index);
      });
    }
    return [...places].sort((a, b) => a - b).map((place) => board.cellOf(place));
  }

  private mark(given: unknown): void {
    for (const cell of this.read('mark', this.cells, given) ?? []) markCell(this.core.tx.report, cell);
  }

  private schedule(time: number, command: unknown, options: TimerOptions = {}): void {
    const { timers, effects } = this.game;
    const [wait, which] = [this.read('schedule', delay, time), this.read('schedule', timerOptions, options)];
    const json = this.read('schedule', s.json, command);
    if (wait === undefined || !which || json === undefined || !this.core.commands.parse(json)) return;
    if (which.building !== undefined && !effects.mayWriteTo(which.building)) return;
    timers.schedule(this.feature, which, toTicks(wait), json as Json);
  }
}

function stateAccess(find: () => GameState, isSingle: boolean): object {
  const { get, entries } = stateReader(find);
  const set = (key: unknown, value: unknown): void =>
    isSingle ? find().set(null, key) : find().set(key as StateKey, value);
  return { get, entries, set };
}
