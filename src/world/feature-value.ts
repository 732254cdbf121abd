import type { StateDefinition } from '../features/game/state-types.js';

/** The key under which a feature keeps its definition. Two copies of the library share it. */
export const DEFINITION: unique symbol = Symbol.for('groundplan.feature');

/** A name of the game's own has a colon, so that it can never meet one of the library's. */
export type OwnName = `${string}:${string}`;

export type StateDefinitions = Readonly<Record<string, StateDefinition>>;

/** A game's own mechanic, from `defineFeature`. Pass it in `features`. */
export interface Feature<
  States extends StateDefinitions = StateDefinitions,
  Commands extends { readonly type: OwnName } = { readonly type: OwnName },
> {
  readonly name: string;
  readonly version: number;
  /** Not for reading: `command` is only a type. */
  readonly [DEFINITION]: { readonly state: States; readonly command: Commands };
}

/** The commands of some features. */
export type CommandOf<Game extends Feature> = Game[typeof DEFINITION]['command'];
