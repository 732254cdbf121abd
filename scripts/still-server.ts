import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { root } from './project.js';

export interface StillServer {
  /** The address, with no closing slash. */
  origin: string;
  close(): Promise<void>;
}

/** Serves the playground and the examples on a free port. An edit to a file never reloads its pages, and its rooms start empty. */
export async function startStillServer(): Promise<StillServer> {
  const rooms = await mkdtemp(join(tmpdir(), 'groundplan-rooms-'));
  process.env.ROOMS_FOLDER = rooms;
  const server = await createServer({
    configFile: join(root, 'vite.config.ts'),
    // Vite rebuilds a cache that was made under another NODE_ENV, which would break a server that uses it.
    cacheDir: join(root, 'node_modules/.vite', `still-${process.env.NODE_ENV ?? 'development'}`),
    logLevel: 'warn',
    server: { port: 0, hmr: false, watch: null, forwardConsole: false },
  });
  await server.listen();
  const address = server.resolvedUrls?.local[0];
  if (!address) throw new Error('The Vite server has no address.');
  return {
    origin: new URL(address).origin,
    close: () => server.close().then(() => rm(rooms, { recursive: true, force: true })),
  };
}
