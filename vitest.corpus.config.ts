import { defineConfig } from 'vitest/config';
import base from './vitest.config.js';

export default defineConfig({
  ...base,
  test: { include: ['test/corpus/*.corpus.ts'], testTimeout: 300_000 },
});
