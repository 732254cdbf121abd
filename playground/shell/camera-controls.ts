import type { Point } from 'groundplan';
import { isDialogOpen } from './dialog.js';
import { distance } from './distance.js';
import type { Stage } from './stage.js';

const CLICK_SLOP = 6;
/** CSS pixels a second. */
const KEY_SPEED = 700;
const PAN_KEYS: Readonly<Record<string, Point>> = {
  KeyW: { x: 0, y: 1 },
  KeyA: { x: 1, y: 0 },
  KeyS: { x: 0, y: -1 },
  KeyD: { x: -1, y: 0 },
};
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };

/** How the camera shares the pointer with the build tool. */
export interface PointerSharing {
  /** Whether a drag with one finger or the left button belongs to the tool. */
  isBuilding(): boolean;
  /** Called when a press turns into a pan or pinch. */
  onPan(): void;
}

/** Whether a key is meant for the game, and not for a dialog, a form field or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  const isTyped = (event.composedPath()[0] as Partial<Element>).closest?.('input,textarea,select');
  return !(isTyped || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen());
}

function bindPointer({ app: { canvas }, camera }: Stage, sharing: PointerSharing): void {
  const pressed = new Map<number, Point>();
  let isPanning = false;
  let isLeftButton = true;

  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    isPanning = pressed.size > 1;
    isLeftButton = event.button === 0;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', ({ pointerId, offsetX, offsetY }) => {
    const from = pressed.get(pointerId);
    const to = { x: offsetX, y: offsetY };
    if (!from) return;
    if (!isPanning && (distance(from, to) < CLICK_SLOP || (isLeftButton && sharing.isBuilding()))) return;
    isPanning = true;
    sharing.onPan();
    pressed.set(pointerId, to);
    camera.panBy((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    const [, other] = [...pressed].find(([id]) => id !== pointerId) ?? [];
    if (!other) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    camera.zoomBy((distance(to, other) + 1) / (distance(from, other) + 1), middle);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => pressed.delete(pointerId));
  }
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as a wheel with Ctrl, in small steps.
    camera.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 120 : 600)), { x: event.offsetX, y: event.offsetY });
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}

function bindKeys(stage: Stage): void {
  const held = new Set<Point>();
  window.addEventListener('keydown', (event) => {
    if (!isGameKey(event)) return;
    const direction = PAN_KEYS[event.code];
    const factor = ZOOM_KEYS[event.key];
    if (direction) held.add(direction);
    if (factor) stage.camera.zoomBy(factor);
  });
  window.addEventListener('keyup', ({ code }) => held.delete(PAN_KEYS[code] as Point));
  window.addEventListener('blur', () => held.clear());
  stage.app.ticker.add(({ deltaMS }) => {
    const step = (KEY_SPEED * deltaMS) / 1000;
    for (const { x, y } of held) stage.camera.panBy(x * step, y * step);
    if (held.size > 0) stage.wake();
  });
}

/** Pans and zooms by mouse, keyboard and touch, with the gestures that the build tool leaves free. */
export function bindCamera(stage: Stage, sharing: PointerSharing): void {
  bindPointer(stage, sharing);
  bindKeys(stage);
}
