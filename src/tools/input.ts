import { getGrid, getMap, type Point } from '../world/index.js';
import { ACTIONS } from './actions.js';
import { PadPresses } from './gamepad.js';
import type { GamepadInput, InputAction, KeyInput, ToolInput, ToolInputOptions } from './input-types.js';
import { type Spot, spotOf } from './intent.js';
import { Keymap } from './keymap.js';
import { isPageKey, listen } from './listen.js';
import { pointerHandlers } from './pointer.js';
import type { BuildTool } from './types.js';

/** Binds mouse, keyboard, touch and gamepad to a tool. Feed it events yourself, or call its `listen`. */
export function createToolInput(tool: BuildTool, options: ToolInputOptions = {}): ToolInput {
  const keymap = new Keymap(options.bindings);
  const grid = getGrid(getMap(tool.world).grid);
  const padPresses = new PadPresses();

  function perform(action: InputAction): void {
    const [, , run] = ACTIONS[action];
    run(tool);
  }

  function repeats(action: InputAction): boolean {
    const [, , , isRepeated = false] = ACTIONS[action];
    return isRepeated;
  }

  function locate(pointer: Point, groundOnly = false): Spot | undefined {
    const aim = options.pick ? options.pick(pointer, groundOnly) : tool.locate(pointer);
    return aim && spotOf(grid, aim);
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
    for (const { input: name, isRepeat, isDirection } of padPresses.poll(gamepad, seconds)) {
      if ((!isRepeat || isDirection) && intercept?.(name)) continue;
      const action = keymap.actionOf(name);
      if (action && (!isRepeat || repeats(action))) perform(action);
    }
  }

  const input: ToolInput = {
    ...pointerHandlers(tool, keymap, locate, perform),
    keyDown,
    pollGamepad,
    perform,
    rebind: (bindings) => keymap.rebind(bindings),
    bindings: () => keymap.list(),
    listen: (surface, keys) => listen(input, surface, keys),
  };
  return input;
}
