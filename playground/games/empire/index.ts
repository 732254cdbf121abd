import { createProjection, createWorld, type World, watchWorld } from 'groundplan';
import { empireArt } from '../../art/index.js';
import {
  type HelpSection,
  type Page,
  type RunningGame,
  runGame,
  type Session,
  type Shell,
  showEnding,
} from '../../shell/index.js';
import { CULTURE_TO_WIN, Empire, HINT, PLAYER, PLAYERS, RULES, readEmpireState } from './empire.js';
import map from './map.json' with { type: 'json' };
import { Orders } from './orders.js';
import { showPanels } from './panels.js';
import { Realm } from './realm.js';
import { TilePicker } from './tile-picker.js';

const HELP: HelpSection = {
  title: 'Empire',
  text: [
    `Gather ${CULTURE_TO_WIN} culture in as few turns as you can.`,
    'Open a city and press Build. Every hex then shows what the building would earn there, or why it cannot stand there. Each city works on one order at a time, as fast as its own hexes yield production.',
    'Pick a worker, and then a hex for it to walk to. It builds farms, mines, roads and new cities on its own hex, for as long as it stays. Each city costs more than the last.',
  ],
  keys: [['End turn', 'N']],
};

const LABELS = { buildTime: 'Turns to build: {time}', timeLeft: 'turns left: {time}', income: '{amount}' };
const projection = createProjection({ grid: 'hex-odd-r', cellSize: { width: 64, height: 74 } });

function play(shell: Shell, world: World, saved: unknown, running: RunningGame): Session {
  const game = new Empire(world, saved === undefined ? undefined : readEmpireState(saved));
  const home = game.cities()[0]?.at;
  const { width, height } = shell.stage.app.screen;
  const board = shell.mount({
    world,
    player: PLAYER,
    art: empireArt,
    projection,
    labels: LABELS,
    focus: home && (width < 640 || height < 440) ? { cell: home, zoom: height < 440 ? 0.75 : 1 } : undefined,
    leastZoom: 0.35,
    feel: { progressBar: false, construction: { startAlpha: 0.5 }, selection: { width: 1.5 } },
    bindings: { pipette: [], copy: [], paste: [], move: [], upgrade: [], demolish: [], undo: [], redo: [] },
  });
  const orders = new Orders(shell, board, game, update);
  const realm = new Realm(board, game);
  const picker = new TilePicker(board);
  const updatePanels = showPanels(shell.stage.element, { board, game, orders }, endTurn);

  function update(): void {
    realm.update(orders);
    picker.update(orders.picking, orders.candidates());
    updatePanels();
    shell.stage.wake();
  }

  function endTurn(): void {
    if (board.tool.state.mode !== 'idle') board.tool.cancel();
    game.endTurn();
    update();
    if (game.isOver) end();
  }

  function end(): void {
    const story = `Your empire reached ${CULTURE_TO_WIN} culture on turn ${game.state.wonOnTurn}.`;
    showEnding(board, 'A golden age', story, { playAgain: running.playAgain, playOn });
  }

  function playOn(): void {
    game.state.playsOn = true;
    running.playOn();
  }

  board.tool.subscribe(update);
  board.signal.addEventListener('abort', watchWorld(world, update));
  shell.onKey('n', endTurn, board.playing);
  shell.onKey('escape', () => orders.worker && orders.hold(undefined), board.playing);
  if (game.isOver) end();
  return { board, state: () => game.state };
}

export const start: Page = (shell) => {
  shell.help = [HELP];
  return runGame(shell, {
    opensMaps: false,
    create: () => createWorld({ ...RULES, map, players: PLAYERS }),
    hint: HINT,
    loadOptions: RULES,
    play: (world, saved, running) => play(shell, world, saved, running),
  });
};
