import { h, type View } from './view.js';

/** Strokes on a square of 24 units. */
const GLYPHS = {
  confirm: 'M5 13l5 5 9-11',
  cancel: 'M6 6l12 12M18 6L6 18',
  rotate: 'M19 12a7 7 0 1 1-2.6-5.4L19 9M19 4v5h-5',
  mirror: 'M12 3v18M8.5 7v10H3zM15.5 7v10H21z',
  flipCorner: 'M5 5v14h14M10 5h2M17 5h2v2M19 12v2',
  nextVariant: 'M4 8h15l-3-3M20 16H5l3 3',
  demolish: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  upgrade: 'M6 12l6-6 6 6M6 18l6-6 6 6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M8 5H5v16h14V5h-3M8 3h8v4H8z',
  undo: 'M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5',
  redo: 'M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  storeyUp: 'M6 15l6-6 6 6',
  storeyDown: 'M6 9l6 6 6-6',
  dragNone: 'M9 9h6v6H9z',
  dragLine: 'M4 12h16M4 9v6M20 9v6',
  dragCorner: 'M5 5h14v14',
  dragOutline: 'M4 6h16v12H4z',
  dragFill: 'M4 6h16v12H4zM4 12h16M9.5 6v12M14.5 6v12',
  dragFreehand: 'M3 16c4-12 7-9 9-4s5 7 9-4',
  dragRouted: 'M3 17h5V7h8v10h5M12 13v4',
  fillEnclosure: 'M4 4h10v6h6v10H4zM4 12l8-8M4 20l10-10M12 20l8-8',
};

export type Glyph = keyof typeof GLYPHS;

export function glyph(name: Glyph): View {
  return h(
    'svg',
    { class: 'glyph', viewBox: '0 0 24 24', 'aria-hidden': true },
    h('path', { d: GLYPHS[name] }),
  );
}
