import { type Building, getGrid, getTime, HOST, isWalkable } from 'groundplan';
import { Combat } from './combat.js';
import { Crews } from './crews.js';
import { offerOf } from './offers.js';
import { adoptOldOrders } from './old-orders.js';
import { Rival } from './rival.js';
import {
  cellOf,
  PLAYER,
  PLAYERS,
  RIVAL,
  readStrategyState,
  type StrategyState,
  UNITS,
  type UnitType,
} from './state.js';
import type { StrategyWorld } from './training.js';
import { exitsOf, headFor, walk } from './walking.js';

export const HINT =
  'Build two farms, a generator and a barracks beside it. Train twelve infantry, and march them to the far right. Red attacks in six minutes.';

const FIRST_WORKERS = 3;
/** In seconds. A longer stretch of time is played in steps of this length. */
const LONGEST_STEP = 0.25;

/** The whole game without its picture: units, crews and fighting, around a world. */
export class Strategy {
  readonly state: StrategyState;
  readonly crews: Crews;
  readonly combat: Combat;
  private readonly rival: Rival = new Rival(this, RIVAL);
  /** What each player's units saw when the world was last told. */
  private readonly revealed = new Map<string, string>();

  /** Without a saved state, a new game begins. Throws for a damaged one. */
  constructor(
    readonly world: StrategyWorld,
    saved?: unknown,
  ) {
    this.state =
      saved === undefined
        ? { units: [], nextUnit: 1, crews: {}, rallies: {}, winner: null }
        : readStrategyState(saved);
    adoptOldOrders(world, saved);
    this.crews = new Crews(world, this.state);
    this.combat = new Combat(world, this.state);
    world.on('removed', ({ building: { kind, owner } }) => {
      if (kind === 'town-centre') this.state.winner ??= owner === PLAYER ? RIVAL : PLAYER;
    });
    world.on('strategy:trained', ({ id, offer }) => {
      const building = world.building(Number(id));
      const { unit } = offerOf(offer);
      if (unit && building?.owner) this.muster(unit, building.owner, building);
    });
    if (!saved) this.musterFirstWorkers();
  }

  homeOf(player: string): Building | undefined {
    return this.world.buildings().find(({ kind, owner }) => kind === 'town-centre' && owner === player);
  }

  /** Lets game time pass, until somebody has won. */
  advance(seconds: number): void {
    for (let left = seconds; left > 0 && !this.state.winner; left -= LONGEST_STEP) {
      this.step(Math.min(left, LONGEST_STEP));
    }
  }

  /** A new unit comes out at its building's exit, or else at the front, and finds room to stand. */
  muster(type: UnitType, owner: string, { cells, clear = [], at }: Building): void {
    const { state, world } = this;
    const front = exitsOf(world, cells).sort((a, b) => b.x + b.y - a.x - a.y);
    const around = [...clear.filter((cell) => isWalkable(world, cell, owner)), ...front];
    const door = getGrid('square').center(around[0] ?? at);
    const { health } = UNITS[type];
    const unit = { id: state.nextUnit++, type, owner, at: door, health, path: [], site: null };
    headFor(world, unit, around, state.units);
    state.units.push(unit);
  }

  private step(seconds: number): void {
    const { world, state } = this;
    const before = getTime(world);
    world.advance(seconds);
    const hasPassed = (period: number): boolean =>
      Math.floor(getTime(world) / period) > Math.floor(before / period);
    for (const unit of state.units) walk(world, unit, seconds);
    if (hasPassed(1)) this.combat.round();
    if (hasPassed(3)) this.rival.think();
    if (!hasPassed(LONGEST_STEP)) return;
    this.crews.update();
    this.reveal();
  }

  private reveal(): void {
    for (const player of Object.keys(PLAYERS)) {
      const visible = this.state.units
        .filter(({ owner }) => owner === player)
        .map((unit) => ({ ...cellOf(unit), radius: UNITS[unit.type].sight }));
      const seen = JSON.stringify(visible);
      if (seen !== this.revealed.get(player)) this.world.execute(HOST, { type: 'reveal', player, visible });
      this.revealed.set(player, seen);
    }
  }

  private musterFirstWorkers(): void {
    for (const player of Object.keys(PLAYERS)) {
      const home = this.homeOf(player);
      for (let count = 0; home && count < FIRST_WORKERS; count++) this.muster('worker', player, home);
    }
    this.crews.update();
  }
}
