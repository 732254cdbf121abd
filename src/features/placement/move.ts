import * as s from '../../content/schema.js';
import { type CommandBase, forbidden } from '../../kernel/commands.js';
import { WORK } from '../../kernel/meter.js';
import { normaliseDegrees, type Point, storeyOf } from '../../space/cell.js';
import { changed, isOnGrid, type Row } from '../buildings/row.js';
import { usesRule } from '../rules/rule-type.js';
import { poseFields } from './place.js';
import type { Placement } from './placement.js';
import { carried, findRiders } from './riders.js';

/**
 * Moves, turns or mirrors a `movable` building, at once and for free. It keeps its id, health, work and data. Only
 * its rules about the place are judged, and it is never in its own way. What lies wholly on it by `on-building` goes
 * along, even if that is not `movable`. What lies on two buildings stays, and on a free-form building only free-form
 * ones go along.
 */
export interface MoveCommand extends CommandBase {
  readonly type: 'move';
  /** The building to move. */
  readonly id: number;
  /** As `at` in `place`. To turn it where it stands, give its own `at`. */
  readonly to: Point;
  /** The default is its present rotation. */
  readonly rotation?: number;
  /** The default is as it is now. */
  readonly mirrored?: boolean;
}

type RiderFinder = (carrier: Row) => readonly Row[];

function putDown(placement: Placement, row: Row, moved: Row): void {
  const { store } = placement.buildings;
  placement.addPiece('move', moved, store.plotOf(moved));
  placement.standAndJudge(row, moved, store.claimsOf(moved), 'moved');
}

/** The riders have been lifted. */
function move(placement: Placement, row: Row, command: MoveCommand, riders: readonly Row[]): void {
  const { core } = placement;
  const { to, rotation, mirrored } = command;
  if (!row.kind.needsTile) {
    core.tx.raise(forbidden('not-movable', `${row.kind.label} takes no tile`));
    return;
  }
  if (!placement.checkOnMap(row)) return;
  const pose = placement.poseOf(row.kind, 'to', to, rotation ?? row.rotation, mirrored ?? row.mirrored);
  if (!pose) return;
  placement.permit(row.kind, 'movable', 'moved');
  if (pose.rotation !== row.rotation || pose.mirrored !== row.mirrored) {
    placement.permit(row.kind, 'rotatable', 'turned');
  }
  putDown(placement, row, changed(row, pose));
  for (const rider of riders) putDown(placement, rider, carried(placement, rider, row, pose));
}

/** Whether the commands move different buildings, one of them onto a building that has yet to move. */
function areInOneAnothersWay({ buildings, core }: Placement, commands: readonly MoveCommand[]): boolean {
  const waiting = new Set(commands.map(({ id }) => id));
  if (waiting.size < commands.length) return false;
  return commands.some(({ id, to, rotation, mirrored }) => {
    waiting.delete(id);
    const row = buildings.lookUp(id);
    const moved =
      row &&
      changed(row, {
        ...to,
        z: storeyOf(to),
        rotation: normaliseDegrees(rotation ?? row.rotation),
        mirrored,
      });
    if (!moved || !(moved.kind.shape || isOnGrid(core.board.grid, moved))) return false;
    return buildings.store.claimsOf(moved).some((plot) => {
      core.meter.spend(WORK.visit + plot.cells.length * WORK.cell);
      return buildings.fit.clashes(id, plot).some((clash) => waiting.has(clash.row.id));
    });
  });
}

/** Lifts every building before any is put down, so that they can change places. */
function moveTogether(placement: Placement, commands: readonly MoveCommand[], ridersOf: RiderFinder): void {
  const { buildings, core } = placement;
  const rows = commands.map(({ id }) => buildings.findOwn(id)) as Row[];
  if (!core.tx.report.ok) return;
  const lifted = new Set(rows);
  const riders = rows.map((row) => ridersOf(row).filter((rider) => !lifted.has(rider) && lifted.add(rider)));
  for (const row of lifted) buildings.lift(row);
  commands.forEach((command, at) => {
    move(placement, rows[at] as Row, command, riders[at] ?? []);
  });
}

export function defineMove(placement: Placement): void {
  const hasRiders = usesRule(placement.core.catalog, 'on-building');
  const ridersOf: RiderFinder = (carrier) => (hasRiders ? findRiders(placement, carrier) : []);
  placement.core.commands.define<MoveCommand>({
    type: 'move',
    fields: { id: s.id, to: s.point, ...poseFields },
    handle(command) {
      const row = placement.buildings.findOwn(command.id);
      if (!row) return;
      const riders = ridersOf(row);
      for (const rider of riders) placement.buildings.lift(rider);
      move(placement, row, command, riders);
    },
    together: (commands) =>
      areInOneAnothersWay(placement, commands)
        ? () => moveTogether(placement, commands, ridersOf)
        : undefined,
  });
}
