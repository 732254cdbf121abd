import { type Cell, normaliseDegrees } from './cell.js';
import type { Axial, Grid, GridType } from './grid.js';
import { hexLayout, isFlatTopped, shiftParity } from './hex-layout.js';
import { cellAhead, frozenOffsets } from './square-grid.js';

/** The length of a side of a regular hexagon whose neighbours are 1 away. */
const SIDE = Math.sqrt(1 / 3);

/** Moves a line off the edges that it would run along, so that it keeps to one side of them. */
const NUDGE = 1e-6;

function roundAxial(q: number, r: number): Axial {
  const wholeQ = Math.round(q) + 0;
  const wholeR = Math.round(r) + 0;
  const restQ = q - wholeQ;
  const restR = r - wholeR;
  return Math.abs(restQ) >= Math.abs(restR)
    ? { q: wholeQ + Math.round(restQ + restR / 2), r: wholeR }
    : { q: wholeQ, r: wholeR + Math.round(restR + restQ / 2) };
}

/** The geometry of one of the four hex layouts. A cell of an unshifted line 0 starts at the origin. */
export function createHexGrid(type: Exclude<GridType, 'square'>): Grid {
  const flat = isFlatTopped(type);
  const parity = shiftParity(type);
  const drift = (line: number): number => Math.floor((line + parity) / 2);

  function toAxial({ x, y }: Cell): Axial {
    return flat ? { q: x + 0, r: y - drift(x) + 0 } : { q: x - drift(y) + 0, r: y + 0 };
  }

  function fromAxial({ q, r }: Axial): Cell {
    return flat ? { x: q + 0, y: r + drift(q) } : { x: q + drift(r), y: r + 0 };
  }

  function turn({ q, r }: Axial, rotation: number, mirrored: boolean): Axial {
    if (mirrored) [q, r] = flat ? [-q, q + r] : [-q - r, r];
    for (let left = normaliseDegrees(rotation); left > 0; left -= 60) [q, r] = [-r, q + r];
    return { q: q + 0, r: r + 0 };
  }

  function distance(a: Cell, b: Cell): number {
    const q = b.x - a.x - (flat ? 0 : drift(b.y) - drift(a.y));
    const r = b.y - a.y - (flat ? drift(b.x) - drift(a.x) : 0);
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  }

  function line(a: Cell, b: Cell): Cell[] {
    const from = toAxial(a);
    const to = toAxial(b);
    const steps = distance(a, b);
    const cells = [fromAxial(from)];
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const { q, r } = roundAxial((to.q - from.q) * part + NUDGE, (to.r - from.r) * part + NUDGE);
      cells.push(fromAxial({ q: from.q + q, r: from.r + r }));
    }
    return cells;
  }

  const directions = [0, 60, 120, 180, 240, 300].map((angle) =>
    turn({ q: flat ? 0 : 1, r: -1 }, angle, false),
  );

  function ring(center: Cell, radius: number): Cell[] {
    const { q, r } = toAxial(center);
    if (radius === 0) return [fromAxial({ q, r })];
    const cells: Cell[] = [];
    for (const out of directions) {
      const along = turn(out, 120, false);
      for (let step = 0; step < radius; step++) {
        cells.push(
          fromAxial({ q: q + out.q * radius + along.q * step, r: r + out.r * radius + along.r * step }),
        );
      }
    }
    return cells;
  }

  function sidesOnLine(n: number): readonly Cell[] {
    return frozenOffsets(...ring({ x: n, y: n }, 1).map(({ x, y }) => [x - n, y - n] as const));
  }
  const evenSides = sidesOnLine(0);
  const oddSides = sidesOnLine(1);
  const sides = (cell: Cell): readonly Cell[] => ((flat ? cell.x : cell.y) & 1 ? oddSides : evenSides);

  return Object.freeze<Grid>({
    type,
    turnStep: 60,
    sides,
    ahead: (cell, rotation) => cellAhead(cell, sides(cell), rotation),
    corners: frozenOffsets(),
    distance,
    toAxial,
    fromAxial,
    turn,
    ...hexLayout(type, 1, SIDE, SIDE / 2),
    line,
    ring,
  });
}
