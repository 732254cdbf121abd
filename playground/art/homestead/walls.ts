import { type Kit, vary } from './kit.js';
import { type Look, type Painter, SIDES } from './look.js';
import { FLOOR, PALETTE, STOREY } from './palette.js';

const { beam, gold, iron, lamplight, linen, mortar, plank, plaster, stone, teal, wood } = PALETTE;

/** A hole in the middle of a wall. */
interface Opening {
  readonly halfWidth: number;
  readonly bottom: number;
  readonly top: number;
}

const COURSE = STOREY / 7;
const LOWERED = COURSE * 1.5;
const DOORWAY: Opening = { halfWidth: 0.31, bottom: 0, top: COURSE * 5.5 };
const WINDOW: Opening = { halfWidth: 0.22, bottom: COURSE * 3, top: COURSE * 5.5 };
/** The bits of one end of a mask, when the wall runs straight on and nothing else meets it there. */
const STRAIGHT_ON = 0b010;

const heightOf = ({ lowered }: Look): number => (lowered ? LOWERED : STOREY);

function runsOn({ mask }: Look, end: number): boolean {
  return ((end < 0 ? mask : mask >> 3) & 0b111) === STRAIGHT_ON;
}

/** Fills the wall round an opening. */
function infill(kit: Kit, paint: number, depth: number, height: number, opening?: Opening): void {
  if (!opening) {
    kit.box(paint, [1, height, depth]);
    return;
  }
  const { halfWidth, bottom, top } = opening;
  for (const side of SIDES)
    kit.box(paint, [0.5 - halfWidth, height, depth], [(side * (0.5 + halfWidth)) / 2, 0, 0]);
  if (bottom > 0) kit.box(paint, [2 * halfWidth, Math.min(bottom, height), depth]);
  if (top < height) kit.box(paint, [2 * halfWidth, height - top, depth], [0, top, 0]);
}

function sketch(kit: Kit, height: number, opening?: Opening): void {
  kit.as('sketch', () => {
    kit.box(0, [1, height, 0.02]);
    if (!opening || opening.top > height) return;
    kit.box(0, [2 * opening.halfWidth, opening.top - opening.bottom, 0.05], [0, opening.bottom, 0]);
  });
}

function timberFrame(kit: Kit, look: Look, opening?: Opening): void {
  const height = heightOf(look);
  infill(kit, plaster, 0.12, height - 0.02, opening);
  // Walls that meet draw the same post, so every corner closes.
  for (const end of SIDES) {
    const width = runsOn(look, end) ? 0.1 : 0.19;
    kit.box(beam, [width, height + 0.004, 0.19], [end / 2, 0, 0]);
  }
  kit.box(beam, [1, opening === DOORWAY ? FLOOR + 0.01 : FLOOR + 0.08, 0.18]);
  kit.box(beam, [1, 0.1, 0.17], [0, height - 0.1, 0]);
  if (look.lowered || opening === DOORWAY) return;
  const rail = WINDOW.bottom - 0.08;
  kit.box(beam, [1, 0.08, 0.16], [0, rail, 0]);
  if (opening) {
    for (const side of SIDES) kit.strut(beam, [side * 0.44, 0.18], [0, rail + 0.02], 0.06, 0.15);
    return;
  }
  // A brace leans on the corner, where there is one.
  const lean = runsOn(look, -1) === runsOn(look, 1) ? look.variant * 2 - 1 : runsOn(look, 1) ? -1 : 1;
  kit.strut(beam, [-lean * 0.42, rail + 0.05], [lean * 0.42, STOREY - 0.08], 0.075, 0.15);
  kit.box(beam, [0.07, rail, 0.15]);
}

/** The stones of one course, as the x of their ends, cut round an opening. */
function stonesOf(course: number, opening?: Opening): [number, number][] {
  const joints = course % 2 ? [-0.5, -0.14, 0.2, 0.5] : [-0.5, -0.3, 0.06, 0.34, 0.5];
  const middle = (course + 0.4) * COURSE;
  if (opening && middle > opening.bottom && middle < opening.top) {
    return [
      [-0.5, -opening.halfWidth],
      [opening.halfWidth, 0.5],
    ];
  }
  return joints.slice(1).map((right, index) => [joints[index] as number, right]);
}

function masonry(kit: Kit, look: Look, opening?: Opening): void {
  const height = heightOf(look);
  infill(kit, mortar, 0.18, height - 0.02, opening);
  for (let course = 0; course * COURSE < height - 0.01; course++) {
    const y = course * COURSE;
    const tall = Math.min(COURSE, height - y);
    for (const [left, right] of stonesOf(course, opening)) {
      const paint = vary(stone, 0.17, course, left, look.variant);
      const depth = 0.21 + 0.012 * ((course + Math.round(left * 9) + 9) % 3);
      kit.box(paint, [right - left - 0.016, tall - 0.018, depth], [(left + right) / 2, y, 0]);
    }
    const quoin = course % 2 ? 0.27 : 0.31;
    for (const end of SIDES) {
      if (!runsOn(look, end))
        kit.box(vary(0xded2bf, 0.08, course), [quoin, tall - 0.012, quoin], [end / 2, y, 0]);
    }
  }
}

