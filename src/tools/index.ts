export type {
  Binding,
  Bindings,
  GamepadInput,
  InputAction,
  InputSource,
  KeyInput,
  PointerInput,
  ToolInput,
  ToolInputOptions,
} from './input-types.js';
export type { Aim, CellVerdict, DragShape, ToolEvents, ToolMode, ToolOutcome, ToolState } from './state.js';
export type { BuildOptions, BuildTool, BuildToolOptions, DragOptions } from './types.js';
