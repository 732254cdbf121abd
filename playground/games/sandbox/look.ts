import { createProjection, type KindInfo, type MapDefinition, type Projection, type Rect } from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import { type Art, PALETTE, type Sprite, survivalArt } from '../../art/index.js';
import type { Pictured } from './starter.js';

const CELL = 32;
const GOLDEN_ANGLE = 137.5;
/** Room round a flat cell's picture, for the line that hides the seams. */
const MARGIN = 4;
const DRAWN_TERRAINS = ['grass', 'dirt', 'sand', 'water', 'rock'];
const COLOURS: ReadonlyMap<string, string> = new Map([
  ['grass', PALETTE.grass],
  ['dirt', PALETTE.dirt],
  ['sand', PALETTE.sand],
  ['water', PALETTE.water],
  ['rock', PALETTE.slate],
  ['ground', PALETTE.plaster],
  ['swamp', '#7f9468'],
  ['tree', PALETTE.pine],
  ['forest', PALETTE.pine],
  ['wall', PALETTE.iron],
  ['solid', PALETTE.iron],
  ['path', PALETTE.dirt],
]);

/** How an opened map is drawn. */
export interface Look {
  readonly projection: Projection;
  readonly art: Art;
  /** A different colour for each terrain. */
  readonly colours: ReadonlyMap<string, string>;
  /** Whether a kind has a picture that suits its footprint and this view. */
  hasPicture(kind: KindInfo): boolean;
}

/** The editor's view of a map, at the playground's scale. */
function projectionOf({ grid = 'square', tiles }: MapDefinition): Projection {
  if (!tiles) return createProjection({ grid, cellSize: CELL });
  if (tiles.orientation === 'orthogonal') {
    const ratio = Math.min(Math.max(tiles.height / tiles.width, 0.25), 4);
    return createProjection({ grid, cellSize: { width: CELL, height: CELL * ratio } });
  }
  const isometric = grid === 'square';
  const scale = (isometric ? 2 * CELL : 1.25 * CELL) / tiles.width;
  const cellSize = { width: tiles.width * scale, height: tiles.height * scale };
  const hexSide = isometric || tiles.hexSide === undefined ? undefined : tiles.hexSide * scale;
  return createProjection({ grid, isometric, cellSize, hexSide });
}

/** A colour for a terrain that the open map does not have. */
export function colourFor(terrain: string): string {
  if (terrain === 'void') return '#1c2a30';
  const sum = [...terrain].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return usualColour(terrain) ?? `hsl(${(sum * GOLDEN_ANGLE) % 360} 36% 58%)`;
}

function usualColour(terrain: string): string | undefined {
  const name = terrain.toLowerCase();
  return COLOURS.get(name) ?? COLOURS.get(name.replace(/s$/, ''));
}

function coloursOf({ tiles }: ImportedMap): Map<string, string> {
  const colours = new Map<string, string>();
  const taken = new Set<string>();
  for (const { terrain, color } of tiles) {
    if (colours.has(terrain)) continue;
    const count = colours.size;
    const wanted = usualColour(terrain) ?? color;
    const spread = `hsl(${(95 + count * GOLDEN_ANGLE) % 360} 36% ${[58, 68, 46][count % 3]}%)`;
    const colour = wanted && !taken.has(wanted) ? wanted : spread;
    colours.set(terrain, colour);
    taken.add(colour);
  }
  return colours;
}

function flatCell(projection: Projection, colour: string): Sprite {
  const center = projection.center({ x: 0, y: 0 });
  const corners = projection.outline({ x: 0, y: 0 });
  const padded = (size: number): number => Math.ceil(size / (2 * MARGIN) + 1) * 2 * MARGIN;
  return {
    id: `flat ${colour}`,
    width: padded(projection.cellSize.width),
    height: padded(projection.cellSize.height),
    anchor: { x: 0.5, y: 0.5 },
    draw(context): void {
      context.beginPath();
      for (const { x, y } of corners) context.lineTo(x - center.x, y - center.y);
      context.closePath();
      context.fillStyle = colour;
      context.fill();
      for (const ink of [colour, 'rgb(0 0 0 / 16%)']) {
        context.strokeStyle = ink;
        context.lineWidth = ink === colour ? 1.5 : 1;
        context.stroke();
      }
    },
  };
}

function withTree(ground: Sprite): Sprite {
  const tree = survivalArt.sprite('tree');
  return {
    ...ground,
    id: `wooded ${ground.id}`,
    draw(context): void {
      ground.draw(context);
      tree.draw(context);
    },
  };
}

function sizeOf({ definition: { size, footprint } }: KindInfo): readonly number[] {
  // A row of exits alone is no part of a picture.
  const taken = footprint?.filter((row) => /[x=]/.test(row));
  return size ?? (taken ? [taken[0]?.length ?? 0, taken.length] : [1, 1]);
}

/** Whether a picture is as large as its kind's footprint is drawn. */
function fits({ width, height }: Sprite, kind: KindInfo, { grid, isometric, cellSize }: Projection): boolean {
  const [columns = 1, rows = 1] = sizeOf(kind);
  if (grid.type !== 'square') return columns * rows === 1;
  if (isometric) return width === ((columns + rows) * cellSize.width) / 2;
  return width === columns * CELL && height === rows * CELL;
}

/** Without `pictured`, a map that is seen from above has the survival sample's pictures, and any other has none. */
export function lookOf(imported: ImportedMap, pictured?: Pictured): Look {
  const projection = pictured?.projection ?? projectionOf(imported.map);
  const { grid, isometric, cellSize } = projection;
  const isTopDown = grid.type === 'square' && !isometric && cellSize.height === CELL;
  const pictures = pictured?.art ?? survivalArt;
  const colours = coloursOf(imported);
  const flats = new Map([...colours].map(([name, colour]) => [name, flatCell(projection, colour)]));
  const art: Art = {
    ...pictures,
    ground(cell, terrainAt): Sprite {
      const terrain = terrainAt(cell);
      if (!isTopDown && pictured?.art.names.includes(terrain)) return pictures.ground(cell, terrainAt);
      if (isTopDown && terrain === 'forest') {
        return withTree(survivalArt.ground(cell, (at) => terrainAt(at).replace(/^forest$/, 'grass')));
      }
      const flat = isTopDown && DRAWN_TERRAINS.includes(terrain) ? undefined : flats.get(terrain);
      return flat ?? survivalArt.ground(cell, terrainAt);
    },
  };
  function hasPicture(kind: KindInfo): boolean {
    const { takes = 'cell', stairs } = kind.definition;
    if (!(isTopDown || pictured) || kind.freeForm || takes !== 'cell' || stairs) return false;
    return art.names.includes(kind.sprite) && fits(art.sprite(kind.sprite), kind, projection);
  }
  return { projection, art, colours, hasPicture };
}

/** The pixels that hold a map's tiles. A staggered or infinite map has much void round them. */
export function landOf({ rows }: MapDefinition, projection: Projection): Rect | undefined {
  const corners = rows.flatMap((row, y) => {
    const isLand = (name: string): boolean => name !== 'void';
    const ends = [[...row].findIndex(isLand), [...row].findLastIndex(isLand)];
    return ends.flatMap((x) => (x < 0 ? [] : projection.outline({ x, y })));
  });
  if (corners.length === 0) return undefined;
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
