import type { Cell } from 'groundplan';
import { median } from './harness.js';
import { Peers } from './paths-peers.js';
import { latticeOf, type Scene } from './routes-maps.js';

/** Searches for a path with one more cell blocked, if one is given, and tells whether there is any. */
export type Finder = (from: Cell, to: Cell, blocked?: Cell) => boolean;

/** The quickest plain answer to "is there still a way?": no path, no allocation, no bounds checks. */
export function breadthFirst(scene: Scene): Finder {
  const { lattice, costs } = latticeOf(scene);
  const { stride } = lattice;
  const unseen = new Uint8Array(costs.length);
  const queue = new Int32Array(costs.length);
  return (from, to, blocked) => {
    const goal = lattice.index(to.x, to.y);
    unseen.set(costs);
    if (blocked) unseen[lattice.index(blocked.x, blocked.y)] = 0;
    queue[0] = lattice.index(from.x, from.y);
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head] as number;
      if (cell === goal) return true;
      // Each neighbour is written, and stays only if it was unseen. That spares four unpredictable branches.
      queue[tail] = cell - 1;
      tail += unseen[cell - 1] as number;
      queue[tail] = cell + 1;
      tail += unseen[cell + 1] as number;
      queue[tail] = cell - stride;
      tail += unseen[cell - stride] as number;
      queue[tail] = cell + stride;
      tail += unseen[cell + stride] as number;
      unseen[cell - 1] = unseen[cell + 1] = unseen[cell - stride] = unseen[cell + stride] = 0;
    }
    return false;
  };
}

/** The other libraries. Diagonal steps cut no corners. */
export function peersOf(scene: Scene, diagonal: boolean): Record<string, Finder> {
  const peers = new Peers(scene).walking(diagonal ? 'no-corner-cutting' : 'never');
  return Object.fromEntries(
    peers.map(({ name, find }): [string, Finder] => [
      name,
      (from, to, blocked) => find(from, to, blocked).length > 0,
    ]),
  );
}

/** The name and time of the quickest peer. Each runs once, and those that are in the running run again. */
export function fastest(
  peers: Record<string, Finder>,
  measure: (finder: Finder) => number,
): [string, number] {
  const first = Object.entries(peers).map(([name, finder]) => ({ name, finder, time: measure(finder) }));
  const close = first.filter(({ time }) => time < 3 * Math.min(...first.map((peer) => peer.time)));
  const again = close.map(({ name, finder, time }): [string, number] => {
    const repeats = Array.from({ length: Math.max(1, Math.min(200, 200_000 / time)) }, () => measure(finder));
    return [name, median(repeats)];
  });
  return again.reduce((best, peer) => (peer[1] < best[1] ? peer : best));
}

export function found(isFound: boolean): true {
  if (!isFound) throw new Error('A search missed a path that exists.');
  return isFound;
}
