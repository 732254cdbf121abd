// Installs the package as users do, into empty folders, and uses it there. The git install sees commits only.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './project.js';

interface Manifest {
  name: string;
  version: string;
  peerDependencies: Record<string, string>;
}

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Manifest;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function runTool(cwd: string, tool: string, ...args: string[]): void {
  execFileSync(join(root, 'node_modules/.bin', tool), args, { cwd, stdio: 'inherit' });
}

function checkInstall(folder: string, specifier: string): void {
  console.log(`Installing ${specifier}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specifier);

  for (const peer of Object.keys(manifest.peerDependencies)) {
    assert(!existsSync(join(folder, 'node_modules', peer)), `${peer} was installed, but is optional`);
  }
  assert(existsSync(join(folder, 'node_modules/groundplan/dist/playground/index.html')), 'no playground');

  cpSync(join(root, 'test/support/consumer.ts'), join(folder, 'game.ts'));
  runTool(folder, 'tsc', '--strict', '--module', 'nodenext', '--target', 'es2022', 'game.ts');
  assert.deepEqual(JSON.parse(run(folder, process.execPath, 'game.js')), { kind: 'wall', wood: 40 });

  writeFileSync(join(folder, 'tiny.map'), 'type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n');
  const map = JSON.parse(run(folder, 'npx', '--no', 'groundplan', 'import', 'tiny.map')) as {
    rows: unknown[];
  };
  assert.equal(map.rows.length, 2);
}

const scratch = mkdtempSync(join(tmpdir(), 'groundplan-package-'));
try {
  run(root, 'npm', 'pack', '--loglevel', 'warn', '--pack-destination', scratch);
  const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);
  runTool(root, 'publint', '--strict', tarball);
  runTool(root, 'attw', '--profile', 'esm-only', '--format', 'ascii', tarball);
  checkInstall(join(scratch, 'from-tarball'), tarball);
  const commit = run(root, 'git', 'rev-parse', 'HEAD').trim();
  checkInstall(join(scratch, 'from-git'), `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`);
  console.log('Both installs work.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
