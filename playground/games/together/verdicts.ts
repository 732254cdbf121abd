import { getKind, type Piece } from 'groundplan';
import type { Replica, Verdict } from 'groundplan/net';

/**
 * Gives the function that words a verdict which the player did not expect. An order that only repeats the player's
 * own, as a double click does, is no news: what was asked for is there, and was paid for once.
 */
export function createVerdictTeller(replica: Replica): (verdict: Verdict) => string | undefined {
  /** The player has seen no prediction of the orders that an earlier page left waiting. */
  const inherited = new Set(replica.pending().map(({ command }) => command));
  let lastAccepted: string | undefined;

  function isStanding({ kind, cells: [cell] }: Piece): boolean {
    const building = cell && replica.buildingAt(cell, getKind(replica, kind).layer);
    return building?.owner === replica.player && building.kind === kind;
  }

  return ({ ok, kept = [], issues, predicted, command }) => {
    const isRepeat = JSON.stringify(command) === lastAccepted;
    if (ok) lastAccepted = JSON.stringify(command);
    const isSurprise = predicted.ok || inherited.has(command);
    const hasLostSome = kept.some((isKept, at) => !isKept && predicted.kept?.[at]);
    if (!isSurprise || isRepeat || (ok && !hasLostSome)) return undefined;

    const wanted = predicted.pieces.filter(
      (piece) => piece.action === 'place' && (piece.ok || !predicted.ok),
    );
    const lost = wanted.filter((piece) => !isStanding(piece)).length;
    if (wanted.length > 0 && lost === 0) return undefined;
    if (ok && lost === 0) return 'Part of that order came too late.';
    if (ok) return `Too late for ${lost} of ${wanted.length} pieces. You paid only for the rest.`;
    const [issue] = issues;
    if (issue?.code === 'occupied')
      return 'Too late: that cell has just been taken, so that order cost nothing.';
    return `Refused: ${issue?.message}`;
  };
}
