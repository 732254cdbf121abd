import type { Point } from '../../index.js';

/** A press this soon after the last, and this near, is the rest of a double click or tap. */
const DOUBLE_MILLISECONDS = 500;
const MOUSE_SLOP = 12;
const TOUCH_SLOP = 24;

const CONTROLS = 'button,a[href],input,select,summary,textarea,[role=button],[role=tab],[role=menuitem]';
/** What a browser sends after a `pointerdown`, for the same press. */
const REST_OF_PRESS = ['touchstart', 'mousedown', 'pointerup', 'touchend', 'mouseup', 'click', 'dblclick'];

interface Press extends Point {
  readonly target: EventTarget | undefined;
  /** `undefined` for the map, and anything else that is no control. */
  readonly control: Element | undefined;
  readonly label: string | undefined;
}

/** The button, link or field that an event concerns, through shadow roots too. */
export function controlOf(event: Event): Element | undefined {
  return event
    .composedPath()
    .find((node): node is Element => node instanceof Element && node.matches(CONTROLS));
}

function pressOf(event: MouseEvent): Press {
  const control = controlOf(event);
  // A framework may reuse a node for another action. A figure that changes, such as a price, does not make it one.
  const label = (control?.getAttribute('aria-label') ?? control?.textContent)?.replace(/\d/g, '');
  return { x: event.clientX, y: event.clientY, target: event.composedPath()[0], control, label };
}

function listen(): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  /** The last press that was let through. */
  let last: Press | undefined;
  let liftedAt = Number.NEGATIVE_INFINITY;
  let isSwallowing = false;
  let awaitsTapClick = false;

  function swallow(event: Event): void {
    event.stopImmediatePropagation();
    if (!event.type.startsWith('touch')) event.preventDefault();
  }

  function isMisdirected(event: PointerEvent, press: Press): boolean {
    if (!last || event.timeStamp - liftedAt > DOUBLE_MILLISECONDS) return false;
    const slop = event.pointerType === 'mouse' ? MOUSE_SLOP : TOUCH_SLOP;
    if (Math.hypot(press.x - last.x, press.y - last.y) > slop) return false;
    return press.control !== last.control || press.label !== last.label;
  }

  function onPointerDown(event: PointerEvent): void {
    isSwallowing = false;
    if (!event.isTrusted || !event.isPrimary || event.button !== 0) return;
    const press = pressOf(event);
    isSwallowing = isMisdirected(event, press);
    awaitsTapClick = event.pointerType === 'touch';
    if (isSwallowing) swallow(event);
    else last = press;
  }

  /** A tap's click comes late, and goes to whatever the tap has brought up under the finger. */
  function isStrayTap(event: Event): boolean {
    if (event.type !== 'click' || !awaitsTapClick) return false;
    awaitsTapClick = false;
    const control = controlOf(event);
    const isOnWhatWasPressed =
      control === last?.control || event.composedPath().includes(last?.target ?? window);
    return control !== undefined && !isOnWhatWasPressed;
  }

  function onRestOfPress(event: Event): void {
    const isByKeyOrCode = !event.isTrusted || (event.type === 'click' && (event as MouseEvent).detail === 0);
    if (isByKeyOrCode) return;
    if (event.type === 'pointerup' && (event as PointerEvent).button === 0) liftedAt = event.timeStamp;
    // A screen reader's click comes with no press before it.
    if (event.type === 'click' && event.timeStamp - liftedAt > DOUBLE_MILLISECONDS) return;
    if (isSwallowing || isStrayTap(event)) swallow(event);
  }

  window.addEventListener('pointerdown', onPointerDown, options);
  for (const type of REST_OF_PRESS) {
    // A touch listener that may cancel would hold up the page's scrolling.
    window.addEventListener(type, onRestOfPress, { ...options, passive: type.startsWith('touch') });
  }
  return () => listening.abort();
}

let users = 0;
let stopListening: (() => void) | undefined;

/**
 * Drops the second press of a double click or tap if it would land on something other than the first did: a button
 * that has slid or appeared there, or the map under one that has gone. It covers the whole page, so a game's own
 * buttons too. Gives the function that stops.
 */
export function guardPresses(): () => void {
  users++;
  stopListening ??= listen();
  return () => {
    users--;
    // A game may swap its whole interface in answer to the first press.
    setTimeout(() => {
      if (users > 0) return;
      stopListening?.();
      stopListening = undefined;
    });
  };
}
