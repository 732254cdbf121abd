import { type BuildTool, getKind } from '../../index.js';
import { ToolElement } from './element.js';
import { type Glyph, glyph } from './glyphs.js';
import type { LabelKey } from './labels.js';
import { type Child, h, type View } from './view.js';
import type { Wording } from './wording.js';

const STYLE = `
:host { width: fit-content; max-width: 100%; }
[part~=controls] { display: none; flex-wrap: wrap; justify-content: center; gap: .3em; padding: .35em; }
[part~=controls].pinned, :host([always]) [part~=controls] { display: flex; }
@media (pointer: coarse) { [part~=controls] { display: flex; } }
button { display: grid; justify-items: center; gap: .1em; min-width: 4.6em; min-height: 3.7em; padding: .45em .3em; font-size: .86em; }
.glyph { font-size: 1.25em; }
[part~=confirm]:not([aria-disabled]) { background: var(--good); color: #10240f; font-weight: 650; }
`;

/**
 * `<groundplan-controls>`: buttons that stand in for keys while a mode is on. It shows on touch screens and while
 * the tool is pinned, or everywhere with the attribute `always`.
 */
export class ControlsElement extends ToolElement {
  constructor() {
    super(STYLE);
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    return [tool.on('changed', () => this.render())];
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const { mode, kind, pinned, dragging, drag, report, occupant, area } = tool.state;
    if (mode === 'idle') return undefined;
    const info = kind === undefined || mode === 'upgrade' ? undefined : getKind(tool.world, kind);
    const turns = mode === 'paste' || info?.rotatable;
    const isReady = report ? report.ok : (mode === 'copy' || mode === 'move') && Boolean(area ?? occupant);
    const button = (name: Glyph & LabelKey, act: () => unknown, isEnabled = true): View =>
      h(
        'button',
        { part: `control ${name}`, key: name, 'aria-disabled': !isEnabled || undefined, press: () => act() },
        glyph(name),
        words.text(name),
      );
    return h(
      'div',
      {
        part: 'controls box',
        class: pinned ? 'pinned' : undefined,
        role: 'toolbar',
        'aria-label': words.text('tools'),
      },
      button('cancel', tool.cancel),
      turns && [button('rotate', tool.rotate), button('mirror', tool.mirror)],
      mode === 'build' && dragging && drag === 'corner' && button('flipCorner', tool.flipCorner),
      mode === 'build' &&
        !dragging &&
        info?.definition.variantGroup &&
        button('nextVariant', tool.cycleVariant),
      button('confirm', tool.confirm, isReady),
    );
  }
}
