import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRedisStore } from 'groundplan/colyseus';
import { joinRoom } from 'groundplan/colyseus/client';
import type { Replica, Verdict } from 'groundplan/net';
import { Redis } from 'ioredis';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { catalog, place } from '../net/game.js';
import { end, freePort, Processes } from '../net/processes.js';

const PATIENT = { timeout: 90_000 };
const WOOD = 1_000_000;
const processes = new Processes();
let folder: string;
let redisUrl: string;
let redis: Redis;
let redisProcess: ChildProcess;

/** With the settings under which the manual promises that a crash of Redis loses nothing. */
async function startRedis() {
  const place = ['--port', new URL(redisUrl).port, '--bind', '127.0.0.1', '--dir', folder];
  const durability = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'always'];
  const started = await processes.start('redis-server', [...place, ...durability], /Ready to accept/i);
  redisProcess = started.child;
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'groundplan-cluster-'));
  redisUrl = `redis://127.0.0.1:${await freePort()}`;
  await startRedis();
  // One test takes Redis away on purpose.
  redis = new Redis(redisUrl).on('error', () => undefined);
});

afterEach(async () => {
  redis?.disconnect();
  await processes.endAll();
  rmSync(folder, { recursive: true });
});

async function startTwoServers() {
  const options = ['--redis', redisUrl, '--port', '0', '--give', `wood=${WOOD}`];
  return [await processes.serve(folder, options), await processes.serve(folder, options)];
}

async function enter(url: string[], room: string) {
  const replica = await joinRoom({ url, room, catalog, patience: 120_000 });
  onTestFinished(() => replica.close());
  return replica;
}

/** The address of each process that Colyseus lists the room on. */
async function homesOf(room: string) {
  const listings = (await redis.hvals('roomcaches')).map((text) => JSON.parse(text));
  return listings
    .filter((listing) => (listing.metadata ?? listing).room === room)
    .map(({ publicAddress }) => `ws://${publicAddress}`);
}

/** Places walls in rows of its own, a few at a time, until it is stopped. */
function keepBuilding(replica: Replica, firstRow: number) {
  const verdicts: Verdict[] = [];
  let sent = 0;
  let isStopped = false;
  const lanes = Array.from({ length: 4 }, async () => {
    while (!isStopped && sent < 2500) {
      const at = sent++;
      verdicts.push(await replica.send(place(at % 100, firstRow + Math.floor(at / 100))));
      await sleep(50);
    }
  });
  async function stop() {
    isStopped = true;
    await Promise.all(lanes);
  }
  return { replica, verdicts, stop };
}

async function expectEveryBuilding(builders: ReturnType<typeof keepBuilding>[], witness: Replica) {
  for (const { replica, verdicts } of builders) {
    // A command that ran twice would have found its own wall in the way.
    expect(verdicts.filter(({ ok }) => !ok)).toEqual([]);
    for (const { command, placed } of verdicts) {
      expect(witness.building(placed[0])).toMatchObject({ at: command.at, owner: replica.player });
    }
    expect(witness.resources(replica.player).wood).toBe(WOOD - 10 * verdicts.length);
    await expect.poll(() => replica.hash() === witness.hash(), PATIENT).toBe(true);
  }
  expect(witness.buildings()).toHaveLength(builders.flatMap(({ verdicts }) => verdicts).length);
}

test.each([
  ['killed', 'SIGKILL'],
  ['frozen, and wakes after its room has moved', 'SIGSTOP'],
] as const)(
  'every acknowledged building is there after a server is %s',
  { timeout: 300_000 },
  async (_, signal) => {
    const servers = await startTwoServers();
    const urls = servers.map(({ url }) => url);
    const options = [urls, urls.toReversed(), urls];
    const replicas = await Promise.all(options.map((url) => enter(url, 'camp')));
    const builders = replicas.map((replica, at) => keepBuilding(replica, at * 25));
    const fewest = () => Math.min(...builders.map(({ verdicts }) => verdicts.length));
    await expect.poll(fewest, PATIENT).toBeGreaterThan(30);

    await expect.poll(() => homesOf('camp'), PATIENT).toHaveLength(1);
    const [home] = await homesOf('camp');
    const victim = servers.find(({ url }) => url === home);
    const survivor = servers.find(({ url }) => url !== home);
    victim.child.kill(signal);
    const before = fewest();
    if (signal === 'SIGSTOP') {
      await enter([survivor.url], 'camp');
      victim.child.kill('SIGCONT');
    }
    await expect.poll(fewest, PATIENT).toBeGreaterThan(before + 30);
    await Promise.all(builders.map(({ stop }) => stop()));

    await expect.poll(() => homesOf('camp'), PATIENT).toEqual([survivor.url]);
    await expectEveryBuilding(builders, await enter([survivor.url], 'camp'));
  },
);

