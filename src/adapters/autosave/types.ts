import type { Feature, LoadOptions, WithFeatures, World } from '../../index.js';

/** Something about saving that the player should be told. */
export interface AutosaveProblem {
  readonly code:
    | 'other-tab'
    | 'full'
    | 'blocked'
    | 'damaged'
    | 'unreadable'
    | 'replayed-differently'
    | 'bad-state';
  /** Whole sentences in English, for the player. */
  readonly message: string;
  /** What was thrown, for the developer. */
  readonly error?: unknown;
}

/** How to open an autosave. */
export interface AutosaveOptions {
  /** Show the message to the player. A problem that lasts is told once. */
  readonly onProblem: (problem: AutosaveProblem) => void;
}

/** A game as the player left it. */
export interface SavedGame<Kind extends string = string, Resource extends string = string> {
  readonly world: World<Kind, Resource>;
  /** The game's own JSON, unchecked. */
  readonly state: unknown;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

/** A game that another took the place of. */
export interface Backup {
  readonly id: number;
  /** In milliseconds since 1970, or 0 if that cannot be read. */
  readonly savedAt: number;
}

/** Keeps one game in the browser as it is played. No trouble with the store throws: it goes to `onProblem`. */
export interface Autosave {
  /** `failing` lasts while the store is full or blocked, or the game's state is not JSON. */
  readonly status: 'saving' | 'failing' | 'other-tab' | 'closed';
  /**
   * Gives the latest game, or a backup, or `undefined` if there is none that opens. The options are those of
   * `loadWorld`, or a function that makes them from the game's own JSON.
   */
  load<Kind extends string, Resource extends string, Game extends Feature = never>(
    options: LoadOptions<Kind, Resource, Game> | ((state: unknown) => LoadOptions<Kind, Resource, Game>),
    backup?: Backup,
  ): Promise<WithFeatures<SavedGame<Kind, Resource>, Game> | undefined>;
  /**
   * Saves this world from now on, with the JSON that `getState` gives. Unless the world came from `load`,
   * or `sameGame` is set, the game that was stored becomes a backup. While another tab has the game, it
   * does nothing.
   */
  keep<Kind extends string, Resource extends string>(
    world: World<Kind, Resource>,
    getState?: () => unknown,
    options?: { readonly sameGame?: boolean },
  ): void;
  /** Saves what has changed without waiting for the timer, and says whether all of it is stored. */
  flush(): Promise<boolean>;
  /** Takes the game from the tab that has it. Then call `load` and `keep` again. */
  takeOver(): Promise<void>;
  /** The games that were replaced, newest first. */
  backups(): Promise<Backup[]>;
  /** Saves, stops, and lets another tab have the game. */
  close(): Promise<void>;
}
