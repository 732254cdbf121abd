import { PALETTE, shade } from './palette.js';
import { Pen } from './pen.js';
import type { Design, Designs, Look, Sprite } from './sprite.js';

export interface Cell {
  x: number;
  y: number;
}

export type TerrainAt = (cell: Cell) => string;

export interface SpriteOptions {
  /** The owner's colour, or that of a fallback tile, as `#rrggbb`. */
  colour?: string;
  /** Any whole number. Trees, boulders and terrain differ a little from one to the next. */
  variant?: number;
}

/** The pictures of one game. */
export interface Art {
  /** Every name that has a picture of its own. */
  readonly names: readonly string[];
  /** The picture for `NAME` or `NAME_MASK`. An unknown name gets a coloured tile with its initial. */
  sprite(key: string, options?: SpriteOptions): Sprite;
  /** The terrain of a cell, varied by its place and blended with its neighbours. */
  ground(cell: Cell, terrainAt: TerrainAt): Sprite;
}

/** A design fitted to the terrain round a cell. Cells of one terrain with equal `surroundings` share it. */
export type Blend = (
  cell: Cell,
  terrainAt: TerrainAt,
) => { surroundings: string; design: Design } | undefined;

/** The shape of one cell, for the fallback tile. */
export interface Tile {
  width: number;
  height: number;
  outline: string;
}

const VARIANTS = 8;
const TILE_COLOURS = [PALETTE.tile, PALETTE.blue, PALETTE.violet, PALETTE.pine, PALETTE.wood, PALETTE.slate];

function hash(text: string): number {
  let value = 2166136261;
  for (const letter of text) {
    value = Math.imul(value ^ letter.charCodeAt(0), 0x9e3779b1);
    value ^= value >>> 15;
  }
  return value >>> 0;
}

function toSprite(key: string, design: Design, options: SpriteOptions, mask = design.mask ?? 0): Sprite {
  const { colour = PALETTE.blue } = options;
  const variant = Math.abs(options.variant ?? 0) % VARIANTS;
  const { width, headroom = 0 } = design;
  const height = design.height + headroom;
  return {
    id: `${key} ${variant} ${options.colour ?? ''}`,
    width,
    height,
    anchor: { x: 0.5, y: (headroom + design.height / 2) / height },
    draw(context): void {
      let drawn = 0;
      const random: Look['random'] = (min, max) =>
        min + (hash(`${variant} ${drawn++}.`) / 2 ** 32) * (max - min);
      const pen = new Pen(context);
      const bounds = `M${-width / 2} ${design.height / 2}h${width}v${-height}h${-width}Z`;
      pen.within(bounds, () => design.paint(pen, { colour, mask, random }));
    },
  };
}

function fallback(name: string, { width, height, outline }: Tile, chosenColour?: string): Design {
  const colour = chosenColour ?? TILE_COLOURS[hash(name) % TILE_COLOURS.length] ?? PALETTE.slate;
  return {
    width,
    height,
    paint(pen): void {
      pen.flat.path(outline, shade(colour, -0.25));
      pen.at({ scale: 0.86 }, () => pen.flat.path(outline, colour));
      const { context } = pen;
      context.font = `bold ${Math.round(height / 2)}px system-ui, sans-serif`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.fillStyle = PALETTE.cream;
      context.fillText(([...name][0] ?? '?').toUpperCase(), 0, 1);
    },
  };
}

export function createArt(tile: Tile, designs: Designs, blend?: Blend): Art {
  const byName = new Map(Object.entries(designs));

  function sprite(key: string, options: SpriteOptions = {}): Sprite {
    const [, name = key, mask] = /^(.+)_(\d+)$/.exec(key) ?? [];
    const design = byName.get(name) ?? fallback(name, tile, options.colour);
    return toSprite(key, design, options, mask === undefined ? undefined : Number(mask));
  }

  function ground(cell: Cell, terrainAt: TerrainAt): Sprite {
    const terrain = terrainAt(cell);
    const options = { variant: hash(`${cell.x} ${cell.y}.`) };
    const blended = blend?.(cell, terrainAt);
    if (!blended) return sprite(terrain, options);
    return toSprite(`${terrain}/${blended.surroundings}`, blended.design, options);
  }

  return { names: [...byName.keys()], sprite, ground };
}
