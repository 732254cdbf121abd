// The half of the autosave's benchmark that runs in the browser.
import type { World } from 'groundplan';
import { type Autosave, openAutosave } from 'groundplan/autosave';
import { median, type Result, ratio } from './harness.js';
import { grassWorld, latticeCell, must, populate } from './worlds.js';

const SIDE = 1024;
const ROUNDS = 30;
const COMMANDS_A_ROUND = 40;
/** Longer than the least time between whole saves. */
const PLAY_SECONDS = 15;

interface Game {
  readonly world: World;
  readonly autosave: Autosave;
  /** Microseconds for a command, in each round: until the page may go, and until the database has it. */
  readonly safe: number[];
  readonly stored: number[];
}

async function startGame(count: number): Promise<Game> {
  const world = grassWorld(SIDE, { buildings: { hut: { cost: { gold: 1 } } } });
  populate(world, 'hut', count, (at) => latticeCell(at, 2, SIDE));
  const autosave = await openAutosave(`bench-${count}`, { onProblem: ({ message }) => reportError(message) });
  autosave.keep(world, () => ({ wave: 1 }));
  if (!(await autosave.flush())) throw new Error('The first save failed.');
  return { world, autosave, safe: [], stored: [] };
}

/** Places or demolishes a hut, and gives the microseconds until the autosave has logged that. */
async function act(world: World): Promise<number> {
  const started = performance.now();
  const at = { x: 1, y: 1 };
  const id = world.buildingAt(at)?.id;
  must(world, 'red', id ? { type: 'demolish', id } : { type: 'place', kind: 'hut', at });
  await Promise.resolve();
  return (performance.now() - started) * 1000;
}

async function playRound({ world, autosave, safe, stored }: Game): Promise<void> {
  const started = performance.now();
  let acting = 0;
  for (let command = 0; command < COMMANDS_A_ROUND; command++) {
    acting += await act(world);
    await autosave.flush();
  }
  safe.push(acting / COMMANDS_A_ROUND);
  stored.push(((performance.now() - started) * 1000) / COMMANDS_A_ROUND);
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Acts five times a second and then rests, to see when the whole saves come. */
async function watchWholeSaves(): Promise<Result[]> {
  const { world, autosave } = await startGame(100_000);
  const { save } = world;
  let lastAction = 0;
  const saves: { pause: number; time: number }[] = [];
  world.save = () => {
    const started = performance.now();
    queueMicrotask(() => saves.push({ pause: started - lastAction, time: performance.now() - started }));
    return save();
  };
  const actions: number[] = [];
  for (let action = 0; action < PLAY_SECONDS * 5; action++) {
    lastAction = performance.now();
    actions.push(await act(world));
    await sleep(200);
  }
  const duringPlay = saves.length;
  while (saves.length === duringPlay) await sleep(100);
  const { pause, time } = saves[duringPlay] as (typeof saves)[number];
  await autosave.close();
  return [
    {
      what: `Whole saves of 100,000 in ${PLAY_SECONDS} s of play`,
      value: duringPlay,
      unit: 'saves',
      atMost: 0,
    },
    { what: 'The pause before the one that followed', value: pause, unit: 'ms', atLeast: 1000 },
    ratio('That whole save, against the slowest action', time * 1000, Math.max(...actions)),
  ];
}

async function measure(): Promise<Result[]> {
  const [small, large] = [await startGame(100), await startGame(100_000)];
  for (let round = 0; round < ROUNDS; round++) {
    await playRound(small);
    await playRound(large);
  }
  await small.autosave.close();
  await large.autosave.close();
  const compare = (what: string, times: 'safe' | 'stored'): Result =>
    ratio(what, median(large[times].slice(ROUNDS / 3)), median(small[times].slice(ROUNDS / 3)), {
      atMost: 2,
    });
  indexedDB.deleteDatabase('groundplan-autosave');
  return [
    compare('A command and its autosave among 100,000 buildings, against 100', 'safe'),
    compare('The same, until IndexedDB has it', 'stored'),
    ...(await watchWholeSaves()),
  ];
}

Object.assign(window, { measure });
