import { joinRoom } from 'groundplan/colyseus/client';
import { ConnectionError, type Replica, type Verdict } from 'groundplan/net';
import { survivalArt } from '../../art/index.js';
import {
  button,
  el,
  type HelpSection,
  type Page,
  type Shell,
  showError,
  showMessage,
} from '../../shell/index.js';
import catalog from './catalog.json' with { type: 'json' };
import { markOwners, shareGhosts } from './company.js';
import { createColours, roomOfPage, tokenOfTab } from './guests.js';
import { invite, mountRoster } from './hud.js';
import './style.css';

const HELP: HelpSection = {
  title: 'Build together',
  text: [
    'Open this page’s link in a second tab, and build one camp from both. You see each other’s ghosts as they move.',
    'The server decides. A building is pale until it answers, and if two players want one cell, only the first gets it and pays.',
    'While the connection is down, your orders wait. None is lost or carried out twice.',
  ],
};

/** Further out than this, a cell is too small for a finger. */
const FINGER_ZOOM = 0.85;

const NO_SERVER =
  'Building together needs a room server, and none answers here. Run “npm start” in a checkout of Groundplan: that playground brings its own.';

function showNotice({ stage }: Shell, title: string, text: string, ...actions: HTMLElement[]): HTMLElement {
  const notice = el(
    'div',
    { className: 'notice', role: 'status' },
    el('h2', {}, title),
    el('p', {}, text),
    ...actions,
  );
  return stage.element.appendChild(notice);
}

/** Says so when the server refused what looked fine here: someone else was quicker. */
function tellOfLoss({ sounds }: Shell, { ok, kept = [], issues, predicted }: Verdict): void {
  const lost = kept.filter((isKept, at) => !isKept && predicted.kept?.[at]).length;
  if (!predicted.ok || (ok && lost === 0)) return;
  const [{ code, message } = { code: '', message: '' }] = issues;
  sounds.play('refuse');
  if (ok) showMessage(`Too late for ${lost} of ${kept.length} pieces. You paid only for the rest.`);
  else if (code === 'occupied') showMessage('Too late: that cell has just been taken. You paid nothing.');
  else showMessage(`Refused: ${message}`);
}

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
  mountRoster(board.hud, replica, colourOf);
  shell.addButton('Invite', 'share', invite);

  replica.on('pending', ({ pending }) => {
    const pieces = pending.flatMap((command) => command.pieces);
    board.view.setGhosts('pending', pieces, { tint: 0xffffff });
  });
  replica.on('verdict', (verdict) => tellOfLoss(shell, verdict));
  replica.on(
    'status',
    ({ error }) => error && showError('The room is out of reach. Reload to join again.', error),
  );
}

export const start: Page = async (shell) => {
  shell.help = [HELP];
  // Only the development server has rooms.
  if (!import.meta.env.DEV) return showNotice(shell, 'No room server', NO_SERVER);
  const waiting = showNotice(shell, 'Joining the room…', 'This takes a moment the first time.');
  try {
    return play(shell, await joinRoom({ url: '/rooms', room: roomOfPage(), token: tokenOfTab(), catalog }));
  } catch (error) {
    if (!(error instanceof ConnectionError)) throw error;
    const retry = button('Try again', () => location.reload(), 'primary');
    if (error.code === 'unreachable') return showNotice(shell, 'No room server', NO_SERVER, retry);
    return showNotice(shell, 'The room refused', error.message, retry);
  } finally {
    waiting.remove();
  }
};
