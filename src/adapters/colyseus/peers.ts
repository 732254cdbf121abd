// Loads the server's optional packages. Each `await import` stands in a `try` of its own, as that is how
// bundlers know that a package may be missing.
import type * as Colyseus from '@colyseus/core';
import type * as Driver from '@colyseus/redis-driver';
import type * as Presence from '@colyseus/redis-presence';
import type * as Transport from '@colyseus/ws-transport';
import type * as IoRedis from 'ioredis';
import { isTooOld, type Version, versionOf } from './versions.js';

/** The first Node that Colyseus 0.17 and 0.18 support. */
const NODE_FOR_COLYSEUS_18 = 22;

/** Turns the error of a missing package into one that says what to install. */
function explain(cause: unknown, job: string, packages: string): unknown {
  const code = (cause as { code?: unknown } | undefined)?.code;
  if (code !== 'ERR_MODULE_NOT_FOUND' && code !== 'MODULE_NOT_FOUND') return cause;
  return new Error(`${job} needs packages that are not installed. Run: npm install ${packages}`, { cause });
}

function serverPackages(version: Version): string {
  const others = { '0.16': 'schema@3', '0.17': 'schema@4 express', '0.18': 'schema@5 express' }[version];
  return `@colyseus/core@${version} @colyseus/ws-transport@${version} @colyseus/${others}`;
}

export async function loadColyseus(): Promise<typeof Colyseus> {
  const isOldNode = Number.parseInt(process.versions.node, 10) < NODE_FOR_COLYSEUS_18;
  const packages = serverPackages(isOldNode ? '0.16' : '0.18');
  let colyseus: typeof Colyseus;
  try {
    colyseus = await import('@colyseus/core');
  } catch (error) {
    throw explain(error, 'A room server', packages);
  }
  if (isTooOld(colyseus)) {
    throw new Error(`Rooms need Colyseus 0.16 to 0.18. Run: npm install ${packages}`);
  }
  return colyseus;
}

export async function loadTransport(colyseus: typeof Colyseus): Promise<typeof Transport> {
  try {
    return await import('@colyseus/ws-transport');
  } catch (error) {
    throw explain(error, 'A room server', serverPackages(versionOf(colyseus)));
  }
}

export async function loadIoRedis(): Promise<typeof IoRedis> {
  try {
    return await import('ioredis');
  } catch (error) {
    throw explain(error, 'The Redis store', 'ioredis');
  }
}

export async function loadClusterPackages(
  colyseus: typeof Colyseus,
): Promise<[typeof Presence, typeof Driver, typeof IoRedis]> {
  try {
    return [
      await import('@colyseus/redis-presence'),
      await import('@colyseus/redis-driver'),
      await import('ioredis'),
    ];
  } catch (error) {
    const version = versionOf(colyseus);
    const packages = `@colyseus/redis-presence@${version} @colyseus/redis-driver@${version} ioredis`;
    throw explain(error, 'A cluster', packages);
  }
}
