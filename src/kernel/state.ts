import type { Path } from '../content/faults.js';
import type { Json } from '../content/json.js';
import * as s from '../content/schema.js';
import type { Board } from '../space/board.js';
import type { Loader } from './feature.js';
import type { AnyEvent } from './report.js';
import { ValueTable } from './tables.js';

/** A journalled table, as state needs it. */
export interface Table<Key, Value> {
  kept: ((key: Key, before: never, after: never) => void) | undefined;
  get(key: Key): Value | undefined;
  forEach(visit: (value: Value, key: Key) => void): void;
}

/** How a table's keys are written in saves and undo steps. */
export interface Keys<Key> {
  /** Accepts the text of each key that a loaded world can have. */
  schema(): s.Schema<string>;
  write(key: Key): string;
  read(text: string): Key;
}

/** How a value comes back from its JSON. */
export interface Decoder<Key, Value, Saved = never> {
  schema(): s.Schema<Saved>;
  /** Puts saved names into today's. It gives `undefined` when nothing is left. */
  rename?(saved: Saved, loader: Pick<Loader, 'need'>, path: Path): Saved | undefined;
  /** It gets `undefined` for the default. Without it, a value is its own JSON. */
  decode?(saved: Saved | undefined, key: Key): Value | undefined;
}

export interface ValueChange<Key, Value> {
  readonly key: Key;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

/** A table that is part of a world's state. Its hash, save section, undo and resync events follow from this. */
export interface StateDeclaration<Key extends string | number, Value, Saved = never> {
  /** It seeds the table's hash, so a released one never changes. */
  readonly name: string;
  readonly table: Table<Key, Value>;
  /** A value as JSON, or `undefined` for the default, which is neither hashed nor saved. */
  encode?(value: Value): unknown;
  /** State that has its own section, or that undo writes, needs these two. */
  readonly keys?: Keys<Key>;
  readonly decoder?: Decoder<Key, Value, Saved>;
  /** Gives it a save section of its name. Otherwise its feature saves it, as version 1 laid that out. */
  readonly hasSection?: boolean;
  /** Checks it against the rest of a save, whether or not its section is there. */
  verify?(loader: Loader): void;
  /** Undo puts back the earlier value, takes the difference off a number or `Amounts`, or leaves it alone. */
  readonly undo: 'restore' | 'amount' | 'none';
  /** What an `amount` that is absent counts as. The default is 0. */
  readonly defaultAmount?: number;
  /** Whether two values count as one for undo. The default compares their JSON. */
  isSame?(a: Saved, b: Saved): boolean;
  /** The building that a key belongs to, if any. */
  buildingOf?(key: Key): number | undefined;
  /** Writes a value back, with its reactions. It was last current at the tick `then`. The default only sets it. */
  restore?(key: Key, value: Value | undefined, then: number): void;
  /** Tells listeners of changes that an undo or a resync made. */
  announce?(changes: readonly ValueChange<Key, Value>[], cause: string): AnyEvent[];
  /** Whether one of its events is about a value that the veiled player may not see. */
  hides?(event: AnyEvent): boolean;
}

export type State = StateDeclaration<string | number, unknown, Json>;

/** For a table of one value. */
export const SINGLE: Keys<number> = { schema: () => s.oneOf(['']), write: () => '', read: () => 0 };

/** For a table by the numbers of `board.placeOf`. The keys are written as `x,y`, or above the ground as `x,y,z`. */
export function cellKeys(board: Board, storeys = 1): Keys<number> {
  function cellOf(text: string): { x: number; y: number; z: number } {
    const [, x, y, z = 0] = /^(0|[1-9]\d*),(0|[1-9]\d*)(?:,([1-9]\d*))?$/.exec(text) ?? [];
    return { x: Number(x), y: Number(y), z: Number(z) };
  }
  const isOnMap = (text: string): boolean => board.contains(cellOf(text)) && cellOf(text).z < storeys;
  return {
    schema: () => s.checked(s.text, (text) => (isOnMap(text) ? undefined : 'is no cell of the map')),
    write(place) {
      const { x, y, z } = board.cellOf(place);
      return z ? `${x},${y},${z}` : `${x},${y}`;
    },
    read: (text) => board.placeOf(cellOf(text)),
  };
}

export function encodeValue(state: State, value: unknown): Json | undefined {
  return (value === undefined || !state.encode ? value : state.encode(value)) as Json | undefined;
}

export function decodeValue(state: State, saved: Json | undefined, key: string | number): unknown {
  return state.decoder?.decode ? state.decoder.decode(saved, key) : saved;
}

/** Sets a value with no reactions. */
export function setValue({ table }: State, key: string | number, value: unknown): void {
  if (table instanceof ValueTable) table.set(value);
  else (table as unknown as { set(key: unknown, value: unknown): void }).set(key, value);
}
