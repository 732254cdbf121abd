import { type Building, type Cell, getGrid, getKinds, type KindInfo } from 'groundplan';
import { distance } from '../../shell/distance.js';
import type { SurvivalWorld } from './rules.js';
import type { Traits } from './traits.js';

export const PLAYER = 'you';
export const GRID = getGrid('square');

export function firstCell({ cells }: Building): Cell {
  return cells[0] as Cell;
}

/** The player's buildings that are not packed away, kept in step by the world's events, so that no frame has to list the world. */
export class Camp {
  readonly #own = new Map<number, Building>();
  readonly #kinds: Map<string, KindInfo>;

  constructor(
    readonly world: SurvivalWorld,
    signal: AbortSignal,
  ) {
    this.#kinds = new Map(getKinds(world).map((info) => [info.kind, info]));
    const keep = ({ building }: { building: Building }): void => {
      if (building.stocked) this.#own.delete(building.id);
      else if (building.owner === PLAYER) this.#own.set(building.id, building);
    };
    for (const building of world.buildings()) keep({ building });
    const stops = [
      world.on('added', keep),
      world.on('changed', keep),
      world.on('removed', ({ building }) => this.#own.delete(building.id)),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  get buildings(): Building[] {
    return [...this.#own.values()];
  }

  /** Whether nothing is left for raiders to attack. */
  get isRazed(): boolean {
    return this.buildings.every(({ health }) => health === null);
  }

  traitsOf({ kind }: { readonly kind: string }): Traits {
    return this.#kinds.get(kind)?.properties ?? {};
  }

  tagged(tag: string): Building[] {
    return this.buildings.filter(({ kind }) => this.#kinds.get(kind)?.tags.includes(tag));
  }

  /** The finished buildings that have a trait, each with its amount. */
  having(trait: Exclude<keyof Traits, 'gather'>): [building: Building, amount: number][] {
    return this.buildings
      .filter((building) => building.active && this.traitsOf(building)[trait] !== undefined)
      .map((building) => [building, this.traitsOf(building)[trait] ?? 0]);
  }

  /** The cell of the oldest fire, or else of any building. */
  get heart(): Cell | undefined {
    const [building] = [...this.tagged('fire'), ...this.#own.values()];
    return building && firstCell(building);
  }

  isWarm(cell: Cell): boolean {
    return this.having('warmth').some(([fire, reach]) => distance(firstCell(fire), cell) <= reach);
  }
}
