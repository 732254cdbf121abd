import { createProjection, createWorld, getKind, getTime, type World, watchWorld } from 'groundplan';
import { strategyArt } from '../../art/index.js';
import {
  type Board,
  type HelpSection,
  type Page,
  type RunningGame,
  runGame,
  type Session,
  type Shell,
  SPEED_KEYS,
  showEnding,
  showMessage,
} from '../../shell/index.js';
import { BuildArea } from './build-area.js';
import catalog from './catalog.json' with { type: 'json' };
import { showFog } from './fog.js';
import map from './map.json' with { type: 'json' };
import { Panels } from './panels.js';
import { PowerOverlay } from './power-overlay.js';
import { PLAYER, PLAYERS } from './state.js';
import { HINT, Strategy } from './strategy.js';
import { type StrategyWorld, training } from './training.js';
import { colourOf, Troops } from './troops.js';

const HELP: HelpSection = {
  title: 'Strategy',
  text: [
    'Destroy the red town centre, far to the east, before red destroys yours. Red attacks after six minutes.',
    'A site is built by the workers who have reached it: select it to send more. With Queue on, new orders wait their turn.',
    'You pay as you build, and work waits while you cannot pay. Repairs take time, and a damaged building sells for less.',
    'A tower is built first, in a queue of its own, and placed once it is ready.',
    'The barracks unlocks the armory and the tower, and the armory unlocks the castle. The barracks and the armory work only with power, which pylons carry from a generator. When power is short the armory stops first, unless you switch something else off.',
    'An order for a unit or research is refunded in full if you cancel it or lose its building.',
    'Soldiers march to your flag. They fight whatever they meet, and capture deserted farms. Move the flag to call them out of a fight.',
  ],
  keys: [['Show the power grid', 'O'], ['March', 'G'], ...SPEED_KEYS],
};

const features = [training];
const ALARM_SECONDS = 20;
const projection = createProjection({ cellSize: 64, isometric: true });

function announceEnd(board: Board, winner: string, playAgain: () => void): void {
  if (winner === PLAYER) showEnding(board, 'Victory', 'The red town centre has fallen.', { playAgain });
  else showEnding(board, 'Defeat', 'Your town centre has fallen.', { playAgain });
}

/** Tells the player of what may happen off screen. Gives the function that stops. */
function tellNews(world: World): () => void {
  let lastAlarm = -ALARM_SECONDS;
  return world.on('changed', ({ building, cause }) => {
    if (building.owner !== PLAYER) return;
    const name = getKind(world, building.kind).name.toLowerCase();
    if (cause === 'completed' && building.stocked) showMessage(`Your ${name} is ready to place.`);
    if (cause === 'captured') showMessage(`Your soldiers have captured a ${name}.`);
    if (cause !== 'damaged' || getTime(world) < lastAlarm + ALARM_SECONDS) return;
    lastAlarm = getTime(world);
    showMessage(`Your ${name} is under attack!`);
  });
}

function play(shell: Shell, world: StrategyWorld, saved: unknown, { playAgain }: RunningGame): Session {
  const game = new Strategy(world, saved);
  const home = game.homeOf(PLAYER)?.cells.at(-1);
  const board = shell.mount({
    world,
    player: PLAYER,
    viewer: PLAYER,
    art: strategyArt,
    projection,
    colourOf,
    focus: home && { cell: home, zoom: shell.stage.app.screen.width < 640 ? 0.65 : 1 },
    bindings: { copy: [], paste: [], move: [], rotate: [], 'rotate-back': [], mirror: [] },
    step: (seconds) => game.advance(seconds),
    draw,
  });
  showFog(board);
  const area = new BuildArea(board);
  const power = new PowerOverlay(board);
  const troops = new Troops(board, game);
  const panels = new Panels(shell, board, game, power);
  let isPowerStale = true;

  function draw(seconds: number): boolean {
    if (isPowerStale) power.draw();
    isPowerStale = false;
    area.draw(seconds);
    troops.draw();
    panels.update();
    if (game.state.winner && !board.playing.aborted) announceEnd(board, game.state.winner, playAgain);
    return shell.speed > 0;
  }

  function stir(): void {
    isPowerStale = true;
  }

  board.tool.on('changed', stir);
  for (const stop of [watchWorld(world, stir), tellNews(world)]) board.signal.addEventListener('abort', stop);
  return { board, state: () => game.state };
}

export const start: Page = (shell) => {
  shell.help = [HELP];
  return runGame(shell, {
    opensMaps: false,
    create: () => createWorld({ catalog, map, players: PLAYERS, features }),
    hint: HINT,
    loadOptions: { catalog, features },
    play: (world, saved, running) => play(shell, world, saved, running),
  });
};
