import { isRecord, type JsonObject } from '../../content/json.js';
import type { Point } from '../../space/cell.js';
import { baseName, type LinkedFiles } from '../linked-files.js';
import type { Fields } from '../text/fields.js';
import type { Source } from '../text/source.js';
import { parseTiledDocument } from './document.js';
import { readClass, readProperties } from './properties.js';

/** The top four bits of a gid say how the tile is flipped. */
export const GID_MASK = 0x0fffffff;

interface TileFacts {
  readonly className: string;
  readonly properties: JsonObject;
}

interface Tileset {
  readonly name: string;
  readonly tileSize: Point;
  /** Where a tile object's anchor lies in its picture, from 0 to 1, if the tileset says. */
  readonly alignment: Point | undefined;
  readonly tiles: ReadonlyMap<number, TileFacts>;
}

export interface TilesetUse {
  readonly firstGid: number;
  readonly tileset: Tileset;
}

export interface FoundTile extends TileFacts {
  readonly id: string;
  readonly tileset: Tileset;
}

const PLAIN_TILE: TileFacts = { className: '', properties: {} };

/** Reads embedded and external tilesets, ordered for `findTile`. */
export async function readTilesets(entries: readonly Fields[], files: LinkedFiles): Promise<TilesetUse[]> {
  const uses: TilesetUse[] = [];
  for (const entry of entries) {
    const firstGid = entry.integer('firstgid', 1, GID_MASK);
    const tileset = entry.has('source')
      ? await files.read(entry, 'source', 'tileset', parseTileset)
      : readTileset(entry, 'tileset');
    if (tileset) uses.push({ firstGid, tileset });
  }
  return uses.sort((a, b) => b.firstGid - a.firstGid);
}

/** The tile belongs to the tileset with the largest first gid that is not above its own. */
export function findTile(uses: readonly TilesetUse[], gid: number): FoundTile | undefined {
  const unflipped = gid & GID_MASK;
  const use = uses.find(({ firstGid }) => firstGid <= unflipped);
  if (!use) return undefined;
  const { tileset, firstGid } = use;
  const localId = unflipped - firstGid;
  return { ...(tileset.tiles.get(localId) ?? PLAIN_TILE), id: `${tileset.name}:${localId}`, tileset };
}

function parseTileset(source: Source): Tileset {
  const root = parseTiledDocument(source);
  const type = root.text('type', root.has('tilewidth') && !root.has('layers') ? 'tileset' : '');
  if (type !== 'tileset') source.fail('is not a tileset');
  return readTileset(root, baseName(source.file ?? '').replace(/\.\w+$/, ''));
}

function readTileset(tileset: Fields, fallbackName: string): Tileset {
  return {
    name: tileset.text('name', '') || fallbackName,
    tileSize: { x: tileset.number('tilewidth', 0), y: tileset.number('tileheight', 0) },
    alignment: readAlignment(tileset.text('objectalignment', 'unspecified')),
    tiles: Array.isArray(tileset.raw('tiles')) ? readTileList(tileset) : readTilesById(tileset),
  };
}

function readAlignment(name: string): Point | undefined {
  if (name === 'unspecified') return undefined;
  const between = (low: string, high: string): number => {
    if (name.includes(low)) return 0;
    return name.includes(high) ? 1 : 0.5;
  };
  return { x: between('left', 'right'), y: between('top', 'bottom') };
}

function readTileList(tileset: Fields): Map<number, TileFacts> {
  const tiles = new Map<number, TileFacts>();
  for (const tile of tileset.children('tiles')) {
    tiles.set(tile.number('id'), { className: readClass(tile), properties: readProperties(tile) });
  }
  return tiles;
}

/** Before Tiled 1.2, JSON kept tiles and their properties in two objects keyed by id. */
function readTilesById(tileset: Fields): Map<number, TileFacts> {
  const tiles = new Map<number, TileFacts>();
  if (isRecord(tileset.raw('tiles'))) {
    const byId = tileset.child('tiles');
    for (const id of byId.keys())
      tiles.set(Number(id), { ...PLAIN_TILE, className: readClass(byId.child(id)) });
  }
  if (isRecord(tileset.raw('tileproperties'))) {
    const byId = tileset.child('tileproperties');
    for (const id of byId.keys()) {
      tiles.set(Number(id), {
        ...(tiles.get(Number(id)) ?? PLAIN_TILE),
        properties: readProperties(byId, id),
      });
    }
  }
  return tiles;
}
