import { createProjection, createWorld, loadWorld, type World, watchWorld } from 'groundplan';
import { empireArt } from '../../art/index.js';
import {
  el,
  type HelpSection,
  openDialog,
  type Page,
  runGame,
  type Session,
  type Shell,
  showMessage,
} from '../../shell/index.js';
import catalog from './catalog.json' with { type: 'json' };
import { CULTURE_TO_WIN, Empire, PLAYER, PLAYERS, readEmpireState } from './empire.js';
import map from './map.json' with { type: 'json' };
import { Orders } from './orders.js';
import { showPanels } from './panels.js';
import { Realm } from './realm.js';
import { TilePicker } from './tile-picker.js';

const HELP: HelpSection = {
  title: 'Empire',
  text: [
    `Gather ${CULTURE_TO_WIN} culture in as few turns as you can.`,
    'Open a city and press Build. Every hex then shows what the building would earn there, or why it cannot stand there. Each city works on one order at a time.',
    'Pick a worker, and then a hex for it to walk to. It builds farms, mines, roads and new cities on its own hex, for as long as it stays.',
  ],
  keys: [['End turn', 'N']],
};

const LABELS = { buildTime: 'Turns to build: {time}', timeLeft: 'turns left: {time}', income: '{amount}' };
const projection = createProjection({ grid: 'hex-odd-r', cellSize: { width: 64, height: 74 } });

function play(shell: Shell, world: World, saved: unknown, saveSoon: () => void): Session {
  const game = new Empire(world, saved === undefined ? undefined : readEmpireState(saved));
  const home = game.cities()[0]?.at;
  const board = shell.mount({
    world,
    player: PLAYER,
    art: empireArt,
    projection,
    labels: LABELS,
    focus: home && shell.stage.app.screen.width < 640 ? { cell: home, zoom: 1 } : undefined,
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
    const hadWon = game.state.wonOnTurn !== null;
    if (board.tool.state.mode !== 'idle') board.tool.cancel();
    game.endTurn();
    update();
    saveSoon();
    if (hadWon || game.state.wonOnTurn === null) return;
    const news = `Your empire reached ${CULTURE_TO_WIN} culture on turn ${game.turn}.`;
    openDialog('A golden age', el('p', {}, news), el('p', {}, 'Play on, or start a new game from Saves.'));
  }

  if (saved === undefined) showMessage(`Open a city and build. Reach ${CULTURE_TO_WIN} culture to win.`);
  board.tool.subscribe(update);
  board.tool.on('picked', saveSoon);
  board.signal.addEventListener('abort', watchWorld(world, update));
  shell.onKey('n', endTurn, board.signal);
  shell.onKey('escape', () => orders.worker && orders.hold(undefined), board.signal);
  return { board, state: () => game.state };
}

export const start: Page = (shell) => {
  shell.help = [HELP];
  return runGame(shell, {
    opensMaps: false,
    create: () => createWorld<string, string>({ catalog, map, players: PLAYERS }),
    load: (save) => loadWorld<string, string>(save, { catalog }),
    play: (world, saved, { saveSoon }) => play(shell, world, saved, saveSoon),
  });
};
