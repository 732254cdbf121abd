import { sameCell } from '../space/cell.js';
import { edgeOf, nearestEdge } from '../space/edge-paths.js';
import { type Grid, getKind, type Point } from '../world/index.js';
import type { AnyAction } from './actions.js';
import { samePlace, takesSide } from './edges.js';
import type { PointerInput, ToolInput } from './input-types.js';
import type { Spot } from './intent.js';
import type { Keymap } from './keymap.js';
import { occupantAt } from './sight.js';
import type { BuildTool } from './types.js';

const BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'];

/** The pixels that a pointer may slip during a click. */
const CLICK_SLOP = 6;

interface Press {
  readonly pointer: PointerInput;
  action: AnyAction | undefined;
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
  grid: Grid,
  keymap: Keymap,
  locate: (pointer: Point, groundOnly?: boolean) => Spot | undefined,
  perform: (action: AnyAction) => void,
): PointerHandlers {
  let press: Press | undefined;
  const actionOf = ({ button = 0 }: PointerInput): AnyAction | undefined =>
    keymap.actionOf(BUTTONS[button] ?? '');
  const isTouch = ({ pointerType }: PointerInput): boolean => pointerType === 'touch';
  const isOnAim = (spot: Spot | undefined, { cell } = tool.state): boolean =>
    !!spot && !!cell && sameCell(spot.cell, cell);

  /** A cell has several sides, so a tap must be on the ghost's own, or on the building that is already marked. */
  function isSecondTap(spot: Spot | undefined): boolean {
    const { cell, kind, mode, rotation, mirrored, dragging, pinned, occupant } = tool.state;
    if (!spot || !cell || dragging || pinned) return isOnAim(spot);
    const info = kind === undefined || mode === 'upgrade' ? undefined : getKind(tool.world, kind);
    if (info && takesSide(info)) {
      const ghost = edgeOf(grid, { at: cell, rotation, mirrored });
      return samePlace(grid, info, ghost, nearestEdge(grid, spot.cell, spot.point));
    }
    if (info || mode === 'paste') return isOnAim(spot);
    const tapped = occupantAt({ world: tool.world, player: tool.player, grid }, spot);
    const isOnSide = [tapped, occupant].some((each) => each && takesSide(getKind(tool.world, each.kind)));
    return isOnSide ? tapped?.id === occupant?.id : isOnAim(spot);
  }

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
    const confirms = isSecondTap(spot);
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
