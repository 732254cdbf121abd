import { defineFeature, defineRule, type GridType, HOST } from 'groundplan';

const rules = [
  defineRule({
    name: 'test:uncrowded',
    reach: 1,
    check: ({ at }, view) =>
      view.buildingsIn({ ...at, x: at.x - 1, y: at.y - 1, width: 3, height: 3 }).length < 3,
  }),
];

/** Floods where a hut stood, so that falls lead to effects and those to more falls. */
const flood = defineFeature({
  name: 'test:flood',
  state: { cursed: { per: 'cell', default: false } },
  commands: {
    'test:curse': {
      params: { at: 'cell' },
      run: (tx, { at }) => tx.state.cursed.set(at, !tx.state.cursed.get(at)),
    },
  },
  effects: {
    removed(tx, { building: { kind, at } }) {
      if (kind === 'hut')
        tx.execute(HOST, { type: 'set-terrain', at: { x: at.x, y: at.y }, terrain: 'water' });
    },
  },
  rules: { 'test:blessed': { reach: 0, check: ({ at }, view) => !view.state.cursed.get(at) } },
});

/** Has every rule that can stand, every scope, and every way of breaking. */
function kinds(hasFeature: boolean) {
  const stop = { whenBroken: 'stop', severity: 'warning' };
  const grass = { rule: 'on-terrain', terrain: ['grass', 'hill'] };
  return {
    dock: {
      layer: 'floor',
      size: [2, 2],
      walkable: true,
      cost: { wood: 3 },
      upgrades: ['slip'],
      rules: [{ rule: 'on-terrain', terrain: ['water', 'grass'], whenBroken: 'destroy' }],
    },
    slip: {
      layer: 'floor',
      walkable: true,
      buildTime: 1,
      rules: [{ rule: 'requires', kinds: ['post'], whenBroken: 'demolish', untilFinished: true }],
    },
    hut: {
      cost: { wood: 5 },
      yields: { gold: 1 },
      upgrades: ['mine'],
      rules: [
        {
          rule: 'any',
          whenBroken: 'demolish',
          rules: [
            { rule: 'on-building', kinds: ['dock'] },
            { rule: 'on-terrain', terrain: ['hill'] },
          ],
        },
      ],
    },
    post: { tags: ['bearing'], cost: { wood: 1 }, buildTime: 0.5, demolishTime: 0.5, encloses: true },
    wall: {
      takes: 'edge',
      tags: ['bearing'],
      encloses: true,
      rules: [
        { rule: 'any', whenBroken: 'destroy', rules: [grass, { rule: 'supported', tags: ['bearing'] }] },
      ],
    },
    deck: {
      layer: 'floor',
      walkable: true,
      rules: [{ rule: 'supported', tags: ['bearing'], span: 2, whenBroken: 'demolish' }],
    },
    sconce: {
      takes: 'face',
      rules: [{ rule: 'on-building', kinds: ['wall'], whenBroken: ['refuse', 'destroy'] }],
    },
    mine: {
      buildTime: 2,
      payment: 'gradual',
      cost: { gold: 4 },
      yields: { gold: 2 },
      networks: { power: { supply: 2, range: 3 } },
      rules: [
        { ...grass, whenBroken: 'stop' },
        { rule: 'near', kinds: ['post'], finished: true, distance: 3, metric: 'euclidean', ...stop },
      ],
    },
    mill: {
      yields: { food: 1 },
      modifiers: [
        { distance: 3, metric: 'euclidean', percent: { yields: 50, speed: 30 } },
        { scope: 'city', percent: { cost: -20 } },
      ],
      networks: { power: { demand: 1 } },
      storable: true,
      rules: [
        { rule: 'requires', kinds: ['mine'], scope: 'team', ...stop },
        { rule: 'limit', max: 2, scope: 'city', ...stop },
        { rule: 'test:uncrowded', ...stop },
        ...(hasFeature ? [{ rule: 'test:blessed', whenBroken: 'destroy' }] : []),
      ],
    },
    barracks: {
      footprint: ['x+'],
      rules: [
        { rule: 'exits-open', distance: 1, whenBroken: ['refuse', 'stop'] },
        { rule: 'away-from', owner: 'enemy', kinds: ['barracks', 'post'], distance: 2, whenBroken: 'stop' },
      ],
    },
    gate: {
      rules: [
        { rule: 'next-to', kinds: ['post', 'gate'], whenBroken: 'refuse', severity: 'warning' },
        { rule: 'in-territory', ...stop },
      ],
    },
    tower: {
      prebuilt: 'hold',
      buildTime: 0.5,
      cost: { gold: 2 },
      rules: [{ rule: 'requires', kinds: ['mine'], whenBroken: 'demolish', untilFinished: true }],
    },
    guild: {
      tags: ['bearing'],
      rules: [
        { rule: 'requires', tags: ['bearing'], count: 9, ...stop },
        { rule: 'limit', tags: ['bearing'], max: 11, scope: 'team', ...stop },
      ],
    },
    bed: { rules: [{ rule: 'in-enclosure', ...stop }] },
    stove: {
      rules: [
        {
          rule: 'not',
          rules: [
            { rule: 'requires', kinds: ['bed'], scope: 'enclosure' },
            { rule: 'next-to', kinds: ['hut'] },
          ],
          ...stop,
        },
      ],
    },
    city: { city: { radius: 2 }, sight: 3, cost: { gold: 5 } },
    granary: {
      needsTile: false,
      buildTime: 0.5,
      adjacency: [{ from: [{ terrain: ['water'] }, { kinds: ['post'] }], yields: { food: 1 } }],
      rules: [
        { rule: 'limit', max: 1, scope: 'city' },
        { rule: 'near', terrain: ['water'], distance: 3, ...stop },
      ],
    },
    college: {
      yields: { gold: 1 },
      rules: [{ rule: 'requires', kinds: ['granary'], scope: 'every-city', ...stop }],
    },
    shrine: {
      rules: [
        { rule: 'requires', flags: ['plough'], ...stop },
        { rule: 'at-edge', zone: 'rich', ...stop },
      ],
    },
    wonder: {
      buildTime: 1,
      cost: { gold: 6 },
      rules: [
        {
          rule: 'limit',
          max: 1,
          scope: 'world',
          finished: true,
          whenBroken: 'demolish',
          untilFinished: true,
        },
      ],
    },
  };
}

