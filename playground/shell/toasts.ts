import { closeButton, el } from './dom.js';

const MOST_TOASTS = 3;

function show(toast: HTMLElement): void {
  const list =
    document.querySelector('.toasts') ??
    document.body.appendChild(el('div', { className: 'toasts', ariaLive: 'polite' }));
  for (const old of [...list.children]) if (old.textContent === toast.textContent) old.remove();
  list.append(toast);
  if (list.children.length > MOST_TOASTS)
    (list.querySelector(':scope > :not(.error)') ?? list.children[0])?.remove();
}

/** Shows a line of text for a few seconds. */
export function showMessage(text: string): void {
  const toast = el('div', { className: 'toast message', role: 'status' }, text);
  show(toast);
  const remove = (): void => {
    toast.remove();
    window.removeEventListener('touchstart', remove);
  };
  toast.addEventListener('animationend', remove);
  // On a small screen it may hide what a touch brings up.
  window.addEventListener('touchstart', remove, { passive: true });
}

/** Takes away the messages that are showing, apart from errors. */
export function clearMessages(): void {
  for (const toast of document.querySelectorAll('.toast:not(.error)')) toast.remove();
}

/** Shows advice until the player first acts on the map, or `signal` aborts. */
export function showHint(text: string, signal: AbortSignal): void {
  const toast = el('div', { className: 'toast hint', role: 'status' }, text);
  show(toast);
  const remove = (): void => toast.remove();
  signal.addEventListener('abort', remove);
  const stage = document.querySelector('main');
  stage?.querySelector('canvas')?.addEventListener('pointerdown', remove, { signal });
  // On a small screen it may hide what a touch brings up.
  stage?.addEventListener('touchstart', remove, { signal, passive: true });
  window.addEventListener('keydown', ({ key }) => ['Enter', 'Escape'].includes(key) && remove(), { signal });
}

/** Shows what went wrong, with the message of its cause, until the player dismisses it. */
export function showError(text: string, cause?: unknown): void {
  const detail = cause instanceof Error ? cause.message || cause.name : String(cause ?? '');
  const dismiss = closeButton('Dismiss', () => toast.remove());
  const words = el('div', {}, el('strong', {}, text), detail !== '' && el('p', {}, detail));
  const toast: HTMLElement = el('div', { className: 'toast error', role: 'alert' }, words, dismiss);
  show(toast);
}
