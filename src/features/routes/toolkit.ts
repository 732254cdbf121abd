import type { Core } from '../../kernel/core.js';
import { type Cell, storeyOf } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Store } from '../buildings/store.js';
import type { RouteSettings } from './fields.js';
import { Footing } from './footing.js';
import { Lattice } from './lattice.js';
import { Lockstep } from './lockstep.js';
import { Movement } from './movement.js';
import { CellOutline, FineOutline, type Outline } from './outline.js';

/** Whether steps depend on more than the cells' costs: the world has storeys, or kinds that take an edge. */
export function hasLinks(core: Core): boolean {
  return core.board.storeys > 1 || core.use(buildingsFeature).store.layersOf.edge.length > 0;
}

/** What all of a world's routes and searches share. Nothing as large as the map is made until it is used. */
export class Toolkit {
  readonly store: Store;
  readonly hasLinks: boolean;
  readonly lattice: Lattice;
  readonly movement: Movement;
  /** Where walkers go now. */
  readonly footing: Footing;
  /** Where they will go once every site stands. It is `footing` itself unless some kind has `solidFrom`. */
  readonly plannedFooting: Footing;
  readonly lockstep: Lockstep;
  readonly outline: Outline;
  /** Each hears that the lattice has gained a storey. */
  readonly growthReactions: (() => void)[] = [];

  constructor(private readonly core: Core) {
    const { grid, width, height, storeys } = core.board;
    const { store, kinds } = core.use(buildingsFeature);
    this.store = store;
    this.hasLinks = hasLinks(core);
    this.lattice = new Lattice(grid, width, height, storeys);
    this.movement = new Movement(this.lattice, (core.catalog.settings as RouteSettings).diagonals ?? 'never');
    this.footing = new Footing(core);
    const hasOpenSites = kinds.all.some(({ fields }) => 'solidFrom' in fields);
    this.plannedFooting = hasOpenSites ? new Footing(core, { sitesStand: true }) : this.footing;
    this.lockstep = new Lockstep(this.lattice, this.count);
    this.outline = this.hasLinks
      ? new FineOutline(this.movement, this.count)
      : new CellOutline(this.movement, this.lockstep);
  }

  /** Counts a command's work. Catching up with earlier commands is no part of it, as previews change when that is done. */
  readonly count = (units: number, isSteady = true): void => {
    const { journal, meter } = this.core;
    if (journal.recording && isSteady) meter.add(units);
    else if (journal.recording) meter.addUnsteady(units);
  };

  /** The index of a cell on the map. Its storey is added if need be. */
  ensureIndex(cell: Cell): number {
    const { lattice } = this;
    if (lattice.indexOf(cell) < 0) {
      lattice.addStorey(storeyOf(cell));
      for (const react of this.growthReactions) react();
    }
    return lattice.indexOf(cell);
  }
}
