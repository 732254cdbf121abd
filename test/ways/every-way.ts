/** A game with every way to build on at once. Each kind costs 200 gold and has 100 health, so a repair costs 1 gold a point. */
export function everyWay({ grid = 'square', guarded = false, ...settings } = {}) {
  const rules = guarded ? [{ rule: 'keep-routes-open' }] : [];
  const base = { cost: { gold: 200 }, health: 100, movable: true, replaceGroup: 'any', rules };
  const timber = { ...base, cost: { gold: 200, wood: 7 } };
  const catalog = {
    resources: ['gold', 'wood'],
    terrains: { grass: {}, water: { walkable: false, buildable: false } },
    buildings: {
      hut: {
        ...timber,
        buildTime: 1,
        payment: 'delivered',
        solidFrom: 'started',
        workers: { max: 2 },
        demolishTime: 1,
        storable: true,
        upgrades: ['fort', 'mat'],
      },
      mat: { ...base, payment: 'delivered', solidFrom: 'finished', repairTime: 2, upgrades: ['fort'] },
      fort: {
        ...base,
        size: [2, 1],
        buildTime: 3,
        payment: 'gradual',
        solidFrom: 'finished',
        repairTime: 4,
        demolishTime: 0.5,
        upgrades: ['hut', 'mine'],
        rules: [...rules, { rule: 'requires', kinds: ['mine'], whenBroken: 'stop', severity: 'warning' }],
      },
      tower: {
        ...timber,
        buildTime: 1,
        payment: 'gradual',
        prebuilt: 'hold',
        queueName: 'defence',
        switchable: true,
        networks: { power: { demand: 2, priority: 1 } },
      },
      kit: { ...base, buildTime: 0.5, payment: 'delivered', prebuilt: true, storable: true, repairTime: 1 },
      mine: {
        ...base,
        buildTime: 0.5,
        repairTime: 3,
        storable: true,
        switchable: true,
        capacity: { gold: 300 },
        modifiers: [{ to: { kinds: ['fort', 'tower', 'mill'] }, percent: { speed: 35, cost: 7 } }],
        yields: { gold: 37, wood: -0.4 },
        networks: { power: { demand: 1 } },
      },
      mill: {
        ...base,
        buildTime: 2,
        payment: 'gradual',
        solidFrom: 'started',
        queued: true,
        yields: { wood: 0.7 },
        networks: { power: { supply: 2 } },
      },
      bridge: {
        ...base,
        layer: 'floor',
        walkable: true,
        buildTime: 0.3,
        payment: 'gradual',
        demolishTime: 2,
        rules: [...rules, { rule: 'on-terrain', terrain: ['water', 'grass'] }],
      },
    },
    settings: {
      undoWindow: 'unlimited',
      caps: { gold: 700 },
      playerWideNetworks: ['power'],
      queueLimit: 4,
      ...settings,
    },
  };
  const start = { resources: { gold: 1100, wood: 30 }, workers: 3 };
  const map = {
    grid,
    legend: { '.': 'grass', '~': 'water' },
    rows: ['...~...', '.......', '...~...', '...~...', '.......', '...~...'],
    routes: { road: { from: [{ x: 0, y: 0 }], to: [{ x: 6, y: 5 }] } },
    buildings: ['mill', 'mine'].map((kind, y) => ({ kind, at: { x: 0, y: y + 3 }, player: 'red' })),
  };
  return { catalog, map, players: { red: start, blue: start }, hostExamples };
}

/** Random units seldom stand on a site, and random play seldom earns enough to go on. */
function hostExamples(world) {
  const sites = world.buildings().filter(({ job, cells }) => job && cells.length > 0);
  return [
    { type: 'set-units', units: sites.map(({ cells }) => ({ at: cells[0] })) },
    { type: 'set-units', units: [] },
    { type: 'grant', player: 'red', resources: { gold: 250, wood: 4 } },
    ...sites.slice(-2).map(({ id, job }) => ({ type: 'deliver', id, resources: job.owed ?? {} })),
  ];
}
