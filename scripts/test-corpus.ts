// Runs the tests that read real maps and games' rules from a folder outside the project: npm run test:corpus -- DIR
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const [given = process.env.GROUNDPLAN_CORPUS, ...filters] = process.argv.slice(2);
const folder = resolve(process.env.INIT_CWD ?? '.', given ?? '.');
const missing = ['tiled', 'ldtk', 'movingai', 'games'].filter((name) => !existsSync(join(folder, name)));
if (!given || missing.length > 0) {
  if (given) console.error(`${folder} has no ${missing.join(', ')}.`);
  console.error(
    'Usage: npm run test:corpus -- DIR [FILTER]\nDIR holds the folders tiled, ldtk, movingai and games.',
  );
  process.exit(2);
}

const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', '--config', 'vitest.corpus.config.ts', ...filters],
  {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    env: { ...process.env, GROUNDPLAN_CORPUS: folder },
    stdio: 'inherit',
  },
);
process.exit(status ?? 1);
