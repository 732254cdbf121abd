import { loadWorld, type World } from 'groundplan';
import { survivalArt } from '../../art/index.js';
import {
  type HelpSection,
  openBlueprints,
  type Page,
  runGame,
  type Session,
  type Shell,
  showEnding,
  showMessage,
} from '../../shell/index.js';
import { Camp, PLAYER } from './camp.js';
import catalog from './catalog.json' with { type: 'json' };
import { showChestsInPanel } from './chest-panel.js';
import { createForecast } from './forecast.js';
import { bindGathering } from './gathering.js';
import { createHud } from './hud.js';
import { guessTerrain, newWorld } from './new-world.js';
import { Scenery } from './scenery.js';
import { readState } from './state.js';
import { SUPPER, Survival } from './survival.js';
import './survival.css';

const HELP: HelpSection = {
  title: 'Keep the fire burning',
  text: [
    'Click trees and boulders to gather. Wall in the camp by day: yellow dots show how the raiders would reach the fire. When they find no way in, they attack a door, or else a wall. If dawn finds no fire burning, the game is lost.',
    `Supper takes ${SUPPER} food at dusk. Click a building to repair, upgrade or move it. A step can be undone for 10 seconds.`,
  ],
  keys: [
    ['Skip to dusk or dawn', 'N'],
    ['Share a blueprint', 'B'],
  ],
};

function storyOf({ time }: Survival): string {
  return `The camp fell on night ${time.day - 1}. Walls hold raiders up, and traps and watchtowers stop them.`;
}

function play(shell: Shell, world: World, saved: unknown, playAgain: () => void): Session {
  const state = readState(saved);
  let hasEnded = false;
  const board = shell.mount({
    world,
    player: PLAYER,
    art: survivalArt,
    step: (seconds) => game.step(seconds),
    draw(seconds): void {
      scenery.draw(seconds);
      showHud();
      showForecast();
      if (game.isLost && !hasEnded) showEnding(board, 'The fire is out', storyOf(game), playAgain);
      hasEnded = game.isLost;
    },
  });
  const camp = new Camp(world, board.signal);
  const game = new Survival(camp, state, showMessage);
  const scenery = new Scenery(shell, board, game);
  const showHud = createHud(board, game);
  const showForecast = createForecast(board, game);
  bindGathering(shell, board);
  showChestsInPanel(board, camp);
  board.signal.addEventListener(
    'abort',
    world.on('walkability', () => game.raid.rethink()),
  );
  board.signal.addEventListener(
    'abort',
    world.on('removed', ({ building }) => {
      if (camp.traitsOf(building).warmth && camp.tagged('fire').length === 0)
        showMessage('The fire is out. Build another before dawn!');
    }),
  );
  shell.onKey('n', () => game.skip(), board.signal);

  const { camera, app } = shell.stage;
  const { heart } = camp;
  if (heart)
    camera.lookAt(board.projection.center({ x: heart.x, y: heart.y + 1 }), app.screen.width < 640 ? 1 : 1.25);
  if (saved === undefined) showMessage('Click trees and boulders to gather. Wall in the fire before dusk.');
  return { board, state: () => game.state };
}

export const start: Page = (shell) => {
  const share = (): unknown => shell.board && openBlueprints(shell.board.tool);
  shell.help = [HELP];
  shell.addButton('Blueprint', 'share', share);
  shell.onKey('b', share);
  return runGame(shell, {
    create: newWorld,
    guessTerrain,
    load: (save) => loadWorld(save, { catalog }),
    play: (world, saved, { restart }) => play(shell, world, saved, () => restart()),
  });
};
