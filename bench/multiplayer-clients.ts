import { setImmediate as nextTurn } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import type { Command } from 'groundplan';
import { createReplica } from 'groundplan/net';
import { catalog } from './multiplayer-game.js';

export interface Player {
  /** Resolves with whether the command was accepted, as soon as the answer reaches the client. */
  send(command: Command): Promise<boolean>;
  hash(): string | undefined;
  close(): Promise<unknown>;
}

/**
 * Fifty replicas in one process do fifty machines' work. They apply their messages from this queue, a
 * millisecond at a time, so that the work delays neither the sending nor the arrival times.
 */
export class Backlog {
  /** Resolves when the queue is empty. */
  drained: Promise<void> | undefined;
  private jobs: (() => void)[] = [];

  add(job: () => void): void {
    this.jobs.push(job);
    this.drained ??= this.drain();
  }

  private async drain(): Promise<void> {
    let sliceEnd = 0;
    while (this.jobs.length > 0) {
      for (const job of this.jobs.splice(0)) {
        if (performance.now() >= sliceEnd) {
          await nextTurn();
          sliceEnd = performance.now() + 1;
        }
        job();
      }
    }
    this.drained = undefined;
  }
}

/** A whole replica, on a link that notes each answer before the backlog gets to it. */
export async function joinGame(url: string, backlog: Backlog): Promise<Player> {
  const room = await new Client(url).joinOrCreate('groundplan', {
    room: 'bench',
    token: crypto.randomUUID(),
  });
  const replica = createReplica({ catalog });
  const waiting: ((ok: boolean) => void)[] = [];
  const decoder = new TextDecoder();
  const connection = replica.connect({ send: (text) => room.sendBytes('gp', Buffer.from(text)), close() {} });
  room.onMessage('gp', (bytes: Uint8Array) => {
    const text = decoder.decode(bytes);
    if (text.startsWith('{"type":"outcomes"'))
      for (const { ok } of JSON.parse(text).outcomes) waiting.shift()?.(ok);
    backlog.add(() => connection.receive(text));
  });
  await replica.ready;
  return {
    async send(command) {
      return replica.execute(replica.player, command).ok && new Promise((resolve) => waiting.push(resolve));
    },
    hash: () => replica.hash(),
    close() {
      replica.close();
      return room.leave();
    },
  };
}

/** Sends what a replica would, and waits for it to come back. */
export async function joinRelay(url: string): Promise<Player> {
  const room = await new Client(url).joinOrCreate('relay');
  const waiting = new Map<string, (ok: boolean) => void>();
  const decoder = new TextDecoder();
  let number = 0;
  room.onMessage('gp', (bytes: Uint8Array) => {
    for (const text of decoder.decode(bytes).split('\n')) {
      waiting.get(text)?.(true);
      waiting.delete(text);
    }
  });
  return {
    send(command) {
      const text = JSON.stringify({ type: 'command', number: ++number, settled: number - 1, command });
      room.sendBytes('gp', Buffer.from(text));
      return new Promise((resolve) => waiting.set(text, resolve));
    },
    hash: () => undefined,
    close: () => room.leave(),
  };
}
