import type { BuildTool } from '../../index.js';
import type { ControlsElement } from './controls.js';
import { defineElements } from './define.js';
import type { IconSource, Labels } from './labels.js';
import type { MenuElement } from './menu.js';
import type { PanelElement } from './panel.js';
import type { ResourcesElement } from './resources.js';
import type { TooltipElement } from './tooltip.js';

/** What every element of a mounted interface is given. */
export interface UiOptions {
  readonly icon?: IconSource;
  readonly labels?: Labels;
}

/** The elements that `mountUi` made. Set their properties, or remove those that the game does not want. */
export interface MountedUi {
  readonly menu: MenuElement;
  readonly panel: PanelElement;
  readonly tooltip: TooltipElement;
  readonly resources: ResourcesElement;
  readonly controls: ControlsElement;
  /** Removes them all. */
  dispose(): void;
}

const LAYOUT = `
:host { position: absolute; inset: 0; container-type: size; pointer-events: none; }
div {
  --edge: var(--groundplan-inset, 10px);
  position: absolute;
  inset: max(var(--edge), env(safe-area-inset-top)) max(var(--edge), env(safe-area-inset-right))
    max(var(--edge), env(safe-area-inset-bottom)) max(var(--edge), env(safe-area-inset-left));
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 6px;
  justify-items: center;
}
::slotted(groundplan-resources) { grid-area: 1 / 1; justify-self: start; }
::slotted(groundplan-panel) { grid-area: 2 / 1; justify-self: end; display: flex; flex-direction: column; min-height: 0; }
::slotted(groundplan-tooltip) { grid-area: 2 / 1; align-self: start; justify-self: start; }
::slotted(groundplan-controls) { grid-area: 3 / 1; }
::slotted(groundplan-menu) { grid-area: 4 / 1; }
@container (max-width: 640px) {
  ::slotted(groundplan-panel) { justify-content: end; width: 100%; }
  ::slotted(groundplan-menu) { width: 100%; }
}
`;

/**
 * Lays all five elements over a game. They fill `container` if it is positioned, as by `position: relative`, and
 * otherwise its nearest ancestor that is, or the window. Clicks between them reach the game.
 */
export function mountUi(container: Element, tool: BuildTool, options: UiOptions = {}): MountedUi {
  defineElements();
  const elements = {
    resources: document.createElement('groundplan-resources'),
    menu: document.createElement('groundplan-menu'),
    controls: document.createElement('groundplan-controls'),
    panel: document.createElement('groundplan-panel'),
    tooltip: document.createElement('groundplan-tooltip'),
  };
  const overlay = document.createElement('div');
  const root = overlay.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(LAYOUT);
  root.adoptedStyleSheets = [sheet];
  root.appendChild(document.createElement('div')).append(document.createElement('slot'));
  overlay.className = 'groundplan-ui';
  for (const element of Object.values(elements)) {
    overlay.append(Object.assign(element, { tool, icon: options.icon, labels: options.labels }));
  }
  container.append(overlay);
  return { ...elements, dispose: () => overlay.remove() };
}
