import { unknownName } from '../content/suggest.js';
import { ACTIONS, type Action, ALL_ACTIONS, type AnyAction } from './actions.js';
import type { Binding, Bindings, KeyInput } from './input-types.js';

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
  private readonly bound = new Map<string, { action: AnyAction; input: string }>();

  /** A map of one storey leaves the storeys' keys to the game. */
  constructor(
    bindings: Bindings | undefined,
    private readonly hasStoreys: boolean,
  ) {
    const defaults = Object.entries(ALL_ACTIONS).map(([action, [, inputs]]) => [action, inputs.split(' ')]);
    this.rebind(Object.fromEntries(defaults));
    this.rebind(bindings ?? {});
  }

  rebind(bindings: Bindings): void {
    const known = Object.keys(ALL_ACTIONS);
    const stranger = Object.keys(bindings).find((action) => !known.includes(action));
    if (stranger) throw new RangeError(`There is ${unknownName('action', stranger, known)}`);
    for (const [name, { action }] of this.bound) if (bindings[action]) this.bound.delete(name);
    for (const action of (this.hasStoreys ? known : Object.keys(ACTIONS)) as AnyAction[]) {
      for (const input of bindings[action] ?? []) this.bound.set(canonical(input), { action, input });
    }
  }

  actionOf(input: string): AnyAction | undefined {
    return this.bound.get(canonical(input))?.action;
  }

  /** A letter of another script counts as the Latin one on the same key, and a symbol has its Shift built in. */
  actionOfKey({ key = '', code = '', ctrlKey, metaKey, altKey, shiftKey }: KeyInput): AnyAction | undefined {
    const held = (ctrlKey || metaKey ? 'Ctrl+' : '') + (altKey ? 'Alt+' : '');
    const shift = shiftKey && !/^[^\p{L} ]$/u.test(key) ? 'Shift+' : '';
    const latin = /^[^ -~]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key;
    return this.actionOf(held + shift + (key === ' ' ? 'Space' : key)) ?? this.actionOf(held + shift + latin);
  }

  list<Name extends AnyAction>(actions: Readonly<Record<Name, Action>>): Binding<Name>[] {
    const bound = [...this.bound.values()];
    return Object.entries<Action>(actions)
      .map(([action, [label]]) => ({
        action: action as Name,
        label,
        inputs: bound.filter((entry) => entry.action === action).map(({ input }) => input),
      }))
      .filter(({ inputs }) => inputs.length > 0);
  }
}
