import { type Board, button, el, type Shell } from '../../shell/index.js';
import { type Battle, groupsOf, WAVE_COUNT } from './battle.js';
import { type Guides, signed } from './guides.js';
import { weaponOf } from './towers.js';

const SPEEDS = [1, 2, 4];

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function speedButtons(shell: Shell, { signal }: Board): HTMLElement[] {
  let pace = 1;
  let isPaused = false;
  const pause = button('', () => set(pace, !isPaused), 'pause');
  const hurry = button('', () => set(SPEEDS[SPEEDS.indexOf(pace) + 1] ?? 1, false), 'speed');
  function set(newPace: number, pauses: boolean): void {
    [pace, isPaused] = [newPace, pauses];
    shell.speed = isPaused ? 0 : pace;
    Object.assign(pause, { ariaLabel: 'Pause', title: 'Pause (P)', ariaPressed: String(isPaused) });
    Object.assign(hurry, { textContent: `${pace}×`, ariaLabel: `Speed ${pace}×`, title: 'Speed (.)' });
  }
  set(pace, isPaused);
  shell.onKey('p', () => pause.click(), signal);
  shell.onKey('.', () => hurry.click(), signal);
  return [pause, hurry];
}

/** Puts the selected tower's figures in its panel. */
function showWeapons({ world, tool, ui }: Board): void {
  const figures = ui.panel.appendChild(el('small'));
  tool.subscribe(({ selection }) => {
    if (!selection) return;
    const { damage, rate, range } = weaponOf(world, selection.kind);
    write(figures, `${damage > 0 ? `Damage ${damage} · ${rate} a second · ` : ''}Range ${range}`);
  });
}

/** Fills the readouts and buttons, and gives the function that keeps them up to date. */
export function mountHud(shell: Shell, board: Board, battle: Battle, guides: Guides): () => void {
  const wave = el('b', { className: 'wave' });
  const coming = el('span', { className: 'coming', title: 'The creeps of this wave' });
  const path = el('span', { className: 'path', title: 'The walk from all spawns together, in cells' });
  const send = button('', () => battle.sendWave(), 'primary send');
  board.hud.append(path, wave, coming, send, ...speedButtons(shell, board));
  shell.onKey('n', () => battle.sendWave(), board.signal);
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
    write(
      path,
      change === null ? 'Path closed' : `Path ${Math.round(length)}${change ? ` ${signed(change)}` : ''}`,
    );
    const invitation = countdown === null ? 'Send wave' : `Send · ${Math.ceil(countdown)}`;
    write(send, isResting ? invitation : `${waiting.length + creeps.length} left`);
    send.disabled = !isResting;
  };
}
