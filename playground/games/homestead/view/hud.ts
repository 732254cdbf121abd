import { button, el, setText } from '../../../shell/dom.js';
import { speedButtons } from '../../../shell/speed-buttons.js';
import { STEPS } from '../goal.js';
import type { Homestead } from '../homestead.js';
import type { Board } from './board.js';
import type { Cutaway } from './cutaway.js';
import type { Shell } from './shell.js';

const AFTERWARDS = 'Try demolishing a wall under a balcony';
const STUCK = 'A plan is out of reach: add a door or stairs';

/** Shows the goal and the homestead's worth. Gives the function to call each frame. */
export function createHud(shell: Shell, board: Board, game: Homestead, cutaway: Cutaway): () => void {
  const [count, advice] = [el('b'), el('span', { role: 'status' })];
  const worth = el('span', { className: 'worth', title: 'What the rooms are worth' });
  const inside = Object.assign(
    button('Inside', () => cutaway.toggle()),
    { title: 'Look inside (I)' },
  );
  shell.onKey('i', () => cutaway.toggle(), board.playing);
  board.hud.append(
    el('div', { className: 'goal' }, count, advice),
    worth,
    inside,
    ...speedButtons(shell, board),
  );
  board.ui.menu.actions = ['move', 'demolish', 'undo', 'redo'];

  return () => {
    const { stepsDone, builders, rooms } = game;
    const step = STEPS[stepsDone];
    setText(count, builders.isStuck ? '!' : step ? `${stepsDone + 1}/${STEPS.length}` : '✓');
    setText(advice, builders.isStuck ? STUCK : (step?.text ?? AFTERWARDS));
    setText(worth, `★ ${rooms.reduce((sum, room) => sum + room.worth, 0)}`);
    if (inside.ariaPressed !== String(cutaway.isInside)) inside.ariaPressed = String(cutaway.isInside);
  };
}
