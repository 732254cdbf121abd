import { defineCatalog, defineRule, type GridType } from 'groundplan';

/** Throws in one column, so that the laws meet rules that throw. */
const rules = [
  defineRule({
    name: 'test:brittle',
    params: { column: 'integer' },
    check({ at }, _view, { column }) {
      if (at.x === column) throw new Error('brittle');
      return at.y !== 0;
    },
  }),
];

/** Has every feature on at once. */
export function catalogFor({ fog = false, undoWindow = 3 as number | 'unlimited' } = {}) {
  const open = { rule: 'keep-routes-open' } as const;
  const all = { movable: true, health: 40 };
  return defineCatalog({
    resources: ['gold', 'wood', 'food'],
    terrains: {
      grass: {},
      hill: { yields: { gold: 0.25 }, moveCost: 2 },
      water: { walkable: false, buildable: false },
    },
    buildings: {
      wall: {
        ...all,
        cost: { wood: 7 },
        storable: true,
        armor: 2,
        connects: 'wall',
        replaceGroup: 'wall',
        upgrades: ['gate', 'keep'],
        rules: [open, { rule: 'clear-of-units' }],
      },
      gate: {
        ...all,
        size: [2, 1],
        cost: { wood: 15 },
        buildTime: 1,
        door: true,
        connects: 'wall',
        replaceGroup: 'wall',
        upgrades: ['wall'],
        rules: [open, { rule: 'next-to', kinds: ['wall'], severity: 'warning' }],
      },
      keep: {
        ...all,
        footprint: ['xx', '=+'],
        cost: { gold: 21 },
        buildTime: 2,
        placeable: false,
        workers: { max: 3, speeds: [100, 170, 220] },
        sight: 3,
        tags: ['strong'],
        networks: { power: { demand: 1, whenShort: 'work' } },
        rules: [open, { rule: 'limit', max: 2 }],
      },
      farm: {
        ...all,
        size: [1, 2],
        cost: { wood: 9, gold: 3 },
        buildTime: 0.7,
        walkable: true,
        yields: { food: 1 / 3 },
        adjacency: [
          { from: { terrain: ['water'] }, yields: { food: 1 }, per: 2 },
          { from: { kinds: ['farm', 'wall'], owner: 'ally' }, yields: { gold: 0.5 }, max: 2, diagonal: true },
          { when: { flags: ['plough'] }, yields: { food: 2 } },
          { from: { zones: ['rich'] }, yields: { wood: 0.1 } },
        ],
        rules: [
          {
            rule: 'any',
            rules: [
              { rule: 'on-terrain', terrain: ['grass'] },
              { rule: 'in-zone', zone: 'rich' },
            ],
          },
        ],
      },
      bridge: {
        ...all,
        layer: 'floor',
        walkable: true,
        cost: { wood: 2 },
        storable: true,
        rules: [open, { rule: 'on-terrain', terrain: ['water', 'grass'] }],
      },
      city: {
        ...all,
        cost: { gold: 11 },
        storable: true,
        city: { radius: 3 },
        sight: 2,
        rules: [{ rule: 'away-from', kinds: ['city'], distance: 2 }],
      },
      granary: { needsTile: false, cost: { wood: 5 }, buildTime: 1, health: 10, yields: { food: 1 } },
      forge: {
        ...all,
        cost: { gold: 8 },
        buildTime: 1.5,
        workers: { max: 2 },
        yields: { gold: 2, food: -3 },
        networks: { power: { demand: 2, priority: -1, relays: false } },
        switchable: true,
        rules: [{ rule: 'in-territory', severity: 'warning' }, { rule: 'explored' }],
      },
      generator: {
        ...all,
        cost: { gold: 4 },
        networks: { power: { supply: 3, range: 2 } },
        yields: { wood: -0.5 },
        storable: true,
        switchable: true,
        capacity: { gold: 40 },
      },
      pump: {
        ...all,
        switchable: true,
        buildTime: 0.2,
        networks: { power: { demand: 1 }, water: { supply: 2 } },
      },
      mortar: {
        ...all,
        cost: { gold: 6 },
        buildTime: 0.5,
        prebuilt: true,
        replaceGroup: 'wall',
        rules: [open, { rule: 'limit', max: 3 }],
      },
      silo: {
        ...all,
        cost: { wood: 4 },
        buildTime: 0.4,
        prebuilt: 'hold',
        payment: 'gradual',
        queueName: 'yard',
      },
      mill: {
        ...all,
        networks: { water: { demand: 1 } },
        yields: { gold: 1 },
        rules: [{ rule: 'requires', kinds: ['pump'] }, { rule: 'in-territory' }],
      },
      wire: {
        layer: 'conduit',
        walkable: true,
        movable: true,
        connects: 'wire',
        terrainYields: false,
        networks: { power: {} },
      },
      hut: {
        ...all,
        cost: { wood: 6, gold: 2 },
        buildTime: 1,
        payment: 'delivered',
        solidFrom: 'finished',
        demolishTime: 0.5,
        repairTime: 2,
        replaceGroup: 'wall',
        upgrades: ['turret'],
        rules: [open],
      },
      turret: {
        ...all,
        cost: { gold: 130, food: 2 },
        buildTime: 2,
        payment: 'gradual',
        solidFrom: 'started',
        queueName: 'defence',
        repairTime: 3,
        upgrades: ['hut'],
        rules: [open],
      },
      sign: {
        ...all,
        configurable: true,
        queued: true,
        data: { text: '' },
        rules: [{ rule: 'test:brittle', column: 3 }],
      },
      tree: {
        ...all,
        shape: { circle: 0.4 },
        spacing: 0.5,
        cost: { gold: 1 },
        upgrades: ['oak'],
        rules: [open],
      },
      oak: {
        ...all,
        shape: {
          polygon: [
            [-0.7, 0.5],
            [0, -0.8],
            [0.7, 0.5],
          ],
        },
        buildTime: 1,
        yields: { wood: 1 },
        rules: [open],
      },
    },
    settings: {
      fog,
      undoWindow,
      demolishRefund: 29,
      cancelRefund: 80,
      queueLimit: 4,
      undoLimit: 12,
      historyLimit: 20,
      playerWideNetworks: ['water'],
      caps: { gold: 120, food: 10 },
    },
  });
}

