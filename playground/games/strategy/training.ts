import { type Amounts, type Building, getGrid, getKind, getPlayers, HOST, type World } from 'groundplan';
import { type Orders, type StrategyState, UNITS, type UnitType } from './state.js';
import { exitsOf, headFor } from './walking.js';

export const MOST_ORDERS = 5;

/** Something that a building trains or researches. A kind lists them by key in its property `offers`. */
export interface Offer {
  readonly key: string;
  readonly name: string;
  readonly cost: Amounts;
  readonly time: number;
  /** Without a unit it is research, which gives the player its key as a flag. */
  readonly unit?: UnitType;
}

const OFFERS: readonly Offer[] = [
  { key: 'worker', name: 'Worker', cost: { gold: 50 }, time: 8, unit: 'worker' },
  { key: 'infantry', name: 'Infantry', cost: { gold: 40, food: 20 }, time: 10, unit: 'infantry' },
  { key: 'knight', name: 'Knight', cost: { gold: 120, food: 60 }, time: 16, unit: 'knight' },
  { key: 'steel', name: 'Steel: harder blows', cost: { gold: 200, stone: 100 }, time: 30 },
  { key: 'ploughs', name: 'Ploughs: richer farms', cost: { gold: 150, wood: 100 }, time: 25 },
];

export function offerOf(key: string): Offer {
  const offer = OFFERS.find((candidate) => candidate.key === key);
  if (!offer) throw new RangeError(`The catalog offers "${key}", which is neither a unit nor research.`);
  return offer;
}

export function hasResearched(world: World, player: string, key: string): boolean {
  return getPlayers(world).some(({ name, flags }) => name === player && flags.includes(key));
}

/** Each building's queue of units and research. It moves only while the world says that the building is active. */
export class Training {
  constructor(
    private readonly world: World,
    private readonly state: StrategyState,
  ) {
    world.on('removed', ({ building }) => delete state.orders[building.id]);
  }

  offersOf({ kind }: Building): Offer[] {
    const { offers = [] } = getKind(this.world, kind).properties as { offers?: string[] };
    return offers.map(offerOf);
  }

  /** How many seconds of an offer's `time` the building does in one. */
  paceOf({ kind }: Building): number {
    return (getKind(this.world, kind).properties as { pace?: number }).pace ?? 1;
  }

  ordersOf(id: number): Orders {
    return this.state.orders[id] ?? { items: [], done: 0 };
  }

  /** Why a player cannot give an order now, if anything stands in the way. */
  refusal(player: string, id: number, { key, unit, cost }: Offer): string | undefined {
    const { world } = this;
    const building = world.building(id);
    if (building?.owner !== player || !this.offersOf(building).some((offer) => offer.key === key))
      return 'Not on offer';
    if (building.work === 'build') return 'Not built yet';
    if (!unit && hasResearched(world, player, key)) return 'Researched';
    if (!unit && this.isOrdered(player, key)) return 'Under way';
    if (this.ordersOf(id).items.length >= MOST_ORDERS) return 'The queue is full';
    return world.preview(HOST, { type: 'spend', player, resources: cost }).issues[0]?.message;
  }

  order(player: string, id: number, offer: Offer): boolean {
    if (this.refusal(player, id, offer)) return false;
    this.state.orders[id] = this.ordersOf(id);
    this.state.orders[id].items.push(offer.key);
    return this.world.execute(HOST, { type: 'spend', player, resources: offer.cost }).ok;
  }

  cancel(player: string, id: number, position: number): void {
    if (this.world.building(id)?.owner !== player) return;
    const orders = this.ordersOf(id);
    const [key] = orders.items.splice(position, 1);
    if (position === 0) orders.done = 0;
    if (key) this.world.execute(HOST, { type: 'grant', player, resources: offerOf(key).cost });
  }

  update(seconds: number): void {
    for (const [id, orders] of Object.entries(this.state.orders)) {
      const [key] = orders.items;
      const building = this.world.building(Number(id));
      if (!key || !building?.active || !building.owner) continue;
      const { time, unit } = offerOf(key);
      orders.done += seconds * this.paceOf(building);
      if (orders.done < time) continue;
      orders.items.shift();
      orders.done = 0;
      if (unit) this.muster(unit, building.owner, building);
      else this.world.execute(HOST, { type: 'set-flags', player: building.owner, add: [key] });
    }
  }

  /** A new unit comes out at the front of its building, and finds room to stand. */
  muster(type: UnitType, owner: string, { cells, at }: Building): void {
    const { state, world } = this;
    const around = exitsOf(world, cells).sort((a, b) => b.x + b.y - a.x - a.y);
    const door = getGrid('square').center(around[0] ?? at);
    const unit = {
      id: state.nextUnit++,
      type,
      owner,
      at: door,
      health: UNITS[type].health,
      path: [],
      site: null,
    };
    headFor(world, unit, around, state.units);
    state.units.push(unit);
  }

  private isOrdered(player: string, key: string): boolean {
    return Object.entries(this.state.orders).some(
      ([id, { items }]) => items.includes(key) && this.world.building(Number(id))?.owner === player,
    );
  }
}
