// How long a quiet player waits while another sends the dearest commands that the limits allow, as fast as it may.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { type Command, createWorld } from 'groundplan';
import { createReplica } from 'groundplan/net';
import { ATTACKS, game, setUp } from './fairness-game.js';
import { percentile, type Result, ratio, type Suite, timeOnce } from './harness.js';

const SECONDS = 12;
const PERIOD = 50;

type Send = (command: Command) => Promise<string>;

/** A client that keeps no world, so that only the server is measured. Sending gives the verdict's first code. */
async function connect(url: string, token: string): Promise<{ send: Send; leave: () => Promise<unknown> }> {
  const replica = createReplica(game);
  const hello = await new Promise<string>((send) => replica.connect({ send, close() {} }));
  replica.close();
  const room = await new Client(url).joinOrCreate('groundplan', { room: 'bench', token });
  const say = (message: object): void => room.sendBytes('gp', Buffer.from(JSON.stringify(message)));
  const waiting = new Map<number, (code: string) => void>();
  let [number, settled] = [0, 0];
  room.onMessage('gp', (bytes: Uint8Array) => {
    if (!Buffer.from(bytes.subarray(0, 20)).toString().includes('outcomes')) return;
    for (const outcome of JSON.parse(Buffer.from(bytes).toString()).outcomes) {
      settled = outcome.number;
      waiting.get(outcome.number)?.(outcome.issues[0]?.code ?? 'ok');
    }
  });
  say({ ...JSON.parse(hello), wantsSave: false });
  const send: Send = (command) => {
    say({ type: 'command', number: ++number, settled, command });
    return new Promise((resolve) => waiting.set(number, resolve));
  };
  return { send, leave: () => room.leave() };
}

/** Microseconds from when each command was due. */
async function latencies(send: Send, seconds: number): Promise<number[]> {
  const answers: Promise<number>[] = [];
  const started = performance.now();
  for (let due = started; due < started + seconds * 1000; due += PERIOD) {
    await sleep(Math.max(0, due - performance.now()));
    answers.push(send({ type: 'batch', commands: [] }).then(() => (performance.now() - due) * 1000));
  }
  return Promise.all(answers);
}

/** Keeps two commands on their way, and stays under the rate of characters that would end the connection. */
async function press(send: Send, commands: readonly Command[], until: number): Promise<void> {
  let previous: Promise<unknown> = Promise.resolve();
  for (let sent = 0; performance.now() < until; sent++) {
    const command = commands[sent % commands.length] as Command;
    const answer = send(command);
    await Promise.all([previous, sleep(JSON.stringify(command).length / 2000)]);
    previous = answer;
  }
  await previous;
}

/** The dearest of the commands on a fresh world, with the hash and the save that a room may take after it. */
function timeAlone(commands: readonly Command[]): number {
  const world = createWorld({ ...game, players: { red: {} } });
  for (const command of setUp) world.execute('red', command);
  world.hash();
  const run = (command: Command): unknown =>
    world.execute('red', command).ok && [world.hash(), JSON.stringify(world.save())];
  return Math.max(...commands.map((command) => timeOnce(() => run(command))));
}

async function measure(name: string, commands: readonly Command[]): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), 'groundplan-bench-'));
  const server = fork(new URL('./fairness-server.ts', import.meta.url), [folder]);
  try {
    server.on('message', (message) => typeof message === 'string' && server.emit('url', message));
    const [url] = (await once(server, 'url')) as [string];
    const [loud, quiet] = [await connect(url, 'loud'), await connect(url, 'quiet')];
    for (const command of setUp) await loud.send(command);
    const alone = percentile(await latencies(quiet.send, SECONDS / 3), 0.99);
    const pressing = press(loud.send, commands, performance.now() + SECONDS * 1000);
    const pressed = percentile(await latencies(quiet.send, SECONDS), 0.99);
    await pressing;
    await Promise.all([loud.leave(), quiet.leave()]);
    return [
      ratio(`Beside ${name}: 99th percentile latency, against a quiet room`, pressed, alone),
      ratio('The same, against one such command and a quiet wait', pressed, timeAlone(commands) + alone, {
        atMost: 1,
      }),
    ];
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}

export const run: Suite = async () => {
  const results: Result[] = [];
  for (const [name, commands] of Object.entries(ATTACKS)) results.push(...(await measure(name, commands)));
  return results;
};
