import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';

/** For this long, an empty lock is one that is being written, rather than one that a crash left. */
const WRITING_MILLISECONDS = 5000;
const ATTEMPTS = 3;
const RETRY_MILLISECONDS = 1000;

/** This process's locks that it could not delete, each with the timer that goes on trying. */
const unreleased = new Map<string, ReturnType<typeof setInterval>>();

/** The start time tells this process from an earlier one with its id, as in a restarted container. */
function ownMark(): string {
  return `${process.pid} ${Math.round(performance.timeOrigin)}`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Gives `undefined` for a lock that was released meanwhile. */
function readLock(path: string): { mark: string; age: number } | undefined {
  try {
    return { mark: readFileSync(path, 'utf8'), age: Date.now() - statSync(path).mtimeMs };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

function findHolder(mark: string, age: number): string | undefined {
  const pid = Number.parseInt(mark, 10);
  if (!(pid > 0)) return age < WRITING_MILLISECONDS ? 'Another process' : undefined;
  const isAlive = pid === process.pid ? mark === ownMark() : age < uptime() * 1000 && isRunning(pid);
  return isAlive ? `Process ${pid}` : undefined;
}

/** Deletes a lock whose process has died, and throws if it lives. */
function clearStale(path: string): void {
  const found = readLock(path);
  if (!found) return;
  const holder = findHolder(found.mark, found.age);
  if (holder) throw new Error(`${holder} has the room open. If that is no server, delete ${path}.`);
  // Without a turn, the slower of two processes that found it stale would delete the quicker one's new lock.
  const endTurn = lock(`${path}.turn`);
  try {
    const now = readLock(path);
    if (now?.mark === found.mark && !findHolder(now.mark, now.age)) rmSync(path, { force: true });
  } finally {
    endTurn();
  }
}

function create(path: string): boolean {
  try {
    writeFileSync(path, ownMark(), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** If the folder cannot be written now, it tries again until it can, so that nobody stays locked out. */
function release(path: string): void {
  try {
    const isOurs = !unreleased.has(path) || readLock(path)?.mark === ownMark();
    if (isOurs) rmSync(path, { force: true });
  } catch {
    if (!unreleased.has(path))
      unreleased.set(path, setInterval(() => release(path), RETRY_MILLISECONDS).unref());
    return;
  }
  clearInterval(unreleased.get(path));
  unreleased.delete(path);
}

/**
 * Takes a lock file, also from a process that has died, and gives the function that releases it. It is
 * synchronous so that two openings in one process cannot both find a lock stale.
 */
export function lock(path: string): () => void {
  if (unreleased.has(path)) release(path);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (create(path)) return () => release(path);
    clearStale(path);
  }
  throw new Error(`The room cannot be locked. If no server has it open, delete ${path}.`);
}
