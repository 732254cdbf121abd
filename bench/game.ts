// What the frames of a whole game cost: fog, routes, power, yields, auras, standing rules and a game's feature.
import { Game, type Timer } from './game-world.js';
import { formatTime, median, percentile, type Result, ratio, type Suite, timeOnce } from './harness.js';

const WARM_UP = 600;
const FRAMES = 3000;
const FRAME = 'A whole frame';

const untimed: Timer = (_call, work) => work();

/** The microseconds of each call and frame, for each game. They take turns, so that a busy machine slows all alike. */
function play(games: readonly Game[]): Map<string, number[]>[] {
  const tables = games.map(() => new Map<string, number[]>());
  for (let frame = 0; frame < WARM_UP + FRAMES; frame++) {
    games.forEach((game, at) => {
      const table = tables[at] as Map<string, number[]>;
      const time: Timer = (call, work) => {
        const taken = timeOnce(work);
        if (frame >= WARM_UP && !table.get(call)?.push(taken)) table.set(call, [taken]);
      };
      time(FRAME, () => game.frame(time));
    });
  }
  return tables;
}

/** The median growth of the heap in a frame. Frames in which it shrank had a collection, and are left out. */
function garbageOf(game: Game): number {
  const growths = Array.from({ length: 300 }, () => {
    const before = process.memoryUsage().heapUsed;
    game.frame(untimed);
    return process.memoryUsage().heapUsed - before;
  });
  return median(growths.filter((bytes) => bytes > 0));
}

function wholeGame(): Result[] {
  const game = new Game(512, 256);
  const [table] = play([game]) as [Map<string, number[]>];
  const calls = [...table].map(([what, times]) => ({
    what,
    value: median(times),
    unit: 'µs',
    detail: `99th percentile ${formatTime(percentile(times, 0.99))}, worst ${formatTime(percentile(times, 1))}`,
  }));
  const detail = `512x512, ${game.world.buildings().length} buildings`;
  return [...calls, { what: 'Garbage of a frame', value: garbageOf(game) / 1000, unit: 'kB', detail }];
}

/** The towns touch, so that both maps hold the same buildings, routes and units. */
function largerMap(): Result[] {
  const tables = play([new Game(128, 64), new Game(1024, 64)]);
  const [small, large] = tables.map((table) => table.get(FRAME)) as [number[], number[]];
  return Object.entries({ median: 0.5, '99th percentile': 0.99 }).map(([name, share]) =>
    ratio(
      `A frame at 1024x1024, against 128x128: ${name}`,
      percentile(large, share),
      percentile(small, share),
      {
        atMost: 1.5,
      },
    ),
  );
}

export const run: Suite = () => [...wholeGame(), ...largerMap()];
