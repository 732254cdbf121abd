import {
  type Aim,
  type Bindings,
  type BuildTool,
  createToolInput,
  type InputSource,
  type Point,
  type PointerInput,
  type Rect,
  type ToolInput,
} from '../../index.js';
import { sameRect } from './watcher.js';

/** The CSS pixels that a pointer may slip during a click. */
const CLICK_SLOP = 6;

interface Press extends PointerInput {
  readonly viewport: Rect | undefined;
}

interface BoundPointer {
  readonly input: ToolInput;
  /** Aims again if the camera has moved under a mouse that lies still. */
  follow(viewport: Rect): void;
  dispose(): void;
}

export function bindPointer<Kind extends string>(
  tool: BuildTool<Kind>,
  canvas: HTMLCanvasElement,
  pick: (pointer: Point) => Aim | undefined,
  options: { readonly bindings?: Bindings; readonly keys?: InputSource | false; readonly pointer?: boolean },
): BoundPointer {
  const { bindings, keys = canvas.ownerDocument.defaultView, pointer = true } = options;
  const input = createToolInput(tool, { bindings, pick });
  const stop = input.listen(pointer ? canvas : undefined, keys || undefined);
  const listening = new AbortController();
  const { touchAction } = canvas.style;
  let mouse: PointerInput | undefined;
  let press: Press | undefined;
  let seen: Rect | undefined;

  function positionOf({ clientX, clientY, pointerType, pointerId }: PointerEvent): PointerInput {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, pointerType, pointerId };
  }

  function pressed(event: PointerEvent): void {
    press = { ...positionOf(event), button: event.button, viewport: seen };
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

  if (pointer) {
    const { signal } = listening;
    canvas.addEventListener('pointerdown', pressed, { signal });
    canvas.addEventListener('pointermove', moved, { signal });
    canvas.addEventListener('pointerleave', left, { signal });
    // Otherwise the browser takes a finger's drag for scrolling.
    canvas.style.touchAction = 'none';
  }

  return {
    input,
    follow(viewport): void {
      if (sameRect(seen, viewport)) return;
      seen = viewport;
      if (mouse) input.pointerMove(mouse);
    },
    dispose(): void {
      listening.abort();
      stop();
      if (pointer) canvas.style.touchAction = touchAction;
    },
  };
}
