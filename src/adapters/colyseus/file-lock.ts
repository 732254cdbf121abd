import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';

/** For this long, an empty lock is one that is being written, rather than one that a crash left. */
const WRITING_MILLISECONDS = 5000;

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

function findHolder(path: string): string | undefined {
  const mark = readFileSync(path, 'utf8');
  const age = Date.now() - statSync(path).mtimeMs;
  const pid = Number.parseInt(mark, 10);
  if (!(pid > 0)) return age < WRITING_MILLISECONDS ? 'Another process' : undefined;
  const isAlive = pid === process.pid ? mark === ownMark() : age < uptime() * 1000 && isRunning(pid);
  return isAlive ? `Process ${pid}` : undefined;
}

/**
 * Takes a lock file, also from a process that has died, and gives the function that releases it. It is
 * synchronous so that two openings in one process cannot both find a lock stale.
 */
export function lock(path: string): () => void {
  const take = (): void => writeFileSync(path, ownMark(), { flag: 'wx' });
  const release = (): void => rmSync(path, { force: true });
  try {
    take();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const holder = findHolder(path);
    if (holder) throw new Error(`${holder} has the room open. If that is no server, delete ${path}.`);
    release();
    take();
  }
  return release;
}
