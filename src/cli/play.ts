import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createPlayServer, shareMap } from './play-server.js';
import { Failure, type Subcommand, UsageError } from './subcommand.js';

const HOST = '127.0.0.1';
const USUAL_PORT = 4870;

export const subcommand: Subcommand = {
  help: `Usage: groundplan play [MAP] [OPTIONS]

Serves the playground on ${HOST} and prints its address. With MAP, the address opens that
map; reload the page after saving it in the editor.

  --port NUMBER      The port (default: ${USUAL_PORT}, or any free one)`,
  options: { port: { type: 'string' } },
  positionals: [0, 1],

  async run({ positionals: [file], option, print }) {
    const port = option('port');
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
      throw new UsageError('--port takes a number from 0 to 65535');
    }
    const map = file === undefined ? undefined : await shareMap(file);
    const playground = fileURLToPath(new URL('../../dist/playground/', import.meta.url));
    if (!existsSync(join(playground, 'index.html'))) {
      throw new Failure('the playground is not built; run "npm run build" in the package');
    }

    const server = createPlayServer(playground, map);
    const listen = (at: number): Promise<unknown> => once(server.listen(at, HOST), 'listening');
    await listen(Number(port ?? USUAL_PORT)).catch((error: NodeJS.ErrnoException) => {
      if (port === undefined) return listen(0);
      throw new Failure(`cannot listen on port ${port} (${error.code}); choose another`);
    });
    const query = map ? `?map=${map.address.replaceAll('%', '%25')}` : '';
    const url = `http://${HOST}:${(server.address() as AddressInfo).port}/${query}`;
    print(`Open ${url}\nPress Ctrl+C to stop.`, { ok: true, url });
    return true;
  },
};
