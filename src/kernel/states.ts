import type { Path } from '../content/faults.js';
import { frozenCopy, type Json, sameJson } from '../content/json.js';
import * as s from '../content/schema.js';
import type { Loader, Section } from './feature.js';
import type { StateHash } from './hash.js';
import type { Journal } from './journal.js';
import type { AnyEvent } from './report.js';
import {
  type Decoder,
  decodeValue,
  encodeValue,
  type Keys,
  SINGLE,
  type State,
  type StateDeclaration,
  setValue,
  type ValueChange,
} from './state.js';

type Key = string | number;

/** The net change to one value, as JSON. */
export interface Write extends ValueChange<Key, Json> {
  readonly state: State;
}

export function areSame(state: State, a: Json | undefined, b: Json | undefined): boolean {
  return a !== undefined && b !== undefined && state.isSame ? state.isSame(a, b) : sameJson(a, b);
}

/** A table's values by key, or a single table's one value. It is `undefined` when all are the default. */
export function saveState(state: State): Json | undefined {
  const keys = state.keys as Keys<Key>;
  const entries: [string, Json][] = [];
  state.table.forEach((value, key) => {
    const saved = encodeValue(state, value);
    if (saved !== undefined) entries.push([keys.write(key), frozenCopy(saved)]);
  });
  if (keys === SINGLE) return entries[0]?.[1];
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function schemaOfState({ keys, decoder }: State): s.Schema<Json> {
  const value = (decoder as Decoder<Key, unknown, Json>).schema();
  return keys === SINGLE ? value : s.record((keys as Keys<Key>).schema(), value);
}

export function loadState(state: State, saved: Json, loader: Loader, path: Path): void {
  const keys = state.keys as Keys<Key>;
  const entries = keys === SINGLE ? [['', saved] as const] : Object.entries(saved as Record<string, Json>);
  for (const [text, value] of entries) {
    const { rename } = state.decoder ?? {};
    const renamed = rename ? rename(value, loader, keys === SINGLE ? path : [...path, text]) : value;
    setValue(state, keys.read(text), decodeValue(state, frozenCopy(renamed), keys.read(text)));
  }
}

/** All of a world's declared state, and its save sections. */
export class States {
  /** They start and load in this order. */
  readonly sections: Section<unknown>[] = [];
  /** Whether any state that undo writes belongs to buildings. */
  hasBuildingParts = false;
  private readonly byName = new Map<string, State>();
  private readonly undoable = new Map<unknown, State>();
  private readonly secretive: State[] = [];

  constructor(
    private readonly journal: Journal,
    private readonly hash: StateHash,
  ) {}

  declare<K extends Key, Value, Saved = never>(declaration: StateDeclaration<K, Value, Saved>): State {
    const state = declaration as unknown as State;
    const { name, table } = state;
    if (this.byName.has(name)) throw new TypeError(`The state "${name}" is declared twice.`);
    this.byName.set(name, state);
    this.hash.follow(name, table, (value) => encodeValue(state, value));
    if (state.undo !== 'none') this.undoable.set(table, state);
    if (state.hides) this.secretive.push(state);
    if (state.buildingOf) this.hasBuildingParts = true;
    if (!state.hasSection) return state;
    this.addSection<Json>({
      name,
      schema: () => schemaOfState(state),
      save: () => saveState(state),
      load: (saved, loader) => loadState(state, saved, loader, [name]),
      verify: state.verify,
    });
    return state;
  }

  /** For a section with a layout of its own. */
  addSection<Saved>(section: Section<Saved>): void {
    if (this.sections.some(({ name }) => name === section.name)) {
      throw new TypeError(`The save section "${section.name}" is added twice.`);
    }
    this.sections.push(section);
  }

  get all(): State[] {
    return [...this.byName.values()];
  }

  get(name: string): State | undefined {
    return this.byName.get(name);
  }

  hides(event: AnyEvent): boolean {
    return this.secretive.some((state) => state.hides?.(event));
  }

  /** What the running command has changed since a mark of the journal, of all that undo writes, or of what passes `only`. */
  writesSince(mark: number, only?: (state: State) => boolean): Write[] {
    const earliest = new Map<State, Map<Key, unknown>>();
    this.journal.forEachSince(mark, (table, key, before) => {
      const state = this.undoable.get(table);
      if (!state || (only && !only(state))) return;
      const values = earliest.get(state) ?? new Map<Key, unknown>();
      if (!values.has(key as Key)) earliest.set(state, values.set(key as Key, before));
    });
    const writes: Write[] = [];
    for (const [state, values] of earliest) {
      for (const [key, value] of values) {
        const [before, after] = [encodeValue(state, value), encodeValue(state, state.table.get(key))];
        if (!areSame(state, before, after)) writes.push({ state, key, before, after });
      }
    }
    return writes;
  }
}

/** The events that bring a listener from one world to another with the same catalog, features and size of map. */
export function stateDifferences(earlier: States, later: States, cause: string): AnyEvent[] {
  return later.all.flatMap((state) => {
    const old = earlier.get(state.name);
    if (!old || !state.announce) return [];
    const changes: ValueChange<Key, unknown>[] = [];
    old.table.forEach((before, key) => {
      if (state.table.get(key) === undefined) changes.push({ key, before, after: undefined });
    });
    state.table.forEach((after, key) => {
      const before = old.table.get(key);
      if (before !== after && !sameJson(encodeValue(old, before), encodeValue(state, after)))
        changes.push({ key, before, after });
    });
    return changes.length > 0 ? state.announce(changes, cause) : [];
  });
}
