import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Fault, Feature } from 'groundplan';
import type { RoomServer } from 'groundplan/colyseus';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';

/** A page joins with `joinRoom({ url: '/rooms', room, catalog, features })`. */
const ROOMS_PATH = '/rooms/';
const GAME_FOLDER = 'games/together/';
const FEATURE_FILE = `${GAME_FOLDER}earthworks.ts`;
const SETTINGS = {
  newPlayer: { resources: { wood: 500, stone: 300 }, team: 'builders' },
  time: { perSecond: 1 },
};

async function start(vite: ViteDevServer, folder: string): Promise<RoomServer> {
  // Only Vite knows the package's public names before it is built.
  const library = (await vite.ssrLoadModule('groundplan/colyseus')) as typeof import('groundplan/colyseus');
  const { earthworks } = (await vite.ssrLoadModule(`/${FEATURE_FILE}`)) as { earthworks: Feature };
  const texts = ['catalog.json', 'map.json'].map((name) =>
    readFile(join(vite.config.root, GAME_FOLDER, name), 'utf8'),
  );
  const [catalog, map] = (await Promise.all(texts)).map((text) => JSON.parse(text));
  const onDrop = ({ message }: Fault): void => vite.config.logger.warn(`Build together: ${message}`);
  return library.serveRooms({
    ...SETTINGS,
    catalog,
    map,
    features: [earthworks],
    onDrop,
    store: library.createFileStore(folder),
    port: 0,
  });
}

/** Colyseus answers every origin, and no other site has any business with a development server. */
function isForRooms({ url, headers: { origin, host } }: IncomingMessage): boolean {
  const isOwnPage = origin === undefined || origin.replace(/^https?:\/\//, '') === host;
  return isOwnPage && url?.startsWith(ROOMS_PATH) === true;
}

/**
 * Serves the rooms of "Build together" on Vite's own origin, from the first time that a page asks for one. They
 * are kept in `folder`. An edit to the game's catalog or feature applies to every room, and one to its map to new rooms.
 */
export function serveTogether(folder: string): Plugin {
  let running: Promise<RoomServer> | undefined;
  let stopping: Promise<void> | undefined;

  function stop(): Promise<void> | undefined {
    const stopped = running?.catch(() => undefined);
    running = undefined;
    if (!stopped) return stopping;
    stopping = stopped.then((rooms) => rooms?.close()).finally(() => process.off('SIGINT', interrupt));
    return stopping;
  }

  /** Vite runs no hook on Ctrl+C, and only a room that was closed cleanly opens under an edited catalog. */
  function interrupt(): void {
    void Promise.resolve(stop()).finally(() => process.kill(process.pid, 'SIGINT'));
  }

  return {
    name: 'groundplan:rooms',
    apply: 'serve',
    configureServer(vite): void {
      vite.middlewares.use((request, response, next) => {
        if (!isForRooms(request)) return next();
        if (!running) process.on('SIGINT', interrupt);
        running ??= Promise.resolve(stopping).then(() => start(vite, folder));
        running.then((rooms) => rooms.httpServer.emit('request', request, response), next);
      });
      vite.httpServer?.on('upgrade', (request, socket, head) => {
        if (!request.url?.startsWith(ROOMS_PATH)) return;
        const refuse = (): void => socket.destroy();
        if (!running || !isForRooms(request)) return refuse();
        running.then((rooms) => rooms.httpServer.emit('upgrade', request, socket, head), refuse);
      });
      vite.watcher.on('change', (file) => {
        const path = normalizePath(file);
        if (path.endsWith(FEATURE_FILE) || (path.includes(GAME_FOLDER) && path.endsWith('.json'))) stop();
      });
    },
    closeBundle: stop,
  };
}
