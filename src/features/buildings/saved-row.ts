import type { Path } from '../../content/faults.js';
import { type FrozenJson, freeze, type Json } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import type { Loader } from '../../kernel/feature.js';
import type { Amounts } from '../../kernel/report.js';
import type { Keys } from '../../kernel/state.js';
import { MOST_ID } from '../../kernel/tables.js';
import { isNothing, loadAmounts, savedAmounts, savedTotals } from '../economy/amounts.js';
import type { Writable } from './building.js';
import type { Kind, Kinds } from './kinds.js';
import { isInStock, type Row, STOCKED, type Work } from './row.js';

interface SavedWork extends Omit<Work, 'target'> {
  readonly target: string | null;
}

/** A row as JSON. Fields at their default are left out. */
export interface SavedRow {
  readonly id: number;
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly z?: number;
  /** It is in its owner's stock, so `x` and `y` mean nothing. */
  readonly stocked?: boolean;
  readonly owner?: string;
  readonly rotation?: number;
  readonly mirrored?: boolean;
  /** The kinds that it was upgraded from. */
  readonly was?: readonly string[];
  readonly level?: number;
  readonly damage?: number;
  readonly paid?: Amounts;
  readonly work?: SavedWork;
  readonly city?: number;
  /** Its kind needed no tile, so `x` and `y` mean nothing. */
  readonly tileless?: boolean;
  readonly data?: Json;
}

export const savedId: s.Schema<number> = s.whole(1, MOST_ID);

/** For state by building. */
export const BUILDING_KEYS: Keys<number> = {
  schema: () =>
    s.checked(s.text, (text) =>
      /^[1-9]\d*$/.test(text) && Number(text) <= MOST_ID ? undefined : 'is not an id',
    ),
  write: String,
  read: Number,
};

export const savedRowFields: s.Fields<SavedRow> = {
  id: savedId,
  kind: s.text,
  x: s.coordinate,
  y: s.coordinate,
  z: s.optional(s.whole(0, LIMITS.storeys)),
  stocked: s.optional(s.flag),
  owner: s.optional(s.text),
  rotation: s.optional(s.number(0, 360)),
  mirrored: s.optional(s.flag),
  was: s.optional(s.list(s.text)),
  level: s.optional(s.whole(0)),
  damage: s.optional(s.whole(0)),
  paid: s.optional(savedTotals),
  work: s.optional(
    s.object<SavedWork>({
      target: s.nullable(s.text),
      effort: s.whole(0),
      done: s.whole(0),
      since: s.whole(0),
      speed: s.whole(0),
      paused: s.flag,
      workers: s.whole(0),
      paid: savedAmounts,
      queue: s.nullable(s.oneOf(['player', 'city'])),
      order: s.id,
      task: s.optional(s.oneOf(['demolish', 'repair'])),
      open: s.optional(s.flag),
      blocked: s.optional(s.flag),
      mends: s.optional(s.whole(1)),
      payment: s.optional(s.oneOf(['gradual', 'delivered'])),
      price: s.optional(savedAmounts),
      stalled: s.optional(s.flag),
    }),
  ),
  city: s.optional(savedId),
  tileless: s.optional(s.flag),
  data: s.optional(s.savedJson),
};

function saveWork({ open, blocked, stalled, price, ...work }: Work): SavedWork {
  const saved: Writable<SavedWork> = { ...work, target: work.target?.id ?? null, paid: { ...work.paid } };
  if (open) saved.open = true;
  if (blocked) saved.blocked = true;
  if (stalled) saved.stalled = true;
  if (price) saved.price = { ...price };
  return saved;
}

/** All of a row but its data. */
export function saveBareRow(row: Row): Writable<SavedRow> {
  const saved: Writable<SavedRow> = { id: row.id, kind: row.kind.id, x: row.x, y: row.y };
  const { work, lineage } = row;
  if (isInStock(row)) saved.stocked = true;
  else if (row.z !== 0) saved.z = row.z;
  if (row.owner !== null) saved.owner = row.owner;
  if (!isNothing(row.paid)) saved.paid = { ...row.paid };
  if (row.rotation !== 0) saved.rotation = row.rotation;
  if (row.mirrored) saved.mirrored = true;
  if (lineage.kinds.length > 1) saved.was = lineage.kinds.slice(0, -1).map(({ id }) => id);
  if (row.level > 0) saved.level = row.level;
  if (row.damage > 0) saved.damage = row.damage;
  if (work) saved.work = saveWork(work);
  if (row.city !== 0) saved.city = row.city;
  if (!row.kind.needsTile) saved.tileless = true;
  return saved;
}

export function saveRow(row: Row): SavedRow {
  const saved = saveBareRow(row);
  if (row.data !== null) saved.data = row.data.value;
  return saved;
}

/** Hashes as `saveRow` would, without reading the data again. */
export function hashRow(row: Row): Omit<SavedRow, 'data'> & { data?: FrozenJson } {
  const saved: Omit<SavedRow, 'data'> = saveBareRow(row);
  return row.data === null ? saved : { ...saved, data: row.data };
}

/** Rows that paid the kind's present price share that one object, as they did before they were saved. */
function shared(paid: Amounts, { cost }: Kind): Amounts {
  for (const resource in paid) if (paid[resource] !== cost[resource]) return paid;
  for (const resource in cost) if (paid[resource] !== cost[resource]) return paid;
  return cost;
}

/** Gives `undefined` when its kind is lost. A lost earlier kind or upgrade is left out of the row. */
export function loadRow(
  saved: SavedRow,
  kinds: Kinds,
  loader: Pick<Loader, 'need'>,
  path: Path,
): Row | undefined {
  function need(name: string): Kind | undefined {
    const id = loader.need('kinds', name, path);
    return id === undefined ? undefined : kinds.require(id);
  }
  function loadWork(work: SavedWork): Work | null {
    const target = work.target === null ? null : need(work.target);
    if (target === undefined) return null;
    const loaded = { ...work, target, paid: loadAmounts(work.paid, loader, path) };
    return work.price ? { ...loaded, price: loadAmounts(work.price, loader, path) } : loaded;
  }
  const kind = need(saved.kind);
  if (!kind) return undefined;
  const earlier = saved.was?.flatMap((name) => need(name) ?? []);
  return {
    id: saved.id,
    kind,
    owner: saved.owner ?? null,
    x: saved.x,
    y: saved.y,
    z: saved.stocked ? STOCKED : (saved.z ?? 0),
    rotation: (saved.rotation ?? 0) % 360,
    mirrored: saved.mirrored ?? false,
    lineage: earlier ? kinds.lineageOf([...earlier, kind]) : kinds.firstLineage(kind),
    level: saved.level ?? 0,
    damage: saved.damage ?? 0,
    paid: shared(loadAmounts(saved.paid, loader, path), kind),
    work: saved.work ? loadWork(saved.work) : null,
    city: saved.city ?? 0,
    data: freeze(saved.data),
  };
}
