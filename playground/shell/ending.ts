import type { Board } from './board.js';
import { openDialog } from './dialog.js';
import { button, el } from './dom.js';

/** Tells how a game ended. Once the dialog is closed, the hud still offers another. */
export function showEnding({ tool, hud }: Board, title: string, story: string, playAgain: () => void): void {
  const offer = (): HTMLElement => button('Play again', playAgain, 'primary');
  tool.select();
  hud.replaceChildren(el('b', {}, title), offer());
  const again = offer();
  const dialog = openDialog(title, el('p', {}, story), el('footer', {}, again));
  again.addEventListener('click', () => dialog.close());
}
