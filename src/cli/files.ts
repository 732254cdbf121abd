import { once } from 'node:events';
import { createWriteStream, readFileSync, realpathSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { IMPORT_LIMITS } from '../importers/limits.js';
import { Failure } from './subcommand.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
};

export function reasonFor(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** An ordinary file's bytes, or `undefined` when there is none. A device or pipe is never opened. */
export function readIfPresent(path: string): Uint8Array | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > IMPORT_LIMITS.fileSize) {
    throw new Error(`it is larger than the limit of ${IMPORT_LIMITS.fileSize >> 20} MB`);
  }
  return readFileSync(path);
}

export function readInput(path: string): Uint8Array {
  let reason = 'there is no such file';
  try {
    const bytes = readIfPresent(path);
    if (bytes) return bytes;
  } catch (error) {
    reason = reasonFor(error);
  }
  throw new Failure(`cannot read ${path}: ${reason}`);
}

/** Writes to standard output, or to a file whole or not at all. None of `inputs` is ever replaced. */
export async function writeOutput(
  path: string | undefined,
  parts: Iterable<string>,
  inputs: readonly (string | undefined)[] = [],
): Promise<void> {
  if (path === undefined) {
    for (const part of parts) if (!process.stdout.write(part)) await once(process.stdout, 'drain');
    return;
  }
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Failure(`cannot write ${path}: it is not an ordinary file`);
    const target = existing ? realpathSync(path) : path;
    if (inputs.some((input) => input !== undefined && realpathSync(input) === target)) {
      throw new Failure(`cannot write ${path}: it is also the input; choose another name`);
    }
    draft = `${target}.${process.pid}.tmp`;
    await pipeline(parts, createWriteStream(draft, { mode: existing?.mode }));
    await rename(draft, target);
  } catch (error) {
    if (draft) await rm(draft, { force: true }).catch(() => undefined);
    const isSystemError = error instanceof Error && 'syscall' in error;
    throw isSystemError ? new Failure(`cannot write ${path}: ${reasonFor(error)}`) : error;
  }
}
