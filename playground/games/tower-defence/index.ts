import { getMap, getRoutePaths, type World } from 'groundplan';
import { towerDefenceArt } from '../../art/index.js';
import { groundOf } from '../../shell/ground-of.js';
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
} from '../../shell/index.js';
import { Battle, HINT, PLAYER, WAVE_COUNT } from './battle.js';
import catalog from './catalog.json' with { type: 'json' };
import { CreepLayer } from './creep-layer.js';
import { Effects } from './effects.js';
import { mountEndPicker } from './end-picker.js';
import { Guides } from './guides.js';
import { mountHud } from './hud.js';
import ownMap from './map.json' with { type: 'json' };
import { createField, guessTerrain, hasChosenEnds, upright } from './maps.js';
import { messages } from './messages.js';
import { readBattle } from './saved-battle.js';
import { aimTurret, createTower } from './turrets.js';
import './style.css';

/** On a map with more cells than this across or down, the camera starts on the route. */
const LARGE_MAP = 40;

const HELP: HelpSection = {
  title: 'Tower defence',
  text: [
    `Hold out for ${WAVE_COUNT} waves. Creeps take the shortest way to your keep, so build your towers into a maze.`,
    'Yellow dots show the way that they would take with the new tower. Red crosses mark where it may not stand: you can never close the way, or shut a creep in.',
    'A Support tower raises the range of the towers round it. Select a tower to upgrade or sell it. Drop a Tiled map with objects named spawn and exit, or a Moving AI map, to play on that.',
  ],
  keys: [['Send the next wave', 'N'], ...SPEED_KEYS],
};

function showResult(board: Board, { world, state }: Battle, playAgain: () => void): void {
  const { lives = 0 } = world.resources(PLAYER);
  const hasWon = state.phase === 'won';
  const story = hasWon
    ? `You held out for all ${WAVE_COUNT} waves, with ${lives} ${lives === 1 ? 'life' : 'lives'} left.`
    : `The keep fell in wave ${state.wave} of ${WAVE_COUNT}. A longer maze gives your towers more time.`;
  showEnding(board, hasWon ? 'Victory' : 'Defeat', story, { playAgain });
}

function lookAtRoute({ stage }: Shell, { world, projection }: Board): void {
  const { width, height } = getMap(world);
  const cells = getRoutePaths(world).flatMap(({ path }) => path?.cells ?? []);
  if (Math.max(width, height) <= LARGE_MAP || cells.length === 0) return;
  const [xs, ys] = (['x', 'y'] as const).map((axis) =>
    cells.map((cell) => projection.center(cell)[axis]).sort((a, b) => a - b),
  ) as [number[], number[]];
  const margin = 3 * projection.cellSize.width;
  const [x, y] = [(xs[0] ?? 0) - margin, (ys[0] ?? 0) - margin];
  stage.camera.fit({ x, y, width: (xs.at(-1) ?? 0) + margin - x, height: (ys.at(-1) ?? 0) + margin - y });
}

function play(shell: Shell, world: World, saved: unknown, { playAgain }: RunningGame): Session {
  const battle = new Battle(world, saved === undefined ? undefined : readBattle(world, saved));
  const board = shell.mount({
    world,
    player: PLAYER,
    art: towerDefenceArt,
    labels: { demolish: 'Sell' },
    leastZoom: 0.4,
    create: createTower,
    step: (seconds) => battle.step(seconds),
    draw,
  });
  board.ui.menu.actions = ['upgrade', 'demolish', 'undo'];
  lookAtRoute(shell, board);

  const creeps = new CreepLayer(board);
  const effects = new Effects(board);
  const guides = new Guides(board);
  const updateHud = mountHud(shell, board, battle, guides);
  const endPicker = hasChosenEnds(world) ? mountEndPicker(shell, board) : undefined;
  battle.onEvent = (event) => {
    effects.add(event);
    aimTurret(board, event);
    if (event.type === 'shot') shell.sounds.play(event.weapon.attack);
    if (event.type === 'escaped') shell.sounds.play('destroy');
  };

  function end(): void {
    effects.clear();
    showResult(board, battle, playAgain);
  }

  function draw(seconds: number): boolean {
    if (battle.isOver && !board.playing.aborted) end();
    if (battle.state.wave > 0) endPicker?.remove();
    guides.draw(seconds, shell.stage.camera.viewport);
    creeps.draw(battle.state.creeps, seconds);
    updateHud();
    return (effects.draw() || battle.state.phase === 'fighting') && shell.speed > 0;
  }
  return { board, state: () => battle.state };
}

export const start: Page = (shell) => {
  shell.help = [HELP];
  return runGame(shell, {
    create: (map) => createField(map ?? (innerWidth < innerHeight ? upright(ownMap) : ownMap)),
    mapOf: groundOf,
    hint: HINT,
    loadOptions: { catalog, messages },
    play: (world, saved, running) => play(shell, world, saved, running),
    guessTerrain,
  });
};
