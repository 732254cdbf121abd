import type { Journal } from '../../kernel/journal.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';
import type { ConstructionFields } from './fields.js';

export interface Order {
  readonly id: number;
  readonly order: number;
}

/** Made by `queueKey`. */
export type QueueKey = string | number;

const EMPTY: readonly Order[] = [];

/** Names one of the queues of a player, or of a city by its id. */
export function queueKey(holder: string | number, queueName = ''): QueueKey {
  return typeof holder === 'number' && queueName === '' ? holder : JSON.stringify([holder, queueName]);
}

export function queueNameOf({ fields }: Kind): string | undefined {
  return (fields as ConstructionFields).queueName;
}

/** The orders in each queue, first to last. It follows from the rows. */
export class Queues {
  private readonly byName: NameTable<readonly Order[]>;
  private readonly byId: IdTable<readonly Order[]>;

  constructor(
    journal: Journal,
    private readonly holders: readonly ((row: Row) => boolean)[],
  ) {
    this.byName = new NameTable(journal);
    this.byId = new IdTable(journal);
  }

  get(key: QueueKey): readonly Order[] {
    return (typeof key === 'number' ? this.byId.get(key) : this.byName.get(key)) ?? EMPTY;
  }

  /** The queue that a building is in, if any. */
  keyOf(row: Row | undefined): QueueKey | undefined {
    if (!row || !(row.work ? row.work.queue : this.holders.some((holds) => holds(row)))) return undefined;
    const holder = row.work?.queue === 'city' ? row.city : (row.owner ?? '');
    return queueKey(holder, queueNameOf(row.work?.target ?? row.kind));
  }

  isWaiting(row: Row): boolean {
    const key = this.keyOf(row);
    return key !== undefined && this.get(key)[0]?.id !== row.id;
  }

  /** The rank of an order that joins at the end. */
  nextOrder(key: QueueKey): number {
    return (this.get(key).at(-1)?.order ?? 0) + 1;
  }

  leave(key: QueueKey, id: number): void {
    const remaining = this.get(key).filter((order) => order.id !== id);
    this.set(key, remaining);
  }

  join(key: QueueKey, order: Order): void {
    const orders = [...this.get(key), order].sort((a, b) => a.order - b.order || a.id - b.id);
    this.set(key, orders);
  }

  private set(key: QueueKey, orders: readonly Order[]): void {
    const value = orders.length > 0 ? orders : undefined;
    if (typeof key === 'number') this.byId.set(key, value);
    else this.byName.set(key, value);
  }
}
