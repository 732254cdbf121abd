import type { Amounts } from '../../kernel/report.js';
import type { Writable } from '../buildings/building.js';
import type { ModifierNote } from '../buildings/earnings.js';
import type { Kind } from '../buildings/kinds.js';
import type { Payment, Row } from '../buildings/row.js';
import { isNothing, percentOf } from '../economy/amounts.js';

/** Something that a player pays for. */
export interface Purchase {
  readonly action: 'place' | 'upgrade' | 'repair';
  /** What the building will be. */
  readonly kind: Kind;
  /** The building as it is, or as it would be placed. */
  readonly row: Row;
  /** The id of the city that orders it. */
  readonly city?: number | undefined;
}

/** One modifier's share of one number. */
export interface ModifierLine extends ModifierNote {
  /** What it changes: `cost`, `buildTime`, `speed` or `properties`. The set is open. */
  readonly field: string;
  /** The resource or the property. */
  readonly name?: string;
  /** How much higher the number is for it. The lines of one number add up to the whole change. */
  readonly change: number;
}

export interface Terms {
  readonly cost: Amounts;
  /** Ticks times speed. With none, the work is done at once. */
  readonly effort: number;
  readonly modifiers?: readonly ModifierLine[];
  /** How it is paid for, unless that is at once. */
  readonly payment?: Payment;
}

/** The one place that works out a price and its effort. Charges, quotes and so menus and panels all read it. */
export class Pricing {
  /** Each may change the terms, which start as the kind's cost with no effort. */
  readonly adjusters: ((terms: Writable<Terms>, purchase: Purchase) => void)[] = [];
  /** Each may change the speed of a building's work, a whole percentage. At 0 it stands still. */
  readonly speedAdjusters: ((speed: number, row: Row, lines?: ModifierLine[]) => number)[] = [];
  /** What removing a building returns of something that was paid for it. */
  refundOf: (paid: Amounts, percent: number, row: Row) => Amounts = percentOf;
  /** Whether a kind's cost can depend on the world. */
  varies: () => boolean = () => false;
  /**
   * Whether work that would end within a tick ends at its start. Orders that just fill a turn between them then end
   * within that turn.
   */
  endsEarly: (row: Row) => boolean = () => false;
  /** Whether a rule holds a building's construction or upgrade still, so that not even added work counts. */
  isHalted: (id: number) => boolean = () => false;
  readonly speedListeners: ((id: number) => void)[] = [];

  /** Call it when a speed adjuster would now give a building's work another speed. */
  speedChanged(id: number): void {
    for (const listener of this.speedListeners) listener(id);
  }

  /** `lines` gains each modifier's share. */
  speedOf(base: number, row: Row, lines?: ModifierLine[]): number {
    let speed = base;
    for (const adjust of this.speedAdjusters) speed = adjust(speed, row, lines);
    return speed;
  }

  of(purchase: Purchase): Terms {
    const terms: Writable<Terms> = { cost: purchase.kind.cost, effort: 0 };
    for (const adjust of this.adjusters) adjust(terms, purchase);
    // Instalments need work to be spread over.
    if (terms.payment && (isNothing(terms.cost) || (terms.payment === 'gradual' && terms.effort === 0)))
      terms.payment = undefined;
    return terms;
  }
}
