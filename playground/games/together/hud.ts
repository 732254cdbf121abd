import type { Replica, ReplicaStatus } from 'groundplan/net';
import { button, el, openDialog, showMessage } from '../../shell/index.js';
import { nameOf } from './guests.js';
import { addressOfNewRoom } from './seat.js';

const STATUS: Readonly<Record<ReplicaStatus, string>> = {
  live: 'Connected',
  connecting: 'Reconnecting…',
  closed: 'Disconnected',
};

function secondTabLink(): HTMLElement {
  return el(
    'a',
    { href: location.href, target: '_blank', rel: 'noopener', className: 'second-tab' },
    'Open a second tab',
  );
}

export function invite(): void {
  const link = el('input', {
    value: location.href,
    readOnly: true,
    ariaLabel: 'Link',
    className: 'invitation',
  });
  async function copy(): Promise<void> {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      dialog.close();
      showMessage('The link is copied.');
    } catch {
      // The link stays selected, for the player to copy by hand.
    }
  }
  const dialog = openDialog(
    'Invite a builder',
    el(
      'p',
      {},
      'Each tab that opens this link joins your camp as another player, with wood and stone of its own.',
    ),
    link,
    el(
      'footer',
      {},
      button('New camp', () => location.assign(addressOfNewRoom())),
      button('Copy link', copy),
      secondTabLink(),
    ),
  );
}

/** Keeps the connection's state and the list of players in a box. */
export function mountRoster(box: HTMLElement, replica: Replica, colourOf: (player: string) => string): void {
  function badge(player: string): HTMLElement {
    const isSelf = player === replica.player;
    const name = el('span', { className: 'guest', title: nameOf(player) }, isSelf ? 'You' : nameOf(player));
    name.style.setProperty('--dot', colourOf(player));
    return name;
  }
  let shown = '';
  function update(): void {
    const { status, player } = replica;
    const players = [player, ...replica.presence().keys()];
    if (shown === [status, ...players].join()) return;
    shown = [status, ...players].join();
    const state = el('span', { className: `connection ${status}`, role: 'status' }, STATUS[status]);
    box.replaceChildren(state, ...players.map(badge));
    if (players.length === 1 && status === 'live') box.append(secondTabLink());
  }
  replica.on('status', update);
  replica.on('presence', update);
  update();
}
