import type { Board } from './board.js';
import { button } from './dom.js';
import type { Shell } from './shell.js';

const SPEEDS = [1, 2, 4];

/** The keys of the speed buttons, for a game's help. */
export const SPEED_KEYS = [
  ['Pause', 'P'],
  ['Speed', '.'],
] as const;

/** Buttons for the hud that pause the game and hurry it. The game starts at its own pace. */
export function speedButtons(shell: Shell, { signal }: Board): HTMLElement[] {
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
