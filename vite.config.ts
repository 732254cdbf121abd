import { join } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { serveTogether } from './playground/server/plugin.js';
import { browserBundles } from './scripts/bundles.js';
import { aliases, root } from './scripts/project.js';
import { serveManual } from './site/plugin.js';

const ROOMS_FOLDER = process.env.ROOMS_FOLDER || join(root, '.groundplan/playground-rooms');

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

/** Builds what the script-tag example loads, which a checkout may not have in dist/. */
function serveBundles(): Plugin {
  return {
    name: 'groundplan:bundles',
    configureServer(server): void {
      server.middlewares.use('/dist/bundles/', (request, response, next) => {
        browserBundles().then((bundles) => {
          const text = bundles.get(request.url?.slice(1) ?? '');
          if (text === undefined) return next();
          response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(text);
        }, next);
      });
    },
  };
}

/** Browsers ask for an icon by themselves, and log an error when a page has none. */
function quietFavicon(): Plugin {
  return {
    name: 'groundplan:favicon',
    configureServer(server): void {
      server.middlewares.use('/favicon.ico', (_request, response) => response.writeHead(204).end());
    },
  };
}

export default defineConfig({
  root: join(root, 'playground'),
  base: './',
  appType: 'mpa',
  clearScreen: false,
  cacheDir: join(root, 'node_modules/.vite/playground'),
  plugins: [serveExamples(), serveBundles(), quietFavicon(), serveTogether(ROOMS_FOLDER), serveManual()],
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
      '@codemirror/autocomplete',
      '@codemirror/commands',
      '@codemirror/language',
      '@codemirror/legacy-modes/mode/javascript',
      '@codemirror/lint',
      '@codemirror/state',
      '@codemirror/view',
      '@lezer/highlight',
      '@preact/signals',
      '@rgrove/parse-xml',
      'colyseus.js',
      'fflate',
      'flatqueue',
      'fzstd',
      'idb-keyval',
      'jsonc-parser',
      'koota',
      'papaparse',
      'phaser',
      'pixi-viewport',
      'pixi.js',
      'preact',
      'preact/hooks',
      'preact/jsx-dev-runtime',
      'preact/jsx-runtime',
      'three',
      'three/addons/controls/OrbitControls.js',
      'zzfx',
    ],
  },
  build: { emptyOutDir: false, chunkSizeWarningLimit: 2000 },
});
