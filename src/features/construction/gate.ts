import type { Row, Work } from '../buildings/row.js';

/** A building with work under way. */
export type Busy = Row & { readonly work: Work };

/** Whether any gate can have to do with some work. The others are not shown to them. */
export function isGated({ payment, open }: Work): boolean {
  return payment !== undefined || open === true;
}

/** Something that work may have to wait for, such as money. Each way to build is one, and knows no other. */
export interface Gate {
  /** The effort at which the work must wait, or infinity. */
  limitOf(row: Busy): number;
  /** Hears that a building's speed is up to date. `isWanted`: only a gate could be holding it still. */
  follow?(row: Busy, isWanted: boolean): void;
  /** Hears that `add-work` wants to take the work up to an effort, and gives way if it can. */
  press?(row: Busy, effort: number): void;
}
