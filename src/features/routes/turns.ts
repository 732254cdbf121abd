import { START } from './frontier.js';

/** The corner between two sides of a square. Corner n, which is way 4 + n, lies between side n and the next. */
function cornerOf(side: number, other: number): number {
  return 4 + (((side + 1) & 3) === other ? side : other);
}

function opposite(side: number): number {
  return side ^ 2;
}

/** The ways on after a step: those that a path could not have taken as well by going diagonally sooner. */
function turnsAfter(way: number, exits: number, cutsCorners: boolean): number[] {
  const isOpen = (exit: number): boolean => ((exits >> exit) & 1) !== 0;
  if (way < 4) {
    const forcedSides = [(way + 1) & 3, (way + 3) & 3].filter((side) =>
      cutsCorners ? !isOpen(side) : !isOpen(cornerOf(side, opposite(way))),
    );
    return [way, ...forcedSides.flatMap((side) => [side, cornerOf(way, side)])];
  }
  const [one, other] = [way & 3, (way + 1) & 3];
  const turns = [way, one, other];
  if (cutsCorners && !isOpen(opposite(one))) turns.push(cornerOf(opposite(one), other));
  if (cutsCorners && !isOpen(opposite(other))) turns.push(cornerOf(opposite(other), one));
  return turns;
}

/** A bit for each way worth going on by, at 256 times the way of the last step plus the cell's exits. */
export function turnTable(cutsCorners: boolean): Uint8Array {
  return Uint8Array.from({ length: 256 * (START + 1) }, (_, at) => {
    const [way, exits] = [at >> 8, at & 255];
    if (way === START) return exits;
    return exits & turnsAfter(way, exits, cutsCorners).reduce((bits, turn) => bits | (1 << turn), 0);
  });
}
