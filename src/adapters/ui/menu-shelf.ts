import type { MenuGroup } from '../../index.js';
import { patch, type View } from './view.js';

/** Holds the menu's shelf at the size of its largest category, so that opening a tab moves no tab. */
export class ShelfSize {
  private groups: readonly MenuGroup[] = [];
  private itemsOf: (group: MenuGroup) => View[] = () => [];
  /** What the size was last measured for. */
  private measured = '';

  want(groups: readonly MenuGroup[], itemsOf: (group: MenuGroup) => View[]): void {
    this.groups = groups;
    this.itemsOf = itemsOf;
  }

  apply(shelf: HTMLElement | null): void {
    if (!shelf) return;
    const content = this.groups.map(({ items }) => items.map(({ kind, cost }) => [kind, cost]));
    const wanted = JSON.stringify([content, shelf.parentElement?.className, innerWidth, innerHeight]);
    if (wanted === this.measured) return;
    const sizes = this.groups.map((group) => this.measure(shelf, group));
    for (const side of ['width', 'height'] as const) {
      const most = Math.ceil(Math.max(0, ...sizes.map((size) => size[side])));
      shelf.style.setProperty(`--shelf-${side}`, most > 0 ? `${most}px` : '');
    }
    // A menu that is hidden has no size yet.
    this.measured = sizes.every(({ width }) => width > 0) ? wanted : '';
  }

  private measure(shelf: HTMLElement, group: MenuGroup): DOMRect {
    const row = Object.assign(document.createElement('div'), { className: 'measuring' });
    row.setAttribute('part', 'items');
    patch(row, this.itemsOf(group));
    const size = shelf.appendChild(row).getBoundingClientRect();
    row.remove();
    return size;
  }
}
