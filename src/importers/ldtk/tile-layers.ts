import { quote } from '../../content/faults.js';
import { isRecord } from '../../content/json.js';
import type { Point, Rect } from '../../space/cell.js';
import { imagePath, type TilePicture } from '../art.js';
import { blocksBuilding, terrainMeaningOf } from '../guess/words.js';
import type { Notes } from '../notes.js';
import type { Fields } from '../text/fields.js';
import { toNumber, toText } from '../text/loose-value.js';
import type { TileFacts } from '../tile-grid.js';
import { cellSizeOf, definitions, type Layer } from './layers.js';

/** One tile on a layer. */
export interface PlacedTile {
  /** The level's pixel at its top left. */
  readonly at: Point;
  readonly id: number;
  /** Its top left in the tileset's image. */
  readonly source: Point;
  /** Bit 0 flips it across, and bit 1 down. */
  readonly flips: number;
  readonly opacity: number;
}

function toPoint(value: unknown): Point | undefined {
  const [x, y] = Array.isArray(value) ? value : [];
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

function keyOf({ type }: Layer): string {
  return type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles';
}

export function countTiles(layer: Layer): number {
  const tiles = layer.fields.raw(keyOf(layer));
  return Array.isArray(tiles) ? tiles.length : 0;
}

/** Visits a layer's tiles, back to front. There may be millions, so they are checked without `Fields`. */
export function forEachTile(layer: Layer, visit: (tile: PlacedTile) => void): void {
  const { offset, path } = layer;
  const fields: Fields = layer.fields;
  for (const [index, item] of fields.items(keyOf(layer)).entries()) {
    const { px, src, t, f, a } = isRecord(item) ? item : ({} as Record<string, unknown>);
    const at = toPoint(px);
    if (!at || !Number.isInteger(t)) {
      fields.fail(
        `the layer ${quote(path)} holds something other than a tile at position ${index + 1}`,
        keyOf(layer),
      );
    }
    visit({
      at: { x: at.x + offset.x, y: at.y + offset.y },
      id: t as number,
      source: toPoint(src) ?? { x: 0, y: 0 },
      flips: toNumber(f) & 3,
      opacity: typeof a === 'number' ? a : 1,
    });
  }
}

/** A project's tilesets, with their enum tags and pictures. */
export class Tilesets {
  private readonly byUid: Map<unknown, Fields>;
  private readonly tags = new Map<Fields, Map<unknown, string>>();
  private readonly pictures = new Map<string, TilePicture | undefined>();

  constructor(
    project: Fields,
    private readonly notes: Notes,
  ) {
    this.byUid = definitions(project, 'tilesets');
  }

  describe(layer: Layer, id: number): TileFacts {
    const tileset = this.of(layer);
    const tag = tileset && this.tagsOf(tileset).get(id);
    return {
      id: `${tileset?.text('identifier', '') || layer.path}:${id}`,
      hint: tag ? { name: tag, source: 'their enum tags' } : undefined,
    };
  }

  pictureOf(layer: Layer, { source }: PlacedTile): TilePicture | undefined {
    const tileset = this.of(layer);
    const size = tileset?.number('tileGridSize', cellSizeOf(layer)) ?? 0;
    return this.picture(tileset?.raw('uid'), { ...source, width: size, height: size });
  }

  picture(uid: unknown, frame: Rect): TilePicture | undefined {
    const tileset = this.byUid.get(uid);
    if (!tileset) return undefined;
    const key = [toText(uid), frame.x, frame.y, frame.width, frame.height].join();
    if (!this.pictures.has(key)) {
      const image = imagePath(tileset, 'relPath', this.notes);
      this.pictures.set(key, image === undefined ? undefined : { image, frame });
    }
    return this.pictures.get(key);
  }

  private of({ fields }: Layer): Fields | undefined {
    return this.byUid.get(fields.raw('__tilesetDefUid'));
  }

  /** Of a tile's several tags, the first counts, unless another says that it is in the way. */
  private tagsOf(tileset: Fields): Map<unknown, string> {
    const known = this.tags.get(tileset);
    if (known) return known;
    const named = tileset.children('enumTags').map((tag) => ({ tag, name: tag.text('enumValueId') }));
    const blocking = named.filter(({ name }) => blocksBuilding(terrainMeaningOf(name)));
    const tags = new Map<unknown, string>();
    for (const { tag, name } of [...blocking, ...named]) {
      for (const id of tag.items('tileIds')) if (!tags.has(id)) tags.set(id, name);
    }
    this.tags.set(tileset, tags);
    return tags;
  }
}
