import { getKind, type WorldReader } from 'groundplan';

/** The game's own fields of a kind, from the catalog's `properties`. Distances are in cells. */
export interface Traits {
  /** The resource that a click takes from it. It holds as much as it has health. */
  readonly gather?: string;
  readonly light?: number;
  readonly warmth?: number;
  /** How far it shoots, and how hard. */
  readonly range?: number;
  readonly damage?: number;
  /** The harm to a raider who steps on it. */
  readonly spikes?: number;
  /** The seconds that a door takes to open. */
  readonly opensIn?: number;
  readonly slots?: number;
  readonly settlers?: number;
}

export function traitsOf(world: WorldReader, { kind }: { readonly kind: string }): Traits {
  return getKind(world, kind).properties;
}
