import type { Room } from 'colyseus.js';
import { ConnectionError } from '../../net/link.js';
import { randomKey } from '../../net/random-key.js';
import { createReplica } from '../../net/replica.js';
import type { Replica, ReplicaOptions } from '../../net/replica-types.js';
import type { Feature } from '../../world/feature-value.js';
import type { WithFeatures } from '../../world/with-features.js';
import { type Join, loadJoins } from './client-library.js';
import { JOIN_ERRORS, JOIN_STATUSES, MESSAGE_TYPE, USUAL_ROOM_TYPE } from './wire.js';

/** Which room to join, and as whom. */
export interface JoinOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends ReplicaOptions<Kind, Resource, Game> {
  /** The server, as `ws://host:port` or, in a page, a path on its origin. Of several, each is tried in turn. */
  readonly url: string | readonly string[];
  /** Any name. The room is made if it is new. */
  readonly room: string;
  /**
   * What the server's `identify` gets, or a function that gives it afresh for each connection. A guest who keeps
   * it secret and gives it again is the same player again. The default is a new random one.
   */
  readonly token?: string | (() => string | Promise<string>);
  /** For how many milliseconds to try to reconnect. The default is 60,000. */
  readonly patience?: number;
  /** The name of the Colyseus room type. The default is `groundplan`. */
  readonly roomType?: string;
}

const USUAL_PATIENCE = 60_000;
const ATTEMPT_TIMEOUT = 15_000;
const SLOW_FAILURE = 4000;
const FIRST_PAUSE = 200;
const LONGEST_PAUSE = 3000;
const CLOSED_AS_TOO_LARGE = 1009;
const FINAL_ERRORS: Readonly<Record<number, string>> = {
  [JOIN_ERRORS.unknownRoomType]: 'bad-room',
  [JOIN_ERRORS.badRoom]: 'bad-room',
  [JOIN_ERRORS.forbidden]: 'forbidden',
  [JOIN_STATUSES.badRoom]: 'bad-room',
  [JOIN_STATUSES.forbidden]: 'forbidden',
};

/** The error to give up with, if trying again cannot help. */
function finalError(error: unknown): ConnectionError | undefined {
  if (error instanceof ConnectionError) return error;
  const { code = 0, message = '' } = (error ?? {}) as { code?: number; message?: string };
  // Cloudflare answers with the same status when a server is down.
  const isUnknownType = code === JOIN_STATUSES.unknownRoomType && message.includes('not defined');
  const final = isUnknownType ? 'bad-room' : FINAL_ERRORS[code];
  return final === undefined ? undefined : new ConnectionError(final, message || final);
}

/** Whether an error's code comes from Colyseus or a room, rather than from the network. */
function isServerAnswer(code: number): boolean {
  return code >= 4000 || code === JOIN_STATUSES.unavailable || (code >= 521 && code <= 526);
}

/** Rejects when the joining takes too long, and then leaves the room if it does come. */
function inTime(joining: Promise<Room>): Promise<Room> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('there was no answer'));
      joining.then((room) => room.leave(false), reject);
    }, ATTEMPT_TIMEOUT);
    joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Keeps a replica connected to its room until it closes. */
class Dialler {
  private readonly token: NonNullable<JoinOptions['token']>;
  private hasFoundServer = false;
  private attempts = 0;
  private giveUpAt: number | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly replica: Replica,
    private readonly joins: readonly Join[],
    private readonly options: JoinOptions,
  ) {
    this.token = options.token ?? randomKey();
    replica.on('status', ({ status }) => {
      if (status === 'closed') clearTimeout(this.pause);
      if (status !== 'live') return;
      this.attempts = 0;
      this.giveUpAt = undefined;
    });
  }

  async dial(): Promise<void> {
    const { room, roomType = USUAL_ROOM_TYPE } = this.options;
    const join = this.joins[this.attempts++ % this.joins.length] as Join;
    const started = performance.now();
    try {
      const token = typeof this.token === 'function' ? await this.token() : this.token;
      this.attach(await inTime(join(roomType, { room, token })));
    } catch (error) {
      const { code = 0, message } = (error ?? {}) as { code?: number; message?: string };
      const final = finalError(error);
      // A server that answers, or is merely slow, is worth waiting for. A wrong address is not.
      this.hasFoundServer ||= isServerAnswer(code) || performance.now() - started > SLOW_FAILURE;
      const isHopeless = !this.hasFoundServer && this.attempts >= this.joins.length;
      if (final) this.replica.close(final);
      else this.retry(message || 'the connection failed', isHopeless);
    }
  }

  private attach(room: Room): void {
    if (this.replica.status === 'closed') {
      room.leave(false);
      return;
    }
    this.hasFoundServer = true;
    const encoder = new TextEncoder();
    const decoder = new TextDecoder();
    let hasEnded = false;
    const end = (code?: number): void => {
      if (hasEnded) return;
      hasEnded = true;
      connection.close();
      if (code === CLOSED_AS_TOO_LARGE) {
        const message =
          "A message was too large for the server. Set its transport's maxPayload to MAX_PAYLOAD.";
        this.replica.close(new ConnectionError('too-large', message));
      }
      this.retry('the connection was lost', false);
    };
    const connection = this.replica.connect({
      send(text) {
        if (room.connection.isOpen) room.sendBytes(MESSAGE_TYPE, encoder.encode(text));
      },
      close() {
        room.leave(false);
        // A dead socket may take minutes to say that it has closed.
        end();
      },
    });
    room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => connection.receive(decoder.decode(bytes)));
    room.onLeave(end);
  }

  private retry(reason: string, isHopeless: boolean): void {
    if (this.replica.status === 'closed') return;
    const { url, patience = USUAL_PATIENCE } = this.options;
    this.giveUpAt ??= performance.now() + patience;
    if (isHopeless || performance.now() >= this.giveUpAt) {
      this.replica.close(
        new ConnectionError('unreachable', `The room at ${url} cannot be reached: ${reason}`),
      );
      return;
    }
    // The spread keeps a whole room from coming back at one instant.
    const pause = Math.min(FIRST_PAUSE * 2 ** this.attempts, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    this.pause = setTimeout(() => this.dial(), pause);
  }
}

/**
 * Joins a room, and gives its replica once the world has arrived. The replica reconnects by itself until it is
 * closed. Rejects with a `ConnectionError` if the server refuses, or cannot be reached.
 *
 * It uses whichever Colyseus client the server needs: `@colyseus/sdk` for 0.18, or `colyseus.js` for 0.16. Webpack
 * warns of the client that is not installed, to no harm.
 */
export async function joinRoom<Kind extends string, Resource extends string, Game extends Feature = never>(
  options: JoinOptions<Kind, Resource, Game>,
): Promise<WithFeatures<Replica<Kind, Resource>, Game>> {
  const urls = [options.url].flat();
  if (urls.length === 0) throw new RangeError('joinRoom needs a url.');
  const replica = createReplica(options);
  new Dialler(replica as Replica, await loadJoins(urls), options as unknown as JoinOptions).dial();
  await replica.ready;
  return replica;
}
