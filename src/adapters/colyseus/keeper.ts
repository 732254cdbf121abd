import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { ContentError, quote } from '../../content/faults.js';
import { isRecord } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import { consoleLogger } from '../../kernel/logger.js';
import { createAuthority } from '../../net/authority.js';
import type { Authority } from '../../net/authority-types.js';
import { createFileStore } from './file-store.js';
import type { RoomOptions, Visitor } from './room-options.js';
import type { RoomStore } from './store.js';
import { JOIN_ERRORS } from './wire.js';

export const USUAL_FOLDER = '.groundplan/rooms';

/** Proof that `identify` let a player into one room. */
export interface Pass {
  readonly player: string;
  readonly room: string;
}

/** Colyseus sends the code and the message to the client. */
export function joinError(code: number, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Others see the name, and cannot work out the token from it. */
function guestName({ token }: Visitor): string {
  return `guest-${createHash('sha256').update(token).digest('hex').slice(0, 16)}`;
}

function isRoomName(room: unknown): room is string {
  return typeof room === 'string' && room.length <= LIMITS.nameLength && /^[^\p{Cc}\p{Cs}]+$/u.test(room);
}

/** Lets visitors in and opens rooms. What goes wrong is logged in full, and told to the client in brief. */
export class Keeper {
  readonly store: RoomStore;
  private readonly closing = new Map<string, Promise<unknown>>();

  constructor(private readonly options: RoomOptions) {
    this.store = options.store ?? createFileStore(USUAL_FOLDER);
  }

  async admit(request: unknown, headers: IncomingHttpHeaders): Promise<Pass> {
    const { room, token } = isRecord(request) ? request : ({} as Record<string, unknown>);
    if (!isRoomName(room)) {
      const message = `A room's name is 1 to ${LIMITS.nameLength} characters of ordinary text.`;
      throw joinError(JOIN_ERRORS.badRoom, message);
    }
    const { identify = guestName } = this.options;
    let player: unknown;
    try {
      if (typeof token === 'string') player = await identify({ room, token, headers });
    } catch (error) {
      this.log('"identify" threw.', error);
      throw joinError(JOIN_ERRORS.unavailable, 'The server could not tell who you are.');
    }
    if (typeof player !== 'string') throw joinError(JOIN_ERRORS.forbidden, 'You may not join this room.');
    return { player, room };
  }

  async open(room: string): Promise<Authority> {
    const { options } = this;
    const newPlayer = options.newPlayer ?? (options.identify ? undefined : {});
    let authority: Authority | undefined;
    try {
      await this.closing.get(room);
      const storage = await this.store.open(room, () => authority?.close());
      authority = await createAuthority({ ...options, newPlayer, storage });
      await options.onOpen?.(authority, room);
      return authority;
    } catch (error) {
      await authority?.close();
      this.log(`The room ${quote(room)} could not be opened.`, error);
      const code = error instanceof ContentError ? JOIN_ERRORS.badRoom : JOIN_ERRORS.unavailable;
      throw joinError(code, "The room could not be opened. The server's log says why.");
    }
  }

  async close(room: string, authority: Authority): Promise<void> {
    const closing = authority.close();
    this.closing.set(room, closing);
    await closing;
    if (this.closing.get(room) === closing) this.closing.delete(room);
  }

  /** Resolves when no room is still writing its last snapshot. */
  async settled(): Promise<void> {
    await Promise.all(this.closing.values());
  }

  private log(message: string, error: unknown): void {
    (this.options.logger ?? consoleLogger).write({ level: 'error', message, error });
  }
}
