import {
  type BuildOptions,
  type BuildTool,
  getKinds,
  getMenu,
  type MenuGroup,
  type MenuItem,
  watchWorld,
} from '../../index.js';
import { ToolElement } from './element.js';
import { focusedIn } from './focus.js';
import { glyph } from './glyphs.js';
import { ShelfSize } from './menu-shelf.js';
import { MenuStock } from './menu-stock.js';
import { MENU_STYLE } from './menu-style.js';
import { modifiersView, modifierTexts } from './modifiers.js';
import { type Child, h, type View } from './view.js';
import { formatNumber, reasonsView, type Wording } from './wording.js';

/** A button beside the kinds. */
export type MenuAction = 'move' | 'upgrade' | 'demolish' | 'copy' | 'paste' | 'undo' | 'redo';

/** With more kinds than this, categories become tabs. */
const MOST_IN_ONE_ROW = 8;

function actionsFor({ world }: BuildTool): MenuAction[] {
  const kinds = getKinds(world);
  const actions: MenuAction[] = [];
  if (kinds.some(({ movable }) => movable)) actions.push('move');
  if (kinds.some(({ upgrades }) => upgrades.length > 0)) actions.push('upgrade');
  if (kinds.some(({ demolishable }) => demolishable)) actions.push('demolish');
  return actions;
}

/** All that a command can change in a menu. */
function digestOf(groups: readonly MenuGroup[]): string {
  const quotes = groups.flatMap(({ items }) =>
    items.map(({ kind, cost, issues, inStock, speed, modifiers }) => [
      kind,
      cost,
      issues,
      inStock,
      speed,
      modifiers,
    ]),
  );
  return JSON.stringify(quotes);
}

/**
 * `<groundplan-menu>`: the kinds that can be built, with their prices, their stock and why any is locked. With more
 * than eight kinds, each category has a tab.
 *
 * CSS parts: `menu`, `tabs`, `tab`, `items`, `item` (`locked`, `unaffordable`, `ordered`, `stocked`), `stock`,
 * `progress`, `count`, `tools`, `tool` and `details`. The chosen tab, item or tool is also `active`.
 */
export class MenuElement extends ToolElement {
  /**
   * What `build` is given with each kind, or a function of the kind. It is read at each choice, so it suits what
   * depends on the moment, such as a `city` or a `pin`. If it is an object, its `city` also gives the menu that
   * city's prices and locks. How a kind is always dragged belongs in the tool's `buildOptions`, which the pipette
   * uses too.
   */
  declare buildOptions: BuildOptions | ((kind: string) => BuildOptions | undefined) | undefined;
  #filter: ((item: MenuItem) => boolean) | undefined;
  #actions: readonly MenuAction[] | undefined;
  #category: string | undefined;
  /** The digest of what is shown, since income stirs the world far more often than it changes the menu. */
  #shown = '';
  #stock: MenuStock | undefined;
  /** The kind whose details are shown, and how far from the menu's left edge. */
  #inspected: { kind: string; left: number } | undefined;
  /** The button that takes the focus back when the mode that it began ends. */
  #opener: HTMLElement | undefined;
  /** The items of every tab, for measuring. */
  #categories: View[][] = [];
  #shelfSize = new ShelfSize();

