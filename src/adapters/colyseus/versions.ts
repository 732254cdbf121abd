// What a room must do differently on Colyseus 0.16 and on later versions. The source is typed against 0.16.
import type { IncomingHttpHeaders } from 'node:http';
import type * as Colyseus from '@colyseus/core';
import { JOIN_ERRORS, JOIN_STATUSES } from './wire.js';

export type Version = '0.16' | '0.17' | '0.18';

/** From 0.17, a listing is plain data, which the driver stores. */
interface Driver {
  persist(listing: unknown): unknown;
  remove(roomId: string): unknown;
}

/** The kind of message that 0.16 dropped. */
const ROOM_DATA_SCHEMA = 16;

export function isTooOld({ getMessageBytes }: typeof Colyseus): boolean {
  return !getMessageBytes || ROOM_DATA_SCHEMA in getMessageBytes;
}

export function isColyseus16(colyseus: typeof Colyseus): boolean {
  return !('defineServer' in colyseus);
}

/** The line of releases that is installed. A later one counts as the last. */
export function versionOf(colyseus: typeof Colyseus): Version {
  if (isColyseus16(colyseus)) return '0.16';
  return 'ROOM_REQUEST' in colyseus.Protocol ? '0.18' : '0.17';
}

/** From 0.17, headers come as a fetch `Headers`. */
export function plainHeaders(headers: IncomingHttpHeaders | Headers): IncomingHttpHeaders {
  return headers instanceof Headers ? Object.fromEntries(headers) : headers;
}

/** From 0.17, the code of an error in matchmaking is sent as the HTTP status, so it has to be one. */
export async function withJoinStatus<Result>(
  colyseus: typeof Colyseus,
  work: Promise<Result>,
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (isColyseus16(colyseus)) throw error;
    const { code, message } = error as Error & { code?: unknown };
    const reasons = ['forbidden', 'badRoom'] as const;
    const reason = reasons.find((name) => JOIN_ERRORS[name] === code) ?? 'unavailable';
    throw Object.assign(new Error(message), { code: JOIN_STATUSES[reason] });
  }
}

/** Writes a room's entry in the matchmaker's list again. */
export async function relist(colyseus: typeof Colyseus, room: Colyseus.Room): Promise<void> {
  if (isColyseus16(colyseus)) await room.listing.save();
  else await (colyseus.matchMaker.driver as unknown as Driver).persist(Reflect.get(room, '_listing'));
}

/** Takes an entry that `matchMaker.query` gave off the list. */
export async function unlist(colyseus: typeof Colyseus, listing: Colyseus.IRoomCache): Promise<void> {
  if (isColyseus16(colyseus)) await (listing as Colyseus.RoomCache).remove();
  else await (colyseus.matchMaker.driver as unknown as Driver).remove(listing.roomId);
}
