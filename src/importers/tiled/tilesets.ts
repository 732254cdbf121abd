import { quote } from '../../content/faults.js';
import { isRecord, type JsonObject } from '../../content/json.js';
import type { Point } from '../../space/cell.js';
import { baseName, type LinkedFiles, resolvePath } from '../linked-files.js';
import type { Notes } from '../notes.js';
import type { Fields } from '../text/fields.js';
import type { Source } from '../text/source.js';
import { parseTiledDocument } from './document.js';
import type { ProjectTypes } from './project.js';
import { readClass, readProperties } from './properties.js';
import { readTerrainSets } from './terrain-sets.js';

/** The top four bits of a gid say how the tile is flipped. */
export const GID_MASK = 0x0fffffff;

interface TileEntry {
  readonly className: string;
  readonly properties: JsonObject;
  readonly fields?: Fields;
}

export interface Tileset {
  readonly name: string;
  readonly fields: Fields;
  readonly tileSize: Point;
  /** Where a tile object's anchor lies in its picture, from 0 to 1, if the tileset says. */
  readonly alignment: Point | undefined;
  readonly tiles: ReadonlyMap<number, TileEntry>;
  /** The terrain of each tile that the terrain brush paints. */
  terrainSets(): ReadonlyMap<number, string>;
}

export interface TilesetUse {
  readonly firstGid: number;
  readonly tileset: Tileset;
  /** The tileset's name in tiles' ids. */
  readonly label: string;
}

export interface FoundTile extends TileEntry {
  readonly id: string;
  readonly localId: number;
  readonly tileset: Tileset;
}

/** What the files of one map share. */
export interface TiledFiles {
  readonly files: LinkedFiles;
  readonly types: ProjectTypes;
  readonly notes: Notes;
}

const PLAIN_TILE: TileEntry = { className: '', properties: {} };

/** Reads embedded and external tilesets, ordered for `findTile`. The second of one name is `NAME (2)`. */
export async function readTilesets(
  entries: readonly Fields[],
  { files, types, notes }: TiledFiles,
): Promise<TilesetUse[]> {
  const uses: TilesetUse[] = [];
  const labels = new Map<unknown, string>();
  const repeats = new Map<string, number>();
  for (const entry of entries) {
    const firstGid = entry.integer('firstgid', 1, GID_MASK);
    const tileset = entry.has('source')
      ? await files.read(entry, 'source', 'tileset', (source) => parseTileset(source, types))
      : readTileset(entry, 'tileset', types);
    if (!tileset) continue;
    const identity = identityOf(tileset);
    if (!labels.has(identity)) {
      const count = (repeats.get(tileset.name) ?? 0) + 1;
      const label = count === 1 ? tileset.name : `${tileset.name} (${count})`;
      if (count > 1)
        notes.warn(
          `Another tileset is also called ${quote(tileset.name)}, so its tiles are ${quote(`${label}:ID`)}.`,
        );
      repeats.set(tileset.name, count);
      labels.set(identity, label);
    }
    uses.push({ firstGid, tileset, label: labels.get(identity) as string });
  }
  return uses.sort((a, b) => b.firstGid - a.firstGid);
}

/** A tileset that was added twice, with the same name, image and tile size, is one. */
function identityOf(tileset: Tileset): unknown {
  const { name, fields, tileSize } = tileset;
  const image = fields.raw('image');
  if (typeof image !== 'string') return tileset;
  return [name, resolvePath(fields.source.file, image), tileSize.x, tileSize.y].join('\n');
}

/** The tile belongs to the tileset with the largest first gid that is not above its own. */
export function findTile(uses: readonly TilesetUse[], gid: number): FoundTile | undefined {
  const unflipped = gid & GID_MASK;
  const use = uses.find(({ firstGid }) => firstGid <= unflipped);
  if (!use) return undefined;
  const { tileset, firstGid, label } = use;
  const localId = unflipped - firstGid;
  return { ...(tileset.tiles.get(localId) ?? PLAIN_TILE), id: `${label}:${localId}`, localId, tileset };
}

function parseTileset(source: Source, types: ProjectTypes): Tileset {
  const root = parseTiledDocument(source);
  const type = root.text('type', root.has('tilewidth') && !root.has('layers') ? 'tileset' : '');
  if (type !== 'tileset') source.fail('is not a tileset');
  return readTileset(root, baseName(source.file ?? '').replace(/\.\w+$/, ''), types);
}

function readTileset(fields: Fields, fallbackName: string, types: ProjectTypes): Tileset {
  const tiles = Array.isArray(fields.raw('tiles'))
    ? readTileList(fields, types)
    : readTilesById(fields, types);
  let terrainSets: Map<number, string> | undefined;
  return {
    name: fields.text('name', '') || fallbackName,
    fields,
    tileSize: { x: fields.number('tilewidth', 0), y: fields.number('tileheight', 0) },
    alignment: readAlignment(fields.text('objectalignment', 'unspecified')),
    tiles,
    terrainSets() {
      if (terrainSets) return terrainSets;
      // Set first, so that damaged sets are not read again for every tile.
      terrainSets = new Map();
      const described = [...tiles].flatMap(([id, tile]) => (tile.fields ? [[id, tile.fields] as const] : []));
      terrainSets = readTerrainSets(fields, new Map(described));
      return terrainSets;
    },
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

function readTileList(tileset: Fields, types: ProjectTypes): Map<number, TileEntry> {
  const tiles = new Map<number, TileEntry>();
  for (const fields of tileset.children('tiles')) {
    const className = readClass(fields);
    const properties = types.withDefaults(className, readProperties(fields, types));
    tiles.set(fields.number('id'), { className, properties, fields });
  }
  return tiles;
}

/** Before Tiled 1.2, JSON kept tiles and their properties in two objects keyed by id. */
function readTilesById(tileset: Fields, types: ProjectTypes): Map<number, TileEntry> {
  const tiles = new Map<number, TileEntry>();
  if (isRecord(tileset.raw('tiles'))) {
    const byId = tileset.child('tiles');
    for (const id of byId.keys()) {
      const fields = byId.child(id);
      tiles.set(Number(id), { ...PLAIN_TILE, className: readClass(fields), fields });
    }
  }
  if (isRecord(tileset.raw('tileproperties'))) {
    const byId = tileset.child('tileproperties');
    for (const id of byId.keys()) {
      tiles.set(Number(id), {
        ...(tiles.get(Number(id)) ?? PLAIN_TILE),
        properties: readProperties(byId, types, id),
      });
    }
  }
  return tiles;
}
