import type { Cell } from 'groundplan';
import { ExtrudeGeometry, type Mesh, PlaneGeometry, Shape, Vector2 } from 'three';
import { broadleaf, conifer, flower } from './garden.js';
import { Kit, noise, vary } from './kit.js';
import { SIDES } from './look.js';
import { meshOf } from './materials.js';
import { PALETTE } from './palette.js';

const { autumn, gold, grass, leaf, linen, pink, red, sand, soil, stone, water, wood } = PALETTE;

/** The ground that a homestead stands on. */
export interface Land {
  readonly width: number;
  readonly height: number;
  terrainAt(cell: Cell): string;
  /** The block that is staked out for the player, row by row. */
  readonly plot: readonly Cell[];
}

/** The cells of meadow round the map. */
const RIM = 1.7;
/** A broadleaf's colour, or a gap. */
const TREES = [
  'conifer',
  autumn,
  'conifer',
  'conifer',
  undefined,
  leaf,
  'conifer',
  0xf3a9b4,
  undefined,
] as const;
const TILE = new PlaneGeometry().rotateX(-Math.PI / 2).toNonIndexed();

/** A point on a rounded, slightly ragged line round the map. `share` runs from 0 to 1, from the east through the south. */
function around({ width, height }: Land, share: number, margin: number): Vector2 {
  const [cos, sin] = [Math.cos(share * 2 * Math.PI), Math.sin(share * 2 * Math.PI)];
  const [halfWidth, halfHeight] = [width / 2 + margin, height / 2 + margin];
  const reach = (Math.abs(cos) ** 6 + Math.abs(sin) ** 6) ** (-1 / 6) * (1 + 0.012 * Math.sin(share * 57));
  return new Vector2(width / 2 + cos * reach * halfWidth, height / 2 + sin * reach * halfHeight);
}

function strata(kit: Kit, land: Land): void {
  const layers = [
    { paint: grass, margin: RIM, depth: 0.22 },
    { paint: 0x96653f, margin: RIM - 0.14, depth: 0.6 },
    { paint: soil, margin: RIM - 0.36, depth: 0.5 },
    { paint: 0x7d6f6a, margin: RIM - 0.75, depth: 0.55 },
  ];
  let top = -0.004;
  for (const { paint, margin, depth } of layers) {
    const corners = Array.from({ length: 64 }, (_, index) =>
      around(land, index / 64, margin + 0.14 * noise(index, margin)),
    );
    const slab = new ExtrudeGeometry(new Shape(corners), { depth, bevelEnabled: false });
    kit.pose({ at: [0, top, 0], tilt: Math.PI / 2 }, () => kit.add(slab, paint));
    top -= depth;
  }
}

function tuft(kit: Kit, x: number, z: number): void {
  const chance = noise(x, z, 3);
  if (chance > 0.72) flower(kit, chance > 0.9 ? gold : chance > 0.8 ? linen : pink, x, z, 0.11);
  for (const side of SIDES) {
    kit.pose({ at: [x + side * 0.04, 0, z], roll: -side * 0.3 }, () =>
      kit.cylinder(0x7fae45, [0.035, 0], 0.11, [0, 0, 0], 3),
    );
  }
}

/** Round blots on the cell and towards its like neighbours run together into a path or a pond. */
function blots(kit: Kit, land: Land, { x, y }: Cell, paint: number, radius: number, top: number): void {
  const isAlike = (dx: number, dy: number): boolean =>
    land.terrainAt({ x: x + dx, y: y + dy }) === land.terrainAt({ x, y });
  for (const [dx, dy] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ] as const) {
    if (!(isAlike(dx, 0) && isAlike(0, dy) && isAlike(dx, dy))) continue;
    const size = radius * (0.94 + 0.14 * noise(x + dx / 2, y + dy / 2));
    kit.cylinder(paint, [size, size], top, [x + 0.5 + dx / 2, 0, y + 0.5 + dy / 2], 12);
  }
}

function path(kit: Kit, land: Land, cell: Cell): void {
  blots(kit, land, cell, sand, 0.47, 0.012);
  for (let cobble = 0; cobble < 3; cobble++) {
    const angle = cobble * 2.1 + 6 * noise(cell.x, cell.y);
    const size = 0.09 + 0.07 * noise(cell.x, cell.y, cobble);
    const at = [cell.x + 0.5 + 0.24 * Math.cos(angle), 0, cell.y + 0.5 + 0.24 * Math.sin(angle)] as const;
    kit.cylinder(vary(0xd3c3ab, 0.1, angle), [size, size * 0.85], 0.035, at, 6);
  }
}

