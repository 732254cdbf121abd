import { join } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { aliases, root } from './scripts/project.js';

/** Serves examples/, which lies outside the Vite root, at the address that it has in the built copy. */
function serveExamples(): Plugin {
  const checkout = encodeURI(normalizePath(join('/@fs', root)));
  return {
    name: 'groundplan:examples',
    configureServer(server): void {
      server.middlewares.use((request, _response, next) => {
        if (request.url?.startsWith('/examples/')) {
          request.url = checkout + request.url.slice(1).replace(/^([^?]*\/)(\?|$)/, '$1index.html$2');
        }
        next();
      });
    },
  };
}

export default defineConfig({
  root: join(root, 'playground'),
  base: './',
  appType: 'mpa',
  clearScreen: false,
  cacheDir: join(root, 'node_modules/.vite/playground'),
  plugins: [serveExamples()],
  resolve: { alias: aliases },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT || 5173),
    strictPort: Boolean(process.env.PORT),
    fs: { allow: [root] },
  },
  // A dependency that Vite discovers late reloads every open page, so all are named here.
  optimizeDeps: {
    noDiscovery: true,
    include: [
      '@preact/signals',
      '@rgrove/parse-xml',
      'colyseus.js',
      'fflate',
      'flatqueue',
      'fzstd',
      'idb-keyval',
      'jsonc-parser',
      'koota',
      'phaser',
      'pixi.js',
      'preact',
      'preact/hooks',
      'preact/jsx-dev-runtime',
      'preact/jsx-runtime',
      'three',
      'zod/mini',
      'zzfx',
    ],
  },
  build: { outDir: join(root, 'dist/playground'), emptyOutDir: false, chunkSizeWarningLimit: 2000 },
});
