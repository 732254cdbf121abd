import { type Building, createWorld, defineCatalog, defineRule, getKind, HOST, type World } from 'groundplan';

const catalog = defineCatalog({
  resources: ['gold'],
  terrains: { grass: {} },
  buildings: { wall: { cost: { gold: 1 }, upgrades: ['gate'] }, gate: { size: [2, 1] } },
});
const map = { legend: { '.': 'grass' }, rows: ['..'] };
const world = createWorld({ catalog, map, players: { red: { resources: { gold: 5 } } } });
const at = { x: 0, y: 0 };

world.preview('red', { type: 'place', kind: 'wall', at });
// @ts-expect-error A misspelt kind.
world.preview('red', { type: 'place', kind: 'wal', at });
// @ts-expect-error A misspelt kind in a batch.
world.preview('red', { type: 'batch', commands: [{ type: 'place', kind: 'wal', at }] });
// @ts-expect-error A misspelt kind in a query.
getKind(world, 'gait');
// @ts-expect-error A misspelt resource.
world.execute(HOST, { type: 'grant', player: 'red', resources: { glod: 1 } });
// @ts-expect-error A misspelt upgrade.
defineCatalog({ buildings: { wall: { upgrades: ['gait'] }, gate: {} } });
// @ts-expect-error A misspelt resource in a cost.
defineCatalog({ resources: ['gold'], buildings: { wall: { cost: { glod: 1 } } } });

export const gold: number = world.resources('red').gold;
export const anyWorld: World = world;
export const stop = world.on('added', ({ building }) => building satisfies Building<'wall' | 'gate'>);

// Parsed JSON has no literal types, so any kind compiles.
createWorld({ catalog: JSON.parse('{}'), map: JSON.parse('{}') }).preview('red', {
  type: 'place',
  kind: 'any',
  at,
});

defineRule({
  name: 'game:deep',
  params: { depth: 'number', on: 'terrain[]?' },
  check: (_candidate, _view, { depth, on }) => depth > 1 && on?.includes('grass'),
});

const { events } = world.preview('red', { type: 'place', kind: 'wall', at });
export const added = events.filter((event) => event.type === 'added').map(({ building }) => building.id);
