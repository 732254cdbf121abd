import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, type Plugin } from 'vite';
import { entryPoints, root } from './project.js';

export interface StillServer {
  /** The address, with no closing slash. */
  origin: string;
  close(): Promise<void>;
}

const SERVER_ENTRY = 'groundplan/colyseus';

/** Serves the library as a few bundles, since fetching its 400 modules took most of a page's load. */
function bundleLibrary(): Plugin {
  const hash = createHash('sha1');
  const source = join(root, 'src');
  for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (file.endsWith('.ts')) hash.update(readFileSync(join(source, file)));
  }
  const include = entryPoints.map(({ name }) => name).filter((name) => name !== SERVER_ENTRY);
  // Vite bundles again whenever the names of the plugins change.
  return { name: `groundplan:library-${hash.digest('hex')}`, config: () => ({ optimizeDeps: { include } }) };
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
    plugins: [bundleLibrary()],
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
