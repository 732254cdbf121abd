import { type Building, type Cell, getKind, getPlans, HOST, isWalkable, type World } from 'groundplan';
import { across, floodFrom, footingNear, keyOf, workplacesOf } from './reach.js';
import { PLAYER } from './rules.js';
import { Walker } from './walker.js';

/** Cells a second. */
const SPEED = 3.6;
const ARMFUL = 16;
const PILES: Readonly<Record<string, string>> = { wood: 'woodpile', stone: 'stonepile' };
const HOMES: readonly Cell[] = [
  { x: 11, y: 8 },
  { x: 13, y: 8 },
];

/** Materials stay in the player's stock until they are delivered, so an armful is only what a builder may deliver. */
interface Load {
  readonly resource: string;
  readonly amount: number;
}

/** A builder, as saved. */
export interface SavedBuilder {
  readonly cell: Cell;
  readonly load?: Load | undefined;
}

/** The plan that a builder has taken on, and the resource that they first go to fetch. */
interface Task {
  readonly id: number;
  readonly fetch: string | undefined;
}

export class Builder extends Walker {
  load: Load | undefined;
  task: Task | undefined;
  isHammering = false;
}

/** The work goes from the ground up: floors, walls, and then what stands on them. */
function rankOf(world: World, { at, kind, layer }: Building): number {
  const { takes } = getKind(world, kind).definition;
  const stage = layer === 'floor' ? 0 : takes === 'edge' ? 1 : layer === 'structure' ? 2 : 3;
  return 4 * (at.z ?? 0) + stage;
}

function owedBy(plan: Building): Load[] {
  return Object.entries(plan.job?.owed ?? {})
    .map(([resource, amount = 0]) => ({ resource, amount }))
    .filter(({ amount }) => amount > 0);
}

/** Two builders, who fetch what plans lack and then build them. */
export class Builders {
  readonly all: readonly Builder[];
  readonly #piles = new Map<string, Building | undefined>();
  /** Those who found nothing to do, and wait for the world to change. */
  readonly #idle = new Set<Builder>();
  #hasChanged = true;
  #isOwnDoing = false;

  constructor(
    private readonly world: World,
    saved: readonly SavedBuilder[],
    signal?: AbortSignal,
  ) {
    this.all = HOMES.map((home, index) =>
      Object.assign(new Builder(saved[index]?.cell ?? home), { load: saved[index]?.load }),
    );
    const buildings = world.buildings();
    for (const [resource, pile] of Object.entries(PILES)) {
      this.#piles.set(
        resource,
        buildings.find(({ kind }) => kind === pile),
      );
    }
    for (const type of ['added', 'changed', 'removed'] as const) {
      const unlisten = world.on(type, ({ cause }) => {
        this.#hasChanged ||= type !== 'changed' || !this.#isOwnDoing || cause === 'completed';
      });
      signal?.addEventListener('abort', unlisten);
    }
  }

  get saved(): SavedBuilder[] {
    return this.all.map(({ cell, load }) => (load ? { cell, load } : { cell }));
  }

  /** Whether plans are left that neither builder can get to. */
  get isStuck(): boolean {
    return this.#idle.size === this.all.length && this.#plans.some(({ job }) => !job?.paused);
  }

  /** Those that lack materials, and those that lack only labour. */
  get #plans(): Building[] {
    return [...getPlans(this.world, PLAYER), ...getPlans(this.world, PLAYER, { ready: true })];
  }

  step(seconds: number): void {
    if (this.#hasChanged) this.#rethink();
    this.#isOwnDoing = true;
    for (const builder of this.all) {
      builder.isHammering = false;
      if (builder.isWalking) builder.stride(SPEED * seconds);
      else if (builder.task) this.#work(builder, builder.task, seconds);
      else if (!this.#idle.has(builder)) this.#choose(builder);
    }
    this.#isOwnDoing = false;
  }

  /** A wall may have closed the way, or a floor have fallen. */
  #rethink(): void {
    this.#hasChanged = false;
    this.#idle.clear();
    for (const builder of this.all) {
      if (builder.isWalking) builder.task = undefined;
      builder.halt();
      if (isWalkable(this.world, builder.cell, PLAYER)) continue;
      builder.task = undefined;
      builder.jumpTo(footingNear(this.world, builder.cell));
    }
  }

  #choose(builder: Builder): void {
    const { world } = this;
    const open = this.#plans.filter(({ id }) => !this.all.some(({ task }) => task?.id === id));
    const home = HOMES[this.all.indexOf(builder)] as Cell;
    const steps = floodFrom(world, builder.cell);
    const stepsTo = (cell: Cell): number => steps.get(keyOf(cell)) ?? Infinity;
    const nearest = (building: Building | undefined): Cell | undefined =>
      building &&
      workplacesOf(world, building)
        .filter((cell) => steps.has(keyOf(cell)))
        .sort((a, b) => stepsTo(a) - stepsTo(b))[0];
    const piles = new Map([...this.#piles].map(([resource, pile]) => [resource, nearest(pile)]));

    const offers = open.flatMap((plan) => {
      const place = !plan.job?.paused && nearest(plan);
      if (!place) return [];
      const owed = owedBy(plan);
      const fetch = owed.some(({ resource }) => resource === builder.load?.resource)
        ? undefined
        : owed[0]?.resource;
      const goal = fetch ? piles.get(fetch) : place;
      const effort = 1000 * rankOf(world, plan) + (fetch ? 100 : 0) + stepsTo(place);
      return goal ? [{ task: { id: plan.id, fetch }, goal, effort }] : [];
    });
    const [best] = offers.sort((a, b) => a.effort - b.effort);
    builder.task = best?.task;
    if (best) builder.walkTo(world, best.goal);
    else if (keyOf(builder.cell) !== keyOf(home) && stepsTo(home) < Infinity) builder.walkTo(world, home);
    else this.#idle.add(builder);
  }

  #work(builder: Builder, { id, fetch }: Task, seconds: number): void {
    const { world } = this;
    const plan = world.building(id);
    if (!plan?.job || plan.job.paused) builder.task = undefined;
    else if (fetch) this.#pickUp(builder, fetch);
    else if (owedBy(plan).length > 0) this.#deliver(builder, plan);
    else {
      const far = getKind(world, plan.kind).definition.takes ? across(plan) : plan.at;
      builder.face({ x: (plan.at.x + far.x + 1) / 2, y: (plan.at.y + far.y + 1) / 2 });
      builder.isHammering = true;
      world.execute(HOST, { type: 'add-work', id, time: seconds });
    }
  }

  /** At an empty pile, the builder waits. */
  #pickUp(builder: Builder, resource: string): void {
    const amount = Math.min(ARMFUL, this.world.resources(PLAYER)[resource] ?? 0);
    if (amount === 0) return;
    builder.load = { resource, amount };
    builder.task = undefined;
  }

  #deliver(builder: Builder, plan: Building): void {
    const { load } = builder;
    const owed = owedBy(plan).find(({ resource }) => resource === load?.resource);
    if (!load || !owed) {
      builder.task = undefined;
      return;
    }
    const amount = Math.min(load.amount, owed.amount);
    const { ok } = this.world.execute(HOST, {
      type: 'deliver',
      id: plan.id,
      resources: { [load.resource]: amount },
    });
    builder.load = ok && amount < load.amount ? { ...load, amount: load.amount - amount } : undefined;
  }
}