function frame(kit: Kit, { halfWidth, bottom, top }: Opening, depth: number): void {
  for (const side of SIDES) kit.box(beam, [0.06, top - bottom, depth], [side * halfWidth, bottom, 0]);
  kit.box(beam, [2 * halfWidth + 0.2, 0.13, depth + 0.02], [0, top - 0.01, 0]);
}

function casement(kit: Kit, depth: number): void {
  const { halfWidth, bottom, top } = WINDOW;
  const height = top - bottom;
  frame(kit, WINDOW, depth);
  kit.as('glow', () => kit.box(lamplight, [2 * halfWidth, height, depth - 0.08], [0, bottom, 0]));
  kit.box(beam, [0.03, height, depth - 0.05], [0, bottom, 0]);
  kit.box(beam, [2 * halfWidth, 0.03, depth - 0.05], [0, bottom + height * 0.55, 0]);
  kit.box(linen, [2 * halfWidth + 0.14, 0.05, depth + 0.08], [0, bottom - 0.03, 0]);
  for (const side of SIDES)
    kit.box(teal, [0.15, height - 0.05, depth + 0.01], [side * 0.33, bottom + 0.03, 0]);
}

function door(kit: Kit, depth: number): void {
  const { halfWidth, top } = DOORWAY;
  frame(kit, DOORWAY, depth);
  for (let board = 0; board < 4; board++) {
    kit.box(
      vary(teal, 0.07, board),
      [halfWidth / 2 - 0.008, top, 0.07],
      [(board - 1.5) * (halfWidth / 2), 0, 0],
    );
  }
  for (const y of [0.32, 0.78]) kit.box(iron, [0.4, 0.035, 0.09], [-0.08, y, 0]);
  kit.box(gold, [0.05, 0.05, 0.15], [0.19, 0.62, 0]);
  kit.box(beam, [0.26, 0.26, 0.085], [0, 0.92, 0]);
  kit.as('glow', () => kit.box(lamplight, [0.19, 0.19, 0.1], [0, 0.955, 0]));
}

function wall(body: typeof masonry, opening?: Opening): Painter {
  const depth = body === masonry ? 0.26 : 0.19;
  return (kit, look) => {
    sketch(kit, heightOf(look), opening);
    kit.as('detail', () => {
      body(kit, look, opening);
      if (opening && !look.lowered) (opening === WINDOW ? casement : door)(kit, depth);
    });
  };
}

const partition: Painter = (kit, look) => {
  const height = heightOf(look) - 0.02;
  sketch(kit, height);
  kit.as('detail', () => {
    for (let board = 0; board < 5; board++) {
      kit.box(vary(plank, 0.08, board, look.variant), [0.194, height, 0.12], [(board - 2) * 0.2, 0, 0]);
    }
    for (const end of SIDES) kit.box(wood, [0.14, height + 0.01, 0.14], [end / 2, 0, 0]);
  });
};

const railing: Painter = (kit) => {
  for (const end of SIDES) kit.box(beam, [0.09, 0.62, 0.09], [end / 2, 0, 0]);
  kit.box(wood, [1, 0.06, 0.11], [0, 0.52, 0]);
  kit.as('detail', () => {
    kit.box(beam, [1, 0.04, 0.05], [0, 0.18, 0]);
    for (let rod = -2; rod <= 2; rod++) kit.box(linen, [0.055, 0.32, 0.035], [rod / 6, 0.2, 0]);
  });
};

const fence: Painter = (kit) => {
  for (const end of SIDES) kit.box(linen, [0.08, 0.5, 0.08], [end / 2, 0, 0]);
  for (const y of [0.12, 0.29]) kit.box(0xe6d6bb, [1, 0.04, 0.03], [0, y, 0]);
  kit.as('detail', () => {
    for (let picket = 0; picket < 4; picket++) {
      kit.box(linen, [0.09, 0.38, 0.045], [(picket - 1.5) * 0.2, 0.04, 0]);
    }
  });
};

export const WALLS: Readonly<Record<string, Painter>> = {
  'timber-wall': wall(timberFrame),
  'timber-window': wall(timberFrame, WINDOW),
  'timber-door': wall(timberFrame, DOORWAY),
  'stone-wall': wall(masonry),
  'stone-window': wall(masonry, WINDOW),
  'stone-door': wall(masonry, DOORWAY),
  partition,
  railing,
  fence,
};
