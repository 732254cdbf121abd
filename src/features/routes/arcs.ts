import type { Around } from './lattice.js';
import type { Movement } from './movement.js';

/**
 * For each set of blocked neighbours, as a bit mask, one neighbour from each separate arc of them that joins
 * up with the cell in the middle. There is one table for each of the lattice's phases.
 */
export function arcTables({ lattice, joins }: Movement): Uint8Array[] {
  return lattice.arounds.map((around, phase) => {
    const middle = lattice.index(phase & 1, phase >> 1);
    const touching = around.cells.map((_, way) => {
      const offset = around.offsets[way] as number;
      const itsOwn = lattice.offsets(middle + offset).subarray(0, joins);
      return maskOf(around, (other) => itsOwn.includes(other - offset));
    });
    return Uint8Array.from({ length: 1 << lattice.neighbours }, (_, mask) => pickArcs(mask, touching, joins));
  });
}

function maskOf({ offsets }: Around, holds: (offset: number) => boolean): number {
  return offsets.reduce((mask, offset, way) => (holds(offset) ? mask | (1 << way) : mask), 0);
}

function pickArcs(blocked: number, touching: readonly number[], joins: number): number {
  let left = blocked;
  const strike = (way: number): void => {
    left &= ~(1 << way);
    for (let other = 0; other < touching.length; other++) {
      if (left & (touching[way] as number) & (1 << other)) strike(other);
    }
  };
  let arcs = 0;
  for (let way = 0; way < joins; way++) {
    if (!(left & (1 << way))) continue;
    strike(way);
    arcs |= 1 << way;
  }
  return arcs;
}
