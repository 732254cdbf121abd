import type { Board } from './board.js';
import { openDialog } from './dialog.js';
import { button, el } from './dom.js';

/** What the player can do after the end. */
export interface Sequels {
  playAgain(): void;
  playOn?(): void;
}

/** Stops play, and tells how the game ended. Once the dialog is closed, the hud still offers another. */
export function showEnding(board: Board, title: string, story: string, { playAgain, playOn }: Sequels): void {
  function offers(): HTMLElement[] {
    const again = button('Play again', playAgain, 'primary');
    return playOn ? [button('Keep playing', playOn), again] : [again];
  }
  board.stop();
  board.hud.replaceChildren(el('b', {}, title), ...offers());
  const dialog = openDialog(title, el('p', {}, story), el('footer', {}, ...offers()));
  board.signal.addEventListener('abort', () => dialog.close());
}
