import { type Cell, createWorld, type Diagonals, findPath, type World } from 'groundplan';
import { median, type Result, ratio, type Suite, timeOnce } from './harness.js';
import { overlapRows } from './paths-overlap.js';
import { cellOf, type Peer, Peers, type Step } from './paths-peers.js';
import { canStep, lengthOf, openDistance, shortestLength } from './paths-shortest.js';
import { generate, readScenes, type Scene, STYLES, spread, worldOf } from './routes-maps.js';
import { pathOf } from './routes-upkeep.js';
import { must } from './worlds.js';

const SIDE = 512;
const SETTINGS = ['never', 'no-corner-cutting', 'always'] as const;
/** A peer that takes this many times as long as another is out of the running. */
const CLEARLY_SLOWER = 1.3;
/** How long the heat of one peer and each final go on, in microseconds, unless one round takes longer. */
const HEAT = 20_000;
const FINAL = 120_000;

interface Query {
  readonly from: Cell;
  readonly to: Cell;
  /** The length of the shortest path. */
  readonly length: number;
  /** Where a new building stands. */
  readonly blocked?: Cell;
}

interface Lap {
  /** In microseconds. */
  readonly time: number;
  /** How much longer than the shortest the path was, as a share. */
  readonly excess: number;
}

interface Outcome {
  readonly ownTime: number;
  /** The fastest first. */
  readonly ranked: readonly (Peer & Lap)[];
}

type Runner = (query: Query) => Lap;

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** A spread of the published scenarios or, on a generated map, of the cells on the way from spawn to goal. */
function endsOf(scene: Scene): (readonly [Cell, Cell])[] {
  const ends = scene.queries ?? pathOf(worldOf(scene, 'terrain')).map((to) => [scene.spawn, to] as const);
  return spread(ends, scene.rows.length < SIDE ? 24 : 6);
}

function worldWithoutRoutes({ rows }: Scene, diagonals: Diagonals): World {
  return createWorld({
    catalog: {
      terrains: { grass: {}, rock: { walkable: false } },
      buildings: { hut: {} },
      settings: { diagonals },
    },
    map: { legend: { 0: 'grass', 1: 'rock' }, rows: rows.map((row) => row.join('')) },
    players: { red: {} },
  });
}

/** Does some work while a hut stands on a cell, if one is given. Placing it counts as part of the time. */
function withHut<T>(world: World, at: Cell | undefined, work: () => T): { value: T; time: number } {
  let value: T | undefined;
  const time = timeOnce(() => {
    if (at) must(world, 'red', { type: 'place', kind: 'hut', at });
    value = work();
  });
  if (at) must(world, 'red', { type: 'demolish', id: world.buildingAt(at)?.id as number });
  return { value: value as T, time };
}

/** Makes a query, and throws unless findPath answers it with legal steps and the shortest length. */
function checkedQuery(scene: Scene, world: World, diagonals: Diagonals, ask: Omit<Query, 'length'>): Query {
  const { from, to, blocked } = ask;
  const cells = withHut(world, blocked, () => findPath(world, from, to)?.cells ?? []).value;
  if (blocked) scene.rows[blocked.y]?.splice(blocked.x, 1, 1);
  const length = shortestLength(scene, from, to, diagonals);
  const isLegal = [...cells, to].every((cell, at) => {
    const before = cells[at - 1] ?? from;
    const isEnd = at === 0 || at === cells.length;
    return openDistance(before, cell, 'always') < (isEnd ? 1 : 2) && canStep(scene, before, cell, diagonals);
  });
  if (blocked) scene.rows[blocked.y]?.splice(blocked.x, 1, 0);
  if (isLegal && Math.abs(lengthOf(cells) - length) < 1e-6) return { ...ask, length };
  throw new Error(`${scene.name}, ${diagonals}: findPath is wrong for ${JSON.stringify(ask)}.`);
}

/** A cell on the second half of a query's path that can be built on without closing the way. */
function cellToBlock(world: World, { from, to }: Query): Cell | undefined {
  const cells = findPath(world, from, to)?.cells.slice(1, -1) ?? [];
  return cells
    .slice(cells.length >> 1)
    .find((at) => withHut(world, at, () => findPath(world, from, to)).value);
}

/** The time that a peer takes for some queries. It gives up, with `Infinity`, once that passes a limit. */
function heat({ find }: Peer, queries: readonly Query[], limit: number): number {
  let time = 0;
  for (const { from, to } of queries) {
    time += timeOnce(() => find(from, to));
    if (time > limit) return Infinity;
  }
  return time;
}

