import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { importMap } from 'groundplan/importers';
import { heapBytes, median, type Result, ratio, type Suite, seededRandom } from './harness.js';

/** The second has ten times the area of the first. */
const SIDES = [256, 810] as const;
const ROUNDS = 9;
const CHUNK = 16;

type Writer = (rows: readonly (readonly number[])[]) => string;

function tmx(side: number, data: string, infinite = 0): string {
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16" infinite="${infinite}">
<tileset firstgid="1" name="land"/><layer name="ground">${data}</layer></map>`;
}

function zlib(gids: readonly number[]): string {
  return deflateSync(new Uint32Array(gids)).toString('base64');
}

function chunks(rows: Parameters<Writer>[0]): string {
  const written: string[] = [];
  for (let y = 0; y < rows.length; y += CHUNK) {
    for (let x = 0; x < rows.length; x += CHUNK) {
      const gids = Array.from(
        { length: CHUNK * CHUNK },
        (_, at) => rows[y + Math.floor(at / CHUNK)]?.[x + (at % CHUNK)] ?? 0,
      );
      written.push(`<chunk x="${x}" y="${y}" width="${CHUNK}" height="${CHUNK}">${zlib(gids)}</chunk>`);
    }
  }
  return written.join('\n');
}

const FORMATS: Readonly<Record<string, Writer>> = {
  'TMX, CSV with CRLF': (rows) => tmx(rows.length, `<data encoding="csv">${rows.join(',\r\n')}</data>`),
  'TMX, zlib': (rows) =>
    tmx(rows.length, `<data encoding="base64" compression="zlib">${zlib(rows.flat())}</data>`),
  'TMX, infinite': (rows) =>
    tmx(rows.length, `<data encoding="base64" compression="zlib">${chunks(rows)}</data>`, 1),
  'Tiled JSON': (rows) => {
    const size = { width: rows.length, height: rows.length, tilewidth: 16, tileheight: 16 };
    return JSON.stringify({
      ...size,
      tilesets: [{ firstgid: 1 }],
      layers: [{ type: 'tilelayer', data: rows.flat() }],
    });
  },
  LDtk: (rows) => {
    const layer = { __identifier: 'Land', __type: 'IntGrid', __cWid: rows.length, __cHei: rows.length };
    const level = { identifier: 'One', layerInstances: [{ ...layer, intGridCsv: rows.flat() }] };
    return JSON.stringify({ defs: {}, levels: [level] });
  },
  'Moving AI': (rows) => {
    const lines = rows.map((row) => row.map((tile) => ' .T@W'[tile]).join(''));
    return `type octile\nheight ${rows.length}\nwidth ${rows.length}\nmap\n${lines.join('\n')}`;
  },
};

async function timeImport(file: Uint8Array): Promise<number> {
  const started = performance.now();
  await importMap(file);
  return (performance.now() - started) * 1000;
}

/** The bytes that an imported map keeps, and by how much importing it raised the process's peak. */
async function measureMemory(path: string): Promise<[kept: number, peak: number]> {
  const file = readFileSync(path);
  const before = heapBytes();
  const resident = process.memoryUsage.rss();
  const { map } = await importMap(file);
  const peak = process.resourceUsage().maxRSS * 1024 - resident;
  return map.rows.length > 0 ? [heapBytes() - before, peak] : [0, 0];
}

/** A peak cannot be reset, so each file gets a process of its own. */
function memoryOf(file: Uint8Array): [kept: number, peak: number] {
  const folder = mkdtempSync(join(tmpdir(), 'groundplan-bench-'));
  try {
    writeFileSync(join(folder, 'map'), file);
    const args = [...process.execArgv, fileURLToPath(import.meta.url), join(folder, 'map')];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const run: Suite = async () => {
  const random = seededRandom(8);
  const maps = SIDES.map((side) =>
    Array.from({ length: side }, () => Array.from({ length: side }, () => 1 + Math.floor(random() * 4))),
  );
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  const results: Result[] = [];
  for (const [format, write] of Object.entries(FORMATS)) {
    const [small, large] = maps.map((rows) => Buffer.from(write(rows))) as [Buffer, Buffer];
    const times: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[0].push(await timeImport(small));
      times[1].push(await timeImport(large));
    }
    const [[keptSmall, peakSmall], [keptLarge, peakLarge]] = [memoryOf(small), memoryOf(large)];
    results.push(
      ratio(`Import time, 810x810 against 256x256: ${format}`, median(times[1]), median(times[0]), {
        atMost: 15,
      }),
      {
        what: `Imported map's memory, the same: ${format}`,
        value: keptLarge / keptSmall,
        unit: 'x',
        atMost: 15,
        detail: `${megabytes(keptLarge)} / ${megabytes(keptSmall)}; peak ${megabytes(peakLarge)} / ${megabytes(peakSmall)}`,
      },
    );
  }
  return results;
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify(await measureMemory(process.argv[2] as string)));
}
