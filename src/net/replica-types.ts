import type { Json } from '../content/json.js';
import type { Piece } from '../features/buildings/building.js';
import type { Command } from '../world/commands.js';
import type { GameOptions } from '../world/create.js';
import type { Feature } from '../world/feature-value.js';
import type { EventOfType, Report, WorldEvent } from '../world/reports.js';
import type { World } from '../world/world.js';
import type { Connection, ConnectionError, Link } from './link.js';

/** What a replica is made from. The catalog, rules and version must be the authority's. */
export interface ReplicaOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends GameOptions<Kind, Resource, Game> {
  /** The game's own version. */
  readonly version?: string;
  /** Milliseconds between checks for lost messages. After 15 without a reply, it hangs up. The default is 2,000. */
  readonly heartbeat?: number;
  /** Keeps waiting commands across a reload: the next replica sends them, and none runs twice. */
  readonly pendingStore?: PendingStore;
}

/**
 * Where a replica keeps the commands that wait for their verdicts. They are stored as they are given, and stay when
 * the replica closes. The next replica lists them in `pending()`, predicts them afresh, sends those that have not
 * run, and tells the `verdict` of each.
 */
export interface PendingStore {
  /** Such as `localStorage`. */
  readonly storage: {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
    removeItem(key: string): void;
  };
  /**
   * One for each room and player. Two replicas must not use one key at the same time. A Web Lock can see to that, as
   * in the playground's `together/seat.ts`.
   */
  readonly key: string;
}

/** While it is `connecting`, at first or after a break, commands wait. `closed` is final. */
export type ReplicaStatus = 'connecting' | 'live' | 'closed';

/** A command that waits for its verdict. */
export interface PendingCommand<Kind extends string = string> {
  readonly command: Command<Kind>;
  /** What a pending ghost draws. */
  readonly pieces: readonly Piece<Kind>[];
}

/** The authority's word on a command. When it comes, the replica already shows what the command did. */
export interface Verdict<Kind extends string = string>
  extends Pick<Report<Kind>, 'ok' | 'issues' | 'cost' | 'refund' | 'deferred' | 'placed' | 'kept'> {
  readonly command: Command<Kind>;
  /** What `execute` returned. If that was ok and the verdict is not, the player lost a race. */
  readonly predicted: Report<Kind>;
}

/** What a replica tells its listeners besides the world's events. */
export type ReplicaEvent<Kind extends string = string> =
  | { readonly type: 'pending'; readonly pending: readonly PendingCommand<Kind>[] }
  | ({ readonly type: 'verdict' } & Verdict<Kind>)
  /** `data` is `null` for a player who shows nothing, and `undefined` for one who has left. */
  | { readonly type: 'presence'; readonly player: string; readonly data: Json | undefined }
  /** `error` says why it closed, unless the game closed it. */
  | { readonly type: 'status'; readonly status: ReplicaStatus; readonly error?: ConnectionError }
  /** It loaded a save, and has told of every difference. A replay must start afresh from here. */
  | { readonly type: 'resynced' };

/**
 * A copy of an authority's world, for one player. It changes only when the authority says so.
 *
 * After a gap or a different hash, it loads a save from the authority. Listeners stay, and hear of every difference
 * through the usual events, with the cause `resynced`. Then come `executed`, with an empty batch, and `resynced`.
 */
export interface Replica<Kind extends string = string, Resource extends string = string>
  extends World<Kind, Resource> {
  /** Resolves when the world has arrived; reading it sooner throws. Rejects with a `ConnectionError`. */
  readonly ready: Promise<void>;
  /** Who the authority says that this is. */
  readonly player: string;
  readonly status: ReplicaStatus;
  /**
   * Sends a command, and gives its preview as a prediction, which does not count the commands that are still pending.
   * The world changes, or not, when the verdict comes. Any actor but `player` is `forbidden`, and so is `advance`.
   */
  execute(actor: string, command: Command<Kind, Resource>): Report<Kind>;
  /** Executes a command as `player`, and waits for the verdict. A refusal resolves too. */
  send(command: Command<Kind, Resource>): Promise<Verdict<Kind>>;
  /** The commands that wait for their verdicts, oldest first. */
  pending(): PendingCommand<Kind>[];
  /**
   * Shows the other players a small value, such as this one's ghost. It is not stored, and only the latest is sure to
   * be sent.
   */
  setPresence(data: Json): void;
  /** What each other connected player shows, or `null`. It comes from their clients, so check it before use. */
  presence(): Map<string, Json>;
  on<Type extends ReplicaEvent['type']>(
    type: Type,
    listener: (event: ReplicaEvent<Kind> & { readonly type: Type }) => void,
  ): () => void;
  on<Type extends WorldEvent['type']>(
    type: Type,
    listener: (event: EventOfType<Type, Kind>) => void,
  ): () => void;
  /** Starts to talk over a link, in place of any earlier one. Waiting commands are sent, and run only once. */
  connect(link: Link): Connection;
  /**
   * Leaves for good, and the world stays readable. Waiting commands get the verdict `disconnected`: they may or may
   * not have run.
   */
  close(error?: ConnectionError): void;
}
