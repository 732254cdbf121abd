import type { Row } from './row.js';

/** Rates count in parts of this size. Four decimals, any fraction up to sixteenths, and one a day are all whole. */
export const RATE_SCALE = 2_162_160_000;

/** A rate for each resource, in the catalog's order, times `RATE_SCALE`. Being whole, rates add up without drift. */
export type ExactRates = readonly bigint[];

/** A number times `RATE_SCALE`. */
export function toExact(value: number): bigint {
  return BigInt(Math.trunc(value)) * BigInt(RATE_SCALE) + BigInt(Math.round((value % 1) * RATE_SCALE));
}

/** Which modifier a line of a report is about. */
export interface ModifierNote {
  /** Its `name`. The default is the name of its giver or of its list, or else its flags. */
  readonly label: string;
  /** How many givers count. */
  readonly count: number;
  /** For a `percent`: that of all its givers together. */
  readonly percent?: number;
  /** For a `multiply`: that of each giver. */
  readonly multiply?: number;
}

/** What one modifier adds to a building's income. */
export interface IncomeShare {
  /** It is the same for the same part of a modifier, however many give it. */
  readonly key: string;
  readonly rates: ExactRates;
  noteFor(row: Row): ModifierNote;
}

/** The modifiers that reach one building's income. */
export interface IncomeModifiers {
  /** Equal keys give equal shares. */
  readonly key: string;
  sharesOf(rates: ExactRates): IncomeShare[];
}

/** Where modifiers meet yields. */
export class Earnings {
  /** Whether the world has any modifier that could change an income. */
  areModified: () => boolean = () => false;
  modifiersOf: (row: Row) => IncomeModifiers | undefined = () => undefined;
  /** In a preview under fog: modifiers that were found earlier, without the givers that the player cannot see. */
  asKnown: (modifiers: IncomeModifiers, row: Row) => IncomeModifiers | undefined = (modifiers) => modifiers;
  /** Whether a share of a building's income has a key that starts with this. */
  hasShare: (row: Row, key: string) => boolean = () => false;
  /** Has a building's income worked out again. */
  changed: (row: Row) => void = () => undefined;
}
