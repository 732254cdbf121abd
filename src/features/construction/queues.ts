import type { Journal } from '../../kernel/journal.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import type { Row } from '../buildings/row.js';

export interface Order {
  readonly id: number;
  readonly order: number;
}

/** A player's name, or a city's id. */
export type QueueKey = string | number;

const EMPTY: readonly Order[] = [];

export function queueOf(row: Row | undefined): QueueKey | undefined {
  if (!row?.work?.queue) return undefined;
  return row.work.queue === 'city' ? row.city : (row.owner ?? '');
}

/** The orders in each queue, first to last. It follows from the rows. */
export class Queues {
  private readonly ofPlayers: NameTable<readonly Order[]>;
  private readonly ofCities: IdTable<readonly Order[]>;

  constructor(journal: Journal) {
    this.ofPlayers = new NameTable(journal);
    this.ofCities = new IdTable(journal);
  }

  get(key: QueueKey): readonly Order[] {
    return (typeof key === 'number' ? this.ofCities.get(key) : this.ofPlayers.get(key)) ?? EMPTY;
  }

  isWaiting(row: Row): boolean {
    const key = queueOf(row);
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
    if (typeof key === 'number') this.ofCities.set(key, value);
    else this.ofPlayers.set(key, value);
  }
}
