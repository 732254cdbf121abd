import { CellTable } from '../../kernel/cell-table.js';
import type { Core } from '../../kernel/core.js';
import { Trail } from '../../kernel/tables.js';
import { areaOfBox, type Box, type Cell, growBox } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Memory, Veil } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';

/** What one player has found out by itself. */
interface Chart {
  /** How many buildings and revealed areas see each cell. */
  readonly watchers: CellTable<Int32Array>;
  readonly explored: CellTable<Uint8Array>;
}

export interface SightChange {
  readonly player: string;
  readonly index: number;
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
      const watchers = new CellTable(journal, new Int32Array(board.size));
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

  explore(player: string, index: number): void {
    const { explored } = this.chartOf(player);
    if (explored.get(index) === 0) this.changes.push({ player, index });
    explored.set(index, 1);
  }

  watch(player: string, index: number, step: 1 | -1): void {
    const { watchers, explored } = this.chartOf(player);
    watchers.add(index, step);
    explored.set(index, 1);
    if (watchers.get(index) === (step > 0 ? 1 : 0)) this.changes.push({ player, index });
  }

  /** About how many cells `forEachWithin` visits. */
  countWithin(box: Box, radius: number): number {
    return areaOfBox(this.core.board.clip(growBox(box, radius)));
  }

  /** Visits the number of each cell on the map within a distance of some cells. */
  forEachWithin(cells: readonly Cell[], radius: number, visit: (index: number) => void): void {
    const { board } = this.core;
    for (const cell of board.cellsWithin(cells, radius)) visit(board.indexOf(cell));
  }

  /** A player knows its allies' buildings, the unowned ones on explored ground, and any other that it sees. */
  veilFor(player: string, memory?: Memory): Veil {
    const { board } = this.core;
    const { players } = this.core.use(economyFeature);
    const { store } = this.core.use(buildingsFeature);
    const charts: Chart[] = [];
    for (const [name, chart] of this.charts) if (players.areAllies(player, name)) charts.push(chart);
    const has = (part: keyof Chart, cell: Cell): boolean =>
      board.contains(cell) && charts.some((chart) => chart[part].get(board.indexOf(cell)) > 0);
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
}
