import { rmSync } from 'node:fs';
import { mkdtemp, readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RoomServer } from 'groundplan/colyseus';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';

/** A page joins with `joinRoom({ url: '/rooms', room, catalog })`. */
const ROOMS_PATH = '/rooms/';
const GAME_FOLDER = 'games/together/';
const SETTINGS = {
  newPlayer: { resources: { wood: 500, stone: 300 }, team: 'builders' },
  time: { perSecond: 1 },
};

interface Running {
  readonly rooms: RoomServer;
  /** Deletes what the rooms stored. */
  discard(): void;
}

async function start(vite: ViteDevServer): Promise<Running> {
  // Only Vite knows the package's public names before it is built.
  const library = (await vite.ssrLoadModule('groundplan/colyseus')) as typeof import('groundplan/colyseus');
  const texts = ['catalog.json', 'map.json'].map((name) =>
    readFile(join(vite.config.root, GAME_FOLDER, name), 'utf8'),
  );
  const [catalog, map] = (await Promise.all(texts)).map((text) => JSON.parse(text));
  const folder = await mkdtemp(join(tmpdir(), 'groundplan-rooms-'));
  // Vite runs no hook on Ctrl+C.
  const interrupt = (): void => {
    discard();
    process.kill(process.pid, 'SIGINT');
  };
  const discard = (): void => {
    process.off('SIGINT', interrupt);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('SIGINT', interrupt);
  try {
    const store = library.createFileStore(folder);
    return { rooms: await library.serveRooms({ ...SETTINGS, catalog, map, store, port: 0 }), discard };
  } catch (error) {
    discard();
    throw error;
  }
}

/** Colyseus answers every origin, and no other site has any business with a development server. */
function isForRooms({ url, headers: { origin, host } }: IncomingMessage): boolean {
  const isOwnPage = origin === undefined || origin.replace(/^https?:\/\//, '') === host;
  return isOwnPage && url?.startsWith(ROOMS_PATH) === true;
}

/**
 * Serves the rooms of "Build together" on Vite's own origin, from the first time that a page asks for one. They
 * last until Vite stops, or the game's catalog or map is edited.
 */
export function serveTogether(): Plugin {
  let running: Promise<Running> | undefined;
  let stopping: Promise<void> | undefined;

  function stop(): Promise<void> | undefined {
    const stopped = running?.catch(() => undefined);
    running = undefined;
    if (!stopped) return stopping;
    stopping = stopped.then(async (last) => {
      await last?.rooms.close();
      last?.discard();
    });
    return stopping;
  }

  return {
    name: 'groundplan:rooms',
    apply: 'serve',
    configureServer(vite): void {
      vite.middlewares.use((request, response, next) => {
        if (!isForRooms(request)) return next();
        running ??= Promise.resolve(stopping).then(() => start(vite));
        running.then(({ rooms }) => rooms.httpServer.emit('request', request, response), next);
      });
      vite.httpServer?.on('upgrade', (request, socket, head) => {
        if (!request.url?.startsWith(ROOMS_PATH)) return;
        const refuse = (): void => socket.destroy();
        if (!running || !isForRooms(request)) return refuse();
        running.then(({ rooms }) => rooms.httpServer.emit('upgrade', request, socket, head), refuse);
      });
      vite.watcher.on('change', (file) => {
        if (normalizePath(file).includes(GAME_FOLDER) && file.endsWith('.json')) stop();
      });
    },
    closeBundle: stop,
  };
}
