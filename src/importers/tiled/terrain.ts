import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import { type Box, boxAround, type Cell } from '../../space/cell.js';
import { IMPORT_LIMITS } from '../limits.js';
import { nameProperty } from '../objects/map-object.js';
import type { Fields } from '../text/fields.js';
import { TileGrid } from '../tile-grid.js';
import { type Patch, readGids } from './layer-data.js';
import type { Layout } from './layout.js';
import { findTile, GID_MASK, type TilesetUse } from './tilesets.js';

/** Paints patches, bottom first. `corner` is the grid cell that becomes cell 0,0. */
export function paintTerrain(
  map: Fields,
  layout: Layout,
  patches: readonly Patch[],
  tilesets: readonly TilesetUse[],
): { grid: TileGrid; corner: Cell } {
  if (patches.reduce((sum, { width, height }) => sum + width * height, 0) > IMPORT_LIMITS.layerCells) {
    map.source.fail(`its layers hold more than ${IMPORT_LIMITS.layerCells} cells; choose one layer`);
  }
  const box = map.flag('infinite') ? boxAroundTiles(layout, patches) : boxAroundMap(map, layout);
  const grid = new TileGrid(map.source, box.maxX - box.minX + 1, box.maxY - box.minY + 1);
  const numbers = new Map<number, number>();

  for (const patch of patches) {
    forEachTile(patch, layout, (x, y, gid) => {
      if (x < box.minX || x > box.maxX || y < box.minY || y > box.maxY) return;
      let number = numbers.get(gid);
      if (number === undefined) {
        const layer = quote(patch.layer.text('name', ''));
        const tile =
          findTile(tilesets, gid) ??
          patch.holder.fail(`the layer ${layer} uses tile ${gid}, which is in no tileset`);
        const name = nameProperty(tile.properties, 'terrain') ?? (tile.className || tile.id);
        number = grid.add({ id: tile.id, name });
        numbers.set(gid, number);
      }
      grid.cells[(y - box.minY) * grid.width + x - box.minX] = number;
    });
  }
  return { grid, corner: { x: box.minX, y: box.minY } };
}

function forEachTile(patch: Patch, layout: Layout, visit: (x: number, y: number, gid: number) => void): void {
  const gids = readGids(patch);
  for (let row = 0; row < patch.height; row++) {
    for (let column = 0; column < patch.width; column++) {
      const gid = (gids[row * patch.width + column] as number) & GID_MASK;
      if (gid === 0) continue;
      const { x, y } = layout.toGrid({ x: patch.x + column, y: patch.y + row });
      visit(x, y, gid);
    }
  }
}

function boxAroundMap(map: Fields, layout: Layout): Box {
  // On a staggered map the outermost cell may be in the first or the second line.
  const ends = (key: string): number[] => {
    const size = map.integer(key, 1, LIMITS.mapSide);
    return [0, 1, size - 2, size - 1].filter((line) => line >= 0 && line < size);
  };
  return boxAround(ends('width').flatMap((x) => ends('height').map((y) => layout.toGrid({ x, y }))));
}

/** Chunks are unpacked again for painting, so that only one is ever held. */
function boxAroundTiles(layout: Layout, patches: readonly Patch[]): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const patch of patches) {
    forEachTile(patch, layout, (x, y) => {
      if (x < box.minX) box.minX = x;
      if (x > box.maxX) box.maxX = x;
      if (y < box.minY) box.minY = y;
      if (y > box.maxY) box.maxY = y;
    });
  }
  return box.minX === Infinity ? { minX: 0, minY: 0, maxX: 0, maxY: 0 } : box;
}
