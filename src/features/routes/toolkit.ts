import type { Core } from '../../kernel/core.js';
import type { RouteSettings } from './fields.js';
import { Footing } from './footing.js';
import { Lattice } from './lattice.js';
import { Lockstep } from './lockstep.js';
import { Movement } from './movement.js';
import { Search } from './search.js';

/** What all of a world's routes and searches share. Nothing as large as the map is made until it is used. */
export class Toolkit {
  readonly lattice: Lattice;
  readonly movement: Movement;
  readonly footing: Footing;
  readonly lockstep: Lockstep;
  private madeSearch: Search | undefined;
  private madeSpare: Float64Array | undefined;

  constructor(private readonly core: Core) {
    const { grid, width, height } = core.board;
    this.lattice = new Lattice(grid, width, height);
    this.movement = new Movement(this.lattice, (core.catalog.settings as RouteSettings).diagonals ?? 'never');
    this.footing = new Footing(core);
    this.lockstep = new Lockstep(this.lattice, this.count);
  }

  /** Counts a command's work. Catching up with earlier commands is no part of it, as previews change when that is done. */
  readonly count = (units: number, isSteady = true): void => {
    const { journal, meter } = this.core;
    if (journal.recording && isSteady) meter.add(units);
    else if (journal.recording) meter.addUnsteady(units);
  };

  get search(): Search {
    this.madeSearch ??= new Search(this.lattice);
    return this.madeSearch;
  }

  readonly spare = (): Float64Array => {
    this.madeSpare ??= new Float64Array(this.lattice.size);
    return this.madeSpare;
  };
}
