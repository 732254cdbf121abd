// Colyseus 0.16 has the client `colyseus.js`, and later versions have `@colyseus/sdk`. Neither can enter the
// other's rooms. Either can ask for a seat, though, and the answer shows which of them the server needs.
/// <reference path="./sdk.d.ts" />
import type { Client, Room, SeatReservation } from 'colyseus.js';
import { ConnectionError } from '../../net/link.js';
import type { JoinRequest } from './wire.js';

/** Enters a room on one server. */
export type Join = (roomType: string, request: JoinRequest) => Promise<Room>;

type Library = { readonly Client: typeof Client };

/** A seat, or a refusal from Colyseus 0.16 that `@colyseus/sdk` has taken for one. */
type Answer = SeatReservation & { readonly error?: string; readonly code?: number };

/** Each `await import` stands in a `try`, as that is how bundlers know that a package may be missing. */
async function loadLibraries(): Promise<{ old?: Library; sdk?: Library; failures: unknown[] }> {
  const failures: unknown[] = [];
  let old: Library | undefined;
  let sdk: Library | undefined;
  try {
    old = await import('colyseus.js');
  } catch (error) {
    failures.push(error);
  }
  try {
    sdk = await import('@colyseus/sdk');
  } catch (error) {
    failures.push(error);
  }
  // Some bundlers put an empty module in the place of a missing one.
  return { old: old?.Client && old, sdk: sdk?.Client && sdk, failures };
}

function lacksLibrary(isOldServer: boolean): ConnectionError {
  const message = isOldServer
    ? 'The server runs Colyseus 0.16, which needs another client. Run: npm install colyseus.js@0.16'
    : 'The server runs Colyseus 0.17 or later, which needs another client. Run: npm install @colyseus/sdk';
  return new ConnectionError('different-version', message);
}

/** Gives a way into each server, through whichever client libraries are installed. */
export async function loadJoins(urls: readonly string[]): Promise<Join[]> {
  const { old, sdk, failures } = await loadLibraries();
  const either = old ?? sdk;
  if (!either) {
    const advice = 'Run: npm install @colyseus/sdk (or colyseus.js@0.16, for a Colyseus 0.16 server)';
    throw new Error(`Joining a room needs a package that is not installed. ${advice}`, {
      cause: new AggregateError(failures),
    });
  }

  async function takeSeat(url: string, answer: Answer): Promise<Room> {
    if (answer.error) throw Object.assign(new Error(answer.error), { code: answer.code });
    const isOldServer = 'room' in answer;
    const library = isOldServer ? old : sdk;
    if (!library) throw lacksLibrary(isOldServer);
    const room = await new library.Client(url).consumeSeatReservation(answer);
    // The replica reconnects by itself, and a seat is never kept for the library's own attempts.
    const { reconnection } = room as { reconnection?: object };
    if (reconnection) Object.assign(reconnection, { enabled: false, maxRetries: 0 });
    return room;
  }

  return urls.map((url) => {
    const client = new either.Client(url);
    client.consumeSeatReservation = (answer) => takeSeat(url, answer);
    return (roomType, request) => client.joinOrCreate(roomType, request);
  });
}
