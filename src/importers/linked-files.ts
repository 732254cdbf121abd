import { ContentError, type Fault, quote } from '../content/faults.js';
import { IMPORT_LIMITS } from './limits.js';
import type { Fields } from './text/fields.js';
import { type FileData, Source } from './text/source.js';

/** A scheme, as against a drive letter, or a network share. */
const REMOTE = /^\s*([a-z][a-z\d+.-]+:|[\\/]{2})/i;

type ReadFile = (path: string) => FileData | undefined | Promise<FileData | undefined>;

export function isRemote(path: string): boolean {
  return REMOTE.test(path) || /[\t\r\n\0]/.test(path);
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) as string;
}

/** The path that a file means when it names another. */
export function resolvePath(from: string | undefined, named: string): string {
  const isAbsolute = /^([\\/]|[a-z]:)/i.test(named);
  const parts = isAbsolute || from === undefined ? [] : from.split(/[\\/]/).slice(0, -1);
  for (const part of named.split(/[\\/]/)) {
    const last = parts.at(-1);
    if (part === '..' && last && last !== '..' && last !== '.') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Reads the files that a map names, and gathers what is missing so that one error can list it all. */
export class LinkedFiles {
  private readonly known = new Map<string, unknown>();
  private readonly faults: Fault[] = [];

  constructor(private readonly readFile: ReadFile | undefined) {}

  /** The file that a field names, read once. After a fault it is `undefined`, and `throwIfAny` throws. */
  async read<T>(
    owner: Fields,
    key: string,
    noun: string,
    parse: (source: Source) => T | Promise<T>,
  ): Promise<T | undefined> {
    const named = owner.text(key);
    if (isRemote(named)) {
      owner.fail(`the ${noun} ${quote(named)} is not a file path; nothing is fetched from a URL`, key);
    }
    return this.readPath(resolvePath(owner.source.file, named), owner.source, noun, named, parse);
  }

  /** As `read`, for a path that is already resolved. `named` is how faults call it. */
  async readPath<T>(
    path: string,
    owner: Source,
    noun: string,
    named: string,
    parse: (source: Source) => T | Promise<T>,
  ): Promise<T | undefined> {
    const id = `${noun} ${path}`;
    if (this.known.has(id)) return this.known.get(id) as T | undefined;
    if (this.known.size >= IMPORT_LIMITS.linkedFiles) {
      owner.fail(`the map names more than ${IMPORT_LIMITS.linkedFiles} files`);
    }
    this.known.set(id, undefined);

    const data = await this.fetch(path, owner, `the ${noun} ${quote(named)}`);
    if (data === undefined) return undefined;
    try {
      const value = await parse(new Source(data, 'map', path));
      this.known.set(id, value);
      return value;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      // A map may name any file at all, so the fault gives a place and quotes nothing from it.
      const { line, column } = error.faults[0] as Fault;
      const place = line === undefined ? '' : ` (line ${line}, column ${column})`;
      this.faults.push(owner.fault(`${quote(named)} is damaged or is not a ${noun}${place}`));
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.faults.length > 0) throw new ContentError('map', this.faults);
  }

  /** A file's data. After a fault, which is put down to `owner`, it is `undefined`. */
  async fetch(path: string, owner: Source, what: string): Promise<FileData | undefined> {
    let problem = this.readFile
      ? 'is missing; supply it with the map'
      : 'is needed; pass the readFile option';
    try {
      const data = await this.readFile?.(path);
      if (data !== undefined && data !== null) return data;
    } catch (error) {
      problem = `cannot be read: ${error instanceof Error ? error.message : String(error)}`;
    }
    this.faults.push(owner.fault(`${what} ${problem}`));
    return undefined;
  }
}
