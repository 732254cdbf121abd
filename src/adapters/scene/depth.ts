import { type Cell, type KindInfo, type Projection, sortIsometric } from '../../index.js';
import { baseOf, type Pose } from './figure.js';
import { isFace, takesSide } from './strips.js';

/** Something to be drawn in its turn. */
export interface Stacked {
  readonly cells: readonly Cell[];
  /** The depth that its layer and place would give it, if nothing else were there. */
  readonly natural: number;
  /** Things are sorted by their cells only among those of one group. */
  readonly group: string;
}

/** Where a kind comes in the drawing order of one storey. */
export interface Rank {
  readonly depth: number;
  /** Its layer, or nothing if it sorts among the walls. */
  readonly group: string;
  /** Orders those of one group that share a place. It is well below a quarter. */
  readonly tier: number;
}

/** The depths that one layer spans. No map is high enough to reach the next. */
function layerSpan({ cellSize }: Projection): number {
  return cellSize.height * 100_000;
}

/** The depths that one storey spans. */
export function storeySpan(layers: readonly string[], projection: Projection): number {
  return (layers.length + 2) * layerSpan(projection);
}

/**
 * Each layer lies wholly over the one before, and the main one starts at 0. Seen from straight above, edges lie over
 * them all, or their neighbours would cover them. Where walls are seen upright, they hide what is behind them on any
 * layer, so all that is not flat on the floor then sorts together.
 */
export function rankOf(
  kind: KindInfo,
  layers: readonly string[],
  projection: Projection,
  hasEdges: boolean,
): Rank {
  const main = layers.includes('structure') ? layers.indexOf('structure') : layers.length - 1;
  const index = layers.indexOf(kind.layer);
  const span = layerSpan(projection);
  if (!hasEdges || !projection.storeyHeight) {
    const level = takesSide(kind) ? layers.length + index / layers.length : index;
    return { depth: (level - main) * span, group: kind.layer, tier: 0 };
  }
  const { walkable, stairs } = kind.definition;
  const isFlat = !takesSide(kind) && !stairs && (walkable || (index === 0 && main > 0));
  if (isFlat) return { depth: (index - layers.length) * span, group: kind.layer, tier: 0 };
  const tier = index / 1024;
  return { depth: tier * projection.cellSize.height, group: '', tier };
}

/**
 * Stands in for a figure's cells where walls sort too. An edge covers half the width of a cell on an isometric screen,
 * and lies half a step before or behind its middle. So each half of a cell becomes a whole one, at the same depth.
 */
export function halvesOf({ cells, side }: Pose, kind: KindInfo, tier: number): Cell[] {
  const halves = side === undefined ? [0, 1] : [side < 2 ? 1 : 0];
  const reach = isFace(kind) ? 0.25 : 0.5;
  const step = side === undefined ? 0 : side === 1 || side === 2 ? reach : -reach;
  return baseOf(cells).flatMap(({ x, y }) =>
    halves.map((half) => {
      const [depth, column] = [x + y + step + tier, 2 * (x - y + half)];
      return { x: (depth + column) / 2, y: (depth - column) / 2 };
    }),
  );
}

/**
 * Depths for an isometric view. Each is the natural one, raised just above whatever stands behind it in the
 * same upright strip of the screen, as can happen with long buildings.
 */
export function isometricDepths<Item extends Stacked>(
  items: readonly Item[],
  step: number,
): Map<Item, number> {
  const depths = new Map<Item, number>();
  for (const group of new Set(items.map((item) => item.group))) {
    const strips = new Map<number, number>();
    // Free-form buildings can share a cell, and then keep the order that they come in.
    const members = items.filter((item) => item.group === group).sort((a, b) => a.natural - b.natural);
    for (const item of sortIsometric(members)) {
      let depth = item.natural;
      for (const { x, y } of item.cells) {
        const behind = Math.max(strips.get(x - y) ?? -Infinity, strips.get(x - y + 1) ?? -Infinity);
        depth = Math.max(depth, behind + step);
      }
      for (const { x, y } of item.cells) strips.set(x - y, depth).set(x - y + 1, depth);
      depths.set(item, depth);
    }
  }
  return depths;
}
