import { type Authority, createReplica, type Replica, type RoomStorage } from 'groundplan/net';
import { vi } from 'vitest';
import { catalog } from './game.js';

/** The delays after which copies of a message arrive. With none, it is lost. */
export type Weather = (message: string) => number[];

const calm: Weather = () => [1];

export function pass(milliseconds = 100) {
  return vi.advanceTimersByTimeAsync(milliseconds);
}

/** Joins a replica to an authority under fake timers. Gives the function that cuts the line. */
export function wire(authority: Authority, replica: Replica, player: string, weather = calm) {
  const carry = (receive: (text: string) => void) => (text: string) => {
    for (const delay of weather(text)) setTimeout(() => receive(text), delay);
  };
  const down = carry((text) => client.receive(text));
  const up = carry((text) => server.receive(text));
  const server = authority.connect(player, { send: down, close: () => setTimeout(() => client.close(), 5) });
  const client = replica.connect({ send: up, close: () => setTimeout(() => server.close(), 5) });
  return () => {
    client.close();
    server.close();
  };
}

export async function join(authority: Authority, player: string, options = {}, weather = calm) {
  const replica = createReplica({ catalog, ...options });
  wire(authority, replica, player, weather);
  await pass();
  return replica;
}

export function heard(replica: Replica, ...types: string[]) {
  const events = [];
  for (const type of types) replica.on(type as never, (event) => events.push(event));
  return events;
}

/** Records that outlive the authorities that use them. Opening it again is a crash for the one before. */
export class Disk {
  records: string[] = [];
  writes = 0;
  delay = 0;
  private generation = 0;

  open(): RoomStorage {
    const own = ++this.generation;
    const write = async (change: () => void) => {
      const wait = () => this.delay > 0 && new Promise((resolve) => setTimeout(resolve, this.delay / 2));
      await wait();
      if (own === this.generation) change();
      this.writes++;
      await wait();
      if (own !== this.generation) throw new Error('crashed');
    };
    return {
      read: async () => [...this.records],
      append: (record) => write(() => this.records.push(record)),
      replace: (record) => write(() => this.records.splice(0, Infinity, record)),
      close: async () => undefined,
    };
  }
}
