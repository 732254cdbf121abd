import { closeButton, el } from './dom.js';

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

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
