import { quote } from '../../content/faults.js';
import type { Rect } from '../../space/cell.js';
import type { Fields } from '../text/fields.js';
import { decompress, Overflow } from './decompress.js';

/** A whole finite layer, or one chunk of an infinite one. */
export interface Patch extends Rect {
  readonly layer: Fields;
  /** The layer or chunk that holds the data. */
  readonly holder: Fields;
}

type Fail = (problem: string) => never;

export const FLIPPED_ACROSS = 0x80000000;
export const FLIPPED_DOWN = 0x40000000;
const LARGEST_GID = 0xffffffff;

/** A patch's gids, row by row, with their flip bits. */
export function readGids({ layer, holder, width, height }: Patch): Uint32Array {
  const fail: Fail = (problem) => holder.fail(`the layer ${quote(layer.text('name', ''))} ${problem}`);
  const size = width * height;
  const checkCount = (count: number): void => {
    if (count !== size) fail(`holds ${count} tiles, but ${width}x${height} cells need ${size}`);
  };
  const data = holder.raw('data') ?? fail('has no data');

  if (Array.isArray(data)) {
    checkCount(data.length);
    const bad = data.findIndex((gid) => !Number.isInteger(gid) || gid < -(2 ** 31) || gid > LARGEST_GID);
    if (bad >= 0) fail(`holds something other than a tile number at position ${bad + 1}`);
    return new Uint32Array(data);
  }
  const text = holder.text('data');
  if (layer.choice('encoding', ['csv', 'base64'], 'csv') === 'csv') {
    const gids = new Uint32Array(size);
    checkCount(readCsv(text, gids, fail));
    return gids;
  }

  let bytes = readBase64(text, fail);
  const compression = layer.choice('compression', ['', 'zlib', 'gzip', 'zstd'], '');
  try {
    if (compression) bytes = decompress(bytes, compression, size * 4);
  } catch (error) {
    if (error instanceof Overflow) fail(`unpacks to more than its ${width}x${height} cells`);
    fail(`holds ${compression} data that is damaged or cut short`);
  }
  checkCount(bytes.length / 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(bytes.buffer, bytes.byteOffset, size);
  for (let index = 0; index < size; index++) gids[index] = view.getUint32(index * 4, true);
  return gids;
}

/** Fills `gids` as far as it reaches, and gives the count of all the numbers. */
function readCsv(text: string, gids: Uint32Array, fail: Fail): number {
  let count = 0;
  let gid = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    if (code >= 48 && code <= 57) {
      gid = Math.max(gid, 0) * 10 + code - 48;
    } else if ((code !== 44 && code > 32) || gid > LARGEST_GID) {
      fail(`holds something other than a tile number at position ${count + 1}`);
    } else if (gid >= 0) {
      gids[count++] = gid;
      gid = -1;
    }
  }
  return count;
}

function readBase64(text: string, fail: Fail): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    fail('holds Base64 that is damaged or cut short');
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
