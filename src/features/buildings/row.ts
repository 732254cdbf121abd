import type { FrozenJson } from '../../content/json.js';
import type { Amounts } from '../../kernel/report.js';
import type { Point } from '../../space/cell.js';
import type { Grid } from '../../space/grid.js';
import { lessAmounts, NOTHING, sumAmounts } from '../economy/amounts.js';
import type { Kind, Kinds, Lineage } from './kinds.js';

/** Where a building stands and which way it faces. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  /** Its lowest storey, or `STOCKED`. */
  readonly z: number;
  readonly rotation: number;
  readonly mirrored: boolean;
}

/** The `z` of a building in stock, which has no cells. No command can name this storey. */
export const STOCKED = -(2 ** 30);

/** The normal speed of work. Effort is ticks times speed, so it is always whole. */
export const FULL_SPEED = 100;

/** The ways to pay for work after it is ordered. */
export type Payment = 'gradual' | 'delivered';

/** Work that is under way. Progress is not written as time passes, but follows from `since`. */
export interface Work {
  /** The kind that it will become, or `null` for a site or a `task`. */
  readonly target: Kind | null;
  /** The effort that it takes in all. */
  readonly effort: number;
  /** The effort spent up to the tick `since`. */
  readonly done: number;
  readonly since: number;
  /** The effort spent on each tick from then on. */
  readonly speed: number;
  readonly paused: boolean;
  readonly workers: number;
  /** What has been paid for it so far. Unless it is a repair, this joins the building's own `paid` at the end. */
  readonly paid: Amounts;
  readonly queue: 'player' | 'city' | null;
  /** Its rank in the queue: lower goes first. */
  readonly order: number;
  /** Set for work on a finished building that is no upgrade. */
  readonly task?: 'demolish' | 'repair';
  /** Set for a site that walkers still cross. */
  readonly open?: boolean;
  /** Set while a unit keeps an `open` site from turning solid. */
  readonly blocked?: boolean;
  /** For a repair: the damage that it mends in all. The row's `damage` is lowered only when it ends. */
  readonly mends?: number;
  /** These two are set for work that was not paid for when it was ordered. */
  readonly payment?: Payment;
  readonly price?: Amounts;
  /** Set from when an instalment could not be paid, until one is paid with the next in hand. */
  readonly stalled?: boolean;
}

/**
 * All that is saved of a building. Rows are replaced, never altered, and every index follows from them, so
 * undo and loading only have to write rows.
 */
export interface Row extends Pose {
  readonly id: number;
  readonly kind: Kind;
  readonly owner: string | null;
  readonly lineage: Lineage;
  readonly level: number;
  readonly damage: number;
  readonly paid: Amounts;
  readonly work: Work | null;
  /** The id of the city that it belongs to, or 0. */
  readonly city: number;
  readonly data: FrozenJson | null;
}

export function newRow(kinds: Kinds, id: number, kind: Kind, owner: string | null, pose: Pose): Row {
  return {
    id,
    kind,
    owner,
    x: pose.x,
    y: pose.y,
    z: pose.z,
    rotation: pose.rotation,
    mirrored: pose.mirrored,
    lineage: kinds.firstLineage(kind),
    level: 0,
    damage: 0,
    paid: NOTHING,
    work: null,
    city: 0,
    data: kind.data,
  };
}

/** A changed copy. Naming each field keeps every row in one compact layout, which a spread does not. */
export function changed(row: Row, changes: Partial<Row>): Row {
  return {
    id: changes.id ?? row.id,
    kind: changes.kind ?? row.kind,
    owner: changes.owner === undefined ? row.owner : changes.owner,
    x: changes.x ?? row.x,
    y: changes.y ?? row.y,
    z: changes.z ?? row.z,
    rotation: changes.rotation ?? row.rotation,
    mirrored: changes.mirrored ?? row.mirrored,
    lineage: changes.lineage ?? row.lineage,
    level: changes.level ?? row.level,
    damage: changes.damage ?? row.damage,
    paid: changes.paid ?? row.paid,
    work: changes.work === undefined ? row.work : changes.work,
    city: changes.city ?? row.city,
    data: changes.data === undefined ? row.data : changes.data,
  };
}

/** As `changed`, for what every placement changes. It is spared looking for each field in many layouts of changes. */
export function withOtherWork(row: Row, work: Work | null, paid: Amounts = row.paid): Row {
  const { id, kind, owner, x, y, z, rotation, mirrored, lineage, level, damage, city, data } = row;
  return { id, kind, owner, x, y, z, rotation, mirrored, lineage, level, damage, paid, work, city, data };
}

