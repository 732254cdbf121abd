// Brings node_modules in line with the lockfile. Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

function isInstalled([folder, locked]) {
  const installed = readJson(`${folder}/package.json`);
  if (installed) return installed.version === locked.version;
  if (!locked.optional) return false;
  // A native binary for this platform is needed though marked optional. Linux has one for each C library.
  const isForThisMachine = locked.os?.includes(process.platform) && locked.cpu?.includes(process.arch);
  return !isForThisMachine || /musl|gnu/.test(folder);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 12)) {
  console.error(`The playground and the tests need Node 20.19+ or 22.12+. This is ${process.version}.`);
  process.exit(1);
}

const packages = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!packages.every(isInstalled)) {
  console.log('Installing dependencies...');
  // Ignoring scripts skips our own `prepare` build; the dependencies work without theirs.
  const command = 'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status ?? 1);
}
