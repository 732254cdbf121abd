import { patch, type View } from './view.js';

function textOf(view: View | string): string {
  return typeof view === 'string' ? view : view.children.map(textOf).join();
}

function measure(shelf: HTMLElement, items: readonly View[]): DOMRect {
  const row = Object.assign(document.createElement('div'), { className: 'measuring' });
  row.setAttribute('part', 'items');
  patch(row, items);
  const size = shelf.appendChild(row).getBoundingClientRect();
  row.remove();
  return size;
}

/** Holds the menu's shelf at the size of its largest category, so that opening a tab moves no tab. */
export class ShelfSize {
  /** What the size was last measured for. */
  private measured = '';

  /** `categories` holds the items of each tab. */
  fit(shelf: HTMLElement | null, categories: readonly (readonly View[])[]): void {
    if (!shelf) return;
    const texts = categories.map((items) => items.map(textOf));
    const wanted = JSON.stringify([texts, shelf.parentElement?.className, innerWidth, innerHeight]);
    if (wanted === this.measured) return;
    const sizes = categories.map((items) => measure(shelf, items));
    for (const side of ['width', 'height'] as const) {
      const most = Math.ceil(Math.max(0, ...sizes.map((size) => size[side])));
      shelf.style.setProperty(`--shelf-${side}`, most > 0 ? `${most}px` : '');
    }
    // A menu that is hidden has no size yet.
    this.measured = sizes.every(({ width }) => width > 0) ? wanted : '';
  }
}