test.each([
  ['a moment', 1000],
  ['longer than a write may take', 12_000],
])(
  'nothing is acknowledged while Redis is down for %s, and nothing is lost',
  { timeout: 300_000 },
  async (_, outage) => {
    const servers = await startTwoServers();
    const urls = servers.map(({ url }) => url);
    const replicas = await Promise.all([urls, urls.toReversed()].map((url) => enter(url, 'camp')));
    const builders = replicas.map((replica, at) => keepBuilding(replica, at * 25));
    const fewest = () => Math.min(...builders.map(({ verdicts }) => verdicts.length));
    await expect.poll(fewest, PATIENT).toBeGreaterThan(30);

    await end(redisProcess, 'SIGKILL');
    const duringOutage = replicas[0].send(place(0, 99, 'stone'));
    expect(await Promise.race([duringOutage, sleep(outage, 'unanswered')])).toBe('unanswered');
    const before = fewest();
    await startRedis();
    const { ok, placed } = await duringOutage;
    expect(ok).toBe(true);
    await replicas[0].send({ type: 'demolish', id: placed[0] });
    await expect.poll(fewest, PATIENT).toBeGreaterThan(before + 30);
    await Promise.all(builders.map(({ stop }) => stop()));

    await expectEveryBuilding(builders, await enter(urls, 'camp'));
    expect(servers.map(({ child }) => child.exitCode)).toEqual([null, null]);
  },
);

test('rooms spread over the processes, and one that stops cleanly hands its rooms on', async () => {
  const servers = await startTwoServers();
  const urls = servers.map(({ url }) => url);
  const rooms = new Map<string, Replica>();
  for (let count = 0; rooms.size < 2 && count < 30; count++) {
    const replica = await enter(urls, `room ${count}`);
    await replica.send(place(0, 0));
    const [home] = await homesOf(`room ${count}`);
    if (home) rooms.set(home, replica);
    // A process tells the others its number of rooms about once a second, so one burst may all go to one.
    await new Promise((resolve) => setTimeout(resolve, 400));
  }
  expect([...rooms.keys()].sort()).toEqual(urls.toSorted());
  expect(await end(servers[0].child, 'SIGTERM')).toBe(0);
  expect(await rooms.get(urls[0]).send(place(2, 0))).toMatchObject({ ok: true, placed: [2] });
});

test('only one process has a room, and one that has lost it cannot write', async () => {
  const slow = await createRedisStore(redisUrl, { lease: 60_000 });
  const quick = await createRedisStore(redisUrl, { lease: 400 });
  onTestFinished(() => [slow, quick].map((store) => store.close()));
  const first = await slow.open('a b', () => undefined);
  await first.replace('one');
  await first.append('two');
  await expect(quick.open('a b', () => undefined)).rejects.toThrow('Another process has the room open');

  await redis.del('groundplan:{a%20b}:lease');
  const onLost = vi.fn();
  const second = await quick.open('a b', onLost);
  await expect(first.append('late')).rejects.toThrow('Another process has the room now');
  await expect(first.replace('late')).rejects.toThrow('Another process has the room now');
  await first.close();
  expect(await second.read()).toEqual(['one', 'two']);
  await second.append('three');

  await redis.flushall();
  await expect.poll(() => onLost.mock.calls.length).toBe(1);
  await second.close();
});

test('a Redis that cannot be reached is reported at once', async () => {
  await expect(createRedisStore(`redis://127.0.0.1:${await freePort()}`)).rejects.toThrow(
    /cannot be reached.*REFUSED/,
  );
});
