import {
  type BuildTool,
  type BuildToolOptions,
  type CatalogDefinition,
  createBuildTool,
  createWorld,
  type GridType,
  HOST,
  type MapDefinition,
} from 'groundplan';

const buildings: CatalogDefinition['buildings'] = {
  wall: {
    category: 'defence',
    cost: { wood: 10 },
    health: 100,
    connects: 'wall',
    upgrades: ['stone'],
    variantGroup: 'walls',
    replaceGroup: 'wall',
  },
  stone: { category: 'defence', cost: { gold: 5 }, connects: 'wall', variantGroup: 'walls' },
  keep: { cost: { gold: 1 }, placeable: false, variantGroup: 'walls' },
  farm: { category: 'food', size: [2, 3], cost: { wood: 20 }, buildTime: 10, yields: { food: 1 } },
  hall: { footprint: ['xx', 'x.', 'x+'], movable: true },
  plaza: { size: [3, 3] },
  belt: {},
  floor: { layer: 'floor' },
  shrine: { rotatable: false, demolishable: false },
  fence: {
    shape: { box: [2, 0.2] },
    sockets: [
      [-1, 0],
      [1, 0],
    ],
    movable: true,
  },
  tree: { shape: { circle: 0.2 } },
  sign: { configurable: true },
  granary: { needsTile: false },
};

interface Options extends BuildToolOptions {
  grid?: GridType;
  size?: number;
  wood?: number;
  buildings?: CatalogDefinition['buildings'];
  settings?: CatalogDefinition['settings'];
  map?: Partial<MapDefinition>;
}

export function newGame({
  grid = 'square',
  size = 20,
  wood = 1000,
  buildings: extra,
  settings = {},
  map,
  ...options
}: Options = {}) {
  const world = createWorld({
    catalog: {
      resources: ['gold', 'wood', 'food'],
      terrains: { grass: {}, water: { buildable: false, walkable: false } },
      buildings: { ...buildings, ...extra },
      settings,
    },
    map: { grid, legend: { '.': 'grass' }, rows: Array(size).fill('.'.repeat(size)), ...map },
    players: { red: { resources: { gold: 100, wood }, workers: 2 }, blue: { resources: { wood: 100 } } },
  });
  const tool = createBuildTool(world, 'red', options);
  const heard: string[] = [];
  for (const type of ['changed', 'started', 'committed', 'refused', 'cancelled'] as const) {
    tool.on(type, () => heard.push(type));
  }
  const give = (kind: string, x: number, y: number, player = 'red') =>
    world.execute(HOST, { type: 'place', kind, at: { x, y }, player }).placed[0] as number;
  return { world, tool, heard, give };
}

export function aimAt(tool: BuildTool, x: number, y: number) {
  tool.aim({ cell: { x, y } });
}

export function clickAt(tool: BuildTool, x: number, y: number) {
  aimAt(tool, x, y);
  return tool.confirm();
}

/** Drags through the stops, and leaves the drag unconfirmed. */
export function dragThrough(tool: BuildTool, ...stops: [number, number][]) {
  for (const [x, y] of stops) {
    aimAt(tool, x, y);
    tool.startDrag();
  }
}

export function spell(cells: readonly { x: number; y: number }[]) {
  return cells.map(({ x, y }) => `${x},${y}`).join(' ');
}

export function ghostAt(tool: BuildTool) {
  return spell(tool.state.ghost.map(({ at }) => at));
}

export function marked(tool: BuildTool, wanted: string) {
  return spell(tool.state.cells.filter(({ verdict }) => verdict === wanted));
}
