import {
  type Bindings,
  type BuildTool,
  createToolInput,
  type Hit,
  type InputSource,
  type Point,
  type PointerInput,
  type Rect,
  type ToolInput,
} from '../../index.js';
import type { Engine } from './engine.js';
import { sameRect } from './watcher.js';

/** The CSS pixels that a pointer may slip during a click. */
const CLICK_SLOP = 6;

const BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight'];

interface Press extends PointerInput {
  readonly viewport: Rect | undefined;
}

interface PointerOptions {
  readonly bindings?: Bindings;
  readonly keys?: InputSource | false;
  readonly pointer?: boolean;
}

interface BoundPointer {
  readonly input: ToolInput;
  /** Call it each frame. It aims again if the camera or the storey has moved under a mouse that lies still. */
  follow(viewport: Rect): void;
  dispose(): void;
}

/** Feeds a tool from an engine's canvas, while the engine takes input, and shares drags with the game's camera. */
export function bindPointer<Kind extends string>(
  tool: BuildTool<Kind>,
  engine: Pick<Engine<unknown>, 'canvas' | 'takesInput' | 'holdCamera'>,
  pick: (pointer: Point, groundOnly?: boolean) => Hit | undefined,
  options: PointerOptions,
): BoundPointer {
  const { canvas } = engine;
  const page = canvas.ownerDocument;
  const { bindings, keys = page.defaultView, pointer = true } = options;
  const input = createToolInput(tool, { bindings, pick });
  const subscriptions = new AbortController();
  const { touchAction } = canvas.style;
  let listening: { pointer: boolean; keys: boolean; stop(): void } | undefined;
  let mouse: PointerInput | undefined;
  let press: Press | undefined;
  let seen: Rect | undefined;
  let { storey } = tool.state;
  let releaseCamera: (() => void) | undefined;

  /** Listens to what the engine takes just now. A press that is under way when that changes builds nothing. */
  function syncListening(): void {
    const takes = engine.takesInput?.() ?? { pointer: true, keys: true };
    if (takes.pointer === listening?.pointer && takes.keys === listening.keys) return;
    listening?.stop();
    if (pointer && listening?.pointer && !takes.pointer) input.pointerLeave();
    const surface = pointer && takes.pointer ? canvas : undefined;
    listening = { ...takes, stop: input.listen(surface, (takes.keys && keys) || undefined) };
    seen = undefined;
  }

  function positionOf({ clientX, clientY, pointerType, pointerId }: PointerEvent): PointerInput {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, pointerType, pointerId };
  }

  function isToolPress({ pointerType, isPrimary, button }: PointerEvent): boolean {
    if (tool.state.mode === 'idle' || !listening?.pointer) return false;
    if (pointerType === 'touch') return isPrimary;
    const primary = input.bindings().find(({ action }) => action === 'primary');
    return primary?.inputs.includes(BUTTONS[button] ?? '') ?? false;
  }

  function release(): void {
    releaseCamera?.();
    releaseCamera = undefined;
  }

  function pressed(event: PointerEvent): void {
    press = { ...positionOf(event), button: event.button, viewport: seen };
    if (isToolPress(event)) releaseCamera ??= engine.holdCamera?.();
  }

  /** A drag is the game's pan if it is made with another button, or moves the camera while the tool is idle. */
  function moved(event: PointerEvent): void {
    const position = positionOf(event);
    mouse = event.pointerType === 'touch' ? undefined : position;
    if (!press || event.buttons === 0 || press.pointerId !== event.pointerId) return;
    if (Math.hypot(position.x - press.x, position.y - press.y) < CLICK_SLOP) return;
    const isPan = press.button !== 0 || (tool.state.mode === 'idle' && seen !== press.viewport);
    if (!isPan) return;
    press = undefined;
    input.pointerCancel();
  }

  function left(): void {
    mouse = undefined;
  }

  const { signal } = subscriptions;
  // A camera that follows the keys' cursor must not hand the aim back to a mouse that lies still.
  signal.addEventListener('abort', tool.on('nudged', left));
  // These run before the canvas's own listeners, so that a camera hears the press of a second finger.
  const early = { signal, capture: true };
  for (const type of ['pointerdown', 'pointerup', 'keydown']) {
    page.defaultView?.addEventListener(type, syncListening, early);
  }
  syncListening();
  if (pointer) {
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
      page.addEventListener(type, release, early);
    canvas.addEventListener('pointerdown', pressed, { signal });
    canvas.addEventListener('pointermove', moved, { signal });
    canvas.addEventListener('pointerleave', left, { signal });
    // Otherwise the browser takes a finger's drag for scrolling.
    canvas.style.touchAction = 'none';
  }

  return {
    input,
    follow(viewport): void {
      syncListening();
      if (sameRect(seen, viewport) && storey === tool.state.storey) return;
      if (!sameRect(seen, viewport)) seen = viewport;
      storey = tool.state.storey;
      if (mouse && listening?.pointer) input.pointerMove(mouse);
    },
    dispose(): void {
      subscriptions.abort();
      listening?.stop();
      release();
      if (pointer) canvas.style.touchAction = touchAction;
    },
  };
}
