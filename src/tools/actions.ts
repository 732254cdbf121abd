import type { InputAction } from './input-types.js';
import type { DragShape } from './state.js';
import type { BuildTool } from './types.js';

type Action = readonly [label: string, inputs: string, run: (tool: BuildTool) => void, repeats?: boolean];

const DRAGS: readonly DragShape[] = ['line', 'corner', 'outline', 'fill', 'freehand', 'routed', 'none'];

function nextDrag({ state, setDrag }: BuildTool): void {
  if (state.mode === 'build') setDrag(DRAGS[(DRAGS.indexOf(state.drag) + 1) % DRAGS.length] as DragShape);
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
