import type { WorldOptions } from '../world/create.js';
import type { PlayerDefinition } from '../world/definitions.js';
import type { Feature } from '../world/feature-value.js';
import type { LoadOptions } from '../world/load.js';
import type { World } from '../world/world.js';
import type { Connection, Link } from './link.js';
import type { RoomStorage } from './storage.js';

/** What an authority is made from. `map` and `players` are used only when the storage is empty. */
export interface AuthorityOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends WorldOptions<Kind, Resource, Game>,
    LoadOptions<Kind, Resource, Game> {
  /**
   * The game's own version. A replica with another is refused. Features are compared by name and version, but custom
   * rules are not, so raise this when a custom rule changes.
   */
  readonly version?: string;
  /** Adds a player that the world lacks when it connects. Without it, such a player is refused. */
  readonly newPlayer?:
    | PlayerDefinition<NoInfer<Resource>>
    | ((player: string) => PlayerDefinition<NoInfer<Resource>>);
  /** No player is added past this many. The default is 1,000. */
  readonly maxPlayers?: number;
  /**
   * Moves game time on by `perSecond` units a second, in `steps` steps a second (default 10), until the authority
   * closes.
   */
  readonly time?: { readonly perSecond: number; readonly steps?: number };
  /** The fewest milliseconds between two updates. What happens between shares one write. The default is 15. */
  readonly sendInterval?: number;
  /** Without one, the world lasts as long as the process. */
  readonly storage?: RoomStorage;
}

/**
 * The one world that counts. It runs each command, stores it, and then tells the replicas. A custom rule or feature
 * that throws is logged, and its command is refused with `server-error`. A replica whose code gives another outcome
 * logs that and reloads.
 *
 * A snapshot replaces the stored commands when the authority opens or closes, and whenever they have outgrown the
 * last snapshot. If a write fails, the authority closes, and its replicas reconnect and send again what was not
 * stored.
 *
 * A log from an earlier version of Groundplan may hold a command that is refused today. That command is replayed
 * without its rules, since it was acknowledged. If the world still comes out differently, it opens, and the logger's
 * error names each command and building that differs.
 */
export interface Authority<Kind extends string = string, Resource extends string = string> {
  /** What the game executes here, as `HOST` or as any player, is stored and sent on like the rest. */
  readonly world: World<Kind, Resource>;
  /**
   * Resolves once it has closed, which is when to stop the game's own timers: with the error, if the storage failed.
   * It never rejects.
   */
  readonly closed: Promise<Error | undefined>;
  /** Takes a connection whose commands all run as `player`. Who that is, the caller must have checked. */
  connect(player: string, link: Link): Connection;
  /** Resolves once all that was executed so far is stored and sent. Rejects if the storage failed. */
  stored(): Promise<void>;
  /** Stores a snapshot, ends every connection and closes the storage. Gives `closed`. */
  close(): Promise<Error | undefined>;
}
