/** What a transport gives an authority or a replica. Messages may be delayed, lost, repeated or reordered. */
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

/** Why a replica could not join, or cannot go on. */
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
