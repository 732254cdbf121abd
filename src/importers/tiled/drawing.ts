import type { Cell, Point } from '../../space/cell.js';
import { getGrid } from '../../space/grids.js';
import {
  type ArtStamp,
  checkStampCount,
  compose,
  type Drawing,
  invert,
  moved,
  readColor,
  scaled,
  type TilePicture,
  type Transform,
  turned,
} from '../art.js';
import type { Notes } from '../notes.js';
import type { Fields } from '../text/fields.js';
import { FLIPPED_ACROSS, FLIPPED_DOWN, readGids } from './layer-data.js';
import { checkLayerCells, isSwitchedOff, type Layer, listPatches } from './layers.js';
import type { Layout } from './layout.js';
import { fieldOwner, type ObjectEntry, tileOf } from './objects.js';
import { imageOf, pictureOf } from './pictures.js';
import { type FoundTile, findTile, GID_MASK, type TilesetUse } from './tilesets.js';

/** On a hex map this bit turns a tile by 60 degrees, and the next by 120. */
const FLIPPED_DIAGONALLY = 0x20000000;
const TURNED_TWICE = 0x10000000;

export interface Scene {
  readonly map: Fields;
  readonly layout: Layout;
  readonly layers: readonly Layer[];
  readonly tilesets: readonly TilesetUse[];
  /** The objects to draw. One that became a building is the game's to draw. */
  readonly entries: readonly ObjectEntry[];
  /** The grid cell that is cell 0,0, and the offset of the layer that it lies on. */
  readonly corner: Cell;
  readonly ground: Point;
  readonly notes: Notes;
}

/** A picture, and where it lies in the editor's pixels. */
type Placed = Pick<ArtStamp, 'picture' | 'transform'>;

/** From the editor's pixels to points in cells. Three cells fix it, two lines apart because hexes shift each other one. */
function pixelsToCells({ layout, corner, ground }: Scene): Transform {
  const grid = getGrid(layout.gridType(corner));
  function frame(centerOf: (cell: Cell) => Point): Transform {
    const [origin, across, down] = [
      centerOf({ x: 0, y: 0 }),
      centerOf({ x: 2, y: 0 }),
      centerOf({ x: 0, y: 2 }),
    ];
    return [
      across.x - origin.x,
      across.y - origin.y,
      down.x - origin.x,
      down.y - origin.y,
      origin.x,
      origin.y,
    ];
  }
  const pixels = frame(({ x, y }) => layout.center(layout.toEditor({ x: corner.x + x, y: corner.y + y })));
  return compose(
    frame((cell) => grid.center(cell)),
    invert(pixels),
    moved(-ground.x, -ground.y),
  );
}

function tileOffset({ tileset: { fields } }: FoundTile): Point {
  const offset = fields.has('tileoffset') ? fields.child('tileoffset') : undefined;
  return { x: offset?.number('x', 0) ?? 0, y: offset?.number('y', 0) ?? 0 };
}

function flips(gid: number): Transform {
  return scaled(gid & FLIPPED_ACROSS ? -1 : 1, gid & FLIPPED_DOWN ? -1 : 1);
}

/** A tile stands on the bottom-left corner of the box round its cell. The transform is from the cell's centre. */
function placeTile(gid: number, { layout, tilesets, notes }: Scene): Placed | undefined {
  const tile = findTile(tilesets, gid);
  const picture = tile && pictureOf(tile, notes);
  if (!tile || !picture?.frame) return undefined;
  const { width, height } = picture.frame;
  let [scaleX, scaleY] = [1, 1];
  let box = { x: width, y: height };
  if (tile.tileset.fields.text('tilerendersize', 'tile') === 'grid') {
    box = { x: layout.width, y: layout.height };
    [scaleX, scaleY] = [box.x / width, box.y / height];
    if (tile.tileset.fields.text('fillmode', 'stretch') !== 'stretch')
      scaleX = scaleY = Math.min(scaleX, scaleY);
  }
  let turn = flips(gid);
  if (layout.orientation === 'hexagonal') {
    turn = compose(turned((gid & FLIPPED_DIAGONALLY ? 60 : 0) + (gid & TURNED_TWICE ? 120 : 0)), turn);
  } else if (gid & FLIPPED_DIAGONALLY) {
    turn = compose(turn, [0, 1, 1, 0, 0, 0]);
    box = { x: box.y, y: box.x };
  }
  const offset = tileOffset(tile);
  const middle = moved(
    offset.x * scaleX + (box.x - layout.width) / 2,
    offset.y * scaleY + (layout.height - box.y) / 2,
  );
  return {
    picture,
    transform: compose(middle, turn, scaled(scaleX, scaleY), moved(-width / 2, -height / 2)),
  };
}

