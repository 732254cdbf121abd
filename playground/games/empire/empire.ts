import {
  type Building,
  type Cell,
  findPath,
  getMoveCostAt,
  getState,
  getTime,
  type PlayerDefinition,
  type World,
} from 'groundplan';
import catalog from './catalog.json' with { type: 'json' };
import { cityNames, isCity } from './city-names.js';

export const PLAYER = 'you';
export const CULTURE_TO_WIN = 150;
export const HINT = `Open each city and build a forge and a marketplace, then libraries. End turns until you have ${CULTURE_TO_WIN} culture.`;
const MOVES_A_TURN = 2;

const WORKER_STARTS: readonly Cell[] = [
  { x: 5, y: 5 },
  { x: 9, y: 4 },
];

/** What every world of this game is made or loaded with. */
export const RULES = { catalog, features: [cityNames] };

export const PLAYERS: Record<string, PlayerDefinition> = {
  [PLAYER]: { resources: { food: 12, trade: 6 }, workers: WORKER_STARTS.length },
};

export interface Worker {
  at: Cell;
  /** What is left of this turn's moves. */
  moves: number;
  /** Where it goes on walking in later turns. */
  goal: Cell | null;
}

/** What the game saves beside its world. */
export interface EmpireState {
  workers: Worker[];
  wonOnTurn: number | null;
  /** Whether the player chose to go on after winning. */
  playsOn: boolean;
}

function newEmpireState(): EmpireState {
  const workers = WORKER_STARTS.map((at) => ({ at, moves: MOVES_A_TURN, goal: null }));
  return { workers, wonOnTurn: null, playsOn: false };
}

/** Throws if what was saved is not this game's state. */
export function readEmpireState(saved: unknown): EmpireState {
  const { workers, wonOnTurn = null, playsOn } = (saved ?? {}) as Partial<EmpireState>;
  const isWorker = (worker?: Partial<Worker>): boolean =>
    [worker?.at?.x, worker?.at?.y, worker?.moves].every(Number.isFinite);
  if (!Array.isArray(workers) || !workers.every(isWorker)) throw new Error('Its list of workers is damaged.');
  // A save without the choice is from when every game went on.
  return { workers, wonOnTurn, playsOn: playsOn ?? wonOnTurn !== null };
}

/** Work that ends within a turn shows at the end of that turn. */
export function turns(time: number): string {
  const count = Math.ceil(time);
  return count === 1 ? '1 turn' : `${count} turns`;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Turns and workers: what the game keeps beside its world. */
export class Empire {
  constructor(
    readonly world: World,
    readonly state: EmpireState = newEmpireState(),
  ) {
    world.on('added', ({ building }) => {
      if (building.job?.maxWorkers) this.haltWorkersOn(building.at);
      this.staffSites();
    });
  }

  get isOver(): boolean {
    return this.state.wonOnTurn !== null && !this.state.playsOn;
  }

  get turn(): number {
    return getTime(this.world) + 1;
  }

  /** The finished cities, oldest first. */
  cities(): Building[] {
    return this.world.buildings().filter(isCity);
  }

  nameOf(city: number): string {
    return getState(this.world, cityNames).name.get(city);
  }

  /** The improvement that a worker is building. */
  siteOf(worker: Worker): Building | undefined {
    return this.sites().find(({ at, job }) => sameCell(at, worker.at) && job?.workers);
  }

  /** The hexes that a worker would walk to reach a goal, without its own. */
  pathOf(worker: Worker, goal: Cell | null = worker.goal): Cell[] {
    return (goal && findPath(this.world, worker.at, goal)?.cells.slice(1)) ?? [];
  }

  /** Starts a worker walking. Gives false if there is no way. */
  send(worker: Worker, goal: Cell): boolean {
    if (this.pathOf(worker, goal).length === 0) return false;
    worker.goal = { x: goal.x, y: goal.y };
    this.walk(worker);
    this.staffSites();
    return true;
  }

  endTurn(): void {
    const { state, world } = this;
    if (this.isOver) return;
    world.advance(1);
    for (const worker of state.workers) {
      worker.moves = MOVES_A_TURN;
      this.walk(worker);
    }
    this.staffSites();
    if ((world.resources(PLAYER).culture ?? 0) >= CULTURE_TO_WIN) state.wonOnTurn ??= this.turn;
  }

  /** A worker who is told to build where it stands gives up its walk. */
  private haltWorkersOn(cell: Cell): void {
    for (const worker of this.state.workers) if (sameCell(worker.at, cell)) worker.goal = null;
  }

  /** A worker with any moves left can take one more step, however rough the ground. */
  private walk(worker: Worker): void {
    for (const cell of this.pathOf(worker)) {
      if (worker.moves === 0) return;
      worker.moves = Math.max(0, worker.moves - getMoveCostAt(this.world, cell));
      worker.at = cell;
    }
    worker.goal = null;
  }

  private sites(): Building[] {
    return this.world.buildings().filter(({ job }) => job?.maxWorkers);
  }

  /** An improvement goes on only while a worker stays on its hex. */
  private staffSites(): void {
    const resting = this.state.workers.filter(({ goal }) => goal === null);
    const crews = this.sites().map(({ id, at }) => {
      const index = resting.findIndex((worker) => sameCell(worker.at, at));
      return { id, workers: index < 0 ? 0 : resting.splice(index, 1).length };
    });
    if (crews.length === 0) return;
    // Workers leave their old sites first, so that the pool has them to spare.
    crews.sort((a, b) => a.workers - b.workers);
    for (const crew of crews) this.world.execute(PLAYER, { type: 'assign-workers', ...crew });
  }
}
