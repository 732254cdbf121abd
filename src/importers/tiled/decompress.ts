import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';

export type Compression = 'zlib' | 'gzip' | 'zstd';

/** Deflate grows about a thousandfold at most, so a slice of this size is never more than 16 MB. */
const SLICE = 16 * 1024;
const USUAL_ZSTD_WINDOW = 8 * 1024 * 1024;

/** Thrown as soon as data outgrows its layer. */
export class Overflow extends Error {}

/** Unpacks at most `size` bytes. Throws `Overflow` when there are more, and any other error for damaged data. */
export function decompress(packed: Uint8Array, compression: Compression, size: number): Uint8Array {
  const output = new Uint8Array(size);
  let length = 0;
  const collect = (part: Uint8Array): void => {
    if (length + part.length > size) throw new Overflow();
    output.set(part, length);
    length += part.length;
  };

  if (compression === 'zstd') {
    checkZstdFrame(packed, size);
    new Decompress(collect).push(packed, true);
    return output.subarray(0, length);
  }
  // Tiled tells the two apart by their headers, whichever the layer names.
  const isGzip = packed[0] === 0x1f && packed[1] === 0x8b;
  if (packed.length <= SLICE) {
    // A stream sets aside far more than a chunk holds. The spare byte shows an overflow.
    collect((isGzip ? gunzipSync : unzlibSync)(packed, { out: new Uint8Array(size + 1) }));
  } else {
    const stream = isGzip ? new Gunzip(collect) : new Unzlib(collect);
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  }
  const bytes = output.subarray(0, length);
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const isIntact = isGzip
    ? view.getUint32(packed.length - 8, true) === crc32(bytes)
    : view.getUint32(packed.length - 4) === adler32(bytes);
  if (!isIntact) throw new Error('The checksum differs.');
  return bytes;
}

/** The decoder sets aside whatever window a frame asks for, and moves all of it for every block. */
function checkZstdFrame(packed: Uint8Array, size: number): void {
  const read = (at: number, bytes: number): number =>
    packed.subarray(at, at + bytes).reduceRight((value, byte) => value * 256 + byte, 0);
  if (read(0, 4) !== 0xfd2fb528) throw new Error('Not a zstd frame.');
  const flags = read(4, 1);
  const singleSegment = (flags >> 5) & 1;
  const sizeAt = 6 - singleSegment + ((1 << (flags & 3)) >> 1);
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  const window = singleSegment ? 0 : 2 ** (10 + (read(5, 1) >> 3));
  if (read(sizeAt, sizeBytes) > size || window > Math.max(USUAL_ZSTD_WINDOW, 2 * size)) throw new Overflow();

  let at = sizeAt + sizeBytes;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (at >= packed.length || blocks > 16 + size / 16_384) throw new Error('Bad blocks.');
    const header = read(at, 3);
    const isRun = ((header >> 1) & 3) === 1;
    isLast = (header & 1) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
  }
  if (at + (flags & 4) !== packed.length) throw new Error('Not one whole frame.');
}

function adler32(bytes: Uint8Array): number {
  let a = 1;
  let b = 0;
  for (let at = 0; at < bytes.length; ) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      a += bytes[at] as number;
      b += a;
    }
    a %= 65_521;
    b %= 65_521;
  }
  return b * 65_536 + a;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}
