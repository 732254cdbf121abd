import type Phaser from 'phaser';
import { createProjection, type GridType, type MapDefinition, type Projection } from '../../index.js';

/** A `TilemapLayer`, or Phaser 4's `TilemapGPULayer`. Phaser 3 has no name for what they share. */
type Layer = Pick<Phaser.Tilemaps.TilemapLayer, 'layer' | 'tilemap' | 'x' | 'y' | 'scaleX' | 'scaleY'>;
type Tile = Phaser.Tilemaps.Tile;

/** The values of `Phaser.Tilemaps.Orientation`. This module imports only Phaser's types. */
const [ISOMETRIC, STAGGERED, HEXAGONAL] = [1, 2, 3];

/** How tiles become terrain. */
export interface TilemapOptions {
  /** The terrain for a tile's `index`, for its name, or for `*`: all others. */
  readonly terrains?: Readonly<Record<string, string>>;
}

function gridOf({ layer }: Layer): GridType {
  const orientation = Number(layer.orientation);
  if (orientation === STAGGERED) {
    throw new Error(
      'A staggered tilemap is not a plain grid; read its file with importMap, and use mapProjection.',
    );
  }
  if (orientation !== HEXAGONAL) return 'square';
  return `hex-${layer.staggerIndex === 'even' ? 'even' : 'odd'}-${layer.staggerAxis === 'x' ? 'q' : 'r'}`;
}

function nameOf({ index, properties }: Tile, { tilemap }: Layer): string {
  const tileset = tilemap.tilesets.findLast(({ firstgid }) => firstgid <= index);
  const data = tileset?.getTileData(index) as { type?: string } | null | undefined;
  const { terrain } = (properties ?? {}) as { terrain?: unknown };
  return (typeof terrain === 'string' && terrain) || data?.type || String(index);
}

/**
 * A map with the terrain of a tilemap's layer. A tile is named by its `terrain` property, else its class, else its
 * index, and `terrains` may rename it. An empty tile is `void`. Orthogonal, isometric and hexagonal layers work. For
 * a staggered map, or for a map's objects, use `importMap`.
 */
export function mapFromTilemap(layer: Layer, { terrains = {} }: TilemapOptions = {}): MapDefinition {
  const table = new Map(Object.entries(terrains));
  function terrainOf(tile: Tile | null): string {
    if (!tile || tile.index < 0) return 'void';
    const name = nameOf(tile, layer);
    return table.get(String(tile.index)) ?? table.get(name) ?? table.get('*') ?? name;
  }
  return { grid: gridOf(layer), rows: layer.layer.data.map((row) => row.map(terrainOf)) };
}

/** The projection that puts each cell on its tile, with the layer's position and scale as they are now. */
export function tilemapProjection(layer: Layer): Projection {
  const { baseTileWidth, baseTileHeight, hexSideLength, orientation } = layer.layer;
  const grid = gridOf(layer);
  const shape = {
    grid,
    isometric: Number(orientation) === ISOMETRIC,
    cellSize: { width: baseTileWidth * layer.scaleX, height: baseTileHeight * layer.scaleY },
    hexSide:
      grid === 'square' ? undefined : hexSideLength * (grid.endsWith('q') ? layer.scaleX : layer.scaleY),
  };
  // Phaser always puts the box round tile 0,0 at the layer's own position.
  const { x, y } = createProjection(shape).corner({ x: 0, y: 0 });
  return createProjection({ ...shape, origin: { x: layer.x - x, y: layer.y - y } });
}
