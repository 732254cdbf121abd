import { getState, HOST } from 'groundplan';
import { Builders, type SavedBuilder } from './builders.js';
import { goal, isStepDone, STEPS } from './goal.js';
import { findRooms, type Room } from './rooms.js';
import { type HomesteadWorld, PLAYER } from './rules.js';

export const HINT =
  'Build a guest house with a bedroom upstairs. Choose Foundation, and drag it over the staked plot: your builders do the rest.';

/** What is saved beside the world. */
export interface State {
  readonly builders: readonly SavedBuilder[];
}

function isBuilder(saved: Partial<SavedBuilder> | null): saved is SavedBuilder {
  const { cell, load } = saved ?? {};
  const isLoad =
    load === undefined ||
    (typeof load?.resource === 'string' && Number.isInteger(load.amount) && load.amount > 0);
  return isLoad && [cell?.x, cell?.y, cell?.z ?? 0].every(Number.isInteger);
}

/** Builders that were saved badly start from the yard. */
export function readState(saved: unknown): State {
  const builders = (saved as Partial<State> | null | undefined)?.builders;
  return { builders: Array.isArray(builders) && builders.every(isBuilder) ? builders : [] };
}

/** The game, which draws nothing. */
export class Homestead {
  readonly builders: Builders;
  #rooms: readonly Room[] | undefined;
  #isJudged = false;

  constructor(
    readonly world: HomesteadWorld,
    state: State,
    private readonly tell: (news: string) => void,
    signal?: AbortSignal,
  ) {
    this.builders = new Builders(world, state.builders, signal);
    for (const type of ['added', 'changed', 'removed'] as const) {
      const unlisten = world.on(type, ({ building, cause }) => {
        // A plan is no part of a room until it is built.
        if (building.job || cause === 'connected') return;
        this.#rooms = undefined;
        this.#isJudged = false;
      });
      signal?.addEventListener('abort', unlisten);
    }
  }

  get state(): State {
    return { builders: this.builders.saved };
  }

  /** The same list, until a building changes. */
  get rooms(): readonly Room[] {
    this.#rooms ??= findRooms(this.world);
    return this.#rooms;
  }

  /** How many of the goal's steps are done. */
  get stepsDone(): number {
    return getState(this.world, goal).step.get(PLAYER);
  }

  step(seconds: number): void {
    this.world.advance(seconds);
    this.builders.step(seconds);
    if (this.#isJudged) return;
    this.#isJudged = true;
    while (isStepDone(this.world, this.stepsDone)) {
      if (!this.world.execute(HOST, { type: 'homestead:reward', player: PLAYER }).ok) return;
      if (this.stepsDone === STEPS.length) this.tell('The guest house is ready. Well built!');
    }
  }
}
