import { type Building, getJobStatus, getStatus } from '../../index.js';
import type { Located } from './context.js';
import type { Style } from './feel.js';
import type { Badges } from './overlay.js';
import { raise } from './raise.js';
import { addLacks, addMark, markOf } from './status-marks.js';

interface Bar {
  readonly size: { readonly width: number; readonly height: number };
  readonly color: number;
  readonly share: number;
}

/** The bar of work that stands still. */
const STALLED_COLOR = 0x9aa1ad;

function barsOf(
  { health, job }: Building,
  progress: number | null,
  { kind }: Located,
  { feel }: Style,
): Bar[] {
  const { healthBar, progressBar } = feel;
  const bars: Bar[] = [];
  if (progressBar && progress !== null) {
    const isStalled = job !== undefined && getJobStatus(job) !== 'working';
    bars.push({ size: progressBar, color: isStalled ? STALLED_COLOR : progressBar.color, share: progress });
  }
  if (healthBar && health !== null && kind.health !== null && health < kind.health) {
    const share = health / kind.health;
    const step = healthBar.steps.find(({ above }) => share > above) ?? healthBar.steps.at(-1);
    if (step) bars.push({ size: healthBar, color: step.color, share });
  }
  return bars;
}

/** Adds a building's bars, stacked downwards from the top of its footprint, with the percentage and the mark of its status over them. */
export function addBars(
  badges: Badges,
  building: Building,
  place: Located,
  style: Style,
  isSingledOut: boolean,
): void {
  const { projection, unit, feel } = style;
  const anchor = place.position;
  let top = 0;
  for (const cell of place.side === undefined ? place.cells : []) {
    top = Math.min(top, raise(projection.corner(cell), cell.z, projection).y - anchor.y);
  }
  // A free-form building only grazes some of its cells, and a bar that followed them would float far off.
  if (place.kind.freeForm) top = -projection.cellSize.height / 2;

  // A row of plans would be a row of empty bars.
  const progress = feel.status && getStatus(building) === 'no-materials' ? null : building.progress;
  const { percentage = false } = feel.progressBar || {};
  let above = top;
  if (percentage && progress !== null) {
    const text = `${Math.floor(progress * 100 + 1e-9)}%`;
    const offset = { x: 0, y: top - 6 * unit };
    badges.labels.push({ anchor, offset, text, height: 10 * unit, color: 0xffffff, alpha: 1 });
    above -= 12 * unit;
  }
  const bars = barsOf(building, progress, place, style);
  const mark = feel.status && markOf(building, place.kind);
  if (feel.status && mark) {
    const size = feel.status.size * unit;
    const y = bars.length > 0 ? above - size / 2 : 0;
    addMark(badges, mark, anchor, { x: 0, y }, size);
    if (isSingledOut && feel.status.lacks) addLacks(badges, building, anchor, y - size / 2, style);
  }
  for (const { color, share, size } of bars) {
    const [width, height] = [size.width * unit, size.height * unit];
    const y = top + unit + height / 2;
    const [outerWidth, outerHeight] = [width + 2 * unit, height + 2 * unit];
    badges.blocks.push(
      { anchor, offset: { x: 0, y }, width: outerWidth, height: outerHeight, color: 0x14181f, alpha: 0.75 },
      { anchor, offset: { x: ((share - 1) * width) / 2, y }, width: width * share, height, color, alpha: 1 },
    );
    top += outerHeight;
  }
}
