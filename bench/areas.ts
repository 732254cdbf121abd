// What `reveal` costs as units move, and what commands over a whole large map need.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { HOST } from 'groundplan';
import { formatTime, type Job, type Result, race, ratio, type Suite } from './harness.js';
import { generate } from './routes-maps.js';
import { breadthFirst } from './routes-peers.js';
import { grassWorld, must } from './worlds.js';

const SIDE = 512;
const HEAP_MB = 512;

/** The first `moving` of some units step to and fro. The lists are made beforehand. */
function revealing(count: number, moving: number): Job {
  const world = grassWorld(SIDE, { buildings: { hut: {} }, settings: { fog: true } });
  const lists = [0, 1, 2, 1].map((step) =>
    Array.from({ length: count }, (_, unit) => ({
      x: ((unit * 37) % SIDE) + (unit < moving ? step : 0),
      y: (unit * 91) % SIDE,
      radius: 8,
    })),
  );
  return (call) => must(world, HOST, { type: 'reveal', player: 'red', visible: lists[call % lists.length] });
}

function movingUnits(): Result[] {
  const scene = generate('open', SIDE);
  const search = breadthFirst(scene);
  const times = race(
    {
      few: revealing(300, 3),
      all: revealing(300, 300),
      army: revealing(200, 200),
      search: () => search(scene.spawn, scene.goal),
    },
    40,
  );
  return [
    ratio('`reveal` when 3 of 300 units moved, against all', times.few, times.all, { atMost: 0.25 }),
    ratio('`reveal` of 200 moving units, against a tuned search of the map', times.army, times.search, {
      atMost: 1,
    }),
  ];
}

/** Each runs in a process of its own, which dies if it passes the heap's limit. The heap is read between its steps. */
function wholeMap(command: string): Result {
  const script = fileURLToPath(new URL('areas-whole-map.ts', import.meta.url));
  const args = [...process.execArgv, `--max-old-space-size=${HEAP_MB}`, script, command];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const result = { what: `Heap for \`${command}\` over all of 4096x4096`, unit: 'MB', atMost: HEAP_MB };
  if (status !== 0)
    return { ...result, value: Number.POSITIVE_INFINITY, detail: /^(Error|FATAL).*$/m.exec(stderr)?.[0] };
  const { heap, plain, hashed } = JSON.parse(stdout) as Record<'heap' | 'plain' | 'hashed', number>;
  const detail = `preview ${formatTime(plain)}; execute with the hash followed ${formatTime(hashed)}`;
  return { ...result, value: heap / 2 ** 20, detail };
}

export const run: Suite = () => [
  ...movingUnits(),
  ...['reveal', 'set-zone', 'set-territory', 'set-terrain'].map(wholeMap),
];
