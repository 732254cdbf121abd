import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { uptime } from 'node:os';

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

async function findHolder(path: string): Promise<number | undefined> {
  const [mark, { mtimeMs }] = await Promise.all([readFile(path, 'utf8'), stat(path)]);
  const pid = Number.parseInt(mark, 10);
  if (pid === process.pid) return mark === ownMark() ? pid : undefined;
  const isFromThisBoot = mtimeMs > Date.now() - uptime() * 1000;
  return pid > 0 && isFromThisBoot && isRunning(pid) ? pid : undefined;
}

/** Takes a lock file, also from a process that has died. Gives the function that releases it. */
export async function lock(path: string): Promise<() => Promise<void>> {
  const take = (): Promise<void> => writeFile(path, ownMark(), { flag: 'wx' });
  const release = (): Promise<void> => rm(path, { force: true });
  try {
    await take();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const holder = await findHolder(path);
    if (holder) throw new Error(`Process ${holder} has the room open. If that is no server, delete ${path}.`);
    await release();
    await take();
  }
  return release;
}
