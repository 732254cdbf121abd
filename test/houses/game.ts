import { createWorld, getGrid, HOST } from 'groundplan';
import { expect } from 'vitest';

export const GRIDS = ['square', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q'] as const;

export const catalog = {
  resources: ['wood'],
  layers: ['floor', 'structure', 'decor'],
  terrains: { grass: {}, water: { buildable: false, walkable: false } },
  buildings: {
    wall: { takes: 'edge', encloses: true, connects: 'wall', replaceGroup: 'wall', movable: true },
    door: { takes: 'edge', encloses: true, connects: 'wall', replaceGroup: 'wall', walkable: true },
    slowWall: { takes: 'edge', encloses: true, buildTime: 2, cost: { wood: 1 } },
    tallWall: { takes: 'edge', encloses: true, storeys: 2 },
    fence: { takes: 'edge' },
    trim: { takes: 'edge', layer: 'decor', walkable: true },
    painting: { takes: 'face', layer: 'decor', movable: true },
    block: { encloses: true, movable: true },
    floor: { layer: 'floor', walkable: true },
    bed: { size: [2, 1], movable: true },
    rug: { size: [2, 1], layer: 'decor', walkable: true },
    tower: { storeys: 2 },
    stairs: { stairs: true, size: [1, 2] },
    ladder: { stairs: true },
    barrel: { shape: { circle: 0.3 } },
  },
};

export function house({
  grid = 'square',
  size = 12,
  storeys = 3,
  buildings = {},
  settings = {},
  rows = undefined,
} = {}) {
  const game = { ...catalog, settings, buildings: { ...catalog.buildings, ...buildings } };
  const legend = { '.': 'grass', '~': 'water', '#': 'void' };
  const map = { grid, storeys, legend, rows: rows ?? Array(size).fill('.'.repeat(size)) };
  const players = { red: { resources: { wood: 1000 } }, blue: { resources: { wood: 1000 } } };
  const world = createWorld({ catalog: game, map, players });
  const command = (kind, at, rotation = 0, more = {}) => ({ type: 'place', kind, at, rotation, ...more });
  /** Places as the game, for red. */
  const put = (kind, at, rotation = 0, more = {}) => {
    const report = world.execute(HOST, command(kind, at, rotation, { player: 'red', ...more }));
    expect(report.issues).toEqual([]);
    return report.placed[0];
  };
  const codes = (actor, ...args) => world.preview(actor, command(...args)).issues.map(({ code }) => code);
  return { world, catalog: game, grid: getGrid(grid), put, codes, command };
}

/** The sides of a set of cells that face out of it, each as a cell and a rotation. */
export function rimOf(grid, cells) {
  const has = ({ x, y }) => cells.some((cell) => cell.x === x && cell.y === y);
  return cells.flatMap((cell) =>
    grid
      .sides(cell)
      .map((_step, side) => [cell, side * grid.turnStep])
      .filter(([, rotation]) => !has(grid.ahead(cell, rotation))),
  );
}

export function block(x, y, width, height, z = 0) {
  return Array.from({ length: width * height }, (_unused, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
    ...(z > 0 && { z }),
  }));
}
