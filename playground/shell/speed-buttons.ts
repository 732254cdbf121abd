import type { BaseBoard } from './base-board.js';
import type { BaseShell } from './base-shell.js';
import { button } from './dom.js';
import { type Pace, SPEEDS } from './pace.js';

/** The keys of the speed buttons, for a game's help. */
export const SPEED_KEYS = [
  ['Pause', 'P'],
  ['Speed', '.'],
] as const;

/** Buttons for the hud that pause the game and hurry it. */
export function speedButtons(shell: BaseShell, { playing }: BaseBoard): HTMLElement[] {
  const pause = button('', () => set({ ...shell.pace, isPaused: !shell.pace.isPaused }), 'pause');
  const hurry = button('', speedUp, 'speed');
  function speedUp(): void {
    set({ speed: SPEEDS[SPEEDS.indexOf(shell.pace.speed) + 1] ?? 1, isPaused: false });
  }
  function set(pace: Pace): void {
    const { speed, isPaused } = pace;
    shell.pace = pace;
    Object.assign(pause, { ariaLabel: 'Pause', title: 'Pause (P)', ariaPressed: String(isPaused) });
    Object.assign(hurry, { textContent: `${speed}×`, ariaLabel: `Speed ${speed}×`, title: 'Speed (.)' });
  }
  set(shell.pace);
  shell.onKey('p', () => pause.click(), playing);
  shell.onKey('.', () => hurry.click(), playing);
  return [pause, hurry];
}
