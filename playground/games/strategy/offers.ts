import { type Amounts, getPlayers, type WorldReader } from 'groundplan';
import type { UnitType } from './state.js';

/** Something that a building trains or researches. A kind lists them by key in its field `strategy:offers`. */
export interface Offer {
  readonly key: string;
  readonly name: string;
  readonly cost: Amounts;
  readonly time: number;
  /** Without a unit it is research, which gives the player its key as a flag. */
  readonly unit?: UnitType;
}

const OFFERS: readonly Offer[] = [
  { key: 'worker', name: 'Worker', cost: { gold: 50 }, time: 8, unit: 'worker' },
  { key: 'infantry', name: 'Infantry', cost: { gold: 40, food: 20 }, time: 10, unit: 'infantry' },
  { key: 'knight', name: 'Knight', cost: { gold: 120, food: 60 }, time: 16, unit: 'knight' },
  { key: 'steel', name: 'Steel: harder blows', cost: { gold: 200, stone: 100 }, time: 30 },
  { key: 'ploughs', name: 'Ploughs: richer farms', cost: { gold: 150, wood: 100 }, time: 25 },
];

export function offerOf(key: unknown): Offer {
  const offer = OFFERS.find((candidate) => candidate.key === key);
  if (!offer) throw new RangeError(`"${key}" is neither a unit nor research.`);
  return offer;
}

/** A kind's fields, from `tx.fields` or `getFields`. */
interface TrainingFields {
  readonly 'strategy:offers'?: readonly string[];
  readonly 'strategy:pace'?: number;
}

export function offersOf(fields: TrainingFields): Offer[] {
  return fields['strategy:offers']?.map(offerOf) ?? [];
}

/** The seconds that a kind needs for an offer. */
export function timeFor(fields: TrainingFields, { time }: Offer): number {
  return time / (fields['strategy:pace'] ?? 1);
}

export function hasResearched(world: WorldReader, player: string | null, key: string): boolean {
  return getPlayers(world).some(({ name, flags }) => name === player && flags.includes(key));
}
