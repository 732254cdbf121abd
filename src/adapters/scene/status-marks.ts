import {
  type Break,
  type Building,
  getStatus,
  type KindInfo,
  type Point,
  type RuleDefinition,
} from '../../index.js';
import type { Style } from './feel.js';
import type { Badges } from './overlay.js';

interface Mark {
  readonly color: number;
  /** Rectangles as left, top, width and height on a square of `SIDE`. They need no font, and no translation. */
  readonly strokes: readonly (readonly [number, number, number, number])[];
}

const SIDE = 9;
const INK = 0x14181f;

// biome-ignore format: each picture reads best on one line
const MARKS: Readonly<Record<string, Mark>> = {
  // A pile of bricks.
  'no-materials': { color: 0x8fd3ff, strokes: [[2.75, 1.75, 3.5, 2.25], [0.5, 5, 3.5, 2.25], [5, 5, 3.5, 2.25]] },
  // A dollar sign.
  'no-money': { color: 0xffd633, strokes: [[2, 1.5, 5, 1], [2, 2, 1, 3], [2, 4, 5, 1], [6, 4, 1, 3], [2, 6.5, 5, 1], [4, 0.5, 1, 8]] },
  // A person.
  blocked: { color: 0xffb347, strokes: [[3.5, 0.5, 2, 2], [1.5, 3, 6, 1], [3, 3, 3, 3], [3, 6, 1, 2.5], [5, 6, 1, 2.5]] },
  // An arrow that points down.
  demolishing: { color: 0xff7a6b, strokes: [[3.5, 0.5, 2, 4], [1, 4.5, 7, 1], [2, 5.5, 5, 1], [3, 6.5, 3, 1], [4, 7.5, 1, 1]] },
  // A plus sign.
  repairing: { color: 0x6fe08a, strokes: [[3.5, 1, 2, 7], [1, 3.5, 7, 2]] },
  // A power button.
  off: { color: 0xf2f4f8, strokes: [[1.5, 3, 1, 4], [6.5, 3, 1, 4], [2.25, 7, 4.5, 1], [4, 1, 1, 4]] },
  // An exclamation mark.
  stopped: { color: 0xff7a6b, strokes: [[3.5, 1, 2, 4.5], [3.5, 6.5, 2, 1.5]] },
};

// biome-ignore format: each picture reads best on one line
const FORETOLD: Readonly<Record<'falls' | 'stops', Mark>> = {
  // A cross.
  falls: { color: 0xff6464, strokes: [[1, 1, 2, 2], [6, 1, 2, 2], [2.25, 2.25, 2, 2], [4.75, 2.25, 2, 2], [3.5, 3.5, 2, 2], [2.25, 4.75, 2, 2], [4.75, 4.75, 2, 2], [1, 6, 2, 2], [6, 6, 2, 2]] },
  // A pause sign.
  stops: { color: 0xffb347, strokes: [[2, 1.5, 2, 6], [5, 1.5, 2, 6]] },
};

export function falls({ outcome }: Break): boolean {
  return outcome === 'demolish' || outcome === 'destroy';
}

/** The mark of what the tool's command would do to a building by breaking its rule. */
export function markOfBreak(broken: Break): Mark {
  return FORETOLD[falls(broken) ? 'falls' : 'stops'];
}

function canStop({ whenBroken }: RuleDefinition): boolean {
  return [whenBroken].flat().includes('stop');
}

/** The mark of a building's status. What only lacks a network's supply has none, since games draw their own. */
export function markOf(building: Building, { definition }: KindInfo): Mark | undefined {
  const status = getStatus(building);
  if (status === 'stopped' && !building.job && !definition.rules?.some(canStop)) return undefined;
  return status && MARKS[status];
}

/** Adds a mark, dark on a plate of its colour, with its middle at `middle` from the anchor. */
export function addMark(
  badges: Badges,
  { color, strokes }: Mark,
  anchor: Point,
  middle: Point,
  size: number,
): void {
  const scale = size / (SIDE + 1);
  badges.blocks.push({ anchor, offset: middle, width: size, height: size, color, alpha: 1 });
  for (const [left, top, width, height] of strokes) {
    const offset = {
      x: middle.x + (left + (width - SIDE) / 2) * scale,
      y: middle.y + (top + (height - SIDE) / 2) * scale,
    };
    badges.blocks.push({
      anchor,
      offset,
      width: width * scale,
      height: height * scale,
      color: INK,
      alpha: 1,
    });
  }
}

/** Adds what a plan lacks, a line for each resource, upwards from `bottom`. */
export function addLacks(
  badges: Badges,
  { job }: Building,
  anchor: Point,
  bottom: number,
  { unit }: Style,
): void {
  const lines = Object.entries(job?.payment === 'delivered' ? (job.owed ?? {}) : {});
  lines.forEach(([resource, amount], at) => {
    const offset = { x: 0, y: bottom - (11 * (lines.length - at) - 5) * unit };
    const text = `${amount} ${resource}`;
    badges.labels.push({ anchor, offset, text, height: 10 * unit, color: 0xffffff, alpha: 1 });
  });
}
