import { runGame, type Session } from '../../shell/game.js';
import type { HelpSection } from '../../shell/help.js';
import { SPEED_KEYS } from '../../shell/speed-buttons.js';
import { showMessage } from '../../shell/toasts.js';
import { HINT, Homestead, readState } from './homestead.js';
import { type HomesteadWorld, newWorld, RULES } from './rules.js';
import { showCrew } from './view/crew.js';
import { Cutaway } from './view/cutaway.js';
import { createHud } from './view/hud.js';
import { showRoomLabels } from './view/room-labels.js';
import type { Shell } from './view/shell.js';
import './homestead.css';

export { createShell } from './view/shell.js';

const HELP: HelpSection = {
  title: 'A house of your own',
  text: [
    'What you place is a blue plan, until the builders have carried its wood or stone there and built it. They need doors and stairs to get about.',
    'Furniture names a room and gives it its worth, and a roofed bedroom is worth double. Upper walls, floors, balconies and roofs rest on the walls below: aim Demolish at one to see what would come down.',
  ],
  keys: [['Look inside', 'I'], ...SPEED_KEYS],
};

function play(shell: Shell, world: HomesteadWorld, saved: unknown): Session {
  const board = shell.mount({
    world,
    step: (seconds) => game.step(seconds),
    draw(seconds): boolean {
      const isFalling = board.update(seconds);
      const hasCrewMoved = drawCrew(seconds * shell.speed, cutaway.top);
      drawLabels(game.rooms, cutaway.isOpen ? cutaway.top : undefined);
      drawHud();
      return isFalling || hasCrewMoved;
    },
  });
  const game = new Homestead(world, readState(saved), showMessage, board.signal);
  const cutaway = new Cutaway(board, shell.stage.wake, shell.stage.element);
  const drawCrew = showCrew(board, game.builders.all);
  const drawLabels = showRoomLabels(shell.stage, board.signal);
  const drawHud = createHud(shell, board, game, cutaway);
  return { board, state: () => game.state };
}

export function start(shell: Shell): Promise<void> {
  shell.help = [HELP];
  return runGame(shell, {
    create: newWorld,
    hint: HINT,
    loadOptions: RULES,
    opensMaps: false,
    play: (world, saved) => play(shell, world, saved),
  });
}
