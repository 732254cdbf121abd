import { type BuildTool, getKind } from '../../index.js';
import { ToolElement } from './element.js';
import { type Glyph, glyph } from './glyphs.js';
import type { LabelKey } from './labels.js';
import { SHAPE_STYLE, shapeButton } from './shape-button.js';
import { type Child, h, type View } from './view.js';
import type { Wording } from './wording.js';

const STYLE = `
:host { width: fit-content; max-width: 100%; }
[part~=controls] { display: none; justify-content: center; gap: .3em; padding: .35em; }
[part~=controls].pinned, :host([always]) [part~=controls] { display: flex; }
@media (pointer: coarse) { [part~=controls] { display: flex; } }
button { display: grid; flex: 0 1 auto; justify-items: center; gap: .1em; width: 4.9em; min-width: min-content; min-height: 3.7em; padding: .45em .2em; font-size: .86em; }
@media (max-width: 360px) { [part~=controls] { gap: .15em; padding: .25em; } button { padding-inline: .1em; font-size: .78em; } }
.glyph { font-size: 1.25em; }
[part~=confirm]:not([aria-disabled]) { background: var(--good); color: #10240f; font-weight: 650; }
`;

/**
 * `<groundplan-controls>`: buttons that stand in for keys while a mode is on. For walls and floors, one of them steps
 * through the drag shapes. It shows on touch screens and while the tool is pinned, or everywhere with the attribute
 * `always`.
 *
 * CSS parts: `controls` and `control` (`confirm`, `cancel`, `rotate`, `mirror`, `shape`).
 */
export class ControlsElement extends ToolElement {
  constructor() {
    super(STYLE + SHAPE_STYLE);
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    return [tool.on('changed', () => this.render())];
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const { mode, kind, pinned, dragging, drag, report, occupant, area } = tool.state;
    if (mode === 'idle') return undefined;
    const info = kind === undefined ? undefined : getKind(tool.world, kind);
    // A button that a mode may come to need is there from its start, so that Confirm and Cancel stay where they are.
    const mayTurn =
      mode === 'build' ? info?.rotatable : mode === 'move' || mode === 'copy' || mode === 'paste';
    const turns = mode === 'paste' || info?.rotatable === true;
    const shape = mode === 'build' && info ? shapeButton(tool, info, words) : undefined;
    const hasCorner = mode === 'build' && (drag === 'corner' || shape !== undefined);
    const bends = dragging && drag === 'corner';
    const hasVariants = mode === 'build' && info?.definition.variantGroup !== undefined;
    const isReady = report ? report.ok : (mode === 'copy' || mode === 'move') && Boolean(area ?? occupant);
    function button(name: Glyph & LabelKey, act: () => unknown, isEnabled = true): View {
      // Confirm can always be pressed, since a refusal says why.
      const press = (): unknown => (isEnabled || name === 'confirm') && act();
      const state = { part: `control ${name}`, key: name, 'aria-disabled': !isEnabled || undefined };
      return h('button', { ...state, press }, glyph(name), words.text(name));
    }
    return h(
      'div',
      {
        part: 'controls box',
        class: pinned ? 'pinned' : undefined,
        role: 'toolbar',
        'aria-label': words.text('tools'),
      },
      button('cancel', tool.cancel),
      mayTurn && [button('rotate', tool.rotate, turns), button('mirror', tool.mirror, turns)],
      hasVariants && !bends
        ? button('nextVariant', tool.cycleVariant, !dragging)
        : hasCorner && button('flipCorner', tool.flipCorner, bends),
      shape,
      button('confirm', tool.confirm, isReady),
    );
  }
}
