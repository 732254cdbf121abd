import { type Cell, type createWorld, HOST, previewRoutes, type World } from 'groundplan';
import {
  formatTime,
  type Job,
  median,
  percentile,
  type Result,
  race,
  ratio,
  type Suite,
  timeOnce,
} from './harness.js';
import { createWorldOf } from './release.js';
import {
  cellsOf,
  generate,
  readScenes,
  type Scene,
  STYLES,
  shuffled,
  spread,
  towerAt,
  worldOf,
} from './routes-maps.js';
import { breadthFirst, type Finder, fastest, found, peersOf } from './routes-peers.js';
import { demolitionRows, flowRows, pathOf } from './routes-upkeep.js';

const SIDE = 512;
const UNITS = 200;
const ROUNDS = 24;
const ROUND = 1000;
/** How many times faster than a search a preview should be. Any other map of the same size has 100. */
const AHEAD_OF_SEARCH: Record<string, number> = { open: 500, serpentine: 500, dense: 100 };

/** Previews at each cell in turn, so that no question is asked twice in a row. */
function previewer(world: World, cells: readonly Cell[]): Job {
  const commands = cells.map(towerAt);
  return (call) => world.preview('red', commands[call % commands.length] as (typeof commands)[number]);
}

interface Turn {
  /** Runs ahead of each round. */
  readonly before?: () => unknown;
  /** How many calls make a round. */
  readonly calls?: number;
  readonly job: Job;
}

/** As `race`, but gives the time of every single call. */
function everyTime(turns: readonly Turn[]): number[][] {
  const times = turns.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    turns.forEach(({ before, calls = ROUND, job }, at) => {
      before?.();
      for (let call = round * calls; call < (round + 1) * calls; call++) {
        const time = timeOnce(() => job(call));
        if (round >= ROUNDS / 3) times[at]?.push(time);
      }
    });
  }
  return times;
}

/** The targets against a search are set for 512 by 512: on a small map a search is cheap too. */
function previewRows(scene: Scene, world: World): Result[] {
  const { name, spawn, goal, rows } = scene;
  const path = pathOf(world);
  const isHarmless = (at: Cell): boolean => world.preview('red', towerAt(at)).ok;
  const harmless = shuffled(spread(path, 4000).filter(isHarmless));
  const blocking = shuffled(
    [...spread(path.slice(1, -8), 4000), spawn, ...path.slice(-8)].filter((at) => !isHarmless(at)),
  );
  const units = spread(path, UNITS).map((at) => ({ at, route: 'creeps' }));
  const setUnits = (count: number): unknown =>
    world.execute(HOST, { type: 'set-units', units: units.slice(0, count) });
  setUnits(UNITS);
  const amongUnits = harmless.filter(isHarmless);
  const check = (finder: Finder, call: number): true =>
    found(finder(spawn, goal, harmless[call % harmless.length]));
  const flood = breadthFirst(scene);
  const [searches = [], plain = [], blocked = [], crowded = []] = everyTime([
    { calls: 3, job: (call) => check(flood, call) },
    { before: () => setUnits(0), job: previewer(world, harmless) },
    { job: previewer(world, blocking) },
    { before: () => setUnits(UNITS), job: previewer(world, amongUnits.length > 1 ? amongUnits : harmless) },
  ]);
  setUnits(0);

  let call = 0;
  const [peer, peerTime] = fastest(peersOf(scene, false), (finder) => timeOnce(() => check(finder, call++)));
  const atLeast = (times: number): { atLeast?: number } => (rows.length >= SIDE ? { atLeast: times } : {});
  const preview = median(plain);
  return [
    ratio(
      `${name}: a breadth-first search, against a preview`,
      median(searches),
      preview,
      atLeast(AHEAD_OF_SEARCH[name] ?? 100),
    ),
    ratio(`${name}: the fastest peer (${peer}), against a preview`, peerTime, preview, atLeast(2000)),
    ratio(`${name}: a blocking footprint, against a harmless one`, median(blocked), preview, { atMost: 3 }),
    ratio(`${name}: ${units.length} live units, against none`, median(crowded), preview, { atMost: 3 }),
    ratio(`${name}: the same at the 99th percentile`, percentile(crowded, 0.99), percentile(plain, 0.99)),
  ];
}

/** Run it first, while neither version's code has been compiled for other commands. */
function releaseRow(scene: Scene, createOld: typeof createWorld): Result {
  const [now, old] = [worldOf(scene, 'towers'), worldOf(scene, 'towers', 'never', createOld)];
  const isHarmless = (at: Cell): boolean => [now, old].every((world) => world.preview('red', towerAt(at)).ok);
  const cells = shuffled(spread(pathOf(now), 4000).filter(isHarmless));
  const times = race({ now: previewer(now, cells), old: previewer(old, cells) }, 500, 240);
  return ratio(`${scene.name}: the release's preview, against today's`, times.old, times.now, {
    atLeast: 1.5,
  });
}

/** The first preview after a change of the ground also walks the paths that the others then share. */
function pathPreviewRow(scene: Scene, world: World): Result {
  const { name, spawn, goal } = scene;
  const flood = breadthFirst(scene);
  const times = shuffled(spread(pathOf(world), 250)).map((at) => ({
    preview: timeOnce(() => previewRoutes(world, 'red', towerAt(at))),
    search: timeOnce(() => flood(spawn, goal, at)),
  }));
  const warm = times.slice(80);
  const previews = warm.map(({ preview }) => preview);
  const row = ratio(
    `${name}: previewRoutes for a footprint on the path, against a search`,
    median(previews),
    median(warm.map(({ search }) => search)),
    name === 'serpentine' ? { atMost: 1 } : {},
  );
  const [first, slowest] = [times[0]?.preview ?? 0, Math.max(...previews)].map(formatTime);
  return { ...row, detail: `${row.detail}; first ${first}, then at most ${slowest}` };
}

/** Footprints anywhere on the map, in random order, so that the processor's cache cannot help the large one. */
function scaleRow(style: (typeof STYLES)[number]): Result {
  const jobs = [1024, 64].map((side) => {
    const scene = generate(style, side);
    const cells = shuffled(spread(cellsOf(scene, 0), ROUNDS * ROUND));
    return { job: previewer(worldOf(scene, 'terrain'), cells) };
  });
  const [large = 0, small = 0] = everyTime(jobs).map((times) => percentile(times, 0.99));
  return ratio(`${style}: a preview's 99th percentile at 1024x1024, against 64x64`, large, small, {
    atMost: 3,
  });
}

export const run: Suite = async ({ folder, release }) => {
  const results: Result[] = [];
  const generated = STYLES.map((style) => generate(style, SIDE));
  const real = folder === undefined ? [] : await readScenes(folder);
  if (release !== undefined) {
    const createOld = await createWorldOf(release);
    results.push(...generated.map((scene) => releaseRow(scene, createOld)));
  }
  for (const scene of generated) {
    const world = worldOf(scene, 'towers');
    results.push(
      ...previewRows(scene, world),
      pathPreviewRow(scene, world),
      ...flowRows(scene, pathOf(world)),
      ...demolitionRows(scene, world),
    );
  }
  results.push(...STYLES.map(scaleRow));
  for (const scene of real) results.push(...previewRows(scene, worldOf(scene, 'terrain')));
  return results;
};
