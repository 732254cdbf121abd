import { type BuildTool, type DragShape, getKind } from 'groundplan';
import { el } from './dom.js';

const SHAPES: Readonly<Record<DragShape, string>> = {
  none: 'No drag',
  line: 'Drag a line',
  corner: 'Drag an L',
  outline: 'Drag a box',
  fill: 'Drag to fill',
  freehand: 'Drag freely',
  routed: 'Drag round',
};

/** A list of the shapes that a drag can build. It shows while the tool builds on the grid. */
export function createDragPicker(tool: BuildTool): HTMLElement {
  const options = Object.entries(SHAPES).map(([value, label]) => el('option', { value }, label));
  const picker = el('select', { ariaLabel: 'Drag shape', title: 'Drag shape (T)' }, ...options);
  picker.addEventListener('change', () => {
    tool.setDrag(picker.value as DragShape);
    // The keys go back to the tool.
    picker.blur();
  });
  tool.subscribe(({ mode, kind, drag }) => {
    picker.hidden = mode !== 'build' || kind === undefined || getKind(tool.world, kind).freeForm;
    picker.value = drag;
  });
  return picker;
}
