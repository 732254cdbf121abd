import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorld, HOST } from 'groundplan';
import { formatTime, type Job, percentile, type Result, race, ratio, type Suite } from './harness.js';
import { Backlog, joinGame, joinRelay, type Player } from './multiplayer-clients.js';
import { catalog, mapWith, placeAt, type ServerKind, STANDING } from './multiplayer-game.js';

/** How hard to press a room. Each client sends ten commands a second. */
interface Load {
  readonly clients: number;
  readonly seconds: number;
}

interface Measurement {
  /** Microseconds. */
  readonly cpu: number;
  readonly clientsCpu: number;
  readonly latencies: readonly number[];
  readonly accepted: number;
  readonly hashes: number;
}

const PERIOD = 100;

/** Latency counts from when a command was due, so clients that fall behind cannot flatter it. */
async function play(
  players: readonly Player[],
  seconds: number,
): Promise<Pick<Measurement, 'accepted' | 'latencies'>> {
  const latencies: number[] = [];
  const answers: Promise<boolean>[] = [];
  const started = performance.now();
  for (let turn = 0; turn < (players.length * seconds * 1000) / PERIOD; turn++) {
    const due = started + (turn * PERIOD) / players.length;
    while (due > performance.now()) await sleep(due - performance.now());
    const answer = (players[turn % players.length] as Player).send(placeAt(STANDING + turn));
    answers.push(answer.finally(() => latencies.push((performance.now() - due) * 1000)));
  }
  const accepted = (await Promise.all(answers)).filter(Boolean).length;
  return { accepted, latencies };
}

async function countHashes(players: readonly Player[]): Promise<number> {
  const count = (): number => new Set(players.map((player) => player.hash())).size;
  for (let wait = 0; wait < 50 && count() > 1; wait++) await sleep(100);
  return count();
}

async function measure(kind: ServerKind, { clients, seconds }: Load): Promise<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'groundplan-bench-'));
  const server = fork(new URL('./multiplayer-server.ts', import.meta.url), [kind, folder], {});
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
  const backlog = new Backlog();
  try {
    const url = await answer<string>();
    while (players.length < clients)
      players.push(await (kind === 'groundplan' ? joinGame : joinRelay)(url, backlog));
    const before = await cpuTime();
    const ownBefore = process.cpuUsage();
    const played = await play(players, seconds);
    const cpu = (await cpuTime()) - before;
    await backlog.drained;
    const { user, system } = process.cpuUsage(ownBefore);
    return { ...played, cpu, clientsCpu: user + system, hashes: await countHashes(players) };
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
    {
      what: 'CPU of a replica for each command',
      value: game.clientsCpu / sent / load.clients,
      unit: 'µs',
      detail: `all replicas together: ${formatTime(game.clientsCpu)} in ${load.seconds} s`,
    },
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
