import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeOutput } from '../../src/cli/files.js';
import { SUBCOMMANDS } from '../../src/cli/subcommands.js';
import { layer, TILESET, tmx } from '../importers/samples.js';
import { folderWith, groundplan } from './groundplan.js';

const MAP = tmx(`<tileset firstgid="1" source="../land.tsx"/>${layer('1,2,3,0,1,1')}`);

test.each(Object.keys(SUBCOMMANDS))('%s --help names each of its options', async (name) => {
  const { code, stdout } = await groundplan(name, '--help');
  const { subcommand } = await SUBCOMMANDS[name].load();
  expect(code).toBe(0);
  for (const option of Object.keys(subcommand.options)) expect(stdout).toContain(`--${option}`);
});

test.each([
  [['chek'], 'did you mean "check"?'],
  [['import'], 'an argument is missing'],
  [['import', 'a', '--layr', 'b'], 'did you mean "--layer"?'],
  [['import', 'a', '--terrain', 'b'], 'takes TILE=NAME'],
  [['play', '--port', 'x'], '--port takes a number'],
])('%j exits with 2', async (args, message) => {
  expect(await groundplan(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('the real program reports a bad file with no stack trace', () => {
  const path = folderWith({ 'a.tmx': MAP.slice(0, -20) });
  const args = ['--import', 'tsx', 'src/cli/main.ts', 'import', path('a.tmx')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^groundplan: The map has a fault:\n.*a\.tmx:3:\d+: .*cut short.*\n$/);
});

test('import prints a map with array rows and an origin', async () => {
  const path = folderWith({ 'maps/a.tmx': MAP, 'land.tsx': TILESET });
  const { stdout } = await groundplan('import', path('maps/a.tmx'), '--terrain', 'land:2=rock');
  expect(JSON.parse(stdout)).toMatchObject({
    origin: { x: 0, y: 0 },
    rows: [
      ['grass', 'water', 'rock'],
      ['void', 'grass', 'grass'],
    ],
  });
  expect((await groundplan('import', path('maps/a.tmx'), '--list', '--tile-ids')).stdout).toContain(
    '3  land:0 -> land:0',
  );
});

test('under --json an error is JSON too', async () => {
  const { code, stdout } = await groundplan('import', folderWith({ 'a.tmx': MAP })('a.tmx'), '--json');
  expect([code, JSON.parse(stdout).faults[0].message]).toEqual([
    1,
    expect.stringContaining('"../land.tsx" is missing'),
  ]);
});

test('a file is written whole or not at all, and never over its input', async () => {
  const path = folderWith({ 'a.map': 'type octile\nheight 1\nwidth 1\nmap\n.', 'out.json': 'old' });
  function* broken() {
    yield 'half';
    throw new Error('stopped');
  }
  await expect(writeOutput(path('out.json'), broken())).rejects.toThrow('stopped');
  expect(readFileSync(path('out.json'), 'utf8')).toBe('old');
  expect((await groundplan('import', path('a.map'), '-o', path('a.map'))).stderr).toContain('also the input');
  expect((await groundplan('import', path('a.map'), '-o', path('no/out.json'))).stderr).toContain(
    'no such file',
  );
  await groundplan('import', path('a.map'), '-o', path('out.json'));
  expect(JSON.parse(readFileSync(path('out.json'), 'utf8')).rows).toEqual([['ground']]);
  expect(readdirSync(path())).toEqual(['a.map', 'out.json']);
});

test('init writes files that pass, and replaces nothing', async () => {
  const path = folderWith();
  expect((await groundplan('init', path('game'))).code).toBe(0);
  expect(
    await groundplan('check', path('game/catalog.json'), path('game/map.json'), '--strict'),
  ).toMatchObject({ code: 0 });
  expect((await groundplan('run', path('game/rules.test.json'))).stdout).toContain('3 steps, 0 failures');
  expect(await groundplan('init', path('game'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--force'),
  });
});
