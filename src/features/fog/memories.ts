import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import { NameTable } from '../../kernel/tables.js';
import type { Cell } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { hashRow, loadRow, type SavedRow, savedRowFields, saveRow } from '../buildings/saved-row.js';
import { rowMisfit } from '../buildings/section.js';
import type { Memory, Veil } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import type { Players } from '../economy/players.js';

const NO_ROWS: readonly Row[] = [];

/** Unowned buildings that were captured out of sight, as each side last saw them. */
export class Memories {
  /** In id order, by side. */
  private readonly rows: NameTable<readonly Row[]>;
  private readonly indexed = new WeakMap<readonly Row[], Memory>();
  private readonly buildings: Buildings;
  private readonly players: Players;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.players = core.use(economyFeature).players;
    this.rows = new NameTable(core.journal);
    core.state.declare<string, readonly Row[]>({
      name: 'remembered',
      table: this.rows,
      encode: (rows) => rows.map(hashRow),
      undo: 'none',
    });
    core.state.addSection<Record<string, SavedRow[]>>({
      name: 'remembered',
      schema: () => s.record(s.text, s.list(s.object(savedRowFields))),
      save: () => {
        const sides = this.rows.names().map((side) => [side, this.rows.get(side)?.map(saveRow)]);
        return sides.length > 0 ? Object.fromEntries(sides) : undefined;
      },
      load: (saved, loader) => {
        for (const [side, rows] of Object.entries(saved))
          this.set(
            side,
            rows.flatMap((row) => this.load(row, loader) ?? []),
          );
      },
    });
  }

  of(player: string): Memory | undefined {
    const rows = this.rows.size === 0 ? undefined : this.rows.get(this.players.sideOf(player));
    if (rows && !this.indexed.has(rows)) this.indexed.set(rows, this.index(rows));
    return rows && this.indexed.get(rows);
  }

  /** As a command is kept: remembers what it captured from nobody, and forgets what is seen again. */
  update(captured: readonly Row[], veilOf: (player: string) => Veil): void {
    if (captured.length + this.rows.size === 0) return;
    const { store } = this.buildings;
    const sides = new Map(this.players.rows.names().map((player) => [this.players.sideOf(player), player]));
    for (const [side, player] of sides) {
      const old = this.rows.get(side) ?? NO_ROWS;
      if (captured.length + old.length === 0) continue;
      const veil = veilOf(player);
      const isOutOfDate = (row: Row): boolean => {
        const standing = store.rows.get(row.id);
        return !store.plotOf(row).cells.some(veil.sees) && !(standing && veil.knowsBuilding(standing));
      };
      const kept = old.filter(isOutOfDate);
      const added = captured.filter((row) => veil.knowsBuilding(row) && isOutOfDate(row));
      if (added.length > 0 || kept.length < old.length)
        this.set(
          side,
          [...kept, ...added].sort((a, b) => a.id - b.id),
        );
    }
  }

  private set(side: string, rows: readonly Row[]): void {
    this.rows.set(side, rows.length > 0 ? rows : undefined);
  }

  /** A memory that no longer suits the catalog is dropped, and that is no loss. */
  private load(saved: SavedRow, loader: Loader): Row | undefined {
    const { board } = this.core;
    const row = loadRow(saved, this.buildings.kinds, { need: (noun, name) => loader.find(noun, name) }, []);
    if (!row || rowMisfit(board.grid, row, saved)) return undefined;
    const isOnMap = this.buildings.store
      .claimsOf(row)
      .every(({ cells }) => cells.every((cell) => board.contains(cell)));
    return isOnMap ? row : undefined;
  }

  private index(rows: readonly Row[]): Memory {
    const { board } = this.core;
    const byId = new Map(rows.map((row) => [row.id, row]));
    const byCell = new Map<number, Row[]>();
    for (const row of rows) {
      for (const cell of this.buildings.store.plotOf(row).cells) {
        byCell.set(board.indexOf(cell), [...(byCell.get(board.indexOf(cell)) ?? []), row]);
      }
    }
    return {
      rows,
      get: (id) => byId.get(id),
      at: (cell: Cell) => byCell.get(board.indexOf(cell)) ?? NO_ROWS,
    };
  }
}