/** The same, with every kind guarding the routes, and bridges that take time and can be upgraded away. */
export function guardedCatalog(settings) {
  const catalog = catalogFor(settings);
  const bridge = { ...catalog.buildings.bridge, buildTime: 0.5, moveCost: 0.5, upgrades: ['weir'] };
  const weir = { layer: 'floor', rules: [{ rule: 'on-terrain', terrain: ['water', 'grass'] }] };
  const guarded = Object.entries({ ...catalog.buildings, bridge, weir }).map(([kind, fields]) => [
    kind,
    { ...fields, rules: [...(fields.rules ?? []), { rule: 'keep-routes-open' }] },
  ]);
  return { ...catalog, buildings: Object.fromEntries(guarded) };
}

/** The options of a world, and the error that its rule throws on purpose. */
export function gameFor(grid: GridType, catalog) {
  const start = { resources: { gold: 150, wood: 150, food: 3 }, workers: 3 };
  return {
    expectsError: (error) => error.message === 'brittle',
    catalog,
    rules,
    map: {
      grid,
      legend: { '.': 'grass', '^': 'hill', '~': 'water' },
      rows: [
        '.....~....',
        '..^..~....',
        '..........',
        '.....~..^.',
        '.^...~....',
        '.....~....',
        '..........',
        '~~...~....',
      ],
      zones: { rich: [{ x: 1, y: 3, width: 2, height: 2 }] },
      routes: { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 9, y: 7 }] } },
      buildings: [
        { kind: 'city', at: { x: 2, y: 5 }, player: 'red' },
        { kind: 'city', at: { x: 8, y: 1 }, player: 'blue' },
      ],
    },
    players: { red: { ...start, team: 'west' }, green: { ...start, team: 'west' }, blue: start },
  };
}
