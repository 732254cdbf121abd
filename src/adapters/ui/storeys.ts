import { type BuildTool, getMap } from '../../index.js';
import { ToolElement } from './element.js';
import { glyph } from './glyphs.js';
import { type Child, h, type View } from './view.js';
import type { Wording } from './wording.js';

const STYLE = `
:host { width: fit-content; }
[part~=storeys] { display: flex; align-items: center; gap: .2em; padding: .2em; }
[part~=storey] { min-width: 4.9em; font-weight: 600; text-align: center; white-space: nowrap; }
button { display: grid; place-items: center; min-width: 2.3em; min-height: 2em; padding: 0; }
button[aria-disabled] .glyph { opacity: .4; }
@media (pointer: coarse) { button { min-width: 44px; min-height: 44px; } }
`;

/**
 * `<groundplan-storeys>`: the tool's storey, with buttons to go down and up. It is empty on a map of one storey.
 *
 * CSS parts: `storeys`, `storey` and `step` (`up`, `down`).
 */
export class StoreysElement extends ToolElement {
  constructor() {
    super(STYLE);
  }

  /** @internal */
  protected override follow(tool: BuildTool): (() => void)[] {
    let shown = tool.state.storey;
    const onChange = (): void => {
      if (tool.state.storey === shown) return;
      shown = tool.state.storey;
      this.render();
    };
    return [tool.on('changed', onChange)];
  }

  /** @internal */
  protected view(tool: BuildTool, words: Wording): Child {
    const { storeys = 1 } = getMap(tool.world);
    const { storey } = tool.state;
    if (storeys === 1) return undefined;
    function button(name: 'storeyDown' | 'storeyUp', to: number): View {
      const label = words.text(name);
      const state = {
        'aria-label': label,
        title: label,
        'aria-disabled': to < 0 || to >= storeys || undefined,
      };
      const part = to > storey ? 'step up' : 'step down';
      return h('button', { part, key: name, ...state, press: () => tool.setStorey(to) }, glyph(name));
    }
    return h(
      'div',
      { part: 'storeys box', role: 'toolbar', 'aria-label': words.text('storeys') },
      button('storeyDown', storey - 1),
      h(
        'span',
        { part: 'storey', role: 'status' },
        storey === 0 ? words.text('ground') : words.text('storey', { z: storey }),
      ),
      button('storeyUp', storey + 1),
    );
  }
}
