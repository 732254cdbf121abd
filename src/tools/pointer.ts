import { sameCell } from '../space/cell.js';
import type { Point } from '../world/index.js';
import type { InputAction, PointerInput, ToolInput } from './input-types.js';
import type { Spot } from './intent.js';
import type { Keymap } from './keymap.js';
import type { BuildTool } from './types.js';

const BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'];

/** The pixels that a pointer may slip during a click. */
const CLICK_SLOP = 6;

interface Press {
  readonly pointer: PointerInput;
  action: InputAction | undefined;
  readonly spot: Spot | undefined;
  /** Whether a drag was under way before it. */
  readonly resumes: boolean;
  readonly stops: (() => void)[];
  /** Whether a finger has left the cell that it came down on. */
  moved?: boolean;
}

type PointerHandlers = Pick<ToolInput, `pointer${'Down' | 'Move' | 'Up' | 'Leave' | 'Cancel'}`>;

/** Every button acts on release, so that a press may still turn into the game's own gesture. */
export function pointerHandlers(
  tool: BuildTool,
  keymap: Keymap,
  locate: (pointer: Point, groundOnly?: boolean) => Spot | undefined,
  perform: (action: InputAction) => void,
): PointerHandlers {
  let press: Press | undefined;
  const actionOf = ({ button = 0 }: PointerInput): InputAction | undefined =>
    keymap.actionOf(BUTTONS[button] ?? '');
  const isTouch = ({ pointerType }: PointerInput): boolean => pointerType === 'touch';
  const isOnAim = (spot: Spot | undefined, { cell } = tool.state): boolean =>
    !!spot && !!cell && sameCell(spot.cell, cell);

  function aimWith({ x, y }: Point, spot: Spot | undefined): void {
    tool.aim(spot, (offset) => locate({ x: x + offset.x, y: y + offset.y }, true));
  }

  /** A drag with any button but the primary is the game's pan, so its release does nothing. */
  function notePan({ x, y }: Point): void {
    if (!press || press.action === 'primary') return;
    const slip = Math.max(Math.abs(x - press.pointer.x), Math.abs(y - press.pointer.y));
    if (slip >= CLICK_SLOP) press.action = undefined;
  }

  function forget(): void {
    for (const stop of press?.stops ?? []) stop();
    press = undefined;
  }

  function pointerCancel(): void {
    const ownsDrag = press && !press.resumes && tool.state.dragging;
    forget();
    if (ownsDrag) tool.cancel();
  }

  /** A second button during a press, as when a right click drops a drag, acts at once. */
  function chord(pointer: PointerInput): boolean {
    const { button = 0 } = pointer;
    const action = press && button > 0 && button !== press.pointer.button ? actionOf(pointer) : undefined;
    if (action !== 'cancel') return false;
    forget();
    perform(action);
    return true;
  }

  function pointerDown(pointer: PointerInput): void {
    if (chord(pointer)) return;
    const isSecondFinger = press && isTouch(pointer) && pointer.pointerId !== press.pointer.pointerId;
    pointerCancel();
    if (isSecondFinger) return;
    const spot = locate(pointer);
    const action = isTouch(pointer) ? 'primary' : actionOf(pointer);
    // Cancelling or switching with the button down must leave nothing for its release to build.
    const stops = [tool.on('cancelled', forget), tool.on('started', forget)];
    const { x, y, button = 0, pointerId = 0 } = pointer;
    press = { pointer: { x, y, button, pointerId }, action, spot, resumes: tool.state.dragging, stops };
    if (isTouch(pointer)) return;
    aimWith(pointer, spot);
    if (action === 'primary') tool.startDrag();
  }

  function pointerMove(pointer: PointerInput): void {
    if (chord(pointer)) return;
    const spot = locate(pointer);
    if (isTouch(pointer)) {
      if (!press || !spot || (pointer.pointerId ?? 0) !== press.pointer.pointerId) return;
      if (!press.moved && press.spot && sameCell(spot.cell, press.spot.cell)) return;
      if (!press.moved && !press.resumes) {
        tool.aim(press.spot);
        tool.startDrag();
      }
      if (press) press.moved = true;
    }
    notePan(pointer);
    aimWith(pointer, spot);
  }

  /** A tap aims, and a tap on the aim confirms. Choosing a building needs no second look. */
  function tap(pointer: Point, spot: Spot | undefined): void {
    const { mode, moving } = tool.state;
    const chooses = mode === 'idle' || (mode === 'move' && !moving);
    const confirms = isOnAim(spot);
    if (!confirms || chooses) aimWith(pointer, spot);
    if (confirms || chooses) tool.confirm();
  }

  function pointerUp(pointer: PointerInput): void {
    if (!press || (pointer.pointerId ?? 0) !== press.pointer.pointerId) return;
    const { action, moved } = press;
    const spot = locate(pointer);
    forget();
    if (isTouch(pointer)) {
      if (!moved) tap(pointer, spot);
      return;
    }
    aimWith(pointer, spot);
    if (action && (action !== 'primary' || !tool.state.pinned || isOnAim(spot))) perform(action);
  }

  return { pointerDown, pointerMove, pointerUp, pointerCancel, pointerLeave: () => tool.aim() };
}
