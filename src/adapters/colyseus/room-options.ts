import type { IncomingHttpHeaders } from 'node:http';
import type { Authority, AuthorityOptions } from '../../net/authority-types.js';
import type { Feature } from '../../world/feature-value.js';
import type { WithFeatures } from '../../world/with-features.js';
import type { RoomStore } from './store.js';

/** Someone who asks to join a room. */
export interface Visitor {
  readonly room: string;
  /** What the client gave to `joinRoom`. */
  readonly token: string;
  readonly headers: IncomingHttpHeaders;
}

/** What every room of a game is made from. */
export interface RoomOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends Omit<AuthorityOptions<Kind, Resource, Game>, 'storage'> {
  /**
   * Says which player a visitor is, or gives `undefined` to refuse. Every command of that connection runs as that
   * player. It runs before any room is opened, and again at each reconnection, so it is also the place to limit
   * connections and rooms. Without it anyone may join any room, as a guest whose name follows from the token.
   */
  readonly identify?: (visitor: Visitor) => string | undefined | Promise<string | undefined>;
  /** Runs whenever a room is opened, new or stored: the place for the server's own game logic. */
  readonly onOpen?: (
    authority: WithFeatures<Authority<Kind, Resource>, Game>,
    room: string,
  ) => void | Promise<void>;
  /** The default is files in `.groundplan/rooms`. */
  readonly store?: RoomStore;
  /** The name of the Colyseus room type. The default is `groundplan`. Each type needs a store of its own. */
  readonly roomType?: string;
}
