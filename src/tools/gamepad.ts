import type { GamepadInput } from './input-types.js';

/** The buttons of the standard gamepad, in order. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');
const RIGHT_STICK = ['RSUp', 'RSDown'];
const STICK_THRESHOLD = 0.5;
const REPEAT_DELAY = 0.35;
const REPEAT_INTERVAL = 0.1;

interface PadPress {
  /** Its name in bindings, such as `PadA`. */
  readonly input: string;
  readonly isRepeat: boolean;
  readonly isDirection: boolean;
  /** A tilt of the right stick, which no menu is offered. */
  readonly isRightStick: boolean;
}

/** Turns a gamepad's state into presses, which repeat as keys do. The left stick counts as the directional pad. */
export class PadPresses {
  /** For each button that is down, the seconds until it repeats. */
  private readonly waits = new Map<string, number>();

  poll(gamepad: GamepadInput | null | undefined, seconds: number): PadPress[] {
    const [x = 0, y = 0, , rightY = 0] = gamepad?.axes ?? [];
    const tilts: Record<string, number> = { Up: -y, Down: y, Left: -x, Right: x };
    const rightTilts: Record<string, number> = { RSUp: -rightY, RSDown: rightY };
    return [...BUTTONS, ...RIGHT_STICK].flatMap((button, index) => {
      const isPressed = index < BUTTONS.length && gamepad?.buttons[index]?.pressed;
      const isDown = isPressed || (tilts[button] ?? rightTilts[button] ?? 0) > STICK_THRESHOLD;
      const wait = this.waits.get(button);
      if (!isDown) {
        this.waits.delete(button);
        return [];
      }
      const isRepeat = wait !== undefined;
      if (isRepeat && wait > seconds) {
        this.waits.set(button, wait - seconds);
        return [];
      }
      this.waits.set(button, isRepeat ? REPEAT_INTERVAL : REPEAT_DELAY);
      return {
        input: `Pad${button}`,
        isRepeat,
        isDirection: button in tilts,
        isRightStick: button in rightTilts,
      };
    });
  }
}
