import type { World } from 'groundplan';
import { survivalArt } from '../../art/index.js';
import {
  createDragPicker,
  el,
  type Page,
  runGame,
  type Session,
  type Shell,
  showAllTools,
  showMessage,
} from '../../shell/index.js';
import { PLAYER } from '../survival/camp.js';
import catalog from '../survival/catalog.json' with { type: 'json' };
import { createTown, SIDE } from './town.js';

const HELP = {
  title: 'A very large world',
  text: [
    "The survival game's buildings, 100,000 of them, on a map of 1024 by 1024 cells. Build, drag, copy and demolish as you would there: the work for a frame follows what is on screen, not the size of the world, and saving a command costs no more than in a small one.",
  ],
};

function play(shell: Shell, world: World): Session {
  const { ticker } = shell.stage.app;
  const readout = el('span', { role: 'status', ariaLive: 'off' });
  let count = world.buildings().length;
  let frames = 0;
  let since = performance.now();
  world.on('added', () => count++);
  world.on('removed', () => count--);

  function showFigures(): void {
    const now = performance.now();
    const rate = frames > 0 ? ` · ${Math.round((1000 * frames) / (now - since))} frames/s` : '';
    readout.textContent = `${count.toLocaleString('en')} buildings${rate}`;
    frames = 0;
    since = now;
  }

  const board = shell.mount({
    world,
    player: PLAYER,
    art: survivalArt,
    focus: { cell: { x: SIDE / 2 + 10, y: SIDE / 2 - 4 }, zoom: 0.7 },
    step: (seconds) => world.advance(seconds),
  });
  showAllTools(board.ui);
  board.hud.append(readout, createDragPicker(board.tool));
  const countFrame = (): number => frames++;
  ticker.add(countFrame);
  const timer = setInterval(showFigures, 1000);
  board.signal.addEventListener('abort', () => {
    ticker.remove(countFrame);
    clearInterval(timer);
  });
  showFigures();
  return { board };
}

export const start: Page = async (shell) => {
  shell.help = [HELP];
  showMessage('Putting up 100,000 buildings…');
  // Lets the message show before the page is busy.
  await new Promise((resolve) => setTimeout(resolve, 50));
  return runGame(shell, {
    opensMaps: false,
    create: createTown,
    loadOptions: { catalog },
    play: (world) => play(shell, world),
  });
};
