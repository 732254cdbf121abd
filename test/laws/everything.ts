import { defineFeature, HOST } from 'groundplan';
import { estate, withEstate } from './features.js';
import { gameFor } from './game.js';
import { houseGame } from './house.js';
import { modifiedCatalog } from './modifiers.js';

const MOOD = [
  { percent: { yields: 20, speed: 10 }, add: { properties: { finery: 1 } } },
  { scope: 'city', to: { tags: ['floor'] }, add: { yields: { wood: 0.1 } } },
];

/** Gives every loom state and a repeating timer, and lets a player do what only `HOST` could. */
export const weaving = defineFeature({
  name: 'test:weaving',
  state: { cloth: { per: 'building', default: 0, undo: 'amount' } },
  commands: {
    'test:weave': {
      params: { id: 'building' },
      hostOnly: true,
      run(tx, { id }) {
        tx.state.cloth.set(id, tx.state.cloth.get(id) + 1);
        tx.schedule(8, { type: 'test:weave', id }, { key: 'weave', building: id });
      },
    },
    'test:tend': {
      params: { id: 'own-building' },
      run(tx, { id }) {
        const { job } = tx.building(id);
        if (Object.keys(job?.owed ?? {}).length > 0)
          tx.execute(HOST, { type: 'deliver', id, resources: job.owed });
        if (tx.building(id).job) tx.execute(HOST, { type: 'add-work', id, time: 2 });
        if (tx.building(id)) tx.execute(HOST, { type: 'set-modifiers', id, name: 'mood', modifiers: MOOD });
      },
    },
    'test:hurry': {
      params: { at: 'cell' },
      run(tx, { at }) {
        const [id] = tx.execute(tx.actor, { type: 'place', kind: 'loom', at }).placed;
        if (!id || !tx.building(id)) return;
        for (const type of ['test:tend', 'store']) tx.execute(tx.actor, { type, id });
        tx.execute(tx.actor, { type: 'place', kind: 'loom', at, id });
        for (const player of ['blue', tx.actor]) tx.execute(HOST, { type: 'capture', id, player });
      },
    },
  },
  effects: {
    added(tx, { building: { id, kind } }) {
      if (kind === 'loom' && tx.building(id)) tx.execute(HOST, { type: 'test:weave', id });
    },
  },
});

const workshop = {
  machine: {
    abstract: true,
    cost: { wood: 6, gold: 2 },
    health: 40,
    buildTime: 2,
    repairTime: 1,
    demolishTime: 1,
    payment: 'delivered',
    solidFrom: 'finished',
    workers: { max: 0 },
    movable: true,
    storable: true,
    switchable: true,
    capacity: { gold: 10 },
    properties: { reach: 1, finery: 0 },
    modifiers: [{ to: { tags: ['machine'] }, sites: true, add: { cost: { wood: 1 } } }],
    tags: ['machine'],
    rules: [{ rule: 'on-building', tags: ['floor'], whenBroken: 'demolish' }],
  },
  loom: { extends: 'machine', yields: { gold: 0.5 }, upgrades: ['powerLoom'] },
  powerLoom: {
    extends: 'machine',
    payment: 'gradual',
    yields: { gold: 2 },
    networks: { power: { demand: 1, whenShort: 'work' } },
    rules: [{ rule: 'limit', max: 1, scope: 'city', severity: 'warning', whenBroken: 'stop' }],
  },
  stable: {
    footprint: ['x', '+'],
    buildTime: 1,
    rules: [
      { rule: 'on-terrain', terrain: ['land'], whenBroken: 'destroy', untilFinished: true },
      { rule: 'exits-open', distance: 2, whenBroken: 'refuse' },
      { rule: 'requires', kinds: ['loom'], scope: 'team', severity: 'warning', whenBroken: 'stop' },
    ],
  },
};

/** The cells upstairs that have a floor and nothing on it. */
function freeLofts(world) {
  const floors = world.buildings().filter(({ kind, at }) => kind === 'floor' && at.z);
  return floors.map(({ at }) => at).filter((at) => !world.buildingAt(at, 'structure'));
}

const loomsIn = (world) => world.buildings().filter(({ kind }) => kind === 'loom');

/** Random play seldom takes one building through a long life, so these lead each loom on. */
function examples(world, player) {
  const lofts = freeLofts(world);
  const at = lofts.find((cell) => world.buildingAt(cell, 'floor').owner === player) ?? lofts[0];
  const own = loomsIn(world).filter(({ owner }) => owner === player);
  const loom = own.find(({ at, stocked }) => at.z || stocked);
  if (!loom)
    return at
      ? [
          { type: 'place', kind: 'loom', at },
          { type: 'test:hurry', at },
        ]
      : [];
  const { id, job, stocked, enabled } = loom;
  if (job) return [{ type: 'test:tend', id }];
  if (stocked) return at ? [{ type: 'place', kind: 'loom', at, id }] : [];
  const store = { type: 'store', id };
  const floor = world.buildingAt(loom.at, 'floor');
  return [
    store,
    { type: 'batch', commands: [store, { type: 'place', kind: 'loom', at: at ?? loom.at, id }] },
    {
      type: 'batch',
      commands: [
        { type: 'test:tend', id },
        { type: 'set-enabled', id, enabled: !enabled },
      ],
    },
    floor?.owner === player ? { type: 'demolish', id: floor.id } : { type: 'move', id, to: at ?? loom.at },
  ];
}

function hostExamples(world) {
  if (freeLofts(world).length === 0)
    return [2, 4, 6].map((x) => ({ type: 'place', kind: 'floor', at: { x, y: 3, z: 1 }, player: 'red' }));
  return loomsIn(world).map(({ id, owner }) => ({
    type: 'batch',
    commands: ['blue', ...(owner === 'red' ? ['red'] : [])].map((player) => ({
      type: 'capture',
      id,
      player,
    })),
  }));
}

/** The other games of the laws as one: every mechanic and two features at once. */
export function everything(grid, { fog = false, undoWindow = 'unlimited' } = {}) {
  const flat = withEstate(modifiedCatalog({ fog, undoWindow }));
  // Both games have a wall.
  const house = JSON.parse(JSON.stringify(houseGame(grid)).replaceAll('"wall"', '"partition"'));
  const wire = { ...flat.buildings.wire, bridges: false };
  const catalog = {
    ...flat,
    layers: house.catalog.layers,
    terrainGroups: { land: ['grass', 'hill'] },
    buildings: { ...flat.buildings, ...house.catalog.buildings, ...workshop, wire },
    settings: { ...flat.settings, enclosureLimit: 12, refundByHealth: true, upgradeHeals: false },
  };
  const game = gameFor(grid, catalog);
  const cities = [
    { kind: 'city', at: { x: 2, y: 4 }, player: 'red' },
    { kind: 'city', at: { x: 7, y: 2 }, player: 'blue' },
  ];
  const map = { ...house.map, zones: game.map.zones, buildings: [...house.map.buildings, ...cities] };
  return { ...game, map, features: [estate, weaving], examples, hostExamples };
}
