import { unknownName } from '../content/suggest.js';
import { ACTIONS } from './actions.js';
import type { Binding, Bindings, InputAction, KeyInput } from './input-types.js';

/** Makes `Shift+Ctrl+z` and `Ctrl+Shift+Z` one name. */
function canonical(input: string): string {
  return input
    .toLowerCase()
    .split(/\+(?!$)/)
    .sort()
    .join();
}

/** Which action each input does. */
export class Keymap {
  private readonly bound = new Map<string, { action: InputAction; input: string }>();

  constructor(bindings: Bindings = {}) {
    this.rebind(
      Object.fromEntries(Object.entries(ACTIONS).map(([action, [, inputs]]) => [action, inputs.split(' ')])),
    );
    this.rebind(bindings);
  }

  rebind(bindings: Bindings): void {
    const known = Object.keys(ACTIONS);
    const stranger = Object.keys(bindings).find((action) => !known.includes(action));
    if (stranger) throw new RangeError(`There is ${unknownName('action', stranger, known)}`);
    for (const [name, { action }] of this.bound) if (bindings[action]) this.bound.delete(name);
    for (const action of known as InputAction[]) {
      for (const input of bindings[action] ?? []) this.bound.set(canonical(input), { action, input });
    }
  }

  actionOf(input: string): InputAction | undefined {
    return this.bound.get(canonical(input))?.action;
  }

  /** A letter of another script counts as the Latin one on the same key, and a symbol has its Shift built in. */
  actionOfKey({
    key = '',
    code = '',
    ctrlKey,
    metaKey,
    altKey,
    shiftKey,
  }: KeyInput): InputAction | undefined {
    const held = (ctrlKey || metaKey ? 'Ctrl+' : '') + (altKey ? 'Alt+' : '');
    const shift = shiftKey && !/^[^\p{L} ]$/u.test(key) ? 'Shift+' : '';
    const latin = /^[^ -~]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key;
    return this.actionOf(held + shift + (key === ' ' ? 'Space' : key)) ?? this.actionOf(held + shift + latin);
  }

  list(): Binding[] {
    const bound = [...this.bound.values()];
    return Object.entries(ACTIONS)
      .map(([action, [label]]) => ({
        action: action as InputAction,
        label,
        inputs: bound.filter((entry) => entry.action === action).map(({ input }) => input),
      }))
      .filter(({ inputs }) => inputs.length > 0);
  }
}
