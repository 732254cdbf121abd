import type { Point } from '../world/index.js';
import type { Hit } from './state.js';

/**
 * What a key or button can do, with its default inputs:
 *
 * - `primary`, the pointer's press, drag and release: the left button.
 * - `confirm`: Enter, or A on a gamepad.
 * - `cancel`: Esc, the right button, or B.
 * - `rotate`: R, or RB. `rotate-back`: Shift+R, or LB. `mirror`: F, or Y.
 * - `up`, `down`, `left` and `right` move a cursor: the arrows, the pad or the left stick.
 * - `start-drag`: Space, or X on a gamepad.
 * - `next-drag` steps through the drag shapes, with filling an enclosure after `fill`: T, or RT.
 * - `flip-corner`: G, or a click of the right stick.
 * - `pipette`: Q, or a click of the left stick. `next-variant`: E.
 * - `demolish`: X, or LT. `move`: M. `upgrade`: U.
 * - `copy`: C or Ctrl+C. `paste`: V or Ctrl+V.
 * - `undo`: Ctrl+Z, or Back. `redo`: Ctrl+Y or Ctrl+Shift+Z.
 */
export type InputAction =
  | 'primary'
  | 'confirm'
  | 'cancel'
  | 'rotate'
  | 'rotate-back'
  | 'mirror'
  | 'start-drag'
  | 'next-drag'
  | 'flip-corner'
  | 'pipette'
  | 'next-variant'
  | 'demolish'
  | 'move'
  | 'upgrade'
  | 'copy'
  | 'paste'
  | 'undo'
  | 'redo'
  | 'up'
  | 'down'
  | 'left'
  | 'right';

/**
 * The actions that are bound only on a map with storeys. `storey-up` is PageUp, `]` or the right stick tilted up.
 * `storey-down` is PageDown, `[` or the stick tilted down.
 */
export type StoreyAction = 'storey-up' | 'storey-down';

/**
 * The inputs for each action: a key's name with any of `Ctrl+`, `Alt+` and `Shift+` before it (`Ctrl+Z`, `Space`,
 * `ArrowUp`), `MouseLeft`, `MouseMiddle`, `MouseRight`, or a button of the standard gamepad (`PadA`, `PadLB`,
 * `PadUp`, and `PadRSUp` or `PadRSDown` for a tilt of the right stick).
 * `Ctrl` also means the Command key. An empty list unbinds an action.
 */
export type Bindings = Readonly<Partial<Record<InputAction | StoreyAction, readonly string[]>>>;

/** One line of a help overlay. */
export interface Binding<Action extends string = InputAction> {
  readonly action: Action;
  /** In English. */
  readonly label: string;
  readonly inputs: readonly string[];
}

/** A pointer event. `x` and `y` are whatever the picker or projection takes. */
export interface PointerInput extends Point {
  /** 0 is left, 1 middle and 2 right. The default is 0. */
  readonly button?: number;
  /** With `touch`, lifting the finger only aims, and a tap on the aim confirms. */
  readonly pointerType?: string;
  readonly pointerId?: number;
}

/** A key press. A browser's `KeyboardEvent` fits. */
export interface KeyInput {
  readonly key: string;
  readonly code?: string;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly altKey?: boolean;
  readonly shiftKey?: boolean;
  readonly repeat?: boolean;
}

/** A gamepad with the standard layout. A browser's `Gamepad` fits. */
export interface GamepadInput {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** Something that sends events, such as a canvas or a window. */
export interface InputSource {
  addEventListener(type: string, listener: (event: unknown) => void): void;
  removeEventListener(type: string, listener: (event: unknown) => void): void;
}

/** How input reaches a tool. */
export interface ToolInputOptions {
  /** Replaces the default inputs of the actions that it names. */
  readonly bindings?: Bindings;
  /**
   * Finds the aim under a pointer, in place of the tool's own picker: the place for a camera. `groundOnly` is true
   * when no `building` is wanted, as for the many probes of `locateNear`.
   */
  readonly pick?: (pointer: Point, groundOnly?: boolean) => Hit | undefined;
}

/**
 * Turns raw input into calls on a tool. Its functions need no `this`.
 *
 * On a touch screen, a tap aims and a second tap on that cell or edge confirms. A drag stays open until it is
 * confirmed. Two fingers are left to the game, and so is a drag of 6 pixels or more with any button but the primary,
 * so the game can pan with either.
 */
export interface ToolInput {
  pointerDown(pointer: PointerInput): void;
  pointerMove(pointer: PointerInput): void;
  pointerUp(pointer: PointerInput): void;
  /** The pointer left the map's view. */
  pointerLeave(): void;
  /** The gesture became something else, such as a pan: the press is forgotten, and nothing is built. */
  pointerCancel(): void;
  /**
   * Gives true if the key was used. Keys that are meant for a form field, button or dialog are left alone, and so is
   * Esc when there is nothing to cancel.
   */
  keyDown(key: KeyInput): boolean;
  /**
   * Call it every frame, with the seconds since the last one. `intercept` is offered each press first, such as
   * `PadA`, and gives true if a menu used it.
   */
  pollGamepad(
    gamepad: GamepadInput | null | undefined,
    seconds: number,
    intercept?: (input: string) => boolean,
  ): void;
  /** Does an action, as an on-screen button would. */
  perform(action: InputAction | StoreyAction): void;
  /** Replaces the inputs of the actions that it names. An input is taken from any other action that had it. */
  rebind(bindings: Bindings): void;
  /** Every action that has an input, with its label, for a help overlay. */
  bindings(): Binding[];
  /** The same for changing storey. It is empty on a map of one storey. */
  storeyBindings(): Binding<StoreyAction>[];
  /**
   * Feeds it from browser events: the pointer on `surface`, in CSS pixels from its corner, and the keys on `keys`,
   * which is usually `window`. Either may be left out. For touch, give the surface the style `touch-action: none`.
   * Gives the function that stops.
   */
  listen(surface: InputSource | undefined, keys?: InputSource): () => void;
}