export function standingGame(grid: GridType, { fog = false, guarded = false, feature = false } = {}) {
  const open = guarded ? [{ rule: 'keep-routes-open' }] : [];
  const buildings = Object.entries(kinds(feature)).map(([kind, fields]) => [
    kind,
    { movable: true, health: 20, ...fields, rules: [...(fields.rules ?? []), ...open] },
  ]);
  const start = { resources: { gold: 300, wood: 300 } };
  const red = (kind, x, y, z = 0) => ({ kind, at: { x, y, z }, player: 'red' });
  const yard = [
    [6, 4],
    [7, 4],
    [8, 4],
    [6, 5],
    [8, 5],
    [6, 6],
    [7, 6],
    [8, 6],
  ];
  return {
    rules,
    features: feature ? [flood] : [],
    catalog: {
      resources: ['gold', 'wood', 'food'],
      terrains: { grass: {}, hill: {}, water: { walkable: false, buildable: false } },
      buildings: Object.fromEntries(buildings),
      settings: { fog, undoWindow: 'unlimited', undoLimit: 12, historyLimit: 20 },
    },
    map: {
      grid,
      storeys: 2,
      legend: { '.': 'grass', '^': 'hill', '~': 'water' },
      rows: ['...~~....', '.^.~~....', '...~~..^.', '.........', '...~~....', '...~~....', '.^.......'],
      zones: { rich: [{ x: 0, y: 2, width: 3, height: 3 }] },
      routes: { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 8, y: 0 }] } },
      buildings: [
        red('city', 1, 4),
        { kind: 'city', at: { x: 7, y: 1 }, player: 'blue' },
        ...[
          red('dock', 3, 0),
          red('hut', 3, 0),
          red('dock', 3, 4),
          red('hut', 4, 5),
          red('wall', 0, 5),
          red('sconce', 0, 5),
        ],
        ...yard.map(([x, y]) => red('post', x, y)),
        ...[red('bed', 7, 5), red('deck', 6, 4, 1), red('deck', 5, 4, 1), red('deck', 4, 4, 1)],
      ],
    },
    players: { red: { ...start, team: 'west' }, green: { ...start, team: 'west' }, blue: start },
  };
}
