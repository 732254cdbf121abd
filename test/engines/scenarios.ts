import { catalogFor, worldFor } from '../laws/game.js';
import { moveFor } from '../laws/moves.js';

/** Plays a long game with every feature on, free-form angles included, and gives the hash after each 500 commands. */
function play(grid, settings) {
  const world = worldFor(grid, catalogFor(settings));
  const hashes = [];
  for (let turn = 1; turn <= 2000; turn++) {
    const { actor, command } = moveFor(world, Math.imul(turn, 0x9e3779b1) >>> 0);
    try {
      world.execute(actor, command);
    } catch (error) {
      if (error.message !== 'brittle') throw error;
    }
    if (turn % 500 === 0) hashes.push(world.hash());
  }
  return hashes;
}

export function playScenarios() {
  return {
    square: play('square', {}),
    squareUnderFog: play('square', { fog: true, undoWindow: 'unlimited' }),
    pointyHexes: play('hex-odd-r', {}),
    flatHexes: play('hex-even-q', { undoWindow: 0 }),
  };
}
