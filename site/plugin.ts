import { join } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';
import { root } from '../scripts/project.js';
import { MANUAL_FOLDER } from './pages.js';

const MANUAL_PATH = `/${MANUAL_FOLDER}/`;

async function start(samples: ViteDevServer): Promise<ViteDevServer> {
  const { createServer } = await import('vitepress');
  const { httpServer, config } = samples;
  return createServer(join(root, 'site'), {
    base: MANUAL_PATH,
    middlewareMode: true,
    // Edits reach open pages through the samples' own port.
    hmr: { server: httpServer ?? undefined },
    watch: config.server.watch && {},
  });
}

/** Serves the manual on Vite's own origin. VitePress starts when a page of the manual is first asked for. */
export function serveManual(): Plugin {
  let manual: Promise<ViteDevServer> | undefined;
  return {
    name: 'groundplan:manual',
    apply: 'serve',
    configureServer(samples): void {
      samples.middlewares.use((request, response, next) => {
        if (request.url === `/${MANUAL_FOLDER}`)
          return void response.writeHead(302, { Location: MANUAL_PATH }).end();
        if (!request.url?.startsWith(MANUAL_PATH)) return next();
        manual ??= start(samples);
        manual.then(({ middlewares }) => middlewares(request, response, next), next);
      });
      samples.printUrls = (): void => {
        const address = samples.resolvedUrls?.local[0] ?? '';
        samples.config.logger.info(`  Samples: ${address}\n  Manual:  ${address}${MANUAL_FOLDER}/`);
      };
    },
    async closeBundle(): Promise<void> {
      await (await manual)?.close();
    },
  };
}
