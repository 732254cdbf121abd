import type { BuildTool, DragShape, KindInfo } from '../../index.js';
import { nextDrag } from '../../tools/actions.js';
import { canFillEnclosure } from '../../tools/enclosure-fill.js';
import { type Glyph, glyph } from './glyphs.js';
import type { AnyLabelKey } from './labels.js';
import { h, type View } from './view.js';
import type { Wording } from './wording.js';

const NAMES: Readonly<Record<DragShape, Glyph & AnyLabelKey>> = {
  none: 'dragNone',
  line: 'dragLine',
  corner: 'dragCorner',
  outline: 'dragOutline',
  fill: 'dragFill',
  freehand: 'dragFreehand',
  routed: 'dragRouted',
};

/** The name comes from an attribute, so that the button's text stays the same and it can be tapped quickly. */
export const SHAPE_STYLE = '[part~=shape]::after { content: attr(data-name); white-space: nowrap; }';

/** For walls and floors, a button that shows the drag's shape and steps to the next. */
export function shapeButton(tool: BuildTool, info: KindInfo, words: Wording): View | undefined {
  const { takes, door, walkable } = info.definition;
  const { drag, fillEnclosure, pinned } = tool.state;
  const isDragged = takes === 'edge' ? !door : walkable && canFillEnclosure(tool.world, info);
  if (!isDragged || pinned) return undefined;
  const shape = fillEnclosure ? 'fillEnclosure' : NAMES[drag];
  const name = words.text(shape);
  const texts = { 'aria-label': words.text('shape'), 'aria-description': name, 'data-name': name };
  return h(
    'button',
    { part: 'control shape', key: 'shape', ...texts, press: () => nextDrag(tool) },
    glyph(shape),
  );
}
