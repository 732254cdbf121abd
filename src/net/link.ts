/**
 * What a transport gives an authority or a replica. Messages may be delayed, lost, repeated or reordered: a heartbeat
 * finds what is missing, except for presence.
 */
export interface Link {
  send(message: string): void;
  /** Ends the connection, after what was sent. */
  close(): void;
}

/** What a transport gets back. Once it is closed, from either side, it ignores everything. */
export interface Connection {
  receive(message: string): void;
  /** Says that the transport's connection has ended. */
  close(): void;
}

/**
 * Why a replica could not join, or cannot go on. Its `code` is one of these, and later releases may add others:
 *
 * - `different-catalog`: the two sides have different catalogs.
 * - `different-version`: they have different `version` options, features or protocols of Groundplan, or the server
 *   needs another Colyseus client, which the message names.
 * - `different-player` or `different-map`: after a reconnection, the server named another player, or had another map.
 * - `forbidden`: `identify` refused, or the world has no such player.
 * - `full`: the world already has `maxPlayers`, or the player has too many connections.
 * - `bad-room`: the room's name is empty or over 200 characters, the room type is unknown, or the stored room does
 *   not load.
 * - `bad-message`, `too-large` or `too-fast`: the client sent nonsense, or broke one of `NET_LIMITS`.
 * - `unreachable`: no server answered in time.
 */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(
    /** Such as `different-catalog`, `different-version`, `forbidden` or `unreachable`. The set is open. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
