import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { ValueTable } from '../../kernel/tables.js';
import type { Cell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';

/** One of the game's live units. List a unit that is between two cells once for each. */
export interface Unit {
  /** The cell that it stands on, with its `z`. */
  readonly at: Cell;
  /** The route that it walks. `keep-routes-open` then never shuts it in. */
  readonly route?: string;
  /** How many of the route's checkpoints it has passed. The default is 0. */
  readonly leg?: number;
  /** Whose it is: that team's doors may be built over it. The default is its route's player. */
  readonly player?: string;
}

/** `remaining` is let through unread, so that what `nextStep` gives can be listed as it is. */
export const unitSchema: s.Schema<Unit> = s.object<Unit & { readonly remaining?: number }>({
  at: s.cell,
  route: s.optional(s.text),
  leg: s.optional(s.whole(0)),
  player: s.optional(s.text),
  remaining: s.optional(s.number(0, Number.MAX_VALUE)),
});

const NO_UNITS: readonly Unit[] = [];

/** Where the game last said that its units are. */
export class Units {
  /** All of them lie on the map. */
  readonly list: ValueTable<readonly Unit[]>;
  /** Made when first read, since a game may set its units far more often than a player builds. */
  private filed: { readonly list: readonly Unit[]; readonly byCell: Map<number, Unit[]> } | undefined;

  constructor(private readonly core: Core) {
    this.list = new ValueTable(core.journal, NO_UNITS);
  }

  get isEmpty(): boolean {
    return this.list.get().length === 0;
  }

  /** Those that the running command's actor can see. */
  seen(): readonly Unit[] {
    const { veil } = this.core.use(buildingsFeature).view;
    return veil ? this.list.get().filter(({ at }) => veil.sees(at)) : this.list.get();
  }

  /** As `seen`, on one cell. */
  seenAt(cell: Cell): readonly Unit[] {
    const { board } = this.core;
    const list = this.list.get();
    if (this.filed?.list !== list) {
      this.filed = { list, byCell: new Map() };
      for (const unit of list) {
        const others = this.filed.byCell.get(board.placeOf(unit.at));
        if (others) others.push(unit);
        else this.filed.byCell.set(board.placeOf(unit.at), [unit]);
      }
    }
    const units = board.contains(cell) && this.filed.byCell.get(board.placeOf(cell));
    return units && this.core.use(buildingsFeature).view.veil?.sees(cell) !== false ? units : NO_UNITS;
  }
}
