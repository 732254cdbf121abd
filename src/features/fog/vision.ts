import { CellTable } from '../../kernel/cell-table.js';
import type { Core } from '../../kernel/core.js';
import type { Journalled } from '../../kernel/journal.js';
import { Trail } from '../../kernel/tables.js';
import type { Cell } from '../../space/cell.js';
import { addRun, forEachInRuns, forEachRun, type Runs } from '../../space/cell-runs.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Memory, Veil } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';

/** How many buildings and revealed areas see each cell. The journal holds each step with the runs that took it. */
class Watchers implements Journalled<Runs, number> {
  constructor(readonly values: Int32Array) {}

  /** Gives the cells that came into sight, or went out of it. */
  add(runs: Runs, step: number): Runs {
    const { values } = this;
    const changed: Runs = [];
    const threshold = step > 0 ? 1 : 0;
    forEachInRuns(runs, (index) => {
      const count = (values[index] as number) + step;
      values[index] = count;
      if (count === threshold) addRun(changed, index, index + 1);
    });
    return changed;
  }

  revert(runs: Runs, step: number): void {
    this.add(runs, -step);
  }
}

/** What one player has found out by itself. */
interface Chart {
  readonly watchers: Watchers;
  readonly explored: CellTable<Uint8Array>;
}

export interface SightChange {
  readonly player: string;
  readonly runs: Runs;
}

/** Which cells each player sees and has seen. Allies share what they know. */
export class Vision {
  /** The cells that came into or went out of sight in the running command, or were explored in it. */
  readonly changes: Trail<SightChange>;
  private readonly charts = new Map<string, Chart>();

  constructor(private readonly core: Core) {
    this.changes = new Trail(core.journal);
  }

  hasChart(player: string): boolean {
    return this.charts.has(player);
  }

  chartOf(player: string): Chart {
    let chart = this.charts.get(player);
    if (!chart) {
      const { journal, board, state } = this.core;
      const watchers = new Watchers(new Int32Array(board.size));
      chart = { watchers, explored: new CellTable(journal, new Uint8Array(board.size)) };
      state.declare<number, number>({
        name: `explored ${player}`,
        table: chart.explored,
        encode: (explored) => explored || undefined,
        undo: 'none',
      });
      this.charts.set(player, chart);
    }
    return chart;
  }

  explore(player: string, runs: Runs): void {
    if (runs.length > 0) this.note(player, this.markExplored(this.chartOf(player), runs));
  }

  watch(player: string, runs: Runs, step: 1 | -1): void {
    if (runs.length === 0) return;
    const chart = this.chartOf(player);
    this.core.journal.record(chart.watchers, runs, step, step);
    const changed = chart.watchers.add(runs, step);
    if (step > 0) this.markExplored(chart, changed);
    this.note(player, changed);
  }

  /** A player knows its allies' buildings, the unowned ones on explored ground, and any other that it sees. */
  veilFor(player: string, memory?: Memory): Veil {
    const { board } = this.core;
    const { players } = this.core.use(economyFeature);
    const { store } = this.core.use(buildingsFeature);
    let charts: Chart[] = [];
    let chartCount = 0;
    const has = (part: keyof Chart, cell: Cell): boolean => {
      // The command that wears the veil may give an ally its first chart.
      if (chartCount !== this.charts.size) {
        chartCount = this.charts.size;
        charts = [...this.charts].flatMap(([name, chart]) => (players.areAllies(player, name) ? chart : []));
      }
      return board.contains(cell) && charts.some((chart) => chart[part].values[board.indexOf(cell)] !== 0);
    };
    const hasExplored = (cell: Cell): boolean => has('explored', cell);
    const sees = (cell: Cell): boolean => has('watchers', cell);
    return {
      player,
      isAlly: (owner) => players.areAllies(player, owner),
      hasExplored,
      sees,
      memory,
      knowsBuilding: (row) =>
        players.areAllies(player, row.owner) ||
        store.plotOf(row).cells.some(row.owner === null ? hasExplored : sees),
    };
  }

  /** Gives the cells that were not explored before. */
  private markExplored({ explored }: Chart, runs: Runs): Runs {
    const found: Runs = [];
    forEachRun(runs, (start, end) => {
      for (let from = start; from < end; from++) {
        let to = from;
        while (to < end && explored.get(to) === 0) to++;
        explored.fill(from, to, 1);
        addRun(found, from, to);
        from = to;
      }
    });
    return found;
  }

  private note(player: string, runs: Runs): void {
    if (runs.length > 0) this.changes.push({ player, runs });
  }
}
