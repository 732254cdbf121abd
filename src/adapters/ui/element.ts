import { type BuildTool, watchWorld } from '../../index.js';
import type { IconSource, Labels } from './labels.js';
import { THEME } from './theme.js';
import { type Child, patch } from './view.js';
import { Wording } from './wording.js';

/** Lets the entry be imported where there is no DOM, as on a server that renders pages. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** How long after a finger lifts a browser may still send its click. */
const TAP_MILLISECONDS = 400;

const STEPS: Readonly<Record<string, (at: number, count: number) => number>> = {
  ArrowLeft: (at) => at - 1,
  ArrowUp: (at) => at - 1,
  ArrowRight: (at) => at + 1,
  ArrowDown: (at) => at + 1,
  Home: () => 0,
  End: (_at, count) => count - 1,
};

/** What the elements have in common. Each shows its `tool`, and listens to it only while it is in a document. */
export abstract class ToolElement extends Base {
  /** @internal */
  protected readonly root: ShadowRoot = this.attachShadow({ mode: 'open' });
  #tool: BuildTool | undefined;
  #icon: IconSource | undefined;
  #labels: Labels = {};
  #pictured = new Map<string, boolean>();
  #stops: (() => void)[] = [];

  constructor(style: string) {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(THEME + style);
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
  }

  #connect(): void {
    this.disconnectedCallback();
    if (this.isConnected && this.#tool) this.#stops = [...this.follow(this.#tool), this.#ignoreStrayTaps()];
    this.render();
  }

  /** A tap on the map may bring a button up under the finger, and the tap's own click must not press it. */
  #ignoreStrayTaps(): () => void {
    let strayUntil = 0;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const noteLift = (event: PointerEvent): void => {
      const isStray = event.pointerType === 'touch' && !event.composedPath().includes(this);
      strayUntil = isStray ? event.timeStamp + TAP_MILLISECONDS : 0;
    };
    document.addEventListener('pointerup', noteLift, options);
    this.addEventListener(
      'click',
      (event) => event.timeStamp < strayUntil && event.stopPropagation(),
      options,
    );
    return () => listening.abort();
  }

  /** The arrow keys move among the buttons of a group. No key that works a button reaches the game. */
  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step || event.key === 'Enter' || event.key === ' ') event.stopPropagation();
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = event.target as HTMLButtonElement;
    const buttons = [
      ...(target.closest('[role=toolbar],[role=tablist]') ?? this.root).querySelectorAll('button'),
    ];
    event.preventDefault();
    buttons.at(step(buttons.indexOf(target), buttons.length) % buttons.length)?.focus();
  }
}
