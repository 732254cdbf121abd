import { type Diagonals, findPath } from 'groundplan';
import { type Result, race, ratio, type Suite, timeOnce } from './harness.js';
import { generate, readScenes, type Scene, spread, worldOf } from './routes-maps.js';
import { type Finder, fastest, found, peersOf } from './routes-peers.js';
import { pathOf } from './routes-upkeep.js';

const SIDE = 512;

/**
 * The mean over a spread of the scenarios or, on a generated map, of queries from the spawn to its path. The map does
 * not change, so findPath reuses the straight runs that it has measured. Easystarjs need not find a shortest path.
 */
function findPathRow(scene: Scene, diagonals: Exclude<Diagonals, 'always'>): Result {
  const world = worldOf(scene, 'terrain', diagonals);
  const queries = spread(
    scene.queries ?? pathOf(world).map((to) => [scene.spawn, to] as const),
    scene.rows.length < SIDE ? 40 : 8,
  );
  const measure = (finder: Finder): number =>
    timeOnce(() => queries.map(([from, to]) => found(finder(from, to))));
  const ours = (): number => measure((from, to) => findPath(world, from, to) !== null);
  const peers = peersOf(scene, diagonals !== 'never');
  const [peer, peerTime] = fastest(peers, measure);
  // Turn about with the peer, so that a busy machine slows both alike.
  const rounds = Math.round(Math.max(6, Math.min(150, 2e6 / peerTime)));
  const times = race({ peer: () => measure(peers[peer] as Finder), ours }, 1, rounds);
  const what = `${scene.name}, diagonals ${diagonals}: the fastest peer (${peer}), against findPath`;
  return ratio(
    what,
    times.peer / queries.length,
    times.ours / queries.length,
    scene.queries && { atLeast: 10 },
  );
}

export const run: Suite = async ({ folder }) => {
  const scenes = folder === undefined ? [generate('open', SIDE)] : await readScenes(folder);
  return scenes.flatMap((scene) => [findPathRow(scene, 'no-corner-cutting'), findPathRow(scene, 'never')]);
};
