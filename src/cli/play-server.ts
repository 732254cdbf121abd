import { createServer, type IncomingMessage, type Server } from 'node:http';
import { extname, join, posix, relative, resolve, sep } from 'node:path';
import { ContentError } from '../content/faults.js';
import { importMap } from '../importers/index.js';
import { readIfPresent, readInput } from './files.js';
import { Failure } from './subcommand.js';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** A map and the files that it names, by the addresses at which a page will ask for them. */
export interface SharedMap {
  /** The map's own address, encoded. */
  readonly address: string;
  read(path: string): Promise<Uint8Array | undefined>;
}

/** Only files that the importer accepted are shared, so a map cannot expose any other by naming it. */
async function gather(file: string): Promise<Map<string, Uint8Array>> {
  const data = readInput(file);
  const shared = new Map<string, Uint8Array>();
  const share = (path: string, bytes: Uint8Array): void => {
    shared.set(posix.join('/map', relative(resolve(file, '..'), path).split(sep).join('/')), bytes);
  };
  const readFile = (path: string): Uint8Array | undefined => {
    const bytes = readIfPresent(path);
    if (bytes) share(path, bytes);
    return bytes;
  };
  const { levels } = await importMap(data, { file, readFile });
  // Each reading parses the project again, which is only worth it when levels have files of their own.
  if (shared.size > 0) for (const level of levels.slice(1)) await importMap(data, { file, readFile, level });
  share(file, data);
  return shared;
}

/** Checks a map now, and reads it afresh whenever a page asks for it. */
export async function shareMap(file: string): Promise<SharedMap> {
  const name = resolve(file).split(sep).at(-1) as string;
  let shared = await gather(file);
  return {
    address: `/map/${encodeURIComponent(name)}`,
    async read(path) {
      if (path !== `/map/${name}`) return shared.get(path);
      try {
        shared = await gather(file);
      } catch (error) {
        // The page reads the map too, and shows what is wrong with it.
        if (!(error instanceof ContentError || error instanceof Failure)) throw error;
      }
      return readIfPresent(file);
    },
  };
}

export function createPlayServer(playground: string, map: SharedMap | undefined): Server {
  async function find(request: IncomingMessage): Promise<{ body: Uint8Array; type: string } | undefined> {
    const path = decodeURIComponent((request.url ?? '/').split('?')[0] as string);
    const shared = await map?.read(path);
    if (shared) return { body: shared, type: 'application/octet-stream' };
    const file = join(playground, path.endsWith('/') ? `${path}index.html` : path);
    const body = file.startsWith(join(playground, sep)) ? readIfPresent(file) : undefined;
    return body && { body, type: CONTENT_TYPES[extname(file)] ?? 'application/octet-stream' };
  }

  return createServer(async (request, response) => {
    // Another site could point its own name at this address, and so read the map.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) {
      response.writeHead(403).end('Open this page at 127.0.0.1.');
      return;
    }
    const found = await find(request).catch(() => undefined);
    if (!found) {
      response.writeHead(404).end('Not found.');
      return;
    }
    const headers = {
      'Content-Type': found.type,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    };
    response.writeHead(200, headers).end(found.body);
  });
}
