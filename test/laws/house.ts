import { getGrid } from 'groundplan';
import { block, rimOf } from '../houses/game.js';

const open = { rule: 'keep-routes-open' };
const all = { movable: true, health: 30, cost: { wood: 2 } };
const wall = {
  ...all,
  takes: 'edge',
  encloses: true,
  connects: 'wall',
  replaceGroup: 'wall',
  tags: ['bearing'],
};
const grass = { rule: 'on-terrain', terrain: ['grass'] };

/** Has edges, faces, storeys, stairs and enclosures, crossed with the other features. */
function houseCatalog(settings) {
  const buildings = {
    floor: { ...all, layer: 'floor', walkable: true, tags: ['floor'], rules: [] },
    wall: { ...wall, upgrades: ['tallWall', 'door'], sight: 1, rules: [] },
    tallWall: { ...wall, storeys: 2, buildTime: 1, rules: [] },
    door: { ...wall, door: true, buildTime: 0.5, rules: [] },
    cable: { takes: 'edge', layer: 'conduit', walkable: true, connects: 'cable', networks: { power: {} } },
    painting: { ...all, takes: 'face', layer: 'decor', yields: { gold: 0.5 }, rules: [] },
    pillar: { ...all, encloses: true, storeys: 2, tags: ['bearing'], rules: [grass] },
    stairs: { ...all, stairs: true, size: [1, 2], rules: [] },
    ladder: { ...all, stairs: true, buildTime: 0.5, rules: [] },
    table: { ...all, size: [2, 1], networks: { power: { supply: 2 } }, rules: [] },
    lamp: { ...all, layer: 'decor', walkable: true, networks: { power: { demand: 1 } }, yields: { gold: 1 } },
    bed: {
      ...all,
      footprint: ['x', '+'],
      adjacency: [{ from: { kinds: ['wall', 'painting'] }, yields: { gold: 0.25 } }],
      rules: [{ rule: 'in-enclosure', severity: 'warning' }],
    },
    barrel: { ...all, shape: { circle: 0.4 }, rules: [] },
  };
  const guarded = Object.entries(buildings).map(([kind, fields]) => [
    kind,
    { ...fields, rules: [...(fields.rules ?? []), ...(settings.guarded ? [open] : [])] },
  ]);
  return {
    resources: ['wood', 'gold'],
    layers: ['floor', 'conduit', 'structure', 'decor'],
    terrains: { grass: { yields: { wood: 0.05 } }, water: { walkable: false, buildable: false } },
    buildings: Object.fromEntries(guarded),
    settings: {
      fog: settings.fog,
      undoWindow: 'unlimited',
      undoLimit: 12,
      historyLimit: 20,
      enclosureLimit: 12,
    },
  };
}

/** A room with a door, and a ladder to the floor over it. */
function cottage(grid, x, y, player) {
  const cells = block(x, y, 2, 2);
  const ladder = { x: x + 2, y };
  const towards =
    [0, 60, 90, 120, 180, 240, 270, 300].find(
      (rotation) =>
        rotation % grid.turnStep === 0 &&
        grid.ahead(ladder, rotation).x === x + 1 &&
        grid.ahead(ladder, rotation).y === y,
    ) ?? 240;
  return [
    ...cells.map((at) => ({ kind: 'floor', at })),
    ...rimOf(grid, cells).map(([at, rotation], index) => ({
      kind: index === 1 ? 'door' : 'wall',
      at,
      rotation,
    })),
    ...block(x, y, 2, 2, 1).map((at) => ({ kind: 'floor', at })),
    { kind: 'ladder', at: ladder, rotation: towards },
  ].map((building) => ({ ...building, player }));
}

export function houseGame(type, settings = {}) {
  const grid = getGrid(type);
  const start = { resources: { wood: 200, gold: 20 } };
  return {
    catalog: houseCatalog(settings),
    map: {
      grid: type,
      storeys: 3,
      legend: { '.': 'grass', '~': 'water' },
      rows: ['.........', '.........', '.........', '....~....', '.........', '.........', '~........'],
      routes: { guests: { from: [{ x: 8, y: 0 }], to: [{ x: 0, y: 5 }] } },
      buildings: [...cottage(grid, 1, 1, 'red'), ...cottage(grid, 5, 4, 'blue')],
    },
    players: { red: start, blue: start },
  };
}
