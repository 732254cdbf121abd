import { type BuildTool, watchWorld } from '../../index.js';
import { buttonBeside, type Direction, focusedIn } from './focus.js';
import type { IconSource, Labels } from './labels.js';
import { guardPresses } from './press-guard.js';
import { SCROLL_HINT_STYLE, ScrollHints } from './scroll-hints.js';
import { THEME } from './theme.js';
import { type Child, patch } from './view.js';
import { Wording } from './wording.js';

/** Lets the entry be imported where there is no DOM, as on a server that renders pages. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

const KEY_DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  Home: 'first',
  End: 'last',
};

/**
 * What the elements have in common. Each shows its `tool`, and listens to it only while it is in a document. A
 * catalog's text is only ever shown as text.
 *
 * These CSS variables may be set on any ancestor. Each name starts with `--groundplan-`.
 *
 * - `surface`, `text`, `muted`, `accent`, `good`, `bad` and `progress` are colours.
 * - `font` takes the `font` shorthand, and sizes follow it.
 * - `radius` rounds the corners, and `shadow` is the boxes' shadow.
 * - `icon-size` is the size of a kind's picture.
 * - `inset` is the margin that `mountUi` keeps.
 *
 * Any element may have these CSS parts, with the variants in brackets: `box`, `title`, `name`, `note`, `icon`,
 * `amounts`, `amount` (`short`), `reason` (`error`, `warning`, `breaks`, `stopped`) and `effect` (`gain`, `loss`,
 * `modifiers`, `aura`).
 *
 * Tab reaches each group of buttons, the arrows, Home and End move within it, and Esc leaves it. Those keys, Enter
 * and Space do not reach the tool while a button has the focus. Entering a mode hands the keys to the map, and
 * leaving a mode that was chosen in the menu brings the focus back. A mouse click never takes the focus.
 *
 * While an element is in the page, the second press of a double click or tap (within half a second) is dropped if it
 * would land on something other than the first did: a button that has appeared or slid there, or the map under a
 * button that has gone. That covers the game's own buttons, anywhere in the page. If one may be pressed quickly, keep
 * its node and, figures apart, its label. In a list, give each item a node of its own.
 */
export abstract class ToolElement extends Base {
  /** @internal */
  protected readonly root: ShadowRoot = this.attachShadow({ mode: 'open' });
  #tool: BuildTool | undefined;
  #icon: IconSource | undefined;
  #labels: Labels = {};
  #pictured = new Map<string, boolean>();
  #stops: (() => void)[] = [];
  #scrollHints = new ScrollHints(this.root);

  constructor(style: string) {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(THEME + SCROLL_HINT_STYLE + style);
    this.root.adoptedStyleSheets = [sheet];
    this.root.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent));
    // A click leaves the focus where it was, so that the keys go on driving the tool.
    this.root.addEventListener('mousedown', (event) => {
      if ((event.target as Element).closest('button')) event.preventDefault();
    });
  }

  /** The build tool that it shows and drives. Without one it is empty. */
  get tool(): BuildTool | undefined {
    return this.#tool;
  }

  set tool(tool: BuildTool | undefined) {
    if (tool === this.#tool) return;
    this.#tool = tool;
    this.#connect();
  }

  /** Supplies the pictures of kinds and resources. */
  get icon(): IconSource | undefined {
    return this.#icon;
  }

  set icon(icon: IconSource | undefined) {
    if (icon === this.#icon) return;
    this.#icon = icon;
    this.#pictured.clear();
    for (const node of this.root.querySelectorAll('[part~=icon]')) node.remove();
    this.render();
  }

  /** Replaces its English. */
  get labels(): Labels {
    return this.#labels;
  }

  set labels(labels: Labels | undefined) {
    this.#labels = labels ?? {};
    this.render();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    const own = this as unknown as Record<string, unknown>;
    for (const [name, value] of Object.entries(own)) {
      if (!(name in Object.getPrototypeOf(this))) continue;
      delete own[name];
      own[name] = value;
    }
    this.#connect();
  }

  disconnectedCallback(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** @internal */
  protected abstract view(tool: BuildTool, words: Wording): Child;

  /** Subscribes to whatever can change the view, and gives the functions that unsubscribe. @internal */
  protected follow(tool: BuildTool): (() => void)[] {
    return [watchWorld(tool.world, () => this.render())];
  }

  /** @internal */
  protected render(): void {
    if (!this.isConnected) return;
    const { root } = this;
    const tool = this.#tool;
    const focused = root.activeElement;
    patch(root, tool && this.view(tool, new Wording(tool.world, this.#labels, this.#icon, this.#pictured)));
    if (focused && !root.activeElement) root.querySelector('button')?.focus();
    this.#scrollHints.update();
  }

  #connect(): void {
    this.disconnectedCallback();
    if (this.isConnected && this.#tool) {
      this.#stops = [...this.follow(this.#tool), guardPresses(), this.#followSize()];
    }
    this.render();
  }

  #followSize(): () => void {
    const observer = new ResizeObserver(() => this.#scrollHints.update());
    for (const element of [this, ...this.children]) observer.observe(element);
    const observeNew = ({ target }: Event): void => {
      for (const child of (target as HTMLSlotElement).assignedElements()) observer.observe(child);
    };
    this.root.addEventListener('slotchange', observeNew);
    return () => {
      this.root.removeEventListener('slotchange', observeNew);
      observer.disconnect();
    };
  }

  /** The arrows move among the buttons of a group, and Esc leaves them. No key that works a button reaches the game. */
  #onKey(event: KeyboardEvent): void {
    const focused = focusedIn(this);
    if (!focused) return;
    if (event.key === 'Escape') focused.blur();
    const direction = KEY_DIRECTIONS[event.key];
    if (direction || event.key === 'Enter' || event.key === ' ') event.stopPropagation();
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    buttonBeside(this.root, focused, direction)?.focus();
  }
}
