import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { type Command, createWorld, HOST } from 'groundplan';
import { joinRoom } from 'groundplan/colyseus/client';
import { formatTime, type Job, percentile, type Result, race, ratio, type Suite } from './harness.js';
import { catalog, mapWith, placeAt, type ServerKind, STANDING } from './multiplayer-game.js';

/** How hard to press a room. Each client sends ten commands a second. */
interface Load {
  readonly clients: number;
  readonly seconds: number;
}

interface Player {
  /** Resolves with whether the command was accepted, once the sender sees it. */
  send(command: Command): Promise<boolean>;
  hash(): string | undefined;
  close(): unknown;
}

interface Measurement {
  /** Microseconds. */
  readonly cpu: number;
  readonly latencies: readonly number[];
  readonly accepted: number;
  readonly hashes: number;
}

const PERIOD = 100;

async function joinGame(url: string): Promise<Player> {
  const replica = await joinRoom({ url, room: 'bench', catalog });
  return {
    send: async (command) => (await replica.send(command)).ok,
    hash: () => replica.hash(),
    close: () => replica.close(),
  };
}

/** Sends what a replica would, and waits for it to come back. */
async function joinRelay(url: string): Promise<Player> {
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

/** Latency counts from when a command was due, so clients that fall behind cannot flatter it. */
async function play(
  players: readonly Player[],
  seconds: number,
): Promise<Omit<Measurement, 'cpu' | 'hashes'>> {
  const latencies: number[] = [];
  const answers: Promise<boolean>[] = [];
  const started = performance.now();
  for (let turn = 0; turn < (players.length * seconds * 1000) / PERIOD; turn++) {
    const due = started + (turn * PERIOD) / players.length;
    while (due > performance.now()) await sleep(due - performance.now());
    const answer = (players[turn % players.length] as Player).send(placeAt(STANDING + turn));
    answers.push(answer.finally(() => latencies.push((performance.now() - due) * 1000)));
  }
  return { accepted: (await Promise.all(answers)).filter(Boolean).length, latencies };
}

async function countHashes(players: readonly Player[]): Promise<number> {
  const count = (): number => new Set(players.map((player) => player.hash())).size;
  for (let wait = 0; wait < 50 && count() > 1; wait++) await sleep(100);
  return count();
}

async function measure(kind: ServerKind, { clients, seconds }: Load): Promise<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'groundplan-bench-'));
  const server = fork(new URL('./multiplayer-server.ts', import.meta.url), [kind, folder], {
    execArgv: ['--import', 'tsx'],
  });
  const exited = once(server, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`The ${kind} server ended.`)));
  // Colyseus's monitoring sends objects of its own down the same channel.
  server.on('message', (message) => typeof message === 'object' || server.emit('answer', message));
  const answer = async <T>(): Promise<T> => (await Promise.race([once(server, 'answer'), died]))[0];
  const cpuTime = (): Promise<number> => {
    server.send('cpu');
    return answer();
  };
  const players: Player[] = [];
  try {
    const url = await answer<string>();
    while (players.length < clients) players.push(await (kind === 'groundplan' ? joinGame : joinRelay)(url));
    const before = await cpuTime();
    const played = await play(players, seconds);
    return { ...played, cpu: (await cpuTime()) - before, hashes: await countHashes(players) };
  } finally {
    await Promise.all(players.map((player) => player.close()));
    server.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  }
}

function latencyOf(kind: ServerKind, { latencies }: Measurement): Result {
  const shares = [0.95, 0.99].map((share) => `p${share * 100} ${formatTime(percentile(latencies, share))}`);
  const value = percentile(latencies, 0.5) / 1000;
  return { what: `Median latency, ${kind}`, value, unit: 'ms', detail: shares.join(', ') };
}

/** The room beside two relays. Every client runs in this process, and each server in one of its own. */
export async function measureRooms(load: Load): Promise<Result[]> {
  const game = await measure('groundplan', load);
  const relay = await measure('relay', load);
  const batching = await measure('batching relay', load);
  const sent = game.latencies.length;
  return [
    { what: `Different hashes among ${load.clients} replicas`, value: game.hashes, unit: '', atMost: 1 },
    { what: 'Commands not accepted', value: sent - game.accepted, unit: '', atMost: 0, detail: `of ${sent}` },
    ratio('Server CPU against a relay', game.cpu, relay.cpu, { atMost: 2 }),
    ratio('Server CPU against a relay that batches as the room does', game.cpu, batching.cpu),
    latencyOf('groundplan', game),
    latencyOf('relay', relay),
    latencyOf('batching relay', batching),
  ];
}

/** A change to some buildings, and then the hash. */
function changeAndHash(standing: number, changed: number): Job {
  const world = createWorld({ catalog, map: mapWith(standing) });
  world.hash();
  return (call) => {
    for (let id = 1; id <= changed; id++) world.execute(HOST, { type: 'set-data', id, data: call });
    return world.hash();
  };
}

export function measureHash(): Result[] {
  const jobs = {
    small: changeAndHash(1000, 1),
    large: changeAndHash(100_000, 1),
    many: changeAndHash(1000, 100),
  };
  const { small, large, many } = race(jobs, 50);
  return [
    ratio('One change and the hash, 100,000 buildings against 1,000', large, small, { atMost: 2 }),
    ratio('100 changes and the hash against one', many, small),
  ];
}

export const run: Suite = async () => [
  ...measureHash(),
  ...(await measureRooms({ clients: 50, seconds: 30 })),
];
