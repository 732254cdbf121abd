import {
  type Cell,
  createBuildTool,
  createWorld,
  defineCatalog,
  defineFeature,
  getFields,
  getKind,
  getQuote,
  getState,
  HOST,
  type Json,
  type Point,
  type Rect,
  type Tx,
  type WithFeatures,
  type World,
} from 'groundplan';
import { createAuthority, createReplica, type Replica } from 'groundplan/net';
import { checkLaws } from 'groundplan/testing';

const paint = defineFeature({
  name: 'game:paint',
  state: {
    color: { per: 'building', default: 'white' },
    coats: { per: 'player', default: 0, undo: 'amount' },
    tins: { per: 'player', default: {}, undo: 'amount' },
    orders: { per: 'building', default: [] as { color: string; done: boolean }[] },
    mood: { per: 'world', default: 'calm' as 'calm' | 'wild' },
    ground: { per: 'cell', type: 'terrain?', default: null },
  },
  fields: { kind: { 'game:coats': 'count' } },
  commands: {
    'game:paint': {
      params: { id: 'own-building', color: 'string', coats: 'count?' },
      run(tx, { id, color, coats = 1 }) {
        if (color === 'gold') return tx.refuse({ code: 'game:no-gold', message: 'We are out of gold paint' });
        tx.charge(tx.actor, { wood: 5 * (tx.fields.kind('wall')['game:coats'] ?? coats) });
        tx.state.color.set(id, color);
        tx.state.coats.set(tx.actor, tx.state.coats.get(tx.actor) + 1);
        tx.state.tins.set(tx.actor, { wood: (tx.state.tins.get(tx.actor).wood ?? 0) + 1 });
        tx.state.orders.set(id, [...tx.state.orders.get(id), { color, done: false }]);
        tx.state.ground.set({ x: 0, y: 0 }, null);
        tx.state.mood.set('wild');
        tx.schedule(1, { type: 'game:dry' }, { building: id });
        getQuote(tx, tx.actor, getKind(tx, 'wall').kind);
        // @ts-expect-error A misspelt state.
        tx.state.colour.get(id);
        // @ts-expect-error A value of the wrong type.
        tx.state.color.set(id, 5);
        // @ts-expect-error A value outside a union.
        tx.state.mood.set('sad');
        // @ts-expect-error A misspelt command in a timer.
        tx.schedule(1, { type: 'game:dyr' });
      },
    },
    'game:dry': { hostOnly: true, run: (tx) => tx.emit({ type: 'game:dried', count: 1 }) },
    'game:strip': {
      params: { id: 'building' },
      // @ts-expect-error A misspelt parameter.
      run: (_tx, { di }) => di,
    },
  },
  effects: {
    removed(tx, { building, cause }) {
      if (cause === 'demolished')
        tx.execute(HOST, { type: 'set-terrain', at: building.at, terrain: 'rubble' });
    },
    'game:dried': (tx, { count }) => tx.state.coats.set(tx.actor, Number(count)),
  },
  rules: {
    'game:painted': {
      params: { least: 'count' },
      check: ({ owner }, { state }, { least }) => state.coats.get(owner) >= least,
    },
  },
  setup: (tx) => tx.state.mood.set('calm'),
});

const decorate = defineFeature({
  name: 'game:decorate',
  requires: [paint],
  commands: {
    'game:decorate': {
      params: { ids: 'own-building[]' },
      run(tx, { ids }) {
        for (const id of ids)
          tx.execute(tx.actor, { type: 'game:paint', id, color: getState(tx, paint).color.get(id) });
      },
    },
  },
});

function ring(tx: Tx<typeof bell>): void {
  tx.state.rings.set(tx.state.rings.get() + 1);
  tx.schedule(1, { type: 'game:ring' });
  // @ts-expect-error A misspelt state, in a helper.
  tx.state.ring.get();
}

// No command here has parameters.
const bell = defineFeature({
  name: 'game:bell',
  state: { rings: { per: 'world', default: 0 } },
  commands: {
    'game:ring': {
      run(tx) {
        ring(tx);
      },
    },
    'game:peal': { run: (tx) => ring(tx) },
  },
  effects: { added: (tx) => ring(tx) },
});

const catalog = defineCatalog({
  resources: ['wood'],
  buildings: { wall: { 'game:coats': 2 }, gate: {} },
  settings: { 'game:wet': true },
});
// @ts-expect-error A misspelt field is still an error.
defineCatalog({ buildings: { wall: { cots: {} } } });

const map = { rows: [['void']] };
const world = createWorld({ catalog, map, features: [paint, decorate] });
world.execute('red', { type: 'game:paint', id: 1, color: 'blue' });
world.execute('red', {
  type: 'batch',
  commands: [
    { type: 'game:decorate', ids: [1] },
    { type: 'place', kind: 'wall' },
  ],
});
// @ts-expect-error A misspelt command.
world.execute('red', { type: 'game:pain', id: 1, color: 'blue' });
// @ts-expect-error A misspelt parameter.
world.execute('red', { type: 'game:paint', id: 1, colour: 'blue' });
// @ts-expect-error A misspelt kind.
world.execute('red', { type: 'place', kind: 'wal' });
// @ts-expect-error A world without the feature.
createWorld({ catalog, map }).execute('red', { type: 'game:paint', id: 1, color: 'blue' });
// @ts-expect-error A misspelt state.
getState(world, paint).colour;
// @ts-expect-error State is read-only outside a feature.
getState(world, paint).color.set(1, 'red');

createWorld({ catalog, map, features: [bell] }).execute('red', { type: 'game:ring' });
// @ts-expect-error A misspelt command.
createWorld({ catalog, map, features: [bell] }).execute('red', { type: 'game:rign' });

export const coats: number | undefined = getFields(world, paint).kind('wall')['game:coats'];
// @ts-expect-error A misspelt field.
getFields(world, paint).kind('wall')['game:cots'];
export const color: string = getState(world, paint).color.get(1);
export const plain: World = world;
export const painted: WithFeatures<World, typeof paint> = world;
painted.execute('red', { type: 'game:dry' });
export const tool = createBuildTool(world, 'red');
world.on('game:dried', ({ count }) => count);
world.on('state', ({ name, key }) => [name, key]);
world.on('executed', ({ actor, command }) => command.type === 'game:paint' && world.preview(actor, command));
export const dried = world.advance(1).events.some(({ type }) => type === 'game:dried');

const replica = createReplica({ catalog, features: [paint] });
export const plainReplica: Replica = replica;
export const verdict = replica.send({ type: 'game:dry' }).then(({ ok }) => ok);
// @ts-expect-error A misspelt command.
replica.send({ type: 'game:dyr' });
replica.on('status', ({ status }) => status);
createBuildTool(replica, 'red').build('wall');
// @ts-expect-error A misspelt kind.
createBuildTool(replica, 'red').build('wal');
createAuthority({ catalog, map, features: [paint] }).then(({ world }) =>
  world.execute(HOST, { type: 'game:dry' }),
);
checkLaws({
  catalog,
  map,
  features: [paint],
  examples: () => [{ type: 'game:paint', id: 1, color: 'blue' }],
});

// Positions pass as JSON: in `data`, presence, state and a game's events.
export const asJson = (cell: Cell, point: Point, area: Rect): Json => ({ cell, point, area });
