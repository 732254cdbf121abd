import { once } from 'node:events';
import { createServer, type Server as HttpServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type * as Colyseus from '@colyseus/core';
import { checkAuthorityOptions } from '../../net/authority.js';
import { NET_LIMITS } from '../../net/limits.js';
import type { Feature } from '../../world/feature-value.js';
import { loadClusterPackages, loadColyseus, loadTransport } from './peers.js';
import { createRedisStore } from './redis-store.js';
import { addRoomType } from './room.js';
import type { RoomOptions } from './room-options.js';
import { isColyseus16 } from './versions.js';

/** The bytes that a transport must let through for the largest message. Colyseus's default is 4 kB. */
export const MAX_PAYLOAD: number = NET_LIMITS.messageSize * 3 + 1024;

export const USUAL_PORT = 2567;
const LARGEST_JOIN_REQUEST = 64 * 1024;
const PINGS = { pingInterval: 5000, pingMaxRetries: 4 };

/** A game, and where to serve it. */
export interface RoomServerOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends RoomOptions<Kind, Resource, Game> {
  /** The default is 2567, and 0 takes any free one. */
  readonly port?: number;
  /** The default is 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /**
   * A Redis URL. Processes with the same URL share Colyseus's presence and driver, and store their rooms there unless
   * `store` is given. A room opens on the process with the fewest, by counts that are shared about once a second.
   * While Redis is down, commands wait. After 10 seconds the room closes, and its clients reconnect when Redis is
   * back. Use one Redis server for each game.
   */
  readonly redis?: string;
  /** With `redis`: the `host:port` at which clients reach this very process. The default is where it listens. */
  readonly publicAddress?: string;
}

/** A room server that is listening. */
export interface RoomServer {
  /** What to give to `joinRoom`. */
  readonly url: string;
  readonly httpServer: HttpServer;
  /** Stores and closes every room, and stops listening. */
  close(): Promise<void>;
}

/** Gives the function that connects Colyseus's presence and driver. */
async function loadCluster(colyseus: typeof Colyseus, url: string): Promise<() => Colyseus.ServerOptions> {
  const [{ RedisPresence }, { RedisDriver }, { Redis }] = await loadClusterPackages(colyseus);
  // Colyseus leaves some failed commands unhandled, which would end the process, so they wait for Redis instead.
  const parsed = new Redis(url, { lazyConnect: true }).options;
  const settings = { ...parsed, lazyConnect: false, maxRetriesPerRequest: null };
  return () => ({ presence: new RedisPresence(settings), driver: new RedisDriver(settings) });
}

/** Colyseus reads a request of any size into memory, and never answers one that it does not know. */
function guardRequests(httpServer: HttpServer): void {
  const [matchmake] = httpServer.listeners('request');
  httpServer.removeAllListeners('request').on('request', (request, response) => {
    const { method, url = '', headers } = request;
    if (!url.includes('/matchmake/') || (method !== 'POST' && method !== 'OPTIONS')) {
      response.writeHead(404).end('This is a Groundplan room server. Connect to it with joinRoom.\n');
    } else if (headers['transfer-encoding'] || Number(headers['content-length']) > LARGEST_JOIN_REQUEST) {
      response.writeHead(413, { Connection: 'close' }).end();
    } else {
      matchmake?.call(httpServer, request, response);
    }
  });
}

/** Has Colyseus answer on an HTTP server that is listening already. */
async function startMatchmaking(
  colyseus: typeof Colyseus,
  server: Colyseus.Server,
  httpServer: HttpServer,
): Promise<void> {
  if (isColyseus16(colyseus)) {
    guardRequests(httpServer);
    await colyseus.matchMaker.accept();
    return;
  }
  // Later versions add their routes only in `listen`, once the transport reports that it listens.
  const { transport } = server;
  transport.listen = (_port, _host, _backlog, onListening) => {
    onListening?.();
    return transport;
  };
  const notReady: RequestListener = (_request, response) => response.writeHead(503).end();
  httpServer.on('request', notReady);
  await server.listen(0);
  httpServer.off('request', notReady);
  guardRequests(httpServer);
}

/**
 * Serves a game's rooms. A room opens when its first player comes, and closes when its last has gone. Colyseus
 * allows one server at a time in a process. Bad content rejects with a `ContentError` before anything listens.
 */
export async function serveRooms<Kind extends string, Resource extends string, Game extends Feature = never>(
  options: RoomServerOptions<Kind, Resource, Game>,
): Promise<RoomServer> {
  const { port = USUAL_PORT, host = '127.0.0.1', redis } = options;
  checkAuthorityOptions(options);
  const colyseus = await loadColyseus();
  const { WebSocketTransport } = await loadTransport(colyseus);
  const connectCluster = redis === undefined ? undefined : await loadCluster(colyseus, redis);
  const ownStore = redis === undefined || options.store ? undefined : await createRedisStore(redis);

  const httpServer = createServer();
  try {
    await once(httpServer.listen(port, host), 'listening');
  } catch (error) {
    ownStore?.close();
    throw error;
  }
  const address = `${host.includes(':') ? `[${host}]` : host}:${(httpServer.address() as AddressInfo).port}`;
  const transport = new WebSocketTransport({ server: httpServer, maxPayload: MAX_PAYLOAD, ...PINGS });
  // The transport starts its pings on this event. It is made late, as the address must be known first.
  httpServer.emit('listening');
  const cluster = connectCluster && { ...connectCluster(), publicAddress: options.publicAddress ?? address };
  const server = new colyseus.Server({ ...cluster, transport, greet: false, gracefullyShutdown: false });
  const rooms = { ...options, store: options.store ?? ownStore } as unknown as RoomOptions;
  const keeper = addRoomType(colyseus, server, rooms);
  await startMatchmaking(colyseus, server, httpServer);

  let closing: Promise<void> | undefined;
  async function shutDown(): Promise<void> {
    await server.gracefullyShutdown(false);
    await keeper.settled();
    httpServer.closeAllConnections();
    ownStore?.close();
  }
  return {
    url: `ws://${address}`,
    httpServer,
    close() {
      closing ??= shutDown();
      return closing;
    },
  };
}
