import {
  getGrid,
  getMap,
  getModifiers,
  getProperties,
  getRoutePaths,
  HOST,
  type Point,
  type World,
} from 'groundplan';
import { BREEDS, type Breed, type Creep, hatch, pointOf, unitsOf, walk } from './creeps.js';
import { fire, type Weapon, weaponOf } from './towers.js';
import campaign from './waves.json' with { type: 'json' };

export const PLAYER = 'defender';
export const PLAYERS = { [PLAYER]: { resources: campaign.start } };
export const HINT =
  "Build Basic towers in the creeps' way, to make their path as long as you can. Send a wave, and spend all that you earn on more.";
export const WAVE_COUNT = campaign.waves.length;

type Phase = 'building' | 'fighting' | 'won' | 'lost';

/** All that a save needs besides the world. */
export interface BattleState {
  phase: Phase;
  /** How many waves have been sent. */
  wave: number;
  /** Seconds until the next creep or, between waves, the next wave. The first wave waits to be sent. */
  countdown: number | null;
  /** The creeps of this wave that have yet to come out. */
  waiting: Breed[];
  creeps: Creep[];
  hatched: number;
  /** Seconds until each tower that has fired can fire again, by id. */
  reloads: Record<number, number>;
}

/** Something to show or sound. Points are in cells. */
export type BattleEvent =
  | { type: 'shot'; tower: number; kind: string; weapon: Weapon; from: Point; hits: Point[] }
  | { type: 'killed' | 'escaped'; creep: Creep; point: Point };

interface Tower {
  readonly id: number;
  readonly kind: string;
  readonly weapon: Weapon;
  readonly point: Point;
  /** Whether the world has been told that it fired, since the towers last changed. */
  isUsed?: boolean;
}

function opening(): BattleState {
  return { phase: 'building', wave: 0, countdown: null, waiting: [], creeps: [], hatched: 0, reloads: {} };
}

/** How many creeps of each breed a wave has. Waves count from 1. */
export function groupsOf(wave: number): [Breed, number][] {
  return Object.entries(campaign.waves[wave - 1]?.creeps ?? {}) as [Breed, number][];
}

/** Waves, creeps and shots. The world keeps the towers, the gold, the lives and the way through. */
export class Battle {
  onEvent: (event: BattleEvent) => void = () => undefined;
  private towers: Tower[] | undefined;

  constructor(
    readonly world: World,
    readonly state: BattleState = opening(),
  ) {
    for (const type of ['added', 'changed', 'removed'] as const) {
      world.on(type, () => {
        this.towers = undefined;
      });
    }
  }

  get isOver(): boolean {
    return this.state.phase === 'won' || this.state.phase === 'lost';
  }

  /** Starts the next wave, unless one is under way. */
  sendWave(): void {
    const { state } = this;
    if (state.phase !== 'building') return;
    state.phase = 'fighting';
    state.wave += 1;
    state.waiting = groupsOf(state.wave).flatMap(([breed, count]) => Array<Breed>(count).fill(breed));
    state.countdown = 0;
  }

  /** Moves on by a moment. With steps of one length, a battle ends the same at any speed or frame rate. */
  step(seconds: number): void {
    if (this.isOver) return;
    const { state, world } = this;
    world.advance(seconds);
    if (state.countdown !== null) state.countdown -= seconds;
    const isDue = state.countdown !== null && state.countdown <= 0;
    if (state.phase === 'building') {
      if (isDue) this.sendWave();
      return;
    }

    const before = unitsOf(state.creeps);
    if (isDue) this.release();
    this.march(seconds);
    this.shoot(seconds);
    const units = unitsOf(state.creeps);
    const haveMoved = units.length !== before.length || units.some((unit, at) => unit !== before[at]);
    if (haveMoved) world.execute(HOST, { type: 'set-units', units });

    if (world.resources(PLAYER).lives === 0) state.phase = 'lost';
    else if (state.waiting.length + state.creeps.length === 0) this.endWave();
  }

  /** Lets the next creep out. The spawns take turns. */
  private release(): void {
    const { state, world } = this;
    const breed = state.waiting.shift();
    if (!breed) return;
    const gates = getRoutePaths(world).filter(({ path }) => path);
    const gate = gates[state.hatched % gates.length];
    const strength = campaign.waves[state.wave - 1]?.strength ?? 1;
    if (gate) state.creeps.push(hatch(++state.hatched, breed, strength, gate.route, gate.spawn));
    state.countdown = BREEDS[breed].gap;
  }

  private march(seconds: number): void {
    const { state, world } = this;
    for (const creep of [...state.creeps]) {
      if (!walk(world, creep, seconds)) continue;
      const lives = Math.min(BREEDS[creep.breed].harm, world.resources(PLAYER).lives ?? 0);
      world.execute(HOST, { type: 'spend', player: PLAYER, resources: { lives } });
      this.remove(creep, 'escaped');
    }
  }

  private shoot(seconds: number): void {
    const { state, world } = this;
    const targets = state.creeps.map((creep) => ({ creep, point: pointOf(world, creep) }));
    this.towers ??= this.listTowers();
    for (const tower of this.towers) {
      const { id, kind, weapon, point } = tower;
      const reload = state.reloads[id];
      // It fires in the step that is nearest to the end of its reload.
      if (reload !== undefined && reload > seconds * 1.5) {
        state.reloads[id] = reload - seconds;
        continue;
      }
      const hits = fire(weapon, point, targets).map((target) => target.point);
      if (hits.length === 0) continue;
      if (!tower.isUsed) this.markUsed(tower);
      state.reloads[id] = 1 / weapon.rate;
      this.onEvent({ type: 'shot', tower: id, kind, weapon, from: point, hits });
    }
    for (const creep of state.creeps.filter(({ health }) => health <= 0)) {
      this.pay(BREEDS[creep.breed].bounty);
      this.remove(creep, 'killed');
    }
  }

  private listTowers(): Tower[] {
    const { world } = this;
    const grid = getGrid(getMap(world).grid);
    return world.buildings().flatMap(({ id, kind, at }) => {
      const weapon = weaponOf(getProperties(world, id));
      return weapon ? { id, kind, weapon, point: grid.center(at) } : [];
    });
  }

  /** A tower that has fired can be sold, but not undone for the full price. Nor can its upgrade, or any support. */
  private markUsed(tower: Tower): void {
    const { world } = this;
    const isSupported = getModifiers(world, tower.id).length > 0;
    const supports = isSupported ? world.buildings().filter(({ kind }) => kind === 'support') : [];
    for (const { id } of [tower, ...supports]) world.execute(HOST, { type: 'mark-used', id });
    tower.isUsed = true;
  }

  private remove(creep: Creep, type: 'killed' | 'escaped'): void {
    this.state.creeps.splice(this.state.creeps.indexOf(creep), 1);
    this.onEvent({ type, creep, point: pointOf(this.world, creep) });
  }

  private pay(gold: number): void {
    this.world.execute(HOST, { type: 'grant', player: PLAYER, resources: { gold } });
  }

  private endWave(): void {
    const { state } = this;
    this.pay(campaign.waves[state.wave - 1]?.reward ?? 0);
    state.phase = state.wave === WAVE_COUNT ? 'won' : 'building';
    state.countdown = campaign.rest;
  }
}
