import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getTime } from 'groundplan';
import { joinRoom } from 'groundplan/colyseus/client';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { catalog, place } from './game.js';
import { end, Processes } from './processes.js';

const processes = new Processes();
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'groundplan-serve-'));
});
afterEach(async () => {
  await processes.endAll();
  rmSync(folder, { recursive: true });
});

test('serve keeps a room through a kill, and stops cleanly when asked', async () => {
  const options = ['--data', join(folder, 'data'), '--give', 'wood=25', '--port'];
  const first = await processes.serve(folder, [...options, '0']);
  expect(first.url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  const replica = await joinRoom({ url: first.url, room: 'camp', catalog });
  await replica.send(place(0, 0));
  await end(first.child, 'SIGKILL');
  const offline = replica.send(place(2, 0));

  const second = await processes.serve(folder, [...options, new URL(first.url).port]);
  expect(await offline).toMatchObject({ ok: true, placed: [2] });
  expect(replica.resources(replica.player)).toEqual({ wood: 5 });
  await expect.poll(() => getTime(replica), { timeout: 20_000 }).toBeGreaterThan(0);
  expect(await end(second.child, 'SIGTERM')).toBe(0);
  replica.close();
  expect(readdirSync(join(folder, 'data'))).toEqual([expect.stringMatching(/^camp-.*\.room$/)]);
});

test('serve names a misspelt resource', async () => {
  await expect(processes.serve(folder, ['--port', '0', '--give', 'wod=5'])).rejects.toThrow(
    /with 2: .*"wood"/,
  );
});

test('serve says what to install when Colyseus is missing', async () => {
  const asModule = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = `export const resolve = (name, context, next) =>
    next(name.startsWith('@colyseus/') ? 'not-installed' : name, context);`;
  const hiding = `import { register } from 'node:module'; register(${JSON.stringify(asModule(hook))});`;
  await expect(processes.serve(folder, ['--port', '0'], ['--import', asModule(hiding)])).rejects.toThrow(
    /with 1: groundplan: .*npm install @colyseus\/core/,
  );
});
