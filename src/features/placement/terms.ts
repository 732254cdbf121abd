import type { Amounts } from '../../kernel/report.js';
import type { Writable } from '../buildings/building.js';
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
}

export interface Terms {
  readonly cost: Amounts;
  /** Ticks times speed. With none, the work is done at once. */
  readonly effort: number;
  /** How it is paid for, unless that is at once. */
  readonly payment?: Payment;
}

/** The one place that works out a price and its effort. Charges, quotes and so menus and panels all read it. */
export class Pricing {
  /** Each may change the terms, which start as the kind's cost with no effort. */
  readonly adjusters: ((terms: Writable<Terms>, purchase: Purchase) => void)[] = [];
  /** Each may change the speed of a building's work, a whole percentage. At 0 it stands still. */
  readonly speedAdjusters: ((speed: number, row: Row) => number)[] = [];
  /** What removing a building returns of something that was paid for it. */
  refundOf: (paid: Amounts, percent: number, row: Row) => Amounts = percentOf;
  readonly speedListeners: ((id: number) => void)[] = [];

  /** Call it when a speed adjuster would now give a building's work another speed. */
  speedChanged(id: number): void {
    for (const listener of this.speedListeners) listener(id);
  }

  speedOf(base: number, row: Row): number {
    let speed = base;
    for (const adjust of this.speedAdjusters) speed = adjust(speed, row);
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
