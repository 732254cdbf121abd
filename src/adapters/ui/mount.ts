import { type BuildTool, getMap } from '../../index.js';
import type { ControlsElement } from './controls.js';
import { defineElements } from './define.js';
import { handleGamepad } from './gamepad.js';
import { keepClear } from './keep-clear.js';
import type { IconSource, Labels } from './labels.js';
import { LAYOUT_STYLE } from './layout-style.js';
import type { MenuElement } from './menu.js';
import type { PanelElement } from './panel.js';
import type { ResourcesElement } from './resources.js';
import type { StoreysElement } from './storeys.js';
import { BAR_STYLE } from './theme.js';
import type { TooltipElement } from './tooltip.js';
import { h, patch, type View } from './view.js';

/** What every element of a mounted interface is given. */
export interface UiOptions {
  /** Supplies the pictures of kinds and resources. Without one, a kind shows its initial and a resource its name. */
  readonly icon?: IconSource;
  /** Replaces the elements' English. */
  readonly labels?: Labels;
}

/** The elements that `mountUi` made. Set their properties, or remove those that the game does not want. */
export interface MountedUi {
  readonly menu: MenuElement;
  readonly panel: PanelElement;
  readonly tooltip: TooltipElement;
  readonly resources: ResourcesElement;
  readonly controls: ControlsElement;
  /** It is in the page only if the map has storeys. */
  readonly storeys: StoreysElement;
  /** An empty box beside the resources, for the game's own readouts. The other elements keep below it. A button with no class gets their look. */
  readonly bar: HTMLElement;
  /**
   * Works the menu and panel by gamepad. Pass it to `pollGamepad` as its third argument. Start then enters the panel,
   * or else the menu. The pad or stick moves among the buttons, A presses one, and B leaves.
   */
  readonly handleGamepad: (input: string) => boolean;
  /** Removes them all. */
  dispose(): void;
}

function addShadow(host: HTMLElement, style: string, content: View): void {
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  root.adoptedStyleSheets = [sheet];
  patch(root, content);
}

/**
 * Lays the elements over a game. They fill `container` if it is positioned, as by `position: relative`, and otherwise
 * its nearest ancestor that is, or the window. Clicks between them reach the game.
 *
 * On a touch screen, the panel, the controls and the tooltip move off what is aimed at. They know of nothing else
 * that the game lays over its canvas, so put that in `bar`.
 */
export function mountUi(container: Element, tool: BuildTool, options: UiOptions = {}): MountedUi {
  defineElements();
  const elements = {
    resources: document.createElement('groundplan-resources'),
    menu: document.createElement('groundplan-menu'),
    controls: document.createElement('groundplan-controls'),
    panel: document.createElement('groundplan-panel'),
    storeys: document.createElement('groundplan-storeys'),
    tooltip: document.createElement('groundplan-tooltip'),
  };
  const overlay = document.createElement('div');
  addShadow(overlay, LAYOUT_STYLE, h('div', { class: 'grid' }, h('slot', { name: 'top' }), h('slot', {})));
  overlay.className = 'groundplan-ui';
  for (const element of Object.values(elements)) {
    overlay.append(Object.assign(element, { tool, icon: options.icon, labels: options.labels }));
  }
  const bar = Object.assign(document.createElement('div'), { className: 'groundplan-bar', slot: 'top' });
  addShadow(bar, BAR_STYLE, h('slot', {}));
  elements.resources.slot = 'top';
  elements.resources.after(bar);
  elements.storeys.slot = 'top';
  if ((getMap(tool.world).storeys ?? 1) > 1) bar.after(elements.storeys);
  else elements.storeys.remove();
  container.append(overlay);
  const stopArranging = keepClear(overlay, tool, elements);
  return {
    ...elements,
    bar,
    handleGamepad: (input) => handleGamepad(elements.menu, elements.panel, input),
    dispose(): void {
      stopArranging();
      overlay.remove();
    },
  };
}
