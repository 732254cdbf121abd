import { createServer, type IncomingMessage, type Server } from 'node:http';
import { extname, join, sep } from 'node:path';
import { readIfPresent } from './files.js';
import type { SharedMap } from './map-share.js';

/** Where the page finds the catalog that `--catalog` names. */
export const CATALOG_ADDRESS = '/catalog.json';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export function createPlayServer(playground: string, map: SharedMap | undefined, catalog?: string): Server {
  async function find(request: IncomingMessage): Promise<{ body: Uint8Array; type: string } | undefined> {
    const path = decodeURIComponent((request.url ?? '/').split('?')[0] as string);
    const shared =
      catalog !== undefined && path === CATALOG_ADDRESS ? readIfPresent(catalog) : await map?.read(path);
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
