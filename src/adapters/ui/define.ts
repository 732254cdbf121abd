import { ControlsElement } from './controls.js';
import { MenuElement } from './menu.js';
import { PanelElement } from './panel.js';
import { ResourcesElement } from './resources.js';
import { StoreysElement } from './storeys.js';
import { TooltipElement } from './tooltip.js';

declare global {
  interface HTMLElementTagNameMap {
    'groundplan-menu': MenuElement;
    'groundplan-panel': PanelElement;
    'groundplan-tooltip': TooltipElement;
    'groundplan-resources': ResourcesElement;
    'groundplan-controls': ControlsElement;
    'groundplan-storeys': StoreysElement;
  }
}

/** Registers the `groundplan-` elements. It does nothing a second time, or where there is no DOM. */
export function defineElements(): void {
  const elements = {
    'groundplan-menu': MenuElement,
    'groundplan-panel': PanelElement,
    'groundplan-tooltip': TooltipElement,
    'groundplan-resources': ResourcesElement,
    'groundplan-controls': ControlsElement,
    'groundplan-storeys': StoreysElement,
  };
  const registry: CustomElementRegistry | undefined = globalThis.customElements;
  for (const [tag, element] of Object.entries(elements)) {
    if (!registry?.get(tag)) registry?.define(tag, element);
  }
}
