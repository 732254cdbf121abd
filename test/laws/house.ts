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
  const floor = { ...all, layer: 'floor', walkable: true, tags: ['floor'] };
  const held = (span, whenBroken) => ({
    rule: 'any',
    rules: [grass, { rule: 'supported', tags: ['bearing'], span }],
    whenBroken,
  });
  const onFloor = (whenBroken) => ({ rule: 'on-building', tags: ['floor'], whenBroken });
  const buildings = {
    floor: { ...floor, rules: [held(1, 'destroy')] },
    deck: { ...floor, buildTime: 1, payment: 'delivered', demolishTime: 0.5, rules: [held(2, 'demolish')] },
    wall: { ...wall, upgrades: ['tallWall', 'door'], rules: [onFloor('demolish')] },
    fence: { ...wall, buildTime: 0.5, solidFrom: 'finished', payment: 'gradual' },
    tallWall: { ...wall, storeys: 2, buildTime: 1, rules: [onFloor(['refuse', 'destroy'])] },
    door: { ...wall, door: true, buildTime: 0.5, rules: [onFloor('stop')] },
    cable: { takes: 'edge', layer: 'conduit', walkable: true, connects: 'cable', networks: { power: {} } },
    painting: {
      ...all,
      takes: 'face',
      layer: 'decor',
      storable: true,
      modifiers: [{ scope: 'enclosure', percent: { yields: 25 } }],
      rules: [{ rule: 'on-building', kinds: ['wall'], whenBroken: 'demolish' }],
    },
    pillar: { ...all, encloses: true, storeys: 2, tags: ['bearing'], rules: [grass] },
    stairs: { ...all, stairs: true, size: [1, 2] },
    ladder: { ...all, stairs: true, buildTime: 0.5, rules: [held(1, 'destroy')] },
    table: {
      ...all,
      size: [2, 1],
      storable: true,
      networks: { power: { supply: 2 } },
      rules: [onFloor('destroy')],
    },
    lamp: {
      ...all,
      layer: 'decor',
      walkable: true,
      networks: { power: { demand: 1 } },
      yields: { gold: 1 },
      rules: [{ rule: 'on-building', kinds: ['table', 'floor'], whenBroken: 'demolish' }],
    },
    bed: {
      ...all,
      yields: { gold: 1 },
      adjacency: [{ from: { kinds: ['wall', 'painting'] }, yields: { gold: 0.25 } }],
      rules: [
        onFloor('demolish'),
        { rule: 'in-enclosure', roofed: true, severity: 'warning', whenBroken: 'stop' },
        { rule: 'limit', max: 1, scope: 'enclosure' },
      ],
    },
    stove: { ...all, footprint: ['x', '+'], rules: [{ rule: 'in-enclosure', whenBroken: 'demolish' }] },
    barrel: { ...all, shape: { circle: 0.4 }, rules: [onFloor('destroy')] },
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
    { kind: 'bed', at: cells[0] },
    { kind: 'painting', at: cells[0] },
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