function pond(kit: Kit, land: Land, cell: Cell): void {
  const [x, z] = [cell.x + 0.5, cell.y + 0.5];
  blots(kit, land, cell, sand, 0.7, 0.012);
  blots(kit, land, cell, 0x8fd3d0, 0.58, 0.018);
  blots(kit, land, cell, water, 0.42, 0.024);
  if (noise(x, z) > 0.45) kit.cylinder(leaf, [0.14, 0.14], 0.035, [x + 0.15, 0, z - 0.1], 7);
  if (noise(x, z) > 0.7) kit.ball(pink, 0.06, [x + 0.15, 0.07, z - 0.1]);
  if (land.terrainAt({ x: cell.x, y: cell.y - 1 }) === 'water') return;
  kit.ball(vary(stone, 0.1, x), 0.16, [x - 0.3, 0.04, z - 0.55], 0.7);
  for (let reed = 0; reed < 4; reed++) {
    const [left, tall] = [x + reed * 0.09, 0.3 + 0.2 * noise(reed, x)];
    kit.cylinder(leaf, [0.025, 0.01], tall, [left, 0, z - 0.48 + 0.05 * (reed % 2)], 3);
    kit.box(soil, [0.04, 0.1, 0.04], [left, tall - 0.03, z - 0.48 + 0.05 * (reed % 2)]);
  }
}

function lawn(kit: Kit, { x, y }: Cell): void {
  // A faint chequer, as of mowing, shows the cells.
  if ((x + y) % 2) kit.pose({ at: [x + 0.5, 0, y + 0.5] }, () => kit.add(TILE, 0x99c55e));
  if (noise(x, y) > 0.6) tuft(kit, x + 0.2 + 0.6 * noise(x, y, 1), y + 0.2 + 0.6 * noise(x, y, 2));
}

/** Trees stand along the back and the left, where they hide nothing at first. Bushes and rocks take the rest. */
function hedgerow(kit: Kit, land: Land): void {
  const count = 58;
  for (let index = 0; index < count; index++) {
    const share = index / count;
    const { x, y: z } = around(land, share, 0.85 + 0.35 * noise(index));
    const chance = noise(index, 5);
    const tree = share > 0.45 && share < 0.93 ? TREES[index % TREES.length] : undefined;
    if (land.terrainAt({ x: Math.floor(x), y: Math.min(Math.floor(z), land.height - 1) }) === 'path')
      continue;
    kit.pose({ at: [x, 0, z], scale: 0.85 + 0.65 * noise(index, 9) }, () => {
      if (tree === 'conifer') conifer(kit, index);
      else if (tree) broadleaf(kit, tree, index);
      else if (chance < 0.2) kit.ball(vary(stone, 0.1, index), 0.26, [0, 0.06, 0], 0.7);
      else if (chance < 0.55) tuft(kit, 0, 0);
      else
        for (const side of SIDES)
          kit.ball(vary(leaf, 0.12, index, side), 0.28 + side * 0.06, [side * 0.19, 0.14, 0], 0.85);
    });
  }
}

/** A path that reaches the south of the map goes on to the brink. */
function wayOut(kit: Kit, land: Land): void {
  for (let x = 0; x < land.width; x++) {
    if (land.terrainAt({ x, y: land.height - 1 }) !== 'path') continue;
    for (let z = 0; z < RIM - 0.5; z += 0.4)
      kit.cylinder(sand, [0.46, 0.46], 0.012, [x + 0.5, 0, land.height + z], 12);
  }
}

function stakes(kit: Kit, plot: readonly Cell[]): void {
  const [first, last] = [plot[0], plot.at(-1)];
  if (!first || !last) return;
  const { x, y } = first;
  const [width, height] = [last.x - x + 1, last.y - y + 1];
  kit.pose({ at: [x + width / 2, 0, y + height / 2] }, () => {
    for (const side of SIDES) {
      kit.box(linen, [width, 0.02, 0.035], [0, 0.04, (side * height) / 2]);
      kit.box(linen, [0.035, 0.02, height], [(side * width) / 2, 0.04, 0]);
      for (const end of SIDES) {
        kit.box(wood, [0.06, 0.3, 0.06], [(side * width) / 2, 0, (end * height) / 2]);
        kit.box(red, [0.075, 0.07, 0.075], [(side * width) / 2, 0.2, (end * height) / 2]);
      }
    }
  });
}

/** All that never changes, as one mesh. */
export function createIsland(land: Land): Mesh {
  const kit = new Kit();
  kit.as('detail', () => {
    strata(kit, land);
    for (let y = 0; y < land.height; y++) {
      for (let x = 0; x < land.width; x++) {
        const terrain = land.terrainAt({ x, y });
        if (terrain === 'path') path(kit, land, { x, y });
        else if (terrain === 'water') pond(kit, land, { x, y });
        else if (terrain === 'grass') lawn(kit, { x, y });
      }
    }
    wayOut(kit, land);
    hedgerow(kit, land);
    stakes(kit, land.plot);
  });
  return meshOf(kit.finish());
}
