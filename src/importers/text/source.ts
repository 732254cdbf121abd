import { ContentError, type Fault } from '../../content/faults.js';
import { IMPORT_LIMITS } from '../limits.js';

/** What a file holds: its text, or its bytes in UTF-8, UTF-16 or Windows-1252. */
export type FileData = string | Uint8Array | ArrayBuffer;

const SLICE = 65_536;

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A file's text, and the means to say where in it something is wrong. */
export class Source {
  /** Every line ends in `\n`. */
  readonly text: string;
  /** Whether its bytes were not Unicode, and were taken for Windows-1252. */
  readonly isLegacy: boolean;
  /** How many entries have been read from it. */
  entries = 0;
  private lineStarts: Uint32Array | undefined;

  /** `subject` names what is being read, such as "map". */
  constructor(
    data: FileData,
    readonly subject: string,
    readonly file: string | undefined,
  ) {
    if (typeof data !== 'string' && typeof data?.byteLength !== 'number') {
      this.fail("expected the file's text or bytes");
    }
    if ((typeof data === 'string' ? data.length : data.byteLength) > IMPORT_LIMITS.fileSize) {
      this.fail(`is too large: the limit is ${IMPORT_LIMITS.fileSize >> 20} MB`);
    }
    const unicode = typeof data === 'string' ? data : decodeUnicode(bytesOf(data));
    const text = unicode ?? decodeWindows1252(bytesOf(data as Uint8Array | ArrayBuffer));
    this.isLegacy = unicode === undefined;
    if (hasTooManyLines(text)) this.fail(`is too large: the limit is ${IMPORT_LIMITS.lines} lines`);
    this.text = unifyLineEnds(text.replace(/^\uFEFF+/, ''));
  }

  positionAt(offset: number): Position {
    this.lineStarts ??= findLineStarts(this.text, this.count('\n') + 1);
    let low = 0;
    let high = this.lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.lineStarts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.lineStarts[low] as number) + 1 };
  }

  fault(message: string, offset?: number, path = ''): Fault {
    return {
      path,
      message,
      ...(this.file === undefined ? {} : { file: this.file }),
      ...(offset === undefined ? {} : this.positionAt(offset)),
    };
  }

  fail(message: string, offset?: number, path = ''): never {
    throw new ContentError(this.subject, [this.fault(message, offset, path)]);
  }

  /** How often any of these characters occurs. */
  count(characters: string): number {
    return [...characters].reduce((sum, character) => sum + countUpTo(this.text, character, Infinity), 0);
  }
}

function countUpTo(text: string, character: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count < most; at = text.indexOf(character, at + 1))
    count++;
  return count;
}

function hasTooManyLines(text: string): boolean {
  const { lines } = IMPORT_LIMITS;
  return text.length >= lines && ['\n', '\r'].some((end) => countUpTo(text, end, lines) === lines);
}

function bytesOf(data: Uint8Array | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(data) ? data : new Uint8Array(data);
}

function decodeUnicode(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Some versions of Node read Windows-1252 as Latin-1, except when they stream. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Works in slices, since one replacement of millions of matches would fill the heap. */
function unifyLineEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const slices: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SLICE + (text[start + SLICE] === '\n' ? 1 : 0);
    slices.push(text.slice(start, end).split(/\r\n?/).join('\n'));
  }
  return slices.join('');
}

function findLineStarts(text: string, lines: number): Uint32Array {
  const starts = new Uint32Array(lines);
  for (let line = 1; line < lines; line++) starts[line] = text.indexOf('\n', starts[line - 1]) + 1;
  return starts;
}
