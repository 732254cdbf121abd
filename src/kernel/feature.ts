import type { Catalog, ContentFields, Names } from '../content/catalog.js';
import type { Faults, Path } from '../content/faults.js';
import type { CheckedMap } from '../content/map.js';
import type { Schema } from '../content/schema.js';

/** What a new world starts from. A feature adds any fault that it finds in the map to `faults`. */
export interface Setup {
  readonly map: CheckedMap;
  readonly players: Readonly<Record<string, object>>;
  readonly faults: Faults;
}

/** The sorts of name that a catalog can lose between a save and its load. */
export type Noun = 'kinds' | 'resources' | 'terrains';

/** What features need while they read a save. Paths start at the top of the save. */
export interface Loader {
  /** For damage that no option can excuse. */
  readonly faults: Faults;
  /** A saved name as today's catalog has it, after renames, or `undefined`. */
  find(noun: Noun, name: string): string | undefined;
  /** As `find`, and a name that is gone is listed as lost. */
  need(noun: Noun, name: string, path: Path): string | undefined;
  /** Lists something that cannot be kept: an error, unless the caller asked to drop such things. `remedy` is what to pass instead. */
  lose(path: Path, message: string, remedy?: string): void;
  /** The names of state that has been migrated, so that what undo steps hold of it is out of date. */
  readonly migrated: Set<string>;
}

/** A feature's part of a save. Sections start and load in the order in which they were added. */
export interface Section<Saved> {
  readonly name: string;
  schema(): Schema<Saved>;
  start?(setup: Setup): void;
  /** Giving `undefined` leaves the section out. The result must share nothing mutable with the world. */
  save(): Saved | undefined;
  load(saved: Saved, loader: Loader): void;
  /** Runs after `load`, and also when the save leaves this section out. */
  verify?(loader: Loader): void;
  /** Runs once a new or loaded world is whole, and may run commands. */
  open?(faults: Faults): void;
}

/** What a feature says about content, before any world exists. */
export interface FeatureContent {
  readonly name: string;
  /** The features that it cannot do without. They are installed first. */
  readonly requires?: readonly string[];
  /** Features that, if the world has them, amend, react, describe and load before it. */
  readonly after?: readonly string[];
  /** Set for one that a game defined. */
  readonly fromGame?: boolean;
  fields?(names: Names, features: readonly FeatureContent[]): ContentFields;
  /** Finds the faults that lie between fields, once each field is sound. */
  check?(catalog: Catalog, faults: Faults, features: readonly FeatureContent[]): void;
}
