import { type Kit, type Pair, vary } from './kit.js';
import { SIDES } from './look.js';
import { PALETTE } from './palette.js';

const { beam, lamplight, mortar, plaster, stone, tile } = PALETTE;

/** Rise over run. */
const PITCH = 0.85;
const OVERHANG = 0.25;
const ROW = 0.25;
/** Keeps the tiles clear of the top of the wall. */
const LIFT = 0.1;

/** How a roof ends at one side of a cell: it runs on, overhangs, or stops at a wall. */
export type Ending = 'joined' | 'open' | 'flush';

/** One cell's share of a gabled roof, as if its ridge lay along z. */
export interface Slope {
  /** Whether the ridge lies along x instead. */
  readonly turned: boolean;
  /** The roof's width, and the cell's place across it, from -x. */
  readonly width: number;
  readonly index: number;
  /** At -z and +z. */
  readonly gables: readonly [Ending, Ending];
  /** At -x and +x. */
  readonly eaves: readonly [Ending, Ending];
}

/** The height of a roof over a place across its cell, from -0.5 to 0.5. */
export function heightAt({ width, index }: Slope, x: number): number {
  const across = index + 0.5 + x;
  return LIFT + PITCH * Math.min(across, width - across);
}

function gable(kit: Kit, slope: Slope): void {
  const top = (x: number): Pair => [x, heightAt(slope, x) - 0.03];
  const outline: Pair[] = [[-0.5, 0], [0.5, 0], top(0.5), top(0), top(-0.5)];
  kit.prism(plaster, outline, 0.12);
  kit.as('detail', () => {
    kit.box(beam, [1, 0.1, 0.18]);
    for (const side of SIDES) kit.box(beam, [0.09, heightAt(slope, side / 2) - 0.06, 0.17], [side / 2, 0, 0]);
    const [low, high] = [heightAt(slope, -0.5), heightAt(slope, 0.5)];
    if (Math.min(low, high) < 0.5) return;
    kit.box(beam, [1, 0.08, 0.16], [0, PITCH - 0.02, 0]);
    // An attic window, in the middle of the gable or on each side of its king post.
    if (Math.abs(slope.index + 0.5 - slope.width / 2) > 0.5) return;
    const x = Math.sign(high - low) * 0.2;
    kit.box(beam, [0.36, 0.46, 0.16], [x, 0.27, 0]);
    kit.as('glow', () => kit.box(lamplight, [0.25, 0.35, 0.18], [x, 0.325, 0]));
  });
}

/** The half of a cell on one side of its middle, which is one plane. */
function half(kit: Kit, slope: Slope, side: number, variant: number): void {
  const [back, front] = slope.gables.map((ending) => (ending === 'open' ? 0.5 + OVERHANG : 0.5)) as [
    number,
    number,
  ];
  const outer = side * (slope.eaves[side < 0 ? 0 : 1] === 'open' ? 0.5 + OVERHANG : 0.5);
  const point = (x: number, lift = 0): Pair => [x, heightAt(slope, x) + lift];
  kit.strut(beam, point(0, -0.03), point(outer, -0.03), 0.05, back + front, (front - back) / 2);
  kit.as('detail', () => {
    for (let row = 0; row < Math.abs(outer) / ROW; row++) {
      const ends = [side * row * ROW, side * (row + 1) * ROW];
      const [lower, upper] = ends.sort((a, b) => heightAt(slope, a) - heightAt(slope, b)) as [number, number];
      // Every other row is shifted by half a tile.
      for (let z = -back - (row % 2 === (side < 0 ? 0 : 1) ? 0 : ROW / 2); z < front - 0.01; z += ROW) {
        const [from, to] = [Math.max(z, -back), Math.min(z + ROW, front)];
        const isCut = to - from < ROW;
        const paint = vary(tile, 0.09, heightAt(slope, lower), isCut ? 9 : z + variant);
        kit.strut(
          paint,
          point(lower, 0.075),
          point(upper, 0.015),
          0.045,
          to - from - (isCut ? 0 : 0.012),
          (from + to) / 2,
        );
      }
    }
    for (const [end, z] of [-back, front].entries()) {
      if (slope.gables[end] === 'open') kit.strut(beam, point(0), point(outer), 0.17, 0.06, z);
    }
    const ridge = slope.width / 2 - slope.index - 0.5;
    if (side < 0 || ridge <= -0.5 || ridge > 0.5) return;
    kit.pose({ at: [ridge, heightAt(slope, ridge) + 0.03, -back - 0.04], tilt: Math.PI / 2 }, () =>
      kit.cylinder(0xa8452f, [0.095, 0.095], back + front + 0.08, [0, 0, 0], 6),
    );
  });
}

/** Where two slopes share a cell they cut through one another, which makes a valley. */
export function drawRoof(kit: Kit, slopes: readonly Slope[], variant: number): void {
  for (const slope of slopes) {
    kit.pose({ turn: slope.turned ? -Math.PI / 2 : 0 }, () => {
      for (const [end, side] of SIDES.entries()) {
        half(kit, slope, side, variant);
        if (slope.gables[end] === 'open') kit.pose({ at: [0, 0, side / 2] }, () => gable(kit, slope));
      }
    });
  }
}

export function drawChimney(kit: Kit, roofHeight: number): void {
  const top = roofHeight + 0.7;
  kit.box(mortar, [0.42, top, 0.42]);
  kit.as('detail', () => {
    for (let course = 1; course * 0.2 < top; course++) {
      kit.box(vary(stone, 0.16, course), [0.46, 0.18, 0.46], [0, top - course * 0.2, 0]);
    }
    kit.box(0xded2bf, [0.56, 0.09, 0.56], [0, top, 0]);
    kit.cylinder(tile, [0.13, 0.1], 0.22, [0, top + 0.09, 0]);
    for (let puff = 0; roofHeight > 0 && puff < 3; puff++) {
      kit.ball(0xffffff, 0.1 + 0.07 * puff, [0.04 + 0.15 * puff * puff, top + 0.46 + 0.27 * puff, 0], 0.85);
    }
  });
}
