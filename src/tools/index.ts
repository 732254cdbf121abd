export { createToolInput } from './input.js';
export type {
  Binding,
  Bindings,
  GamepadInput,
  InputAction,
  InputSource,
  KeyInput,
  PointerInput,
  StoreyAction,
  ToolInput,
  ToolInputOptions,
} from './input-types.js';
export { getJobStatus, getStatus } from './job-status.js';
export { getMenu, type MenuGroup, type MenuItem } from './menu.js';
export { getPanel, type Panel, type PanelAction, type PanelUpgrade } from './panel.js';
export type {
  Aim,
  CellVerdict,
  DragShape,
  Hit,
  ToolEvents,
  ToolMode,
  ToolOutcome,
  ToolState,
} from './state.js';
export { createBuildTool } from './tool.js';
export type { AimedCommand, BuildOptions, BuildTool, BuildToolOptions, DragOptions } from './types.js';
export { watchWorld } from './watch.js';
