// npm run bench -- [SUITE...] [--maps FOLDER] [--release CHECKOUT]
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { formatResult, type Suite } from './harness.js';

const SUITES = [
  'preview',
  'life',
  'work',
  'stock',
  'features',
  'routes',
  'paths',
  'house-routes',
  'yields',
  'standing',
  'modifiers',
  'drags',
  'houses',
  'networks',
  'areas',
  'growth',
  'game',
  'scene',
  'import',
  'autosave',
  'multiplayer',
  'fairness',
  'size',
];

const { values, positionals } = parseArgs({
  options: { maps: { type: 'string' }, release: { type: 'string' } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : SUITES;
const unknown = names.find((name) => !SUITES.includes(name));

if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from ${SUITES.join(', ')}.`);
  process.exitCode = 2;
} else if (names.length === 1) {
  const { run }: { run: Suite } = await import(`./${names[0]}.js`);
  const results = await run({ folder: values.maps, release: values.release });
  console.log(`\n## ${names[0]}\n\n| What | Measured | Target | From |\n|---|---|---|---|`);
  for (const result of results) console.log(formatResult(result));
} else {
  // Each suite gets a process of its own, so that none inherits another's heap or compiled code.
  const options = Object.entries(values).map(([option, value]) => `--${option}=${value}`);
  for (const name of names) {
    const args = [...process.execArgv, process.argv[1] as string, name, ...options];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
