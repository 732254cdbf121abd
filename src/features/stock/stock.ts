import { type CommandBase, forbidden, invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import type { Buildings } from '../buildings/buildings.js';
import type { Kind } from '../buildings/kinds.js';
import { changed, finished, isBuilt, isInStock, type Pose, type Row, STOCKED } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import { buy, type PlaceFields, plan } from '../placement/place.js';
import type { Placement } from '../placement/placement.js';
import type { StockField, Stockroom } from '../placement/stockroom.js';
import type { StockFields } from './fields.js';
import { Shelves } from './shelves.js';

/** What `prebuild` takes, apart from the fields that other features add to `place`. */
export interface PrebuildFields extends Omit<PlaceFields, 'type' | 'at' | 'rotation' | 'mirrored'> {
  readonly type: 'prebuild';
  readonly queue?: boolean;
  readonly city?: number;
}

/**
 * Lifts a `storable` building that has no `job` into its owner's stock, as it is. It is judged as a removal, so it
 * cannot close a route, and what rests on it may fall. It refunds nothing. `HOST` may store any building that has an
 * owner.
 */
export interface StoreCommand extends CommandBase {
  readonly type: 'store';
  /** The building to store. */
  readonly id: number;
}

const IN_STOCK: Pose = { x: 0, y: 0, z: STOCKED, rotation: 0, mirrored: false };

function fieldsOf(kind: Kind): StockFields {
  return kind.fields;
}

function holdsQueue(kind: Kind): boolean {
  return fieldsOf(kind).prebuilt === 'hold';
}

/** Moves buildings into stock and out of it. A building in stock is an ordinary row that has no cells. */
export class Stock implements Stockroom {
  readonly shelves: Shelves;
  private readonly placement: Placement;
  private readonly buildings: Buildings;

  constructor(private readonly core: Core) {
    this.placement = core.use(placementFeature);
    this.buildings = this.placement.buildings;
    this.shelves = new Shelves(core.journal);
    this.placement.stock = this;
    if (this.buildings.kinds.all.some(holdsQueue))
      this.placement.queueHolders.push((row) => isInStock(row) && holdsQueue(row.kind));
    this.buildings.reactions.push((before, after) => this.shelves.follow(before, after));
    this.buildings.announcer.decorators.push((building, row) => {
      if (isInStock(row)) building.stocked = true;
    });
  }

  count(kind: Kind): number {
    return this.shelves.get(this.core.tx.actor, kind, true)?.size ?? 0;
  }

  next(kind: Kind): Row | undefined {
    return this.oldest(kind, true);
  }

  place(planned: Row, command: StockField & { readonly data?: unknown }): boolean {
    const { tx } = this.core;
    const { kind } = planned;
    const named = command.id === undefined ? undefined : this.buildings.findOwn(command.id);
    if (command.id !== undefined && !named) return true;
    if (!named && !this.next(kind) && (tx.isHost || !fieldsOf(kind).prebuilt)) return false;

    // With none ready, another stands in, so that the report still says whether the place would do.
    const wanted = named ?? this.next(kind) ?? this.oldest(kind, false);
    const taken = wanted?.kind === kind && isInStock(wanted) ? wanted : undefined;
    const isReady = taken !== undefined && isBuilt(taken);
    if (!isReady) {
      const message = `${kind.label} is not ${taken ? 'ready yet' : 'in stock'}`;
      tx.raise({ code: 'not-in-stock', message, params: { kind: kind.id } });
    }
    const { x, y, z, rotation, mirrored } = planned;
    const built = isReady ? taken : finished(this.buildings.kinds, taken ?? planned);
    const data = command.data === undefined ? built.data : planned.data;
    const row = changed(built, { x, y, z, rotation, mirrored, data });
    const plot = this.buildings.store.plotOf(row);
    for (const makeWay of this.placement.clearers) makeWay(row);
    const piece = this.placement.addPiece('place', row, plot);
    if (taken) piece.id = row.id;
    else this.buildings.nextId.set(row.id + 1);
    // What it was built over may have taken it along, as a city does its orders.
    this.placement.standAndJudge(this.buildings.store.rows.get(row.id), row, [plot], 'placed');
    tx.report.placed.push(row.id);
    return true;
  }

  prebuild(fields: PrebuildFields): void {
    const { tx } = this.core;
    const command = { ...fields, type: 'place', at: { x: 0, y: 0 } } as const;
    const planned = plan(this.placement, command, true);
    if (!planned) return;
    const { kind } = planned;
    if (!kind.needsTile || !(fieldsOf(kind).prebuilt || tx.isHost)) {
      tx.raise(forbidden('not-prebuilt', `${kind.label} cannot be built into stock`));
    } else if (planned.owner === null) {
      tx.raise(invalidCommand('player', 'is missing; say whose stock it joins'));
    } else if (holdsQueue(kind) && fields.city !== undefined) {
      tx.raise(invalidCommand('city', `cannot be given, since ${kind.label} holds a queue of its owner`));
    } else {
      const order = holdsQueue(kind) ? { ...command, queue: true } : command;
      buy(this.placement, changed(planned, IN_STOCK), order, 'prebuilt');
    }
  }

  store({ id }: StoreCommand): void {
    const { placement, buildings } = this;
    const { tx } = this.core;
    const row = buildings.findOwn(id);
    if (!row || !placement.checkOnMap(row)) return;
    const plot = buildings.store.plotOf(row);
    placement.addPiece('remove', row, plot);
    if (!row.kind.needsTile || row.owner === null || !(fieldsOf(row.kind).storable || tx.isHost)) {
      tx.raise(forbidden('not-storable', `${row.kind.label} cannot be stored`));
    } else if (row.work) {
      tx.raise({ code: 'busy', message: 'Work is under way', params: { id } });
    } else {
      buildings.write(row, changed(row, IN_STOCK), 'stored');
      if (!tx.isHost) tx.judgeLater(() => placement.rules.enforce({ row, plot, removed: true }));
    }
  }

  /** `HOST` has no stock. */
  private oldest(kind: Kind, ready: boolean): Row | undefined {
    const id = this.shelves.get(this.core.tx.actor, kind, ready)?.oldest;
    return id === undefined ? undefined : this.buildings.store.rows.get(id);
  }
}
