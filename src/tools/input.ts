import { getGrid, getMap, type Point } from '../world/index.js';
import { ACTIONS } from './actions.js';
import type { GamepadInput, InputAction, KeyInput, ToolInput, ToolInputOptions } from './input-types.js';
import { type Spot, spotOf } from './intent.js';
import { Keymap } from './keymap.js';
import { isPageKey, listen } from './listen.js';
import { pointerHandlers } from './pointer.js';
import type { BuildTool } from './types.js';

/** The buttons of the standard gamepad, in order. */
const PAD = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right';
const STICK_THRESHOLD = 0.5;
const REPEAT_DELAY = 0.35;
const REPEAT_INTERVAL = 0.1;

/** Binds mouse, keyboard, touch and gamepad to a tool. Feed it events yourself, or call its `listen`. */
export function createToolInput(tool: BuildTool, options: ToolInputOptions = {}): ToolInput {
  const keymap = new Keymap(options.bindings);
  const grid = getGrid(getMap(tool.world).grid);
  const padButtons = PAD.split(' ');
  /** For each gamepad button that is down, the seconds until it repeats. */
  const waits: (number | undefined)[] = [];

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

  function pollGamepad(gamepad: GamepadInput | null | undefined, seconds: number): void {
    const [x = 0, y = 0] = gamepad?.axes ?? [];
    const tilts: Record<string, number> = { Up: -y, Down: y, Left: -x, Right: x };
    padButtons.forEach((button, index) => {
      const isDown = gamepad?.buttons[index]?.pressed || (tilts[button] ?? 0) > STICK_THRESHOLD;
      const wait = waits[index];
      waits[index] = isDown ? (wait ?? 0) - seconds : undefined;
      const action = isDown && keymap.actionOf(`Pad${button}`);
      if (!action || (wait !== undefined && (wait > seconds || !repeats(action)))) return;
      waits[index] = wait === undefined ? REPEAT_DELAY : REPEAT_INTERVAL;
      perform(action);
    });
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
