import { type Cell, type Projection, sortIsometric } from '../../index.js';

/** Something to be drawn in its turn. */
export interface Stacked {
  readonly cells: readonly Cell[];
  /** The depth that its layer and place would give it, if nothing else were there. */
  readonly natural: number;
  readonly layer: string;
}

/** The depth at which each layer starts. The main layer starts at 0, and no map is high enough to reach the next. */
export function layerDepths(layers: readonly string[], { cellSize }: Projection): Map<string, number> {
  const main = layers.includes('structure') ? layers.indexOf('structure') : layers.length - 1;
  return new Map(layers.map((layer, index) => [layer, (index - main) * cellSize.height * 100_000]));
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
  for (const layer of new Set(items.map((item) => item.layer))) {
    const strips = new Map<number, number>();
    // Free-form buildings can share a cell, and then keep the order that they come in.
    const onLayer = items.filter((item) => item.layer === layer).sort((a, b) => a.natural - b.natural);
    for (const item of sortIsometric(onLayer)) {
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
