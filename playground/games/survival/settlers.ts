import { type Building, type Cell, findPath, isWalkable } from 'groundplan';
import { type Camp, GRID, PLAYER } from './camp.js';
import { createDice } from './dice.js';
import { Walker } from './walker.js';

const FOUNDERS = 2;
const MOST_SETTLERS = 12;
/** Cells a second. */
const SPEED = 1.5;
/** How far from the fire they stroll, in cells. */
const DAY_RANGE = 7;
const NIGHT_RANGE = 2;
/** The seconds that a door stays open behind a settler. */
const DOOR_LINGER = 1.4;

/** The people of the camp. They only stroll, through their own doors, so they are not saved. */
export class Settlers {
  readonly walkers: Walker[] = [];
  /** For each door in use, the seconds since a settler came to it. */
  readonly #doors = new Map<number, number>();
  readonly #roll = createDice(1);

  constructor(private readonly camp: Camp) {
    this.#house();
  }

  isOpen(door: Building): boolean {
    return (this.#doors.get(door.id) ?? -1) >= (this.camp.traitsOf(door).opensIn ?? 0);
  }

  step(seconds: number, isNight: boolean): void {
    for (const [id, age] of this.#doors) {
      if (age > DOOR_LINGER) this.#doors.delete(id);
      else this.#doors.set(id, age + seconds);
    }
    for (const walker of this.walkers) {
      walker.rest -= seconds;
      if (walker.rest > 0) continue;
      walker.stride(SPEED * seconds);
      if (!walker.next) this.#chooseStep(walker, isNight ? NIGHT_RANGE : DAY_RANGE);
    }
    if (this.walkers.length === 0 || this.#roll() < seconds) this.#house();
  }

  #canStand(cell: Cell): boolean {
    return isWalkable(this.camp.world, cell, PLAYER);
  }

  /** Keeps as many settlers as the halls have room for. */
  #house(): void {
    const { heart } = this.camp;
    const beds = this.camp.having('settlers').reduce((sum, [, more]) => sum + more, FOUNDERS);
    this.walkers.splice(beds);
    while (heart && this.walkers.length < Math.min(beds, MOST_SETTLERS)) {
      const at = GRID.ring(heart, 1)[(3 * this.walkers.length + 1) % 8] as Cell;
      this.walkers.push(new Walker(at));
    }
  }

  #chooseStep(walker: Walker, range: number): void {
    const { world } = this.camp;
    const [next] = walker.path;
    if (!next || !this.#canStand(next)) {
      this.#chooseStroll(walker, range);
      return;
    }
    const door = world.buildingAt(next);
    if (door && this.camp.traitsOf(door).opensIn !== undefined && !this.isOpen(door)) {
      if (!this.#doors.has(door.id)) this.#doors.set(door.id, 0);
      return;
    }
    walker.next = walker.path.shift();
  }

  #chooseStroll(walker: Walker, range: number): void {
    const { world, heart = walker.at } = this.camp;
    if (!this.#canStand(walker.at)) {
      walker.at = GRID.ring(walker.at, 1).find((cell) => this.#canStand(cell)) ?? heart;
    }
    const ring = GRID.ring(heart, 1 + Math.floor(this.#roll() * range));
    const goal = ring[Math.floor(this.#roll() * ring.length)] as Cell;
    walker.path = findPath(world, walker.at, goal, { player: PLAYER })?.cells.slice(1) ?? [];
    walker.rest = 1 + 3 * this.#roll();
  }
}
