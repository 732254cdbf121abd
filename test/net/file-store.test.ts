import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFileStore } from 'groundplan/colyseus';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'groundplan-store-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = (room = 'camp') => createFileStore(join(folder, 'rooms')).open(room, () => undefined);
const files = () => readdirSync(join(folder, 'rooms'));

async function stored(room = 'camp') {
  const storage = await open(room);
  return storage.read().finally(() => storage.close());
}

async function write(room: string, first: string, ...rest: string[]) {
  const storage = await open(room);
  await storage.replace(first);
  for (const record of rest) await storage.append(record);
  await storage.close();
  return join(folder, 'rooms', files()[0]);
}

test('a last write that was torn at any byte is dropped, and the rest kept', async () => {
  const file = await write('camp', '{"a":1}', '{"b":2}', '{"c":"é"}');
  const whole = readFileSync(file);
  for (let end = whole.lastIndexOf('\n', -2) + 1; end < whole.length - 1; end++) {
    writeFileSync(file, whole.subarray(0, end));
    expect(await stored()).toEqual(['{"a":1}', '{"b":2}']);
  }
  writeFileSync(file, Buffer.concat([whole, Buffer.alloc(512)]));
  expect(await stored()).toHaveLength(3);
});

test.each([
  ['"b"', '"x"', ':3: is damaged'],
  ['"a"', '"x"', ':2: is damaged'],
  ['file 1', 'file 2', 'newer version'],
  ['groundplan', 'other', 'not a room file'],
])('other damage (%s) is an error that names the place', async (from, to, message) => {
  const file = await write('camp', '{"a":1}', '{"b":2}', '{"c":3}');
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  await expect(stored()).rejects.toThrow(message);
});

test('every name gets a file of its own inside the folder', async () => {
  const names = ['../out', '..', '/', 'a/b', 'a\\b', 'a_b', 'A_B', 'CON', '村', '町', 'x'.repeat(200)];
  for (const name of names) await write(name, JSON.stringify(name));
  expect(readdirSync(folder)).toEqual(['rooms']);
  expect(files().filter((name) => /^[a-z0-9_]+-[0-9a-f]+\.room$/.test(name))).toHaveLength(names.length);
  for (const name of names) expect(await stored(name)).toEqual([JSON.stringify(name)]);
});

test('a room has one owner, and the lock of an earlier process does not count', async () => {
  const file = await write('camp', '1');
  const storage = await open();
  await expect(open()).rejects.toThrow(`Process ${process.pid} has the room open`);
  await storage.close();
  writeFileSync(`${file}.lock`, `${process.pid} 0`);
  const rivals = await Promise.allSettled([open(), open(), open()]);
  expect(rivals.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);
});

test('of two processes that find one lock stale, the slower leaves the new lock alone', async () => {
  const lock = `${await write('camp', '1')}.lock`;
  const [dead, rival] = [process.pid + 1, process.pid + 2];
  writeFileSync(lock, `${dead} 0`);
  const kill = vi.spyOn(process, 'kill').mockImplementation((pid) => {
    if (pid === rival) return true;
    writeFileSync(lock, `${rival} 0`);
    throw Object.assign(new Error('no such process'), { code: 'ESRCH' });
  });
  onTestFinished(() => kill.mockRestore());
  await expect(open()).rejects.toThrow(`Process ${rival} has the room open`);
  expect(readFileSync(lock, 'utf8')).toBe(`${rival} 0`);
});

test('one process at a time clears a stale lock, and one that died doing so is no obstacle', async () => {
  const lock = `${await write('camp', '1')}.lock`;
  writeFileSync(lock, `${process.pid} 0`);
  writeFileSync(`${lock}.turn`, `${process.ppid} 0`);
  await expect(open()).rejects.toThrow(`Process ${process.ppid} has the room open`);
  writeFileSync(`${lock}.turn`, `${process.pid} 0`);
  expect(await stored()).toEqual(['1']);
  expect(files()).toHaveLength(1);
});

test('a lock that could not be deleted does not keep its own server out', async () => {
  const storage = await open();
  const lock = join(folder, 'rooms', files()[0]);
  const mark = readFileSync(lock, 'utf8');
  // A folder in its place cannot be deleted as a file, even by root.
  rmSync(lock);
  mkdirSync(lock);
  await storage.close();
  rmSync(lock, { recursive: true });
  writeFileSync(lock, mark);
  expect(await stored()).toEqual([]);
});
