import {
  type Building,
  defineFeature,
  getState,
  getTimer,
  HOST,
  type Tx,
  type WithFeatures,
  type World,
  type WorldReader,
} from 'groundplan';
import { hasResearched, type Offer, offerOf, offersOf, timeFor } from './offers.js';

export const MOST_ORDERS = 5;

/** The key of the timer for a building's first order. */
const TIMER = 'first order';

type TrainingTx = Tx<typeof training>;

/** Sets a building's orders, and times the first. `progress` is the share of it that is done. */
function startOrders(tx: TrainingTx, building: Building, orders: readonly string[], progress = 0): void {
  const { id, kind, owner } = building;
  const [first] = orders;
  const duration = first ? timeFor(tx.fields.kind(kind), offerOf(first)) : 0;
  const timer = { key: TIMER, building: id };
  tx.state.orders.set(id, orders);
  tx.state.payer.set(id, first ? owner : null);
  tx.state.duration.set(id, duration);
  if (first) tx.schedule(duration * (1 - progress), { type: 'strategy:finish', id }, timer);
  else tx.cancelTimer(timer);
}

function refundOrders(tx: TrainingTx, id: number): void {
  for (const key of tx.state.orders.get(id)) tx.refund(tx.state.payer.get(id), offerOf(key).cost);
}

/** Refuses an order for each reason but its price. */
function checkOrder(tx: TrainingTx, { id, owner, work }: Building, { key, unit }: Offer): void {
  const { orders, payer } = tx.state;
  if (work === 'build') tx.refuse({ code: 'strategy:site', message: 'Not built yet' });
  if (!unit && hasResearched(tx, owner, key))
    tx.refuse({ code: 'strategy:researched', message: 'Researched' });
  if (!unit && orders.entries().some(([other, keys]) => payer.get(other) === owner && keys.includes(key)))
    tx.refuse({ code: 'strategy:under-way', message: 'Under way' });
  if (orders.get(id).length >= MOST_ORDERS)
    tx.refuse({ code: 'strategy:full', message: 'The queue is full' });
}

/**
 * Each building's queue of units and research. An order is paid for at once, and is then either delivered or refunded
 * in full. A building's timer stands still while it has no power, so the queue does too.
 */
export const training = defineFeature({
  name: 'strategy:training',
  state: {
    /** The keys of the offers that are paid for. The first is under way. */
    orders: { per: 'building', type: 'string[]', default: [] },
    /** Who paid for them. After a capture, that is no longer the owner. */
    payer: { per: 'building', type: 'player?', default: null },
    /** The seconds that the first order takes in all. */
    duration: { per: 'building', default: 0 },
  },
  fields: { kind: { 'strategy:offers': 'string[]', 'strategy:pace': 'number' } },
  commands: {
    'strategy:order': {
      params: { id: 'own-building', offer: 'string' },
      run(tx, { id, offer: key }) {
        const building = tx.building(id);
        const offer = building && offersOf(tx.fields.kind(building.kind)).find((one) => one.key === key);
        if (!offer || !building.owner)
          return tx.refuse({ code: 'strategy:no-offer', message: 'Not on offer' });
        checkOrder(tx, building, offer);
        tx.charge(building.owner, offer.cost);
        const orders = tx.state.orders.get(id);
        if (orders.length === 0) startOrders(tx, building, [key]);
        else tx.state.orders.set(id, [...orders, key]);
      },
    },
    'strategy:cancel': {
      params: { id: 'own-building', position: 'count' },
      run(tx, { id, position }) {
        const building = tx.building(id);
        const orders = tx.state.orders.get(id);
        const key = orders[position];
        if (!building || !key) return tx.refuse({ code: 'strategy:no-order', message: 'No such order' });
        tx.refund(building.owner, offerOf(key).cost);
        if (position === 0) startOrders(tx, building, orders.slice(1));
        else tx.state.orders.set(id, orders.toSpliced(position, 1));
      },
    },
    'strategy:finish': {
      hostOnly: true,
      params: { id: 'building' },
      run(tx, { id }) {
        const building = tx.building(id);
        const [key, ...rest] = tx.state.orders.get(id);
        if (!building?.owner || !key)
          return tx.refuse({ code: 'strategy:no-order', message: 'No such order' });
        const { unit, cost } = offerOf(key);
        startOrders(tx, building, rest);
        // Units live outside the world, so a listener makes them.
        if (unit) tx.emit({ type: 'strategy:trained', id, offer: key });
        else if (hasResearched(tx, building.owner, key)) tx.refund(building.owner, cost);
        else tx.execute(HOST, { type: 'set-flags', player: building.owner, add: [key] });
      },
    },
    /** Takes over orders that are already paid for, from a save that kept them beside its world. */
    'strategy:adopt': {
      hostOnly: true,
      params: { id: 'building', orders: 'string[]', progress: 'number' },
      run(tx, { id, orders, progress }) {
        const building = tx.building(id);
        const offered = building?.owner ? offersOf(tx.fields.kind(building.kind)).map(({ key }) => key) : [];
        const isSound = orders.every((key) => offered.includes(key)) && progress >= 0 && progress <= 1;
        if (building && isSound && tx.state.orders.get(id).length === 0)
          startOrders(tx, building, orders, progress);
        else tx.refuse({ code: 'strategy:bad-orders', message: 'The building cannot take these orders' });
      },
    },
  },
  effects: {
    removed: (tx, { building }) => refundOrders(tx, building.id),
    changed(tx, { building: { id } }) {
      const building = tx.building(id);
      const orders = tx.state.orders.get(id);
      if (!building || orders.length === 0) return;
      if (building.owner !== tx.state.payer.get(id)) {
        refundOrders(tx, id);
        startOrders(tx, building, []);
      } else if (timeFor(tx.fields.kind(building.kind), offerOf(orders[0])) !== tx.state.duration.get(id)) {
        // An upgrade has changed the pace.
        startOrders(tx, building, orders, progressOf(tx, id));
      }
    },
  },
});

export type StrategyWorld = WithFeatures<World, typeof training>;

export function ordersOf(world: WorldReader, id: number): Offer[] {
  return getState(world, training).orders.get(id).map(offerOf);
}

/** How much of a building's first order is done, from 0 to 1. */
export function progressOf(world: WorldReader, id: number): number {
  const timer = getTimer(world, training, { key: TIMER, building: id });
  return timer ? Math.max(0, 1 - timer.timeLeft / getState(world, training).duration.get(id)) : 0;
}
