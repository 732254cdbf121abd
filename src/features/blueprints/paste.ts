import { type CommandBase, invalidCommand } from '../../kernel/commands.js';
import { absorb, absorbParts, type Issue, type Judged } from '../../kernel/report.js';
import { type Cell, normaliseDegrees, onStorey, storeyOf } from '../../space/cell.js';
import { getGrid } from '../../space/grids.js';
import { isOnGrid } from '../buildings/row.js';
import { type Transform, transformPose } from '../buildings/transform.js';
import { type PlaceFields, place } from '../placement/place.js';
import type { Placement } from '../placement/placement.js';
import { isLack, isLegal } from '../placement/survey.js';
import { type Blueprint, type BlueprintPiece, gridProblem } from './blueprint.js';
import { findUnsupported } from './support.js';

/**
 * Places a blueprint's buildings together, as one undo step. They may be listed in any order, but must be legal once
 * all stand, and in some order one by one.
 *
 * A player's paste carries `data` only for `configurable` kinds. A kind that is not `rotatable` keeps its facing.
 * Inside a batch, each piece counts towards `LIMITS.batch`.
 */
export interface PasteCommand extends CommandBase {
  readonly type: 'paste';
  readonly blueprint: Blueprint;
  /** Where the blueprint's cell 0,0 lands. For a copied area, that is the middle of its lowest storey. */
  readonly at: Cell;
  /** Degrees clockwise: a multiple of 90 (hex: 60). */
  readonly rotation?: number;
  readonly mirrored?: boolean;
  /** Keeps as many as fit, and reports the others as warnings. The default is all or nothing. */
  readonly partial?: boolean;
  /** `HOST` only: the owner of the buildings. */
  readonly player?: string;
}

/** After this many rounds of leaving out refused pieces, the rest are tried one by one. */
const MOST_ROUNDS = 8;

function placeCommand(
  placement: Placement,
  piece: BlueprintPiece,
  transform: Transform,
  player?: string,
): PlaceFields {
  const { at, rotation = 0, mirrored = false } = piece;
  const kind = placement.buildings.kinds.get(piece.kind);
  const command: PlaceFields = { ...piece, type: 'place', player };
  const pose = { x: at.x, y: at.y, z: storeyOf(at), rotation: normaliseDegrees(rotation), mirrored };
  // A piece that makes no sense is left as it is, for `place` to refuse.
  if (!kind?.needsTile || !(kind.shape || isOnGrid(transform.to, pose))) return command;
  const { rotatable, configurable } = placement.permissions(kind);
  const { x, y, z, ...facing } = transformPose(kind, pose, transform, rotatable);
  const data = configurable || placement.core.tx.isHost ? piece.data : undefined;
  return { ...command, ...facing, at: onStorey({ x, y }, z), data };
}

function placePiece(placement: Placement, command: PlaceFields): void {
  const kind = placement.buildings.kinds.get(command.kind);
  if (kind) placement.permit(kind, 'pasteable', 'pasted');
  place(placement, command);
}

/** Places them all, and gives the list that will hold each one's errors once the rules have been judged. */
function placeTogether(placement: Placement, commands: readonly PlaceFields[]): Issue[][] {
  const { tx } = placement.core;
  const { issues, pieces } = tx.report;
  const errorsFrom = (start: number): Issue[] =>
    issues.slice(start).filter(({ severity }) => severity === 'error');
  const unsupported = findUnsupported(placement, commands);
  const piecesOf: Judged[][] = [];
  tx.giveOwnVerdicts();
  const errorsOf = commands.map((command) => {
    const [firstIssue, firstPiece] = [issues.length, pieces.length];
    let firstJudged = 0;
    tx.judgeLater(() => {
      firstJudged = issues.length;
    });
    placePiece(placement, command);
    const errors = errorsFrom(firstIssue);
    piecesOf.push(pieces.slice(firstPiece));
    tx.judgeLater(() => errors.push(...errorsFrom(firstJudged)));
    return errors;
  });
  tx.judgeLater(() => {
    // While another piece is at fault, one that leans on it is not to blame.
    const blamed = isLegal(tx.report) ? unsupported : [];
    for (const [at, found] of blamed) {
      errorsOf[at]?.push(...found);
      issues.push(...found);
      tx.report.ok = false;
    }
    piecesOf.forEach((own, at) => {
      for (const piece of own) piece.ok = errorsOf[at]?.length === 0;
    });
  });
  return errorsOf;
}

/** Places the largest group that it finds to be legal together, and gives the commands that it left out. */
function placeMost(placement: Placement, commands: readonly PlaceFields[]): PlaceFields[] {
  const { tx } = placement.core;
  let hopeful = commands.filter((_command, at) => !tx.foresawPart(at));
  for (let round = 0; round < MOST_ROUNDS && hopeful.length > 0; round++) {
    let errors: Issue[][] = [];
    const outcome = tx.attempt(() => {
      tx.partGuard?.();
      errors = placeTogether(placement, hopeful);
    });
    if (outcome.ok) {
      const placed = new Set(hopeful);
      absorb(tx.report, outcome);
      return commands.filter((command) => !placed.has(command));
    }
    // Money goes last, since the pieces that fail for other reasons were spending it.
    const illegal = errors.map((own) => own.some(({ code }) => !isLack(code)));
    const refused = illegal.includes(true) ? illegal : errors.map((own) => own.length > 0);
    if (!refused.includes(true)) break;
    hopeful = hopeful.filter((_command, at) => !refused[at]);
  }
  return [...commands];
}

function placeWhatFits(placement: Placement, commands: readonly PlaceFields[]): void {
  const { tx } = placement.core;
  const leftOut = new Set(placeMost(placement, commands));
  function placeAlone(command: PlaceFields): void {
    tx.partGuard?.();
    placePiece(placement, command);
  }
  const outcomes = commands.flatMap((command, at) =>
    leftOut.has(command) ? [tx.attemptPart(at, () => placeAlone(command))] : [],
  );
  absorbParts(tx.report, outcomes, leftOut.size < commands.length || outcomes.some(({ ok }) => ok));
  tx.giveOwnVerdicts();
}

export function paste(placement: Placement, command: PasteCommand): void {
  const { tx, board } = placement.core;
  const { blueprint, at, rotation = 0, mirrored = false } = command;
  const to = board.grid;
  const misfit = gridProblem(blueprint, to);
  if (misfit) tx.raise(invalidCommand('blueprint', misfit));
  if (rotation % to.turnStep !== 0)
    tx.raise(invalidCommand('rotation', `must be a multiple of ${to.turnStep}`));
  if (!tx.report.ok) return;

  const from = getGrid(blueprint.grid);
  const transform = {
    from,
    pivot: { x: 0, y: 0 },
    to,
    target: at,
    rotation: normaliseDegrees(rotation),
    mirrored,
  };
  const commands = blueprint.pieces.map((piece) => placeCommand(placement, piece, transform, command.player));
  if (command.partial) placeWhatFits(placement, commands);
  else placeTogether(placement, commands);
}
