import { survivalArt } from '../../art/index.js';
import {
  type HelpSection,
  openBlueprints,
  type Page,
  type RunningGame,
  runGame,
  type Session,
  type Shell,
  showEnding,
  showMessage,
} from '../../shell/index.js';
import { Camp, PLAYER } from './camp.js';
import { showChests } from './chest-panel.js';
import { createForecast } from './forecast.js';
import { bindGathering } from './gather-clicks.js';
import { createHud } from './hud.js';
import { guessTerrain, mapOf, newWorld } from './new-world.js';
import { RULES, type SurvivalWorld } from './rules.js';
import { Scenery } from './scenery.js';
import { readState } from './state.js';
import { HINT, SUPPER, Survival } from './survival.js';
import './survival.css';

const HELP: HelpSection = {
  title: 'Keep the fire burning',
  text: [
    'Click trees and boulders to gather. Wall in the camp by day: yellow dots show how the raiders would reach the fire. When they find no way in, they attack a door, or else a wall. If dawn finds no fire burning, or the night no camp at all, the game is lost.',
    `Supper takes ${SUPPER} food at dusk. Click a building to repair, upgrade or move it. Traps, chests and workbenches can be packed away, and set up again for nothing. A step can be undone for 10 seconds.`,
  ],
  keys: [
    ['Skip to dusk or dawn', 'N'],
    ['Share a blueprint', 'B'],
  ],
};

function storyOf({ time }: Survival): string {
  return `The camp fell on night ${time.isNight ? time.day : time.day - 1}. Walls hold raiders up, and traps and watchtowers stop them.`;
}

function play(shell: Shell, world: SurvivalWorld, saved: unknown, { playAgain }: RunningGame): Session {
  const state = readState(saved);
  const board = shell.mount({
    world,
    player: PLAYER,
    art: survivalArt,
    step: (seconds) => game.step(seconds),
    draw(seconds): void {
      scenery.draw(seconds);
      showHud();
      showForecast();
      if (game.isLost && !board.playing.aborted) {
        showEnding(board, 'The fire is out', storyOf(game), { playAgain });
      }
    },
  });
  const camp = new Camp(world, board.signal);
  const game = new Survival(camp, state, showMessage);
  const scenery = new Scenery(shell, board, game);
  const showHud = createHud(board, game);
  const showForecast = createForecast(board, game);
  bindGathering(shell, board, camp);
  showChests(board, camp);
  board.signal.addEventListener(
    'abort',
    world.on('walkability', () => game.raid.rethink()),
  );
  board.signal.addEventListener(
    'abort',
    world.on('removed', ({ building }) => {
      if (!camp.traitsOf(building).warmth || camp.tagged('fire').length > 0) return;
      showMessage(`The fire is out. Build another before ${game.time.isNight ? 'dawn' : 'dusk'}!`);
    }),
  );
  shell.onKey('n', () => game.skip(), board.playing);

  const { camera, app } = shell.stage;
  const { heart } = camp;
  if (heart)
    camera.lookAt(board.projection.center({ x: heart.x, y: heart.y + 1 }), app.screen.width < 640 ? 1 : 1.25);
  return { board, state: () => game.state };
}

export const start: Page = (shell) => {
  const share = (): unknown => shell.board?.playing.aborted === false && openBlueprints(shell.board.tool);
  shell.help = [HELP];
  shell.addButton('Blueprint', 'share', share);
  shell.onKey('b', share);
  return runGame(shell, {
    create: newWorld,
    guessTerrain,
    mapOf,
    hint: HINT,
    loadOptions: RULES,
    play: (world, saved, running) => play(shell, world, saved, running),
  });
};
