import { getProperties, watchWorld } from 'groundplan';
import { type Board, button, el, type Shell, setText, signed, speedButtons } from '../../shell/index.js';
import { type Battle, groupsOf, WAVE_COUNT } from './battle.js';
import type { Guides } from './guides.js';
import { weaponOf } from './towers.js';

/** Puts the selected tower's figures in its panel. */
function showWeapons({ world, tool, ui, signal }: Board): void {
  const figures = ui.panel.appendChild(el('small'));
  function show(): void {
    const { selection } = tool.state;
    const weapon = selection && weaponOf(getProperties(world, selection.id));
    const harm = weapon?.damage ? `Damage ${weapon.damage} · ${weapon.rate} a second · ` : '';
    setText(figures, weapon ? `${harm}Range ${Number(weapon.range.toFixed(2))}` : '');
  }
  tool.subscribe(show);
  signal.addEventListener('abort', watchWorld(world, show));
}

/** Fills the readouts and buttons, and gives the function that keeps them up to date. */
export function mountHud(shell: Shell, board: Board, battle: Battle, guides: Guides): () => void {
  const wave = el('b', { className: 'wave' });
  const coming = el('span', { className: 'coming', title: 'The creeps of this wave' });
  const path = el('span', { className: 'path', title: 'The walk from all spawns together, in cells' });
  const send = button('', () => battle.sendWave(), 'primary send');
  board.hud.append(path, wave, coming, send, ...speedButtons(shell, board));
  shell.onKey('n', () => battle.sendWave(), board.playing);
  showWeapons(board);

  let shownWave = 0;
  function showWave(number: number): void {
    shownWave = number;
    wave.replaceChildren(el('span', {}, 'Wave '), `${number}/${WAVE_COUNT}`);
    const icons = groupsOf(number).map(([breed, count]) =>
      el('span', {}, el('img', { src: board.pictures.icon(breed), alt: breed }), String(count)),
    );
    coming.replaceChildren(...icons);
  }

  return () => {
    const { phase, wave: sent, countdown, waiting, creeps } = battle.state;
    const isResting = phase === 'building';
    const number = isResting ? sent + 1 : sent;
    if (number !== shownWave) showWave(number);
    const { length, change } = guides;
    setText(
      path,
      change === null ? 'Path closed' : `Path ${Math.round(length)}${change ? ` ${signed(change)}` : ''}`,
    );
    const invitation = countdown === null ? 'Send wave' : `Send · ${Math.ceil(countdown)}`;
    setText(send, isResting ? invitation : `${waiting.length + creeps.length} left`);
    send.disabled = !isResting;
  };
}
