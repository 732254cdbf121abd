import { defineConfig } from 'vitest/config';

const source = new URL('./src/', import.meta.url).pathname;

export default defineConfig({
  resolve: {
    alias: [
      { find: /^groundplan$/, replacement: `${source}index.ts` },
      { find: /^groundplan\/(importers|net)$/, replacement: `${source}$1/index.ts` },
      { find: /^groundplan\/(.+)$/, replacement: `${source}adapters/$1/index.ts` },
    ],
  },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
