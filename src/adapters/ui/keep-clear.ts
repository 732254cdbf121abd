import type { BuildTool, Point } from '../../index.js';
import { aimBox, type Box, overlapArea } from './aim-box.js';
import { NARROW, SHORT } from './layout-style.js';
import { controlOf } from './press-guard.js';

/** The places of each element, best first. See the layout's style. */
const PANEL_ACROSS = ['bottom', 'top', 'bottom over-menu'];
const PANEL_AT_SIDE = ['right over-menu', 'left over-menu'];
const CONTROLS = ['bottom', 'bottom right', 'bottom left', 'top right', 'top left'];
const TOOLTIP = [
  'top left',
  'top right',
  'bottom left',
  'bottom right',
  'top left stacked',
  'bottom left stacked',
];

/** A game may add its own rows to the panel a moment after it opens. From then on, the panel stays put. */
const SETTLE_MILLISECONDS = 200;
/** Covering the aim is this much worse, for each pixel, than covering another box or having to scroll. */
const AIM_WEIGHT = 100;

interface Elements {
  readonly panel: HTMLElement;
  readonly controls: HTMLElement;
  readonly tooltip: HTMLElement;
}

function boxIn(element: HTMLElement): DOMRect | undefined {
  const box = element.shadowRoot?.querySelector('[part~=box]:not(.floating)')?.getBoundingClientRect();
  return box?.height ? box : undefined;
}

/** Tries places in turn, and leaves the element in the first that costs least. */
function takeBestPlace(places: readonly string[], tryPlace: (place: string) => number): void {
  let best = { place: places[0] as string, cost: Number.POSITIVE_INFINITY };
  for (const place of places) {
    const cost = tryPlace(place);
    if (cost === 0) return;
    if (cost < best.cost) best = { place, cost };
  }
  tryPlace(best.place);
}

function placeClearOf(
  element: HTMLElement,
  places: readonly string[],
  aim: Box | undefined,
  others: Box[],
): void {
  if (!boxIn(element)) return;
  takeBestPlace(places, (place) => {
    element.dataset.place = place;
    const box = boxIn(element) as Box;
    const covered = others.reduce((sum, other) => sum + overlapArea(box, other), 0);
    return covered + (aim ? overlapArea(box, aim) * AIM_WEIGHT : 0);
  });
}

/** A panel across the screen is cut short of the aim, and scrolls. Gives the height that is then out of view. */
function tryPanelAcross(panel: HTMLElement, place: string, aim: Box | undefined): number {
  panel.dataset.place = place;
  panel.style.removeProperty('--held-height');
  panel.style.removeProperty('--most-height');
  const { top, bottom, height } = boxIn(panel) as DOMRect;
  const isAtTop = place === 'top';
  const body = panel.shadowRoot?.querySelector('.body') as Element;
  const wanted = height + body.scrollHeight - body.clientHeight;
  const whole = panel.getBoundingClientRect().height;
  const room = Math.max(0, Math.min(whole, aim ? (isAtTop ? aim.top - top : bottom - aim.bottom) : whole));
  panel.style.setProperty('--most-height', `${room}px`);
  // One that stands on its foot would otherwise move all its buttons as it grew.
  if (!isAtTop) panel.style.setProperty('--held-height', `${Math.min(Math.ceil(wanted), room)}px`);
  return Math.max(0, Math.round(wanted - room));
}

/** Moves the panel, controls and docked tooltip off what the player aims at, and off one another. */
export function keepClear(overlay: HTMLElement, tool: BuildTool, elements: Elements): () => void {
  const { panel, controls, tooltip } = elements;
  /** The last press on the map. */
  let pointer: (Point & { readonly isTouch: boolean }) | undefined;
  let { mode, selection } = tool.state;
  let isPanelSettled = false;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let frame: number | undefined;

  function placePanel(aim: Box | undefined): void {
    const { width, height } = overlay.getBoundingClientRect();
    if (width <= NARROW && height > SHORT) {
      takeBestPlace(PANEL_ACROSS, (place) => tryPanelAcross(panel, place, aim));
      return;
    }
    panel.style.removeProperty('--held-height');
    panel.style.removeProperty('--most-height');
    const isSmall = height <= SHORT;
    const places = isSmall ? PANEL_AT_SIDE : ['right', 'left'];
    placeClearOf(panel, places, isSmall || pointer?.isTouch ? aim : undefined, []);
  }

  function arrange(): void {
    frame = undefined;
    const aim = pointer && aimBox(tool, pointer);
    if (!isPanelSettled && boxIn(panel)) placePanel(aim);
    placeClearOf(controls, [controls.dataset.place ?? 'bottom', ...CONTROLS], aim, []);
    overlay.style.setProperty('--controls-height', `${(boxIn(controls)?.height ?? 0) + 6}px`);
    const others = [boxIn(panel), boxIn(controls)].filter((box) => box !== undefined);
    placeClearOf(tooltip, TOOLTIP, aim, others);
  }

  function arrangeSoon(): void {
    // Most changes come from a mouse over the map, whose tooltip floats.
    if (pointer?.isTouch || !isPanelSettled || tool.state.pinned) frame ??= requestAnimationFrame(arrange);
  }

  function settlePanel(): void {
    clearTimeout(settling);
    isPanelSettled = true;
  }

  function placeAfresh(): void {
    clearTimeout(settling);
    isPanelSettled = false;
    arrangeSoon();
    settling = setTimeout(() => {
      arrange();
      settlePanel();
    }, SETTLE_MILLISECONDS);
  }

  function onChange(): void {
    const { state } = tool;
    if (state.mode === 'idle') controls.removeAttribute('data-place');
    if (state.mode !== mode || state.selection?.id !== selection?.id) placeAfresh();
    else arrangeSoon();
    ({ mode, selection } = state);
  }

  function onPointer(event: PointerEvent): void {
    const isTouch = event.pointerType === 'touch';
    if (event.type === 'pointermove' && !isTouch) return;
    const path = event.composedPath();
    if (path.includes(panel) && event.type === 'pointerdown') settlePanel();
    if (event.type === 'pointerdown' || path.includes(overlay) || controlOf(event)) return;
    pointer = { x: event.clientX, y: event.clientY, isTouch };
    arrangeSoon();
  }

  const listening = new AbortController();
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    window.addEventListener(type, onPointer, { capture: true, signal: listening.signal });
  }
  function forgetPointer(): void {
    pointer = undefined;
  }
  const resizes = new ResizeObserver(() => {
    forgetPointer();
    placeAfresh();
  });
  resizes.observe(overlay);
  const stops = [
    tool.on('changed', onChange),
    tool.on('refused', arrangeSoon),
    tool.on('nudged', forgetPointer),
  ];
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    resizes.disconnect();
    clearTimeout(settling);
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
