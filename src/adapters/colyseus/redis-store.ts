import type { Redis } from 'ioredis';
import { randomKey } from '../../net/random-key.js';
import type { RoomStorage } from '../../net/storage.js';
import { loadIoRedis } from './peers.js';
import type { RoomStore } from './store.js';

/** How to keep rooms in Redis. */
export interface RedisStoreOptions {
  /** What every key starts with. The default is `groundplan`. */
  readonly prefix?: string;
  /** The milliseconds for which a process that has died keeps its rooms from the others. The default is 5,000. */
  readonly lease?: number;
}

/** A store that several processes share. */
export interface RedisStore extends RoomStore {
  /** Disconnects. Close the rooms first. */
  close(): void;
}

const USUAL_LEASE = 5000;
const COMMAND_TIMEOUT = 10_000;

// The keys are the owner, its lease and the records; the first argument is the caller's token. The lease only
// says when a room may be taken over. Writes check the owner, so a stalled process cannot write after that.
// Each script may safely run twice, since the client repeats it after a broken connection.
const TAKE = `
if redis.call('exists', KEYS[2]) == 1 and redis.call('get', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('set', KEYS[1], ARGV[1])
redis.call('set', KEYS[2], 1, 'PX', ARGV[2])
return 1`;
const asOwner = (body: string): string =>
  `if redis.call('get', KEYS[1]) ~= ARGV[1] then return 0 end\n${body}\nreturn 1`;
const RENEW = asOwner(`redis.call('set', KEYS[2], 1, 'PX', ARGV[2])`);
const APPEND = asOwner(`
local missing = tonumber(ARGV[3]) - redis.call('llen', KEYS[3])
if missing == 1 then redis.call('rpush', KEYS[3], ARGV[2]) elseif missing ~= 0 then return 0 end`);
const REPLACE = asOwner(`redis.call('rpush', KEYS[3], ARGV[2])\nredis.call('ltrim', KEYS[3], -1, -1)`);
const RELEASE = asOwner(`redis.call('del', KEYS[1], KEYS[2])`);

type Keys = readonly [owner: string, lease: string, records: string];

async function openRoom(redis: Redis, keys: Keys, lease: number, onLost: () => void): Promise<RoomStorage> {
  const token = randomKey();
  const run = async (script: string, ...values: (string | number)[]): Promise<boolean> =>
    (await redis.eval(script, keys.length, ...keys, token, ...values)) === 1;
  const write = async (script: string, ...values: (string | number)[]): Promise<void> => {
    if (!(await run(script, ...values)))
      throw new Error('Another process has the room now, or Redis has lost it.');
  };
  if (!(await run(TAKE, lease))) throw new Error('Another process has the room open.');

  let count = 0;
  const renewal = setInterval(async () => {
    // An outage alone loses nothing. If it lasts, the next write fails.
    if (await run(RENEW, lease).catch(() => true)) return;
    clearInterval(renewal);
    onLost();
  }, lease / 4);
  return {
    async read() {
      const records = await redis.lrange(keys[2], 0, -1);
      count = records.length;
      return records;
    },
    append: (record) => write(APPEND, record, ++count),
    replace(record) {
      count = 1;
      return write(REPLACE, record);
    },
    async close() {
      clearInterval(renewal);
      await run(RELEASE);
    },
  };
}

/**
 * Connects to Redis, and keeps each room in a list there. A process holds a room by a lease, and cannot write to a
 * room that it has lost.
 *
 * An acknowledged command survives a crash of the process. For it to survive a crash of Redis, set `appendonly yes`
 * and `appendfsync always`. With `everysec` about a second can be lost, and with Redis's defaults, all since its last
 * snapshot. A failover can lose writes too. Set `maxmemory-policy noeviction`.
 */
export async function createRedisStore(url: string, options: RedisStoreOptions = {}): Promise<RedisStore> {
  const { prefix = 'groundplan', lease = USUAL_LEASE } = options;
  const { Redis: Client } = await loadIoRedis();
  const redis = new Client(url, { lazyConnect: true, commandTimeout: COMMAND_TIMEOUT });
  let trouble: Error | undefined;
  redis.on('error', (error) => {
    trouble = error;
  });
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new Error(`Redis cannot be reached: ${(trouble ?? (error as Error)).message}`, { cause: error });
  }
  const keysOf = (room: string): Keys => {
    const stem = `${prefix}:{${encodeURIComponent(room)}}`;
    return [`${stem}:owner`, `${stem}:lease`, `${stem}:records`];
  };
  return {
    open: (room, onLost) => openRoom(redis, keysOf(room), lease, onLost),
    isHeld: async (room) => (await redis.exists(keysOf(room)[1])) === 1,
    close: () => redis.disconnect(),
  };
}
