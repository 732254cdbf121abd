import { type Building, getWorkers, HOST, type World } from 'groundplan';
import { cellOf, PLAYERS, type StrategyState, type Unit } from './state.js';
import { cellsAround, distanceTo, headFor } from './walking.js';

/** Who is on a site, or will be. */
export interface Crew {
  readonly wanted: number;
  readonly walking: number;
  readonly working: number;
}

function hasArrived(worker: Unit, site: Building): boolean {
  return worker.path.length === 0 && distanceTo(cellOf(worker), site.cells) === 1;
}

/** Sends workers to the sites that want them. The world counts a worker only once it has arrived. */
export class Crews {
  constructor(
    private readonly world: World,
    private readonly state: StrategyState,
  ) {}

  /** New work that needs workers wants one, until its owner says otherwise. */
  of({ id, job }: Building): Crew {
    const working = job?.workers ?? 0;
    const wanted = Math.min(this.state.crews[id] ?? 1, job?.maxWorkers ?? 0);
    return { wanted, walking: this.boundFor(id).length - working, working };
  }

  want(player: string, id: number, workers: number): void {
    const site = this.world.building(id);
    if (site?.owner !== player || !site.job) return;
    this.state.crews[id] = Math.max(0, Math.min(workers, site.job.maxWorkers));
  }

  workersOf(player: string): Unit[] {
    return this.state.units.filter(({ type, owner }) => type === 'worker' && owner === player);
  }

  idle(player: string): Unit[] {
    return this.workersOf(player).filter(({ site }) => site === null);
  }

  update(): void {
    const { world, state } = this;
    for (const player of Object.keys(PLAYERS)) {
      const workers = this.workersOf(player).length;
      if (workers !== getWorkers(world, player).total)
        world.execute(HOST, { type: 'set-workers', player, workers });
    }
    for (const unit of state.units) {
      if (unit.site !== null && !world.building(unit.site)?.job) unit.site = null;
    }
    for (const id of Object.keys(state.crews).map(Number)) {
      if (!world.building(id)?.job) delete state.crews[id];
    }
    for (const site of world.buildings()) if (site.job && site.owner) this.staff(site, site.owner);
  }

  private boundFor(id: number): Unit[] {
    return this.state.units.filter(({ site }) => site === id);
  }

  private staff(site: Building, owner: string): void {
    const { id, job, cells } = site;
    const wanted = job?.waiting || job?.paused ? 0 : this.of(site).wanted;
    const nearestFirst = (a: Unit, b: Unit): number =>
      distanceTo(cellOf(a), cells) - distanceTo(cellOf(b), cells);
    const candidates = [...this.boundFor(id).sort(nearestFirst), ...this.idle(owner).sort(nearestFirst)];
    const crew = candidates.slice(0, wanted);
    for (const worker of candidates.slice(wanted)) worker.site = null;
    for (const worker of crew) {
      const isLost = worker.path.length === 0 && !hasArrived(worker, site);
      if (worker.site === null || isLost)
        headFor(this.world, worker, cellsAround(this.world, cells), this.state.units);
      worker.site = id;
    }
    const workers = crew.filter((worker) => hasArrived(worker, site)).length;
    if (workers !== job?.workers) this.world.execute(owner, { type: 'assign-workers', id, workers });
  }
}
