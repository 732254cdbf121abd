interface Flood {
  /** Its members in the order found. Those from `next` on are still to be searched from. */
  readonly found: number[];
  next: number;
  /** The flood that it ran into, and is now part of. */
  joined: Flood | undefined;
  /** For a flood that has joined no other: itself and all that have joined it. */
  readonly parts: Flood[];
}

function leaderOf(flood: Flood): Flood {
  return flood.joined ? leaderOf(flood.joined) : flood;
}

function isRunning(flood: Flood): boolean {
  return flood.next < flood.found.length;
}

/**
 * Finds what a removal cut off. It floods from each of the removed member's neighbours in lockstep and stops
 * when at most one group of floods still runs, so it never searches more of the largest part than of the rest.
 * Gives the members of every part but one.
 */
export function partsCutOff(
  starts: readonly number[],
  neighboursOf: (id: number) => readonly number[],
): number[][] {
  const floods = starts.map((id): Flood => ({ found: [id], next: 0, joined: undefined, parts: [] }));
  const floodOf = new Map(floods.map((flood) => [flood.found[0] as number, flood]));
  for (const flood of floods) flood.parts.push(flood);

  function step(leader: Flood): void {
    const flood = leader.parts.find(isRunning);
    if (!flood) return;
    for (const id of neighboursOf(flood.found[flood.next++] as number)) {
      const other = floodOf.get(id);
      const met = other && leaderOf(other);
      if (!met) {
        floodOf.set(id, flood);
        flood.found.push(id);
      } else if (met !== leader) {
        met.joined = leader;
        for (const part of met.parts) leader.parts.push(part);
      }
    }
  }

  let running = floods;
  while (running.length > 1) {
    for (const leader of running) if (!leader.joined) step(leader);
    running = running.filter((leader) => !leader.joined && leader.parts.some(isRunning));
  }
  const leaders = floods.filter((flood) => !flood.joined);
  const stays = running[0] ?? leaders[0];
  return leaders.filter((leader) => leader !== stays).map(({ parts }) => parts.flatMap(({ found }) => found));
}
