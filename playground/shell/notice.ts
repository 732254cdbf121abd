import type { BaseStage } from './base-stage.js';
import { el } from './dom.js';

/** Puts a card in the middle of the stage. Unlike a dialog, it leaves the top bar within reach. */
export function showNotice(
  stage: BaseStage,
  title: string,
  text: string,
  ...actions: HTMLElement[]
): HTMLElement {
  const words = [el('h2', {}, title), el('p', {}, text)];
  return stage.element.appendChild(el('div', { className: 'notice', role: 'status' }, ...words, ...actions));
}
