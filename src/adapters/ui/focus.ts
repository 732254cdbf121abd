export type Direction = 'left' | 'right' | 'up' | 'down' | 'first' | 'last';

const GROUPS = '[role=toolbar],[role=tablist]';

/** The buttons under a node that can take the focus, a game's slotted ones included, in the order shown. */
export function buttonsIn(node: ParentNode): HTMLElement[] {
  const buttons = [...node.querySelectorAll<HTMLElement>('button,slot')].flatMap((found) => {
    if (!(found instanceof HTMLSlotElement)) return found;
    return found.assignedElements().flatMap((child) => (child.matches('button') ? child : buttonsIn(child)));
  }) as HTMLElement[];
  return buttons.filter((button) => !button.matches(':disabled') && button.getClientRects().length > 0);
}

/** The button of an element that has the focus, be it in its shadow root or among its children. */
export function focusedIn(host: HTMLElement): HTMLElement | undefined {
  const { activeElement } = host.getRootNode() as Document | ShadowRoot;
  const focused = host.shadowRoot?.activeElement ?? (host.contains(activeElement) ? activeElement : null);
  return focused?.matches('button') ? (focused as HTMLElement) : undefined;
}

/** The button by which Tab would enter a group. */
export function entryOf(group: ParentNode): HTMLElement | undefined {
  return buttonsIn(group).find(({ tabIndex }) => tabIndex === 0);
}

/** The next button within `from`'s group, round its ends. */
export function buttonBeside(
  root: ShadowRoot,
  from: HTMLElement,
  direction: Direction,
): HTMLElement | undefined {
  const buttons = buttonsIn(from.closest(GROUPS) ?? root);
  if (direction === 'first' || direction === 'last') return buttons.at(direction === 'first' ? 0 : -1);
  const step = direction === 'left' || direction === 'up' ? -1 : 1;
  return buttons.at((buttons.indexOf(from) + step) % buttons.length);
}

/** The entry of the next or last group, if `from` is in one. */
export function groupBeside(root: ShadowRoot, from: HTMLElement, step: 1 | -1): HTMLElement | undefined {
  const groups = [...root.querySelectorAll(GROUPS)];
  const index = groups.findIndex((group) => group.contains(from));
  const next = index < 0 ? undefined : groups.at((index + step) % groups.length);
  return next && entryOf(next);
}
