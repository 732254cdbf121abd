import { getGrid, getMap, type Point } from '../world/index.js';
import { ACTIONS, ALL_ACTIONS, type AnyAction, STOREY_ACTIONS } from './actions.js';
import { PadPresses } from './gamepad.js';
import type { GamepadInput, KeyInput, ToolInput, ToolInputOptions } from './input-types.js';
import { type Spot, spotOf } from './intent.js';
import { Keymap } from './keymap.js';
import { isPageKey, listen } from './listen.js';
import { pointerHandlers } from './pointer.js';
import type { BuildTool } from './types.js';

/** Binds mouse, keyboard, touch and gamepad to a tool. Feed it events yourself, or call its `listen`. */
export function createToolInput(tool: BuildTool, options: ToolInputOptions = {}): ToolInput {
  const { grid: gridType, storeys = 1 } = getMap(tool.world);
  const keymap = new Keymap(options.bindings, storeys > 1);
  const grid = getGrid(gridType);
  const padPresses = new PadPresses();

  function perform(action: AnyAction): void {
    const [, , run] = ALL_ACTIONS[action];
    run(tool);
  }

  function repeats(action: AnyAction): boolean {
    const [, , , isRepeated = false] = ALL_ACTIONS[action];
    return isRepeated;
  }

  function locate(pointer: Point, groundOnly = false): Spot | undefined {
    const aim = options.pick ? options.pick(pointer, groundOnly) : tool.locate(pointer);
    return aim && spotOf(grid, aim, tool.state.storey);
  }

  function keyDown(key: KeyInput): boolean {
    const action = isPageKey(key) ? undefined : keymap.actionOfKey(key);
    const { mode, selection } = tool.state;
    if (!action || (action === 'cancel' && mode === 'idle' && !selection)) return false;
    if (!key.repeat || repeats(action)) perform(action);
    return true;
  }

  function pollGamepad(
    gamepad: GamepadInput | null | undefined,
    seconds: number,
    intercept?: (input: string) => boolean,
  ): void {
    for (const { input: name, isRepeat, isDirection, isRightStick } of padPresses.poll(gamepad, seconds)) {
      if (!isRightStick && (!isRepeat || isDirection) && intercept?.(name)) continue;
      const action = keymap.actionOf(name);
      if (action && (!isRepeat || repeats(action))) perform(action);
    }
  }

  const input: ToolInput = {
    ...pointerHandlers(tool, grid, keymap, locate, perform),
    keyDown,
    pollGamepad,
    perform,
    rebind: (bindings) => keymap.rebind(bindings),
    bindings: () => keymap.list(ACTIONS),
    storeyBindings: () => keymap.list(STOREY_ACTIONS),
    listen: (surface, keys) => listen(input, surface, keys),
  };
  return input;
}
