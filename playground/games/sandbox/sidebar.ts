import { button, el } from '../../shell/index.js';

type Tab = 'Catalog' | 'Map';

/** The panel beside the map, with a tab for the catalog and one for the map. On a phone it lies below, and folds. */
export class Sidebar {
  readonly pages: Readonly<Record<Tab, HTMLElement>> = {
    Catalog: el('section', { className: 'catalog-page' }),
    Map: el('section', { className: 'map-page' }),
  };
  private readonly tabs = (['Catalog', 'Map'] as const).map((tab) => ({
    tab,
    element: button(tab, () => this.show(tab === this.shown ? undefined : tab)),
  }));
  private shown: Tab | undefined;

  constructor(picker: HTMLElement, ...actions: HTMLElement[]) {
    const bar = el('nav', {}, ...this.tabs.map(({ element }) => element), el('span'), ...actions);
    document.body.append(el('aside', { className: 'sidebar' }, bar, ...Object.values(this.pages)));
    this.pages.Catalog.append(picker);
    this.show(undefined);
  }

  get canFold(): boolean {
    return matchMedia('(width < 800px)').matches;
  }

  /** With no tab, it folds where it can. */
  show(tab: Tab | undefined): void {
    this.shown = tab ?? (this.canFold ? undefined : (this.shown ?? 'Catalog'));
    for (const each of this.tabs) {
      each.element.ariaPressed = String(each.tab === this.shown);
      this.pages[each.tab].hidden = each.tab !== this.shown;
    }
  }
}
