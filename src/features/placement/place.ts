import { freeze, type Json } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import { type AnyCommand, type CommandBase, forbidden, invalidCommand } from '../../kernel/commands.js';
import { MOST_ID } from '../../kernel/tables.js';
import type { Point } from '../../space/cell.js';
import type { Kind } from '../buildings/kinds.js';
import { changed, finished, newRow, type Row, type Work, withOtherWork } from '../buildings/row.js';
import { NOTHING } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import type { Placement } from './placement.js';
import type { Purchase, Terms } from './terms.js';

/** What `place` takes, apart from the fields that other features add. */
export interface PlaceFields<Kind extends string = string> extends CommandBase {
  readonly type: 'place';
  /** Its key in the catalog. */
  readonly kind: Kind;
  /**
   * On squares, the top-left cell of the turned footprint's bounding box, exits included. On hexes, its first taken
   * cell, about which it turns. For a free-form kind, its centre, in cells. Leave it out only for a kind that needs
   * no tile.
   */
  readonly at?: Point;
  /** Degrees clockwise: a multiple of 90 (hex: 60), unless the kind is free-form. */
  readonly rotation?: number;
  /** Mirrors it left to right before it is turned. */
  readonly mirrored?: boolean;
  /** Its first `data`: plain JSON. A player may give it only for a `configurable` kind. */
  readonly data?: unknown;
  /** `HOST` only: its owner. Without one it belongs to nobody. */
  readonly player?: string;
}

const FREE: Terms = { cost: NOTHING, effort: 0 };
const NOWHERE: Point = { x: 0, y: 0 };

/** Work on some terms, before it has a speed or a place in a queue. */
export function newWork(target: Kind | null, { cost, effort, payment }: Terms): Work {
  const work: Work = {
    target,
    effort,
    done: 0,
    since: 0,
    speed: 0,
    paused: false,
    workers: 0,
    paid: cost,
    queue: null,
    order: 0,
  };
  return payment ? { ...work, paid: NOTHING, payment, price: cost } : work;
}

/**
 * The row with work begun on it and amended by the features. Work that takes no time and waits for nothing is
 * finished at once, and so is the work of `HOST`, which is free and takes no time unless an amendment says so.
 */
export function withWork(
  placement: Placement,
  row: Row,
  target: Kind | null,
  terms: Terms,
  command: AnyCommand,
): Row {
  const { isHost } = placement.core.tx;
  const { kinds, upgradeHeals } = placement.buildings;
  let amended = withOtherWork(row, newWork(target, isHost ? FREE : terms));
  for (const amend of placement.amendments) amended = amend(amended, command);
  const { work } = amended;
  const isInstant = work?.effort === 0 && (isHost || (work.queue === null && !work.payment && !work.open));
  return isInstant ? finished(kinds, amended, upgradeHeals) : amended;
}

/** Gives `undefined`, with an issue, when the command names an owner that it may not. */
function ownerOf({ core }: Placement, player: string | undefined): string | null | undefined {
  const { tx } = core;
  if (tx.isHost) return player === undefined ? null : core.use(economyFeature).players.find(player)?.name;
  if (player === undefined) return tx.actor;
  tx.raise(forbidden('host-only', 'Only the game may place a building for a player'));
  return undefined;
}

/** The row that a command asks for, before its work is begun, or `undefined`, with an issue, when it makes no sense. */
export function plan(placement: Placement, command: PlaceFields, isBought = false): Row | undefined {
  const { buildings, core } = placement;
  const { at, rotation = 0, mirrored = false, data } = command;
  const kind = buildings.kinds.find(command.kind);
  const owner = ownerOf(placement, command.player);
  if (!kind || owner === undefined) return undefined;
  if (!at && kind.needsTile) {
    core.tx.raise(invalidCommand('at', 'is missing; say where to build'));
    return undefined;
  }
  const pose = placement.poseOf(kind, 'at', at ?? NOWHERE, rotation, mirrored);
  if (!pose) return undefined;

  if (isBought || !placement.stock?.next(kind)) placement.permit(kind, 'placeable', 'placed');
  if (pose.rotation !== 0 || mirrored) placement.permit(kind, 'rotatable', 'turned');
  if (data !== undefined) placement.permit(kind, 'configurable', 'configured');
  const row = newRow(buildings.kinds, buildings.nextId.get(), kind, owner, pose);
  return data === undefined ? row : changed(row, { data: freeze(data as Json) });
}

function checkWorldHasRoom({ buildings, core }: Placement, kind: Kind): void {
  if (buildings.store.rows.size < LIMITS.buildings && buildings.nextId.get() < MOST_ID) return;
  const message = `A world holds at most ${LIMITS.buildings} buildings`;
  core.tx.raise({ code: 'limit', message, params: { kind: kind.id, max: LIMITS.buildings } });
}

/** Writes a planned building and charges for it. Its rules are judged when the running command ends. */
export function buy(placement: Placement, planned: Row, command: AnyCommand, cause: string): void {
  const { buildings, core } = placement;
  const { tx } = core;
  const { city } = command as Pick<Purchase, 'city'>;
  const terms = placement.pricing.of({ action: 'place', kind: planned.kind, row: planned, city });
  const row = withWork(placement, planned, null, terms, command);
  for (const makeWay of placement.clearers) makeWay(row);
  checkWorldHasRoom(placement, row.kind);
  const plot = buildings.store.plotOf(row);
  placement.addPiece('place', row, plot);
  placement.standAndJudge(undefined, row, [plot], cause);
  buildings.nextId.set(row.id + 1);
  tx.report.placed.push(row.id);
  placement.charge(terms, cause);
}

/** Puts a building down: one from stock, or else a new one. */
export function place(placement: Placement, command: PlaceFields): void {
  const planned = plan(placement, command);
  if (planned && !placement.stock?.place(planned, command)) buy(placement, planned, command, 'placed');
}

export const poseFields = { rotation: s.optional(s.anyNumber), mirrored: s.optional(s.flag) };

export function definePlace(placement: Placement): void {
  placement.quoteChecks.push((kind) => checkWorldHasRoom(placement, kind));
  placement.core.commands.define<PlaceFields>({
    type: 'place',
    fields: {
      kind: s.text,
      at: s.optional(s.point),
      ...poseFields,
      data: s.optional(s.json),
      player: s.optional(s.text),
    },
    handle: (command) => place(placement, command),
  });
}
