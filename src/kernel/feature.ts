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
  /** Lists something that cannot be kept: an error, unless the caller asked to drop such things. */
  lose(path: Path, message: string): void;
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
}

/** What a feature says about content, before any world exists. */
export interface FeatureContent {
  readonly name: string;
  fields?(names: Names, features: readonly FeatureContent[]): ContentFields;
  /** Finds the faults that lie between fields, once each field is sound. */
  check?(catalog: Catalog, faults: Faults): void;
}
