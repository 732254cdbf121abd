import type { Cell, PlayerDefinition, Point } from 'groundplan';

export const PLAYER = 'blue';
export const RIVAL = 'red';

const START: PlayerDefinition = { resources: { gold: 600, wood: 250, stone: 150, food: 60 } };
export const PLAYERS: Record<string, PlayerDefinition> = { [PLAYER]: START, [RIVAL]: START };

export type UnitType = 'worker' | 'infantry' | 'knight';

export interface UnitStats {
  readonly health: number;
  /** In cells a second. */
  readonly speed: number;
  readonly sight: number;
  /** For each blow. A unit strikes once a second. */
  readonly damage: number;
}

export const UNITS: Readonly<Record<UnitType, UnitStats>> = {
  worker: { health: 40, speed: 2.2, sight: 4, damage: 0 },
  infantry: { health: 80, speed: 1.8, sight: 5, damage: 10 },
  knight: { health: 220, speed: 2, sight: 5, damage: 26 },
};

export interface Unit {
  readonly id: number;
  readonly type: UnitType;
  readonly owner: string;
  /** In cells: the middle of cell 0,0 is 0.5,0.5. */
  at: Point;
  health: number;
  /** The cells that it has yet to walk. */
  path: Cell[];
  /** The id of the site that a worker is bound for, or works on. */
  site: number | null;
  /** Whether its path leads through its owner's buildings, as there is no other way. */
  squeezes?: boolean;
  /** Where a soldier stands guard: as near to its flag as it can get. */
  post?: Cell;
  /** Whether a soldier ignores the enemy until it has reached its post. */
  isRetreating?: boolean;
}

/** What the game saves beside its world. */
export interface StrategyState {
  units: Unit[];
  nextUnit: number;
  /** How many workers the owner wants on each site, by its id. */
  readonly crews: Record<number, number>;
  /** Where each player's soldiers march. */
  readonly rallies: Record<string, Cell>;
  winner: string | null;
}

function isUnit(unit: Partial<Unit> | undefined): boolean {
  const figures = [unit?.id, unit?.health, unit?.at?.x, unit?.at?.y];
  return (
    figures.every(Number.isFinite) && Object.hasOwn(UNITS, unit?.type ?? '') && Array.isArray(unit?.path)
  );
}

/** Throws if what was saved is not this game's state. */
export function readStrategyState(saved: unknown): StrategyState {
  const { units, nextUnit, crews, rallies, winner = null } = (saved ?? {}) as Partial<StrategyState>;
  if (!Array.isArray(units) || !units.every(isUnit) || !nextUnit) throw new Error('Its units are damaged.');
  if (!crews || !rallies) throw new Error('Its orders are damaged.');
  return { units, nextUnit, crews, rallies, winner };
}

export function cellOf({ at }: Unit): Cell {
  return { x: Math.floor(at.x), y: Math.floor(at.y) };
}

export function isSoldier({ type }: Unit): boolean {
  return type !== 'worker';
}
