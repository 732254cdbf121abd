import { fileURLToPath } from 'node:url';
import { createWorld } from 'groundplan';
import { expect, test } from 'vitest';
import { tolls } from './features.js';
import { folderWith, groundplan } from './groundplan.js';

const catalog = { resources: ['gold'], terrains: { grass: {} }, buildings: { hut: { cost: { gold: 5 } } } };
const map = { legend: { '.': 'grass' }, rows: ['....'] };
const players = { red: { resources: { gold: 20 } } };
const place = (x) => ({ type: 'place', kind: 'hut', at: { x, y: 0 } });

function run(script, files = {}, options = () => []) {
  const path = folderWith({
    'c.json': catalog,
    'm.json': map,
    't.json': { catalog: 'c.json', ...script },
    ...files,
  });
  return groundplan('run', path('t.json'), ...options(path));
}
const withSteps = (...steps) => ({ map: 'm.json', players, steps });

test('passes when every expectation holds', async () => {
  const script = withSteps(
    { command: place(0), preview: true, expect: { cost: { gold: 5 }, buildings: { 1: null } } },
    {
      command: place(0),
      expect: { placed: [1], resources: { red: { gold: 15 } }, buildings: { 1: { kind: 'hut' } } },
    },
    { command: place(0), expect: { issues: ['occupied'] } },
  );
  expect(await run(script)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('3 steps, 0 failures'),
  });
});

test('says where and how a step differs; a refusal must be expected', async () => {
  const { code, stdout } = await run(
    withSteps({ name: 'cheap', command: place(0), expect: { cost: { gold: 4 } } }, { command: place(0) }),
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /t\.json:\d+:\d+: steps\[0\].expect.cost: "cheap": expected {"gold":4}, got {"gold":5}/,
  );
  expect(stdout).toMatch(/steps\[1\].expect.ok: expected true, got false\n +occupied/);
  expect((await run(withSteps({ command: place(0), expect: { cots: {} } }))).stderr).toContain(
    'did you mean "cost"?',
  );
});

test('a replay stops at the first hash that differs', async () => {
  const world = createWorld({ catalog, map, players });
  const files = { 's.json': world.save() };
  const steps = [];
  world.on('executed', (event) => steps.push({ ...event, hash: world.hash() }));
  for (const x of [0, 1, 2]) world.execute('red', place(x));
  expect((await run({ save: 's.json', steps }, files)).stdout).toContain(`0 failures, hash ${world.hash()}`);
  steps[1].command = place(3);
  expect((await run({ save: 's.json', steps }, files)).stdout).toMatch(
    /steps\[1\].hash: this is the first.*\n.*2 steps, 1 failure/,
  );
});

test('takes a balance sheet and custom rules', async () => {
  const files = {
    'c.json': { ...catalog, buildings: { hut: { rules: [{ rule: 'game:even' }] } } },
    'b.csv': 'kind;gold\nhut;7',
    'r.mjs': "export const rules = [{ name: 'game:even', check: ({ at }) => at.x % 2 === 0 }];",
  };
  const script = withSteps({ command: place(1), expect: { issues: ['game:even'], cost: { gold: 7 } } });
  expect((await run(script, files)).stderr).toContain('pass --rules');
  expect(
    (await run(script, files, (path) => ['--sheet', path('b.csv'), '--rules', path('r.mjs')])).code,
  ).toBe(0);
});

test("plays a game's own commands, from a map or a save, and asks for features that it lacks", async () => {
  const withCode = () => ['--features', fileURLToPath(new URL('./features.ts', import.meta.url))];
  const steps = [
    { command: place(0), expect: { cost: { gold: 8 } } },
    { command: { type: 'game:tip', gold: 2 }, expect: { resources: { red: { gold: 10 } } } },
    { command: { type: 'undo' }, expect: { refund: { gold: 2 } } },
  ];
  const tolled = { ...catalog, buildings: { hut: { cost: { gold: 5 }, 'game:toll': 3 } } };
  const save = createWorld({ catalog: tolled, map, players, features: [tolls] }).save();
  const files = { 'c.json': tolled, 's.json': save };
  for (const script of [withSteps(...steps), { save: 's.json', steps }]) {
    expect(await run(script, files, withCode)).toMatchObject({ code: 0, stderr: '' });
    expect((await run(script, files)).stderr).toContain('"game:toll" of a feature; pass --features FILE');
  }
  const lacking = await run({ save: 's.json', steps }, { 's.json': save });
  expect(lacking.stderr).toContain('the save needs the feature "game:tolls"; pass --features FILE');

  const path = folderWith({ 'c.json': { ...catalog, buildings: { hut: { 'game:toll': 'three' } } } });
  expect((await groundplan('check', path('c.json'))).stdout).toContain('"game:toll" was not checked');
  expect(await groundplan('check', path('c.json'), ...withCode())).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('game:toll'),
  });
});
