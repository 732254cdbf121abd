import { createBuildTool, createWorld, HOST } from 'groundplan';

const ON_FLOOR = {
  rule: 'any',
  rules: [
    { rule: 'on-terrain', terrain: ['grass'] },
    { rule: 'on-building', kinds: ['floor'] },
  ],
};
const edge = { takes: 'edge', encloses: true, replaceGroup: 'wall', tags: ['bearing'], rules: [ON_FLOOR] };

export const houseCatalog = {
  resources: ['wood'],
  layers: ['floor', 'structure', 'furniture'],
  terrains: { grass: {} },
  buildings: {
    wall: { ...edge, layer: 'structure', cost: { wood: 1 }, connects: 'wall', movable: true },
    floor: {
      layer: 'floor',
      walkable: true,
      rules: [
        {
          rule: 'any',
          whenBroken: 'demolish',
          rules: [
            { rule: 'on-terrain', terrain: ['grass'] },
            { rule: 'supported', tags: ['bearing'], span: 2 },
          ],
        },
      ],
    },
    door: { ...edge, layer: 'structure', door: true },
    painting: { takes: 'face', layer: 'furniture', rules: [{ rule: 'on-building', kinds: ['wall'] }] },
    bed: { layer: 'furniture', size: [1, 2], movable: true, rules: [ON_FLOOR] },
    rug: { layer: 'furniture', walkable: true, rules: [ON_FLOOR] },
    stairs: { layer: 'structure', size: [1, 2], stairs: true },
    tower: { layer: 'structure', storeys: 2 },
  },
  settings: { undoWindow: 'unlimited' },
};

export function newHouse({ grid = 'square', size = 14, storeys = 3, fog = false, ...options } = {}) {
  const world = createWorld({
    catalog: { ...houseCatalog, settings: { ...houseCatalog.settings, fog } },
    map: { grid, storeys, legend: { '.': 'grass' }, rows: Array(size).fill('.'.repeat(size)) },
    players: { red: { resources: { wood: 1000 } }, blue: { resources: { wood: 1000 } } },
  });
  const tool = createBuildTool(world, 'red', options);
  const put = (kind, at, rotation = 0) =>
    world.execute(HOST, { type: 'place', kind, at, rotation, player: 'red' }).placed[0];
  return { world, tool, put };
}

/** Drags through exact points, as a mouse does, and leaves the drag unconfirmed. */
export function dragPoints(tool, ...points) {
  for (const [x, y] of points) {
    tool.aim({ point: { x, y } });
    tool.startDrag();
  }
}

/** Walls round the block between two corners of the grid. */
export function buildRoom(tool, [left, top], [right, bottom]) {
  tool.build('wall', { drag: 'outline' });
  dragPoints(tool, [left + 0.1, top + 0.1], [right - 0.1, bottom - 0.1]);
  return tool.confirm();
}

export function fillAt(tool, x, y) {
  tool.build('floor', { fillEnclosure: true });
  tool.aim({ cell: { x, y } });
  return tool.confirm();
}
