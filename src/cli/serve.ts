import { createFileStore } from '../adapters/colyseus/file-store.js';
import { USUAL_FOLDER } from '../adapters/colyseus/keeper.js';
import {
  type RoomServer,
  type RoomServerOptions,
  serveRooms,
  USUAL_PORT,
} from '../adapters/colyseus/server.js';
import { ContentError, quote } from '../content/faults.js';
import { unknownName } from '../content/suggest.js';
import type { Logger } from '../kernel/logger.js';
import type { Feature } from '../world/index.js';
import {
  CATALOG_HELP,
  CATALOG_OPTIONS,
  openCatalog,
  openMap,
  playersOn,
  requireCode,
  startWorld,
} from './game-input.js';
import { MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import { Failure, type Invocation, type Subcommand, UsageError } from './subcommand.js';
import { printError } from './terminal.js';

const logger: Logger = {
  level: 'error',
  write: ({ message, error }) => printError(error instanceof Error ? `${message} ${error.message}` : message),
};

export const subcommand: Subcommand = {
  help: `Usage: groundplan serve CATALOG MAP [OPTIONS]

Runs a room server. Anyone who can reach it may join any room, as a guest.

  --port NUMBER      The port; 0 takes any free one (default: ${USUAL_PORT})
  --host ADDRESS     Where to listen (default: 127.0.0.1, this machine only)
  --give RESOURCE=AMOUNT  What each new player starts with (repeatable)
  --speed NUMBER     Units of game time a second; 0 stops time (default: 1)
  --game-version TEXT  Refuse clients that give another version
  --data FOLDER      Where rooms are stored (default: ${USUAL_FOLDER})
  --redis URL        Store rooms in Redis instead, and share them with other processes
  --public-address HOST:PORT  With --redis, where clients reach this process
${CATALOG_HELP}
${MAP_HELP}`,
  options: {
    ...CATALOG_OPTIONS,
    ...MAP_OPTIONS,
    port: { type: 'string' },
    host: { type: 'string' },
    give: { type: 'string', multiple: true },
    speed: { type: 'string' },
    'game-version': { type: 'string' },
    data: { type: 'string' },
    redis: { type: 'string' },
    'public-address': { type: 'string' },
  },
  positionals: [2, 2],

  async run(invocation) {
    const [catalogFile, mapFile] = invocation.positionals as [string, string];
    const settings = readSettings(invocation);
    const game = await openCatalog(catalogFile, invocation);
    const { catalog, rules, features } = game;
    requireCode(game);
    const newPlayer = { resources: readGifts(invocation, catalog.resources ?? []) };
    const opened = await openMap(mapFile, catalog, mapOptions(invocation, catalogFile));
    const players = playersOn(opened.map);
    // This places the map's faults in its file.
    startWorld(game, opened, players);

    const server = await listen({
      ...settings,
      catalog,
      rules,
      features,
      map: opened.map,
      players,
      newPlayer,
      logger,
    });
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => server.close().then(() => process.exit()));
    }
    invocation.print(`Rooms are at ${server.url}\nPress Ctrl+C to stop.`, { ok: true, url: server.url });
    return true;
  },
};

function readSettings({ option }: Invocation): Partial<RoomServerOptions> {
  const [port = `${USUAL_PORT}`, host, data, redis] = ['port', 'host', 'data', 'redis'].map(option);
  const publicAddress = option('public-address');
  const speed = Number(option('speed') ?? 1);
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new UsageError('--port takes a number from 0 to 65535');
  // To Node, an empty host means every address.
  if (host === '') throw new UsageError('--host takes an address');
  if (!(speed >= 0 && speed <= 1e6)) throw new UsageError('--speed takes a number from 0 to 1000000');
  if (redis !== undefined && data !== undefined) throw new UsageError('give --data or --redis, not both');
  if (redis === undefined && publicAddress !== undefined)
    throw new UsageError('--public-address needs --redis');
  return {
    port: Number(port),
    host,
    redis,
    publicAddress,
    version: option('game-version'),
    time: speed > 0 ? { perSecond: speed } : undefined,
    store: data === undefined ? undefined : createFileStore(data),
  };
}

function readGifts({ repeated }: Invocation, resources: readonly string[]): Record<string, number> {
  const gifts = repeated('give').map((pair) => {
    const [, resource, amount] = /^(.+)=(\d+)$/.exec(pair) ?? [];
    if (resource === undefined) throw new UsageError(`--give takes RESOURCE=AMOUNT, not ${quote(pair)}`);
    if (!resources.includes(resource))
      throw new UsageError(`--give: ${unknownName('resource', resource, resources)}`);
    return [resource, Number(amount)];
  });
  return Object.fromEntries(gifts);
}

/** What fails here lies outside the program: a missing package, a port that is taken, or Redis. */
async function listen(options: RoomServerOptions<string, string, Feature>): Promise<RoomServer> {
  try {
    return await serveRooms(options);
  } catch (error) {
    if (error instanceof ContentError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Failure(
      code === 'EADDRINUSE' ? `port ${options.port} is taken; choose another with --port` : message,
    );
  }
}
