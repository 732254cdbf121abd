import { joinRoom } from 'groundplan/colyseus/client';
import { ConnectionError, type Replica } from 'groundplan/net';
import { survivalArt } from '../../art/index.js';
import {
  button,
  type HelpSection,
  type Page,
  type Shell,
  showError,
  showMessage,
  showNotice,
} from '../../shell/index.js';
import catalog from './catalog.json' with { type: 'json' };
import { markOwners, shareGhosts } from './company.js';
import { earthworks } from './earthworks.js';
import { createColours } from './guests.js';
import { invite, mountRoster } from './hud.js';
import { roomOfPage, takeSeat } from './seat.js';
import { mountSpades } from './spade.js';
import { createVerdictTeller } from './verdicts.js';
import './style.css';

const HELP: HelpSection = {
  title: 'Build together',
  text: [
    'Open this page’s link in a second tab, and build one camp from both. You see each other’s ghosts as they move.',
    'The server decides. A building is pale until it answers, and if two players want one cell, only the first gets it and pays.',
    'Dig (K) and Fill in (L) turn a dragged area to water and back. Select a building of yours to dig a moat round it.',
    'While the connection is down, your orders wait, even through a reload. None is lost or carried out twice. The camp is kept when the server stops.',
  ],
};

/** Further out than this, a cell is too small for a finger. */
const FINGER_ZOOM = 0.85;

const NO_SERVER =
  'Building together needs a room server, and none answers here. Run “npm start” in a checkout of Groundplan: that playground brings its own.';

function play(shell: Shell, replica: Replica): void {
  const colourOf = createColours(replica.player);
  // There is no `step`, as the server keeps the time.
  const board = shell.mount({
    world: replica,
    player: replica.player,
    art: survivalArt,
    colourOf,
    draw: (): void => drawOwners(),
  });
  const { camera } = shell.stage;
  camera.lookAt(camera.center, Math.max(camera.zoom, FINGER_ZOOM));
  board.ui.menu.actions = ['move', 'upgrade', 'demolish', 'undo'];
  const drawOwners = markOwners(board, colourOf);
  shareGhosts(board, replica, colourOf);
  mountSpades(shell, board);
  mountRoster(board.hud, replica, colourOf);
  shell.addButton('Invite', 'share', invite);

  function showPending(): void {
    const pieces = replica.pending().flatMap((command) => command.pieces);
    board.view.setGhosts('pending', pieces, { tint: 0xffffff });
    shell.stage.wake();
  }
  replica.on('pending', showPending);
  showPending();
  const newsOf = createVerdictTeller(replica);
  replica.on('verdict', (verdict) => {
    const news = newsOf(verdict);
    if (!news) return;
    shell.sounds.play('refuse');
    showMessage(news);
  });
  replica.on(
    'status',
    ({ error }) => error && showError('The room is out of reach. Reload to join again.', error),
  );
}

export const start: Page = async (shell) => {
  shell.help = [HELP];
  // Only the development server has rooms.
  if (!import.meta.env.DEV) return showNotice(shell.stage, 'No room server', NO_SERVER);
  const waiting = showNotice(shell.stage, 'Joining the room…', 'This takes a moment the first time.');
  try {
    const room = roomOfPage();
    const seat = await takeSeat(room);
    const game = { catalog, features: [earthworks] };
    return play(shell, await joinRoom({ url: '/rooms', room, ...game, patience: Infinity, ...seat }));
  } catch (error) {
    if (!(error instanceof ConnectionError)) throw error;
    const retry = button('Try again', () => location.reload(), 'primary');
    if (error.code === 'unreachable') return showNotice(shell.stage, 'No room server', NO_SERVER, retry);
    return showNotice(shell.stage, 'The room refused', error.message, retry);
  } finally {
    waiting.remove();
  }
};