  constructor() {
    super(MENU_STYLE);
    for (const type of ['pointerover', 'focusin'])
      this.root.addEventListener(type, (event) => this.#inspect(event));
    this.root.addEventListener('focusout', () =>
      queueMicrotask(() => this.root.activeElement || this.#inspect()),
    );
    this.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.#inspect());
  }

  /** Chooses the kinds to list. The default is all that are placeable. */
  get filter(): ((item: MenuItem) => boolean) | undefined {
    return this.#filter;
  }

  set filter(filter: ((item: MenuItem) => boolean) | undefined) {
    this.#filter = filter;
    this.render();
  }

  /**
   * The buttons beside the kinds. The default is those of `move`, `upgrade` and `demolish` that the catalog allows.
   * In a narrow window, more than three get a row of their own.
   */
  get actions(): readonly MenuAction[] | undefined {
    return this.#actions;
  }

  set actions(actions: readonly MenuAction[] | undefined) {
    this.#actions = actions;
    this.render();
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    let { mode, kind, aiming } = tool.state;
    const onChange = (): void => {
      const { state } = tool;
      if (state.mode === mode && state.kind === kind && state.aiming === aiming) return;
      ({ mode, kind, aiming } = state);
      if (mode === 'build')
        this.#category = getKinds(tool.world).find((info) => info.kind === kind)?.category;
      this.#inspected = undefined;
      this.render();
      if (mode !== 'idle') return;
      if (document.activeElement === document.body) this.#opener?.focus();
      this.#opener = undefined;
    };
    const onPress = (event: Event): void => {
      if (!event.composedPath().includes(this)) this.#inspect();
    };
    // Progress emits no event.
    const hasNewOrders = (): boolean => new MenuStock(tool).digest !== this.#stock?.digest;
    const onResize = (): void => this.render();
    document.addEventListener('pointerdown', onPress);
    window.addEventListener('resize', onResize);
    return [
      watchWorld(
        tool.world,
        () => (hasNewOrders() || digestOf(this.#groups(tool)) !== this.#shown) && this.render(),
      ),
      tool.world.on('executed', () => this.#stock?.hasOrders && hasNewOrders() && this.render()),
      tool.on('changed', onChange),
      // However a mode is entered, the keys go to the map, so that the arrows move its cursor.
      tool.on('started', () => focusedIn(this)?.blur()),
      () => window.removeEventListener('resize', onResize),
      () => document.removeEventListener('pointerdown', onPress),
    ];
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const groups = this.#groups(tool);
    const stock = new MenuStock(tool);
    this.#shown = digestOf(groups);
    this.#stock = stock;
    const all = groups.flatMap(({ items }) => items);
    const isTabbed = groups.length > 1 && all.length > MOST_IN_ONE_ROW;
    const open = isTabbed
      ? (groups.find(({ category }) => category === this.#category) ?? groups[0])
      : undefined;
    const items = open?.items ?? all;
    const inspected = items.find(({ kind }) => kind === this.#inspected?.kind);
    const entry = inspected ?? items.find(({ kind }) => kind === tool.state.kind) ?? items[0];
    const itemsOf = (group: MenuGroup): View[] =>
      group.items.map((item) => this.#item(tool, words, item, false));
    this.#categories = open ? groups.map(itemsOf) : [];
    const actions = this.#actions ?? actionsFor(tool);
    const layout = `${open ? 'tabbed' : 'plain'}${actions.length > 3 ? ' many' : ''}`;
    return [
      h(
        'section',
        { part: 'menu box', class: layout, 'aria-label': words.text('menu') },
        open && this.#tabs(groups, open, words),
        h(
          'div',
          { class: 'shelf', id: 'shelf', role: open && 'tabpanel', 'aria-labelledby': open && 'open-tab' },
          h(
            'div',
            {
              part: 'items',
              class: 'scrolls-x',
              key: open?.category ?? '',
              role: 'toolbar',
              'aria-label': words.text('menu'),
            },
            items.map((item) => [this.#item(tool, words, item, item === entry), stock.count(item, words)]),
          ),
        ),
        actions.length > 0 &&
          h(
            'div',
            { part: 'tools', role: 'toolbar', 'aria-label': words.text('tools') },
            actions.map((action, index) => this.#action(tool, words, action, index === 0)),
          ),
      ),
      inspected && this.#details(inspected, words),
    ];
  }

  /** @internal */
  protected override render(): void {
    super.render();
    this.#shelfSize.fit(this.root.querySelector('.shelf'), this.#categories);
  }

  #groups({ world, player }: BuildTool): MenuGroup[] {
    const city = typeof this.buildOptions === 'object' ? this.buildOptions?.city : undefined;
    return getMenu(world, player, { city })
      .map(({ category, items }) => ({
        category,
        items: items.filter((item) => this.#filter?.(item) ?? true),
      }))
      .filter(({ items }) => items.length > 0);
  }

  #tabs(groups: readonly MenuGroup[], open: MenuGroup, words: Wording): View {
    const tabs = groups.map(({ category }) => {
      const isOpen = category === open.category;
      const press = (): void => {
        this.#category = category;
        this.render();
      };
      const state = {
        'aria-selected': isOpen,
        tabindex: isOpen ? 0 : -1,
        id: isOpen ? 'open-tab' : undefined,
      };
      return h(
        'button',
        {
          part: isOpen ? 'tab active' : 'tab',
          key: category,
          role: 'tab',
          'aria-controls': 'shelf',
          ...state,
          press,
        },
        h(
          'span',
          { part: 'name' },
          category ? words.name('category', category) : words.text('otherCategory'),
        ),
      );
    });
    return h(
      'div',
      { part: 'tabs', class: 'scrolls-x', role: 'tablist', 'aria-label': words.text('menu') },
      tabs,
    );
  }

  #item(tool: BuildTool, words: Wording, item: MenuItem, isEntry: boolean): View {
    const { kind, locked, affordable, cost, issues } = item;
    const isActive = tool.state.mode === 'build' && tool.state.kind === kind;
    const stage = this.#stock?.stateOf(item);
    // A limit that an order has just filled is no news.
    const isBarred = locked && stage !== 'ordered';
    const states = [
      isActive && 'active',
      isBarred && 'locked',
      !affordable && !stage && 'unaffordable',
      stage,
    ];
    const press = (event: MouseEvent): void => {
      if (locked && !isActive) this.#inspect(event);
      else if (!isActive && this.#stock?.needsOrder(item)) this.#order(tool, kind);
      else this.#toggle(tool, event, isActive, () => this.#choose(tool, item));
    };
    return h(
      'button',
      {
        part: ['item', ...states.filter(Boolean)].join(' '),
        key: kind,
        'data-kind': kind,
        tabindex: isEntry ? 0 : -1,
        'aria-pressed': isActive,
        'aria-disabled': locked || undefined,
        'aria-description': [
          item.description,
          ...modifierTexts(item.modifiers, item, words),
          ...issues.map(({ message }) => message),
        ]
          .filter(Boolean)
          .join('. '),
        press,
      },
      words.kindIcon(kind),
      h('span', { part: 'name' }, words.name('kind', kind)),
      this.#stock?.line(item, words) ??
        words.amounts(cost, issues) ??
        h('span', { part: 'note' }, words.text('free')),
      isBarred && glyph('lock'),
    );
  }

  #action(tool: BuildTool, words: Wording, action: MenuAction, isEntry: boolean): View {
    const isMode = action !== 'undo' && action !== 'redo';
    const isActive = tool.state.mode === action && !tool.state.aiming;
    const label = words.text(action);
    return h(
      'button',
      {
        part: isActive ? 'tool active' : 'tool',
        key: action,
        'data-action': action,
        tabindex: isEntry ? 0 : -1,
        'aria-label': label,
        title: label,
        'aria-pressed': isMode ? isActive : undefined,
        press: (event: MouseEvent) =>
          isMode ? this.#toggle(tool, event, isActive, tool[action]) : tool[action](),
      },
      glyph(action),
      h('span', { part: 'name' }, label),
    );
  }

  #details(item: MenuItem, words: Wording): View {
    const { kind, description, buildTime, speed = 100, payment, issues, definition } = item;
    const style = `--at: clamp(0px, ${this.#inspected?.left}px, 100% - 18em)`;
    return h(
      'div',
      { part: 'details box', style, 'aria-hidden': true },
      h('span', { part: 'title' }, words.name('kind', kind)),
      description && h('span', { part: 'note' }, description),
      buildTime > 0 &&
        speed > 0 &&
        h(
          'span',
          { part: 'note' },
          words.text('buildTime', { time: formatNumber((buildTime * 100) / speed) }),
        ),
      modifiersView(item.modifiers, item, words),
      definition.prebuilt && h('span', { part: 'note' }, words.text('buildFirst')),
      payment &&
        h('span', { part: 'note' }, words.text(payment === 'gradual' ? 'paidGradually' : 'paidByDelivery')),
      reasonsView(issues),
    );
  }

  #optionsFor(kind: string): BuildOptions {
    const { buildOptions } = this;
    return (typeof buildOptions === 'function' ? buildOptions(kind) : buildOptions) ?? {};
  }

  #order(tool: BuildTool, kind: string): void {
    const { city, queue, group, data } = this.#optionsFor(kind);
    tool.execute({ type: 'prebuild', kind, city, queue, group, data });
  }

  #choose(tool: BuildTool, { kind, needsTile }: MenuItem): void {
    tool.build(kind, this.#optionsFor(kind));
    const { command } = tool.state;
    if (needsTile || !command) return;
    // With the mode left first, a refusal is told as a notice, since no ghost is there to show it.
    tool.select();
    tool.execute(command);
  }

  #toggle(tool: BuildTool, event: MouseEvent, isActive: boolean, enter: () => void): void {
    // A double click chooses, and does not let go again at once.
    if (isActive && event.detail > 1) return;
    const button = event.currentTarget as HTMLElement;
    const hadFocus = this.root.activeElement === button;
    if (isActive) tool.select();
    else enter();
    if (!hadFocus) return;
    if (tool.state.mode === 'idle') button.focus();
    else this.#opener = button;
  }

  /** Shows the details of the kind that an event concerns, or of none. A finger asks only by tapping a locked one. */
  #inspect(event?: Event): void {
    if (event?.type === 'pointerover' && (event as PointerEvent).pointerType === 'touch') return;
    const button = (event?.target as Element | undefined)?.closest<HTMLElement>('[data-kind]');
    const kind = button?.dataset.kind;
    if (kind === this.#inspected?.kind) return;
    const left = (button?.getBoundingClientRect().left ?? 0) - this.getBoundingClientRect().left;
    this.#inspected = kind === undefined ? undefined : { kind, left };
    this.render();
  }
}
