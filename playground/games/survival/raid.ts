import { type Building, type Cell, HOST, isWalkable, type Point } from 'groundplan';
import { distance } from '../../shell/distance.js';
import { type Camp, firstCell, GRID, PLAYER } from './camp.js';
import type { State } from './state.js';
import { cellsBeside, findSpawn, planAttack } from './tactics.js';
import { Walker } from './walker.js';

/** Cells a second. */
const SPEED = 1.8;
const BLOW = 9;
export const BLOW_SECONDS = 1.2;
export const RAIDER_HEALTH = 40;
const MOST_RAIDERS = 30;
const SHOT_SECONDS = 0.8;
export const ARROW_SECONDS = 0.2;
const TRAP_WEAR = 5;

export class Raider extends Walker {
  /** The id of the building that it is after. */
  target: number | undefined;
  /** Where its last blow fell, while it rests from it. */
  struck: Point | undefined;

  constructor(
    at: Cell,
    public health: number,
  ) {
    super(at);
  }
}

export interface Arrow {
  readonly from: Point;
  readonly to: Point;
  age: number;
}

/** The night's raiders, and the traps and towers that meet them. */
export class Raid {
  raiders: Raider[];
  arrows: Arrow[] = [];
  /** For each tower, the seconds until its next shot. */
  readonly #reloads = new Map<number, number>();

  constructor(
    private readonly camp: Camp,
    saved: State['raiders'],
  ) {
    this.raiders = saved.map(({ at, health }) => new Raider(at, health));
  }

  begin(night: number): void {
    const spawn = findSpawn(this.camp, night);
    if (!spawn) return;
    const count = Math.min(1 + 2 * night, MOST_RAIDERS);
    this.raiders = Array.from({ length: count }, (_, place) =>
      Object.assign(new Raider(spawn, RAIDER_HEALTH), { rest: place * 0.7 }),
    );
    this.#tellWorld();
  }

  end(): void {
    this.raiders = [];
    this.#tellWorld();
  }

  /** Has each raider think again before its next step, as after a way has opened or closed. */
  rethink(): void {
    for (const raider of this.raiders) raider.target = undefined;
  }

  step(seconds: number, isHungry: boolean): void {
    for (const arrow of this.arrows) arrow.age += seconds;
    this.arrows = this.arrows.filter(({ age }) => age < ARROW_SECONDS);
    if (this.raiders.length === 0) return;
    const moved = this.raiders.filter((raider) => this.#act(raider, seconds));
    for (const [tower, range] of this.camp.having('range'))
      this.#shoot(tower, range, isHungry ? seconds / 2 : seconds);
    const fallen = this.raiders.filter(({ health }) => health <= 0);
    this.raiders = this.raiders.filter(({ health }) => health > 0);
    if (fallen.length > 0)
      this.camp.world.execute(HOST, { type: 'survival:stash', player: PLAYER, count: fallen.length });
    if (moved.length + fallen.length > 0) this.#tellWorld();
  }

  /** Says whether the raider took another cell. */
  #act(raider: Raider, seconds: number): boolean {
    const { world } = this.camp;
    raider.rest -= seconds;
    if (raider.rest > 0) return false;
    raider.struck = undefined;
    if (raider.stride(SPEED * seconds)) this.#springTrap(raider);
    if (raider.next) return false;

    let target = raider.target === undefined ? undefined : world.building(raider.target);
    const isBeside = target && cellsBeside(target).some((cell) => distance(cell, raider.at) === 0);
    if (!target || target.stocked || (raider.path.length === 0 && !isBeside)) target = this.#plan(raider);
    raider.next = raider.path.shift();
    if (raider.next) return true;
    raider.rest = BLOW_SECONDS;
    if (!target) return false;
    raider.struck = GRID.center(firstCell(target));
    world.execute(HOST, { type: 'damage', id: target.id, amount: BLOW });
    return false;
  }

  #plan(raider: Raider): Building | undefined {
    const { world } = this.camp;
    // Furniture may be put down on a raider, who then steps off it.
    const [from = raider.at] = [raider.at, ...GRID.ring(raider.at, 1)].filter((cell) =>
      isWalkable(world, cell),
    );
    const plan = planAttack(this.camp, from);
    raider.target = plan?.target;
    raider.path = [...(from === raider.at ? [] : [from]), ...(plan?.path ?? [])];
    return plan && world.building(plan.target);
  }

  #springTrap(raider: Raider): void {
    const trap = this.camp.world.buildingAt(raider.at);
    const spikes = trap?.active && this.camp.traitsOf(trap).spikes;
    if (!trap || !spikes) return;
    raider.health -= spikes;
    this.camp.world.execute(HOST, { type: 'damage', id: trap.id, amount: TRAP_WEAR });
  }

  #shoot(tower: Building, range: number, seconds: number): void {
    const reload = (this.#reloads.get(tower.id) ?? 0) - seconds;
    this.#reloads.set(tower.id, reload);
    if (reload > 0) return;
    const from = GRID.center(firstCell(tower));
    const victim = this.raiders.find(({ health, point }) => health > 0 && distance(from, point) <= range);
    if (!victim) return;
    victim.health -= this.camp.traitsOf(tower).damage ?? 0;
    this.camp.world.execute(HOST, { type: 'mark-used', id: tower.id });
    this.arrows.push({ from, to: victim.point, age: 0 });
    this.#reloads.set(tower.id, this.camp.isWarm(firstCell(tower)) ? SHOT_SECONDS : 1.5 * SHOT_SECONDS);
  }

  /** The `clear-of-units` rule then keeps walls off the raiders. */
  #tellWorld(): void {
    const units = this.raiders.flatMap(({ at, next }) => (next ? [{ at }, { at: next }] : [{ at }]));
    this.camp.world.execute(HOST, { type: 'set-units', units });
  }
}
