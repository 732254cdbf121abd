import type { StateDefinition } from '../features/game/state-types.js';
import type { ParamType } from '../features/rules/params.js';

/** The key under which a feature keeps its definition. Two copies of the library share it. */
export const DEFINITION: unique symbol = Symbol.for('groundplan.feature');

/** A name of the game's own has a colon, so that it can never meet one of the library's. */
export type OwnName = `${string}:${string}`;

export type StateDefinitions = Readonly<Record<string, StateDefinition>>;

export type ParamTypes = Readonly<Record<string, ParamType>>;

/** The catalog fields that a feature adds. Each name contains a colon, and each may be left out. */
export interface FieldTypes {
  readonly kind?: ParamTypes;
  readonly terrain?: ParamTypes;
  readonly settings?: ParamTypes;
}

/** A game's own mechanic, from `defineFeature`. Pass it in `features`. */
export interface Feature<
  States extends StateDefinitions = StateDefinitions,
  Commands extends { readonly type: OwnName } = { readonly type: OwnName },
  Fields extends FieldTypes = FieldTypes,
> {
  readonly name: string;
  readonly version: number;
  /** Not for reading: it is here for its types. */
  readonly [DEFINITION]: { readonly state: States; readonly command: Commands; readonly fields: Fields };
}

/** The commands of some features. */
export type CommandOf<Game extends Feature> = Game[typeof DEFINITION]['command'];
