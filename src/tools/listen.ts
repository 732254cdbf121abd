import type { InputSource, KeyInput, PointerInput, ToolInput } from './input-types.js';

/** As much of a browser's elements and events as is read here. */
interface Target {
  closest?(selector: string): unknown;
  getBoundingClientRect(): { left: number; top: number };
  setPointerCapture?(pointerId: number): void;
}

interface PageEvent extends KeyInput, Required<PointerInput> {
  readonly clientX: number;
  readonly clientY: number;
  readonly isTrusted: boolean;
  readonly defaultPrevented: boolean;
  composedPath(): Target[];
  preventDefault(): void;
}

const FIELDS = 'input,textarea,select,dialog,[contenteditable]:not([contenteditable=false])';
const CONTROLS = `${FIELDS},button,summary,a[href],[role=button]`;

/** Whether a key press belongs to the page: it is handled, or it types, or it presses the focused control. */
export function isPageKey(key: KeyInput): boolean {
  const event = key as Partial<PageEvent>;
  const selector = key.key === 'Enter' || key.key === ' ' ? CONTROLS : FIELDS;
  return Boolean(event.defaultPrevented || event.composedPath?.()[0]?.closest?.(selector));
}

export function listen(input: ToolInput, surface: InputSource | undefined, keys?: InputSource): () => void {
  const element = surface as unknown as Target;
  const stops: (() => void)[] = [];
  function add(source: InputSource | undefined, type: string, handle: (event: PageEvent) => void): void {
    const listener = handle as (event: unknown) => void;
    source?.addEventListener(type, listener);
    stops.push(() => source?.removeEventListener(type, listener));
  }
  function pointerOf({ clientX, clientY, button, pointerType, pointerId }: PageEvent): PointerInput {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, button, pointerType, pointerId };
  }
  add(surface, 'pointerdown', (event) => {
    if (event.isTrusted) element.setPointerCapture?.(event.pointerId);
    input.pointerDown(pointerOf(event));
  });
  add(surface, 'pointermove', (event) => input.pointerMove(pointerOf(event)));
  add(surface, 'pointerup', (event) => input.pointerUp(pointerOf(event)));
  add(surface, 'pointercancel', input.pointerCancel);
  add(surface, 'pointerleave', ({ pointerType }) => pointerType === 'touch' || input.pointerLeave());
  add(surface, 'contextmenu', (event) => event.preventDefault());
  add(keys, 'keydown', (event) => {
    // The page's own Ctrl+C still copies any text that is selected.
    if (input.keyDown(event) && event.key !== 'c') event.preventDefault();
  });
  return () => {
    for (const stop of stops) stop();
    input.pointerCancel();
  };
}
