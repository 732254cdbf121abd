import { getKind } from '../world/index.js';
import { takesSide } from './edges.js';
import { canFillEnclosure } from './enclosure-fill.js';
import type { InputAction, StoreyAction } from './input-types.js';
import type { DragShape } from './state.js';
import type { BuildTool } from './types.js';

export type Action = readonly [
  label: string,
  inputs: string,
  run: (tool: BuildTool) => void,
  repeats?: boolean,
];

const DRAGS: readonly DragShape[] = ['line', 'corner', 'outline', 'fill', 'freehand', 'routed', 'none'];

/** The other shapes would only repeat these. */
const EDGE_DRAGS: readonly DragShape[] = ['line', 'corner', 'outline', 'freehand', 'none'];

/** Filling an enclosure comes after `fill`, for a kind that can. */
export function nextDrag({ world, state, setDrag, setFillEnclosure }: BuildTool): void {
  if (state.mode !== 'build' || state.kind === undefined) return;
  const info = getKind(world, state.kind);
  const fills = state.drag === 'fill' && !state.fillEnclosure && canFillEnclosure(world, info);
  const shapes = takesSide(info) ? EDGE_DRAGS : DRAGS;
  setFillEnclosure(fills);
  if (!fills) setDrag(shapes[(shapes.indexOf(state.drag) + 1) % shapes.length] as DragShape);
}

/** Where there is nothing to drag, the same key simply confirms. */
function toggleDrag(tool: BuildTool): void {
  const { dragging } = tool.state;
  tool.startDrag();
  if (dragging || !tool.state.dragging) tool.confirm();
}

/** Every action, with its default inputs, in the order of a help overlay. */
export const ACTIONS: Readonly<Record<InputAction, Action>> = {
  primary: ['Place, select or drag', 'MouseLeft', (tool) => tool.confirm()],
  confirm: ['Confirm', 'Enter PadA', (tool) => tool.confirm()],
  cancel: ['Cancel', 'Escape MouseRight PadB', (tool) => tool.cancel()],
  rotate: ['Rotate', 'R PadRB', (tool) => tool.rotate(), true],
  'rotate-back': ['Rotate back', 'Shift+R PadLB', (tool) => tool.rotate(-1), true],
  mirror: ['Mirror', 'F PadY', (tool) => tool.mirror()],
  'start-drag': ['Start or end a drag', 'Space PadX', toggleDrag],
  'next-drag': ['Next drag shape', 'T PadRT', nextDrag],
  'flip-corner': ['Switch the corner', 'G PadRS', (tool) => tool.flipCorner()],
  pipette: ['Build the same', 'Q PadLS', (tool) => tool.pipette()],
  'next-variant': ['Next variant', 'E', (tool) => tool.cycleVariant()],
  demolish: ['Demolish', 'X PadLT', (tool) => tool.demolish()],
  move: ['Move', 'M', (tool) => tool.move()],
  upgrade: ['Upgrade', 'U', (tool) => tool.upgrade()],
  copy: ['Copy an area', 'C Ctrl+C', (tool) => tool.copy()],
  paste: ['Paste', 'V Ctrl+V', (tool) => tool.paste()],
  undo: ['Undo', 'Ctrl+Z PadBack', (tool) => tool.undo()],
  redo: ['Redo', 'Ctrl+Y Ctrl+Shift+Z', (tool) => tool.redo()],
  up: ['Cursor up', 'ArrowUp PadUp', (tool) => tool.nudge(0, -1), true],
  down: ['Cursor down', 'ArrowDown PadDown', (tool) => tool.nudge(0, 1), true],
  left: ['Cursor left', 'ArrowLeft PadLeft', (tool) => tool.nudge(-1, 0), true],
  right: ['Cursor right', 'ArrowRight PadRight', (tool) => tool.nudge(1, 0), true],
};

export const STOREY_ACTIONS: Readonly<Record<StoreyAction, Action>> = {
  'storey-up': ['Storey up', 'PageUp ] PadRSUp', (tool) => tool.setStorey(tool.state.storey + 1)],
  'storey-down': ['Storey down', 'PageDown [ PadRSDown', (tool) => tool.setStorey(tool.state.storey - 1)],
};

export type AnyAction = InputAction | StoreyAction;

export const ALL_ACTIONS: Readonly<Record<AnyAction, Action>> = { ...ACTIONS, ...STOREY_ACTIONS };
