// Runs the room and cluster tests again, on Colyseus 0.18. It cannot be installed beside the checkout's 0.16, so
// the sources are copied to a folder that has it. All other packages are found in the checkout above that.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest, newerNode, root } from './project.js';

const COLYSEUS = ['core', 'ws-transport', 'redis-presence', 'redis-driver', 'sdk'];
const dependencies = {
  ...Object.fromEntries(COLYSEUS.map((name) => [`@colyseus/${name}`, '0.18'])),
  // The tests that speak to a room directly import the client by its old name.
  'colyseus.js': 'npm:@colyseus/sdk@0.18',
  ioredis: '6',
};

const folder = join(root, '.cache/colyseus-0.18');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const path of ['src', 'test', 'scripts', 'tsconfig.json', 'vitest.config.ts']) {
  cpSync(join(root, path), join(folder, path), { recursive: true });
}
const { name, version, exports } = manifest;
writeFileSync(
  join(folder, 'package.json'),
  JSON.stringify({ name, version, type: 'module', exports, dependencies }),
);

const options = { cwd: folder, stdio: 'inherit' } as const;
execFileSync('npm', ['install', '--no-audit', '--no-fund', '--loglevel', 'error'], options);
console.log(`Colyseus 0.18 on Node ${execFileSync(newerNode, ['--version'], { encoding: 'utf8' })}`);
const vitest = [
  join(root, 'node_modules/vitest/vitest.mjs'),
  'run',
  '--project',
  'unit',
  '--project',
  'long',
  '--project',
  'cluster',
];
const files = ['test/net/rooms.test.ts', 'test/net/serve.long.ts', 'test/cluster'];
process.exitCode = spawnSync(newerNode, [...vitest, ...files], options).status ?? 1;
