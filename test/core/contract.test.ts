import { createWorld, defineCatalog, defineMap, findPath, HOST, loadWorld } from 'groundplan';
import { expect, it } from 'vitest';

it('runs the first example whole', () => {
  const catalog = defineCatalog({
    resources: ['gold', 'wood', 'food'],
    terrains: { grass: {}, hill: {}, water: { walkable: false, buildable: false } },
    buildings: {
      wall: { cost: { wood: 10 }, buildTime: 2, health: 100, armor: 5, connects: 'wall', upgrades: ['gate'] },
      gate: { cost: { wood: 30 }, buildTime: 2, health: 300, walkable: true, placeable: false },
      farm: {
        size: [2, 3],
        cost: { wood: 20 },
        rules: [{ rule: 'on-terrain', terrain: ['grass'] }],
        yields: { food: 0.5 },
        adjacency: [{ from: { terrain: ['water'] }, yields: { food: 1 }, per: 2 }],
      },
      tower: {
        footprint: ['xx', 'x.'],
        cost: { gold: 50 },
        tags: ['tower'],
        rules: [{ rule: 'keep-routes-open' }],
        properties: { range: 4 },
      },
    },
    settings: { demolishRefund: 50 },
  });
  const map = defineMap({
    grid: 'square',
    legend: { '.': 'grass', '^': 'hill', '~': 'water' },
    rows: ['......', '..^...', '....~~', '......'],
    routes: { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 5, y: 3 }] } },
  });

  const world = createWorld({ catalog, map, players: { red: { resources: { gold: 100, wood: 50 } } } });
  const command = { type: 'place', kind: 'wall', at: { x: 1, y: 1 } } as const;
  const preview = world.preview('red', command);
  expect(world.buildings()).toEqual([]);
  expect(world.execute('red', command)).toEqual(preview);
  expect(preview).toMatchObject({ ok: true, issues: [], cost: { wood: 10 }, refund: {}, placed: [1] });
  expect(world.building(1)).toMatchObject({ work: 'build', progress: 0, active: false, health: 100 });
  world.advance(2);
  world.execute(HOST, { type: 'damage', id: 1, amount: 25 });
  const copy = loadWorld(JSON.parse(JSON.stringify(world.save())), { catalog });

  expect(copy.hash()).toBe(world.hash());
  expect(copy.resources('red')).toEqual({ gold: 100, wood: 40, food: 0 });
  expect(copy.building(1)).toEqual({
    id: 1,
    kind: 'wall',
    owner: 'red',
    layer: 'structure',
    at: { x: 1, y: 1 },
    rotation: 0,
    mirrored: false,
    cells: [{ x: 1, y: 1 }],
    health: 80,
    level: 0,
    work: null,
    progress: null,
    active: true,
    data: null,
    mask: 0,
    sprite: 'wall_0',
  });
  expect(
    copy.preview('red', { type: 'place', kind: 'farm', at: { x: 3, y: 0 }, rotation: 90 }).yields.total,
  ).toEqual({ food: 1.5 });
  expect(
    copy.preview('red', { type: 'place', kind: 'tower', at: { x: 3, y: 2 } }).issues.map(({ code }) => code),
  ).toEqual(['terrain', 'blocks-route']);
  expect(findPath(copy, { x: 0, y: 0 }, { x: 5, y: 3 })?.length).toBe(8);
  expect([copy.terrainAt({ x: 2, y: 1 }), copy.terrainAt({ x: -1, y: 0 })]).toEqual(['hill', 'void']);
});
