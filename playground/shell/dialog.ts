import { button, closeButton, el } from './dom.js';

/** Shows a modal dialog, which leaves the page when it closes. Game time stands still meanwhile. */
export function openDialog(title: string, ...content: (Node | string)[]): HTMLDialogElement {
  const close = closeButton('Close', () => dialog.close());
  const dialog: HTMLDialogElement = el(
    'dialog',
    { ariaLabel: title, tabIndex: -1 },
    el('header', {}, el('h2', {}, title), close),
    el('div', { className: 'content' }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus();
  return dialog;
}

/** Asks before something is lost, and says whether the player agreed. */
export function askFirst(question: string, warning: string, verb: string): Promise<boolean> {
  const agree = button(verb, () => dialog.close('yes'), 'primary');
  const refuse = button('Cancel', () => dialog.close());
  const dialog = openDialog(question, el('p', {}, warning), el('footer', {}, refuse, agree));
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'));
  });
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
