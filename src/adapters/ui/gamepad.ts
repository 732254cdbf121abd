import { buttonBeside, buttonsIn, type Direction, entryOf, focusedIn, groupBeside } from './focus.js';

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  PadLeft: 'left',
  PadRight: 'right',
  PadUp: 'up',
  PadDown: 'down',
};

/** Without this, a browser that last saw a mouse draws no ring round a game's own button. */
const VISIBLY = { focusVisible: true } as FocusOptions;

function enter(menu: HTMLElement, panel: HTMLElement): boolean {
  const [close, firstAction] = buttonsIn(panel.shadowRoot as ShadowRoot);
  const kinds = menu.shadowRoot?.querySelector('[part~=items]');
  const entry = firstAction ?? close ?? (kinds && entryOf(kinds));
  entry?.focus(VISIBLY);
  return Boolean(entry);
}

/** Works the menu and panel by one press of a gamepad, and says whether it was used. */
export function handleGamepad(menu: HTMLElement, panel: HTMLElement, input: string): boolean {
  const host = [menu, panel].find(focusedIn);
  const focused = host && focusedIn(host);
  if (!host || !focused) return input === 'PadStart' && enter(menu, panel);

  const root = host.shadowRoot as ShadowRoot;
  const direction = DIRECTIONS[input];
  if (direction) {
    const isVertical = direction === 'up' || direction === 'down';
    const group = isVertical ? groupBeside(root, focused, direction === 'up' ? -1 : 1) : undefined;
    (group ?? buttonBeside(root, focused, direction))?.focus(VISIBLY);
  } else if (input === 'PadA') focused.click();
  else if (input === 'PadB' || input === 'PadStart') focused.blur();
  else return false;
  return true;
}
