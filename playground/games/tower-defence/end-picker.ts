import { type Board, button, el, type Shell, showMessage } from '../../shell/index.js';
import { moveEnd } from './maps.js';

const NAMES = { from: 'spawn', to: 'goal' } as const;
const CLICK_SLOP = 6;

/** Buttons that move the spawn and the goal, for a map that came without them. */
export function mountEndPicker({ stage }: Shell, { world, tool, view, playing: signal }: Board): HTMLElement {
  let moving: keyof typeof NAMES | undefined;
  let pressed = { x: 0, y: 0 };
  const buttons = (['from', 'to'] as const).map((end) => ({
    end,
    element: button(`Move ${NAMES[end]}`, () => choose(moving === end ? undefined : end)),
  }));
  const hint = el('span');
  const box = el('div', { className: 'end-picker' }, hint, ...buttons.map(({ element }) => element));

  function choose(end: typeof moving): void {
    if (end) tool.select();
    moving = end;
    hint.textContent = end ? `Pick a cell for the ${NAMES[end]}.` : 'This map has no route of its own.';
    for (const each of buttons) each.element.ariaPressed = String(each.end === end);
  }

  function press({ offsetX, offsetY }: MouseEvent): void {
    pressed = { x: offsetX, y: offsetY };
  }

  function pick({ offsetX: x, offsetY: y }: MouseEvent): void {
    const cell = view.pick({ x, y })?.cell;
    const hasPanned = Math.hypot(x - pressed.x, y - pressed.y) > CLICK_SLOP;
    if (!moving || !cell || hasPanned || !box.isConnected) return;
    if (moveEnd(world, moving, cell)) choose(undefined);
    else showMessage('Creeps could not walk from the spawn to the goal. Pick another cell.');
  }

  stage.app.canvas.addEventListener('pointerdown', press, { signal });
  stage.app.canvas.addEventListener('click', pick, { signal });
  signal.addEventListener('abort', () => box.remove());
  tool.on('started', () => choose(undefined));
  choose(undefined);
  return stage.element.appendChild(box);
}
