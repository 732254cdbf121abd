import { createWorld } from 'groundplan';

const open = { rule: 'keep-routes-open' };

export const HOUSE_CATALOG = {
  resources: ['gold'],
  layers: ['floor', 'conduit', 'structure'],
  terrains: { grass: {}, swamp: { moveCost: 3 }, water: { walkable: false } },
  buildings: {
    wall: { takes: 'edge', movable: true, rules: [open], upgrades: ['door', 'arch', 'high-wall'] },
    'high-wall': { takes: 'edge', storeys: 2, buildTime: 1, rules: [open], upgrades: ['wall'] },
    door: { takes: 'edge', door: true, buildTime: 1, rules: [open, { rule: 'clear-of-units' }] },
    arch: { takes: 'edge', walkable: true, buildTime: 1, rules: [open], upgrades: ['wall'] },
    painting: { takes: 'face', rules: [open] },
    floor: {
      layer: 'floor',
      walkable: true,
      movable: true,
      storable: true,
      rules: [open],
      upgrades: ['grating'],
    },
    deck: {
      layer: 'floor',
      size: [2, 2],
      walkable: true,
      buildTime: 1,
      demolishTime: 1,
      moveCost: 0.5,
      rules: [open],
    },
    grating: { layer: 'floor', walkable: true, bridges: false, buildTime: 1, rules: [open] },
    wire: { layer: 'conduit', walkable: true, bridges: false, moveCost: 2, rules: [open] },
    ladder: { stairs: true, movable: true, rules: [open], upgrades: ['crate'] },
    stairs: { stairs: true, size: [1, 2], buildTime: 1, demolishTime: 1, rules: [open] },
    crate: { buildTime: 1, movable: true, rules: [open, { rule: 'clear-of-units' }] },
    'wall-plan': { takes: 'edge', solidFrom: 'finished', buildTime: 3, rules: [open] },
    'crate-plan': { solidFrom: 'finished', buildTime: 3, rules: [open, { rule: 'clear-of-units' }] },
    pillar: { storeys: 2, rules: [open] },
  },
};

const LEGEND = { '.': 'grass', ',': 'swamp', '~': 'water', '#': 'void' };
export const PLAYERS = { red: { team: 'warm' }, pink: { team: 'warm' }, blue: {} };

export function houseOf(rows, { settings = {}, buildings = {}, ...map } = {}) {
  const catalog = { ...HOUSE_CATALOG, buildings: { ...HOUSE_CATALOG.buildings, ...buildings }, settings };
  const world = createWorld({ catalog, map: { legend: LEGEND, rows, storeys: 3, ...map }, players: PLAYERS });
  return { world, catalog };
}

export const at = (x, y, z = 0) => (z ? { x, y, z } : { x, y });

export const [NORTH, EAST, SOUTH, WEST] = [0, 90, 180, 270];

export const put = (kind, cell, rotation = 0) => ({ type: 'place', kind, at: cell, rotation });
