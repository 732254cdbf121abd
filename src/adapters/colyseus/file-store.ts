import { createHash } from 'node:crypto';
import { type FileHandle, mkdir, open, readFile, rename } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { ContentError } from '../../content/faults.js';
import type { RoomStorage } from '../../net/storage.js';
import { lock } from './file-lock.js';
import type { RoomStore } from './store.js';

const FORMAT = 'groundplan-room-file';
const HEADER = `${FORMAT} 1`;
const DIGEST_LENGTH = 16;
const READABLE_LENGTH = 40;

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, DIGEST_LENGTH);
}

/** Safe on every file system, whatever the name holds. The digest keeps apart names that look alike. */
function fileNameOf(room: string): string {
  const readable = room.toLowerCase().replace(/[^a-z0-9]+/g, '_');
  return `${readable.slice(0, READABLE_LENGTH)}-${digest(JSON.stringify(room))}.room`;
}

function lineOf(record: string): string {
  return `${digest(record)} ${record}\n`;
}

/** Makes a rename durable. Windows cannot open a folder. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** A header line, then a line for each record, after its digest. */
class RoomFile implements RoomStorage {
  private handle: FileHandle | undefined;

  constructor(
    private readonly file: string,
    private readonly unlock: () => void,
  ) {}

  async read(): Promise<string[]> {
    const text = await readFile(this.file, 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (text === undefined) return [];
    const [header = '', ...lines] = text.trimEnd().split(/\r?\n/);
    if (!header.startsWith(FORMAT)) this.refuse(1, 'is not a room file');
    if (header !== HEADER) this.refuse(1, 'is from a newer version of Groundplan, so update this one');
    const records = lines.map((line) => line.slice(DIGEST_LENGTH + 1));
    const bad = records.findIndex((record, at) => !lines[at]?.startsWith(digest(record)));
    // Only an append can be torn, and it was then never acknowledged. The first record came by a rename.
    if (bad > 0 && bad === records.length - 1) return records.slice(0, -1);
    if (bad >= 0 || records.length === 0) {
      this.refuse(Math.max(bad, 0) + 2, 'is damaged; restore a backup, or cut the file off before this line');
    }
    return records;
  }

  async append(record: string): Promise<void> {
    this.handle ??= await open(this.file, 'a');
    await this.handle.appendFile(lineOf(record));
    await this.handle.datasync();
  }

  async replace(record: string): Promise<void> {
    await this.closeHandle();
    const draft = await open(`${this.file}.tmp`, 'w');
    try {
      await draft.writeFile(`${HEADER}\n${lineOf(record)}`);
      await draft.sync();
    } finally {
      await draft.close();
    }
    await rename(`${this.file}.tmp`, this.file);
    await syncFolder(dirname(this.file));
  }

  close(): Promise<void> {
    return this.closeHandle().finally(this.unlock);
  }

  private async closeHandle(): Promise<void> {
    const { handle } = this;
    this.handle = undefined;
    await handle?.close();
  }

  private refuse(line: number, message: string): never {
    throw new ContentError('stored room', [{ file: this.file, line, path: '', message }]);
  }
}

/**
 * Keeps each room in a file of a folder. Every write is flushed to the disk before it counts, so an acknowledged
 * command survives a crash of the process or the machine. A torn last write is dropped, and earlier damage is an
 * error that names the line. A lock file guards against a second process on the same machine, but do not share the
 * folder between machines or containers.
 */
export function createFileStore(folder: string): RoomStore {
  const home = resolve(folder);
  return {
    async open(room) {
      await mkdir(home, { recursive: true });
      const file = join(home, fileNameOf(room));
      return new RoomFile(file, lock(`${file}.lock`));
    },
  };
}
