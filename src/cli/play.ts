import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCatalog } from '../importers/index.js';
import { readInput } from './files.js';
import { MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import { shareMap } from './map-share.js';
import { CATALOG_ADDRESS, createPlayServer } from './play-server.js';
import { Failure, type Subcommand, UsageError } from './subcommand.js';

const HOST = '127.0.0.1';
const USUAL_PORT = 4870;

export const subcommand: Subcommand = {
  help: `Usage: groundplan play [MAP] [OPTIONS]

Serves the playground on ${HOST} and prints its address. With MAP, the address opens that
map in the sandbox, with its own art; reload the page after saving it in the editor.
Of your files it serves only the catalog, the map, its settings and project, and the
tilesets, templates, levels and images that the map names.

  --port NUMBER      The port (default: ${USUAL_PORT}, or any free one)
  --catalog FILE     Start the sandbox from this catalog
${MAP_HELP}`,
  options: { ...MAP_OPTIONS, port: { type: 'string' }, catalog: { type: 'string' } },
  positionals: [0, 1],

  async run(invocation) {
    const { positionals, option, print } = invocation;
    const [file] = positionals;
    const catalog = option('catalog');
    const port = option('port');
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
      throw new UsageError('--port takes a number from 0 to 65535');
    }
    if (catalog !== undefined) readCatalog(readInput(catalog), { file: catalog });
    const map = file === undefined ? undefined : await shareMap(file, mapOptions(invocation));
    const playground = fileURLToPath(new URL('../../dist/playground/', import.meta.url));
    if (!existsSync(join(playground, 'index.html'))) {
      throw new Failure('the playground is not built; run "npm run build" in the package');
    }

    const server = createPlayServer(playground, map, catalog);
    const listen = (at: number): Promise<unknown> => once(server.listen(at, HOST), 'listening');
    await listen(Number(port ?? USUAL_PORT)).catch((error: NodeJS.ErrnoException) => {
      if (port === undefined) return listen(0);
      throw new Failure(`cannot listen on port ${port} (${error.code}); choose another`);
    });
    const parts = [
      map && `map=${map.address.replaceAll('%', '%25')}`,
      catalog && `catalog=${CATALOG_ADDRESS}`,
    ];
    const query = map || catalog ? `?${[...parts, 'game=sandbox'].filter(Boolean).join('&')}` : '';
    const url = `http://${HOST}:${(server.address() as AddressInfo).port}/${query}`;
    print(`Open ${url}\nPress Ctrl+C to stop.`, { ok: true, url });
    return true;
  },
};