function placeTiles(layer: Layer, scene: Scene, known: Map<number, Placed | undefined>): Placed[] {
  const { map, layout } = scene;
  const tiles: (Point & { placed: Placed })[] = [];
  for (const patch of listPatches(layer, map)) {
    readGids(patch).forEach((gid, index) => {
      if ((gid & GID_MASK) === 0) return;
      if (!known.has(gid)) known.set(gid, placeTile(gid, scene));
      const placed = known.get(gid);
      const cell = { x: patch.x + (index % patch.width), y: patch.y + Math.floor(index / patch.width) };
      if (placed) tiles.push({ ...layout.center(cell), placed });
    });
  }
  const order = layout.orientation === 'orthogonal' ? map.text('renderorder', '') : '';
  const [across, down] = [order.startsWith('left') ? -1 : 1, order.endsWith('up') ? -1 : 1];
  return tiles
    .sort((a, b) => down * (a.y - b.y) || across * (a.x - b.x))
    .map(({ x, y, placed }) => ({ ...placed, transform: compose(moved(x, y), placed.transform) }));
}

function placeObject(entry: ObjectEntry, { layout, tilesets, notes }: Scene): (Placed & Point) | undefined {
  const owner = fieldOwner(entry);
  const number = (key: string): number => owner(key).number(key, 0);
  const tile = tileOf(entry, tilesets);
  const picture = tile && pictureOf(tile, notes);
  if (!tile || !picture?.frame || isSwitchedOff(owner('visible'))) return undefined;
  const { frame } = picture;
  const [width, height] = [number('width') || frame.width, number('height') || frame.height];
  const anchor = layout.objectToScreen({ x: number('x'), y: number('y') });
  const { x, y } = tile.tileset.alignment ?? layout.objectAlignment;
  const size = scaled(width / frame.width, height / frame.height);
  const offset = tileOffset(tile);
  const transform = compose(
    moved(anchor.x, anchor.y),
    turned(number('rotation')),
    moved((0.5 - x) * width, (0.5 - y) * height),
    size,
    moved(offset.x, offset.y),
    flips(number('gid')),
    moved(-frame.width / 2, -frame.height / 2),
  );
  return { picture, transform, ...anchor };
}

function placeImage({ fields }: Layer, { map, layout, notes }: Scene): Placed[] {
  const picture: TilePicture | undefined = imageOf(fields, notes);
  // Tiled measures an isometric picture from the map's left corner, and this layout from its top one.
  const left = layout.orientation === 'isometric' ? (-map.number('height', 0) * layout.width) / 2 : 0;
  return picture ? [{ picture, transform: moved(left + fields.number('x', 0), fields.number('y', 0)) }] : [];
}

/** Every visible tile, tile object and image layer, in the order that Tiled draws them. */
export function drawTiled(scene: Scene): Drawing {
  const { map, layers, entries } = scene;
  const toCells = pixelsToCells(scene);
  const known = new Map<number, Placed | undefined>();
  const entriesOn = new Map(layers.map((layer) => [layer, [] as ObjectEntry[]]));
  for (const entry of entries) entriesOn.get(entry.layer)?.push(entry);
  const shown = layers.filter(({ isHidden }) => !isHidden);
  const patches = shown.flatMap((layer) => (layer.type === 'tilelayer' ? listPatches(layer, map) : []));
  checkLayerCells(map, patches);
  let count = entries.length;
  for (const patch of patches) {
    for (const gid of readGids(patch)) if (gid !== 0) count++;
    checkStampCount(count, map);
  }

  const stamps: ArtStamp[] = [];
  for (const layer of shown) {
    let placed: Placed[];
    if (layer.type === 'tilelayer') placed = placeTiles(layer, scene, known);
    else if (layer.type === 'imagelayer') placed = placeImage(layer, scene);
    else {
      const objects = (entriesOn.get(layer) ?? []).flatMap((entry) => placeObject(entry, scene) ?? []);
      placed =
        layer.fields.text('draworder', 'topdown') === 'index' ? objects : objects.sort((a, b) => a.y - b.y);
    }
    const place = compose(toCells, moved(layer.offset.x, layer.offset.y));
    const { opacity, tint } = layer;
    for (const { picture, transform } of placed) {
      stamps.push({ picture, transform: compose(place, transform), opacity, ...(tint && { tint }) });
    }
  }
  const background = readColor(map, 'backgroundcolor');
  return { stamps, ...(background && { background }) };
}
