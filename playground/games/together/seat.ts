import type { PendingStore } from 'groundplan/net';
import { readPreference, writePreference } from '../../shell/preferences.js';

/** After a reload, the old page may hold its seat a moment longer. */
const WAIT_MILLISECONDS = 1500;
const TAB_KEY = 'groundplan-playground/seat';

/** Who a tab is in a room, as `joinRoom` takes it. */
export interface Seat {
  /** The secret that makes it the same guest each time. */
  readonly token: string;
  readonly pendingStore?: PendingStore;
}

function randomWord(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}

function addressOf(room: string): URL {
  const address = new URL(location.href);
  address.searchParams.set('room', room);
  return address;
}

export function addressOfNewRoom(): URL {
  return addressOf(randomWord(4));
}

/** The room in the page's address, or else the last one visited, or a new one. The address is then its invitation. */
export function roomOfPage(): string {
  const room = new URLSearchParams(location.search).get('room') || readPreference('room') || randomWord(4);
  writePreference('room', room);
  history.replaceState(null, '', addressOf(room));
  return room;
}

/** Takes a Web Lock until the page goes, and says whether it could. */
function hold(name: string, options: LockOptions): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const keep = (lock: Lock | null): Promise<never> | undefined => {
      resolve(lock !== null);
      return lock ? new Promise(() => undefined) : undefined;
    };
    navigator.locks.request(name, options, keep).catch((error) => {
      if (options.signal?.aborted) resolve(false);
      else reject(error);
    });
  });
}

/** The seat that this tab had before it reloaded, or else the first that no other tab is in. */
async function findFreeSeat(prefix: string): Promise<string> {
  const last = sessionStorage.getItem(TAB_KEY);
  if (last?.startsWith(prefix) && (await hold(last, { signal: AbortSignal.timeout(WAIT_MILLISECONDS) })))
    return last;
  for (let number = 1; ; number++) {
    if (await hold(`${prefix}${number}`, { ifAvailable: true })) return `${prefix}${number}`;
  }
}

function seatIn(storage: Storage, key: string): Seat {
  const token = storage.getItem(key) ?? randomWord(16);
  storage.setItem(key, token);
  return { token, pendingStore: { storage, key: `${key}/pending` } };
}

/**
 * A browser has numbered seats in each room, and each open tab sits in one. So a second tab is another guest, and a
 * tab that is opened after one was closed is that guest again, with its waiting orders.
 */
export async function takeSeat(room: string): Promise<Seat> {
  const prefix = `${TAB_KEY}/${encodeURIComponent(room)}/`;
  try {
    // Plain HTTP, apart from localhost, has no locks. A seat then lasts as long as its tab.
    if (!navigator.locks) return seatIn(sessionStorage, prefix);
    const key = await findFreeSeat(prefix);
    sessionStorage.setItem(TAB_KEY, key);
    return seatIn(localStorage, key);
  } catch {
    // Storage is blocked, so this guest lasts as long as the page.
    return { token: randomWord(16) };
  }
}
