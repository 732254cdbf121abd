import type { Feature, LoadOptions, WithFeatures, World } from '../../index.js';

/** Something about saving that the player should be told. */
export interface AutosaveProblem {
  /**
   * What happened, for a game that words its own messages.
   *
   * - `other-tab`: another tab has the game, or has just taken it, so this tab saves nothing. Stop play, and offer
   *   `takeOver`.
   * - `full` or `blocked`: the browser refuses a write. The last good save stays, and writes are tried again. Offer
   *   to export a file. A store that cannot even be read is left alone until the next visit, or a `takeOver`.
   * - `damaged`: part of what is stored cannot be read. `load` gives the latest state that is whole.
   * - `unreadable`: nothing opens, as when the catalog has lost a kind. `load` gives `undefined`, `error` says why,
   *   and the game becomes a backup.
   * - `replayed-differently`: the last commands have another outcome after an update. `load` gives that outcome, the
   *   message counts the commands that were refused, and the original becomes a backup.
   * - `bad-state`: `getState` throws, or gives something that cannot be saved. The last good save stays until it
   *   works again.
   */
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

/**
 * Keeps one game in the browser as it is played. No trouble with the store throws: it goes to `onProblem`.
 *
 * Changes are saved after each player's command, after each click or key, twice a second, and as the page goes. Each
 * goes to localStorage at once, and leaves it when IndexedDB has it. A whole save is made when the page is hidden,
 * and every ten seconds or more once the player has been still for a second. For a player who has not rested in a
 * minute or more, a tenth of a second will do. The whole save before it is kept with its log, in case the last is
 * damaged.
 */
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
  /**
   * Saves what has changed without waiting for the timer, and says whether all of it is stored. Call it after a
   * gamepad's action that sends no player's command. An entry that is too large for localStorage, such as a huge new
   * world, is safe only once this resolves.
   */
  flush(): Promise<boolean>;
  /** Takes the game from the tab that has it. Then call `load` and `keep` again, since that tab has played on. */
  takeOver(): Promise<void>;
  /** The last ten games that were replaced, newest first. Pass one to `load`, and its world to `keep`. */
  backups(): Promise<Backup[]>;
  /** Saves, stops, and lets another tab have the game. */
  close(): Promise<void>;
}