/** The peers that may be the fastest of all, or of the exact ones, judged on a third of the queries. */
function finalistsOf(peers: readonly Peer[], queries: readonly Query[]): Peer[] {
  const sample = spread(queries, queries.length / 3);
  let limit = Infinity;
  const times = peers.map((peer) => {
    const started = performance.now();
    let time = Infinity;
    // A short heat is run again, so that no peer drops out because it was not yet compiled.
    do time = Math.min(time, heat(peer, sample, limit));
    while (performance.now() - started < HEAT / 1000);
    if (peer.isExact) limit = Math.min(limit, CLEARLY_SLOWER * time);
    return time;
  });
  return peers.filter((_, at) => (times[at] as number) <= limit);
}

function peerRunner({ name, find, isExact }: Peer): Runner {
  return ({ from, to, blocked, length }) => {
    let steps: readonly Step[] = [];
    const time = timeOnce(() => {
      steps = find(from, to, blocked);
    });
    const excess = lengthOf(steps.map(cellOf)) / length - 1;
    if (excess < -1e-9 || (isExact && excess > 1e-9)) throw new Error(`${name} is set up wrongly.`);
    return { time, excess };
  };
}

/** Each runner's mean lap. They take turns, and the median round of each query counts. */
function final(runners: readonly Runner[], queries: readonly Query[]): Lap[] {
  const rounds: Lap[][][] = [];
  const started = performance.now();
  do rounds.push(runners.map((runner) => queries.map(runner)));
  while (performance.now() - started < FINAL / 1000);
  return runners.map((_, runner) => {
    const laps = queries.map((_, query) => rounds.map((round) => round[runner]?.[query] as Lap));
    return {
      time: mean(laps.map((tries) => median(tries.map(({ time }) => time)))),
      excess: mean(laps.map(([first]) => (first as Lap).excess)),
    };
  });
}

function compete(world: World, peers: readonly Peer[], queries: readonly Query[]): Outcome {
  const ours: Runner = ({ from, to, blocked }) => ({
    time: withHut(world, blocked, () => findPath(world, from, to)).time,
    excess: 0,
  });
  const [own, ...laps] = final([ours, ...peers.map(peerRunner)], queries);
  const ranked = peers.map((peer, at) => ({ ...peer, ...(laps[at] as Lap) })).sort((a, b) => a.time - b.time);
  return { ownTime: (own as Lap).time, ranked };
}

/** A row for the fastest peer and, if that is not exact, one for the next. */
function rowsOf(what: string, { ownTime, ranked }: Outcome, atLeast: number): Result[] {
  return ranked.slice(0, ranked[0]?.isExact ? 1 : 2).map(({ name, time, excess }, rank) => {
    const longer = excess > 1e-9 ? `, paths ${(100 * excess).toPrecision(2)}% too long` : '';
    const who = rank === 0 ? 'the fastest peer' : 'the fastest exact peer';
    return ratio(`${what}: ${who} (${name}${longer}), against findPath`, time, ownTime, { atLeast });
  });
}

function sceneRows(scene: Scene): Result[] {
  const peers = new Peers(scene);
  const ends = endsOf(scene);
  return SETTINGS.flatMap((diagonals) => {
    const world = worldWithoutRoutes(scene, diagonals);
    const still = ends.map(([from, to]) => checkedQuery(scene, world, diagonals, { from, to }));
    const changing = still.flatMap((query) => {
      const blocked = cellToBlock(world, query);
      return blocked ? [checkedQuery(scene, world, diagonals, { ...query, blocked })] : [];
    });
    const finalists = finalistsOf(peers.walking(diagonals), still);
    const what = `${scene.name}, ${diagonals}`;
    const onStill = compete(world, finalists, still);
    // A blocked cell costs a peer next to nothing, so the one that won is still the one to beat.
    const onChanging = compete(world, onStill.ranked.slice(0, 1), changing);
    return [
      ...rowsOf(what, onStill, scene.queries ? 10 : 3),
      ...rowsOf(`${what}, after a placement`, onChanging, 1),
    ];
  });
}

export const run: Suite = async ({ folder }) => {
  const real = folder === undefined ? [] : await readScenes(folder);
  const scenes = [...real, ...STYLES.map((style) => generate(style, SIDE))];
  // The small maps go first, which gets every search compiled before it meets a large one.
  scenes.sort((a, b) => a.rows.length - b.rows.length);
  return [...overlapRows(), ...scenes.flatMap(sceneRows)];
};
