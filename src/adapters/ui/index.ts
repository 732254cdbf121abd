export { ControlsElement } from './controls.js';
export { defineElements } from './define.js';
export { ToolElement } from './element.js';
export type { IconSource, LabelKey, Labels, Subject } from './labels.js';
export { type MenuAction, MenuElement } from './menu.js';
export { type MountedUi, mountUi, type UiOptions } from './mount.js';
export { PanelElement } from './panel.js';
export { ResourcesElement } from './resources.js';
export { TooltipElement } from './tooltip.js';
