import { getKind } from 'groundplan';
import { type Board, button, createDragPicker, el, setText, showAllTools } from '../../shell/index.js';
import type { Survival } from './survival.js';

function minutes(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** The toggle that makes orders wait their turn, and the options that the menu builds with. */
function queueToggle({ tool, ui, world }: Board): HTMLElement {
  let queue = false;
  const toggle = button('Queue', () => {
    const { kind, drag, rotation, mirrored } = tool.state;
    queue = !queue;
    toggle.ariaPressed = String(queue);
    if (kind) tool.build(kind, { drag, rotation, mirrored, queue });
  });
  Object.assign(toggle, { title: 'Build one order at a time, up to 10', ariaPressed: 'false' });
  ui.menu.buildOptions = (kind) =>
    getKind(world, kind).tags.includes('floor') ? { drag: 'fill' } : { queue };
  return toggle;
}

/** Shows the time of day, and the choices of the moment. Gives the function to call each frame. */
export function createHud(board: Board, game: Survival): () => void {
  const { hud, tool, ui } = board;
  const [sky, day, countdown] = [
    el('span', { className: 'sky' }),
    el('strong'),
    el('span', { className: 'left' }),
  ];
  const skip = Object.assign(
    button('', () => game.skip()),
    { title: 'Skip ahead (N)' },
  );
  const queue = queueToggle(board);
  hud.append(el('span', { className: 'time' }, sky, day, countdown), skip, createDragPicker(tool), queue);
  showAllTools(ui);
  return () => {
    const { time, raid } = game;
    const { length } = raid.raiders;
    const isBuilding = tool.state.mode === 'build';
    sky.classList.toggle('night', time.isNight);
    setText(day, `${time.isNight ? 'Night' : 'Day'} ${time.day}`);
    setText(countdown, minutes(time.left) + (length > 0 && !isBuilding ? ` · Raiders: ${length}` : ''));
    setText(skip, time.isNight ? 'Skip to dawn' : 'Skip to dusk');
    skip.toggleAttribute('hidden', isBuilding || length > 0);
    queue.toggleAttribute('hidden', !isBuilding);
  };
}