export function withChangedWork(row: Row, changes: Partial<Work>): Row {
  return withOtherWork(row, { ...(row.work as Work), ...changes });
}

/** Whether its first construction is over. It may be in stock, or under an upgrade, repair or demolition. */
export function isBuilt({ work }: Row): boolean {
  return work === null || work.target !== null || work.task !== undefined;
}

/** Whether it counts for requirements, neighbours and networks, and can be active. */
export function countsAsFinished(row: Row): boolean {
  return isBuilt(row) && !isInStock(row);
}

export function holdsCells(row: Row): boolean {
  return row.kind.needsTile && !isInStock(row);
}

/** Whether its solid cells stop walkers now. */
export function blocksWalkers(row: Row): boolean {
  return !row.work?.open;
}

/** Whether it bridges. One that is coming down does not, so that the end of that work closes no way. */
export function carriesWalkers(row: Row): boolean {
  return isBuilt(row) && row.work?.task !== 'demolish';
}

export function isInStock(pose: Pose): boolean {
  return pose.z === STOCKED;
}

/** The `at` of a building, as users see it. */
export function atOf(pose: Pose): Point {
  const { x, y, z } = pose;
  return z === 0 || isInStock(pose) ? { x, y } : { x, y, z };
}

/** Whether a building itself is on a storey, and has not only reserved it for an upgrade. */
export function standsOnStorey(row: Row, z: number): boolean {
  return z >= row.z && z < row.z + row.kind.storeys;
}

/** Whether a building takes or has reserved room on any of `count` storeys from `z` up. */
export function reachesStorey(row: Row, z: number, count = 1): boolean {
  const height = Math.max(row.kind.storeys, row.work?.target?.storeys ?? 1);
  return row.z < z + count && z < row.z + height;
}

export function isOnGrid(grid: Grid, { x, y, rotation }: Pose): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && rotation % grid.turnStep === 0;
}

export function samePose(a: Pose, b: Pose): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z && a.rotation === b.rotation && a.mirrored === b.mirrored;
}

/** Whether two rows take the same room, counting what an upgrade has reserved. */
export function sameRoom(a: Row, b: Row): boolean {
  return a.kind === b.kind && samePose(a, b) && (a.work?.target ?? null) === (b.work?.target ?? null);
}

export function effortDone(work: Work, now: number): number {
  return Math.min(work.effort, work.done + (now - work.since) * work.speed);
}

/** What is still to be paid for some work. */
export function owedFor({ price, paid }: Work): Amounts {
  return price ? lessAmounts(price, paid) : NOTHING;
}

/** The damage that a repair under way has mended so far. */
export function mendedBy(work: Work | null, now: number): number {
  if (!work?.mends || work.effort === 0) return 0;
  return Number((BigInt(work.mends) * BigInt(effortDone(work, now))) / BigInt(work.effort));
}

export function damageOf(row: Row, now: number): number {
  return Math.max(0, row.damage - mendedBy(row.work, now));
}

/** The row once it has become `target`, a level higher. */
function upgraded(kinds: Kinds, row: Row, target: Kind, heals: boolean): Row {
  const lineage = kinds.lineageOf([...row.lineage.kinds, target]);
  return changed(row, {
    kind: target,
    lineage,
    level: row.level + 1,
    damage: heals ? 0 : row.damage,
    data: row.data ?? target.data,
  });
}

/** The row once its work is finished. */
export function finished(kinds: Kinds, row: Row, upgradeHeals = true): Row {
  const { work } = row;
  if (!work) return row;
  if (work.task) return changed(row, { work: null, damage: Math.max(0, row.damage - (work.mends ?? 0)) });
  const settled = withOtherWork(row, null, sumAmounts(row.paid, work.paid));
  return work.target ? upgraded(kinds, settled, work.target, upgradeHeals) : settled;
}

/** The first item about each building. Most commands touch so few that a set would cost more than it saves. */
export function firstForEachRow<Item extends { readonly row: Row }>(items: readonly Item[]): readonly Item[] {
  if (items.length < 2) return items;
  if (items.length <= 8)
    return items.filter((item) => items.find(({ row }) => row.id === item.row.id) === item);
  const seen = new Set<number>();
  return items.filter(({ row }) => !seen.has(row.id) && seen.add(row.id));
}
