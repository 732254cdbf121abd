import type { Sound } from 'groundplan/scene';
import { readPreference, writePreference } from './preferences.js';

/** The library's cues, and the games' weapons. */
type Noise = Sound | 'shot' | 'splash' | 'chain' | 'slow';

/** A noise is not repeated sooner, so that a row of towers is no louder than one. */
const GAP_MILLISECONDS = 80;

/** Volume, randomness, frequency, attack, sustain, release, shape, curve, slide, its change, jump, jump time, repeat, noise. */
const SOUNDS: Readonly<Record<Noise, readonly number[]>> = {
  place: [0.9, 0.1, 170, 0, 0.02, 0.09, 1, 1.4, -6, 0, 0, 0, 0, 0.6],
  refuse: [0.4, 0, 140, 0.01, 0.12, 0.06, 2, 1, 0, 0, -35, 0.08],
  complete: [0.5, 0.02, 660, 0.01, 0.08, 0.22, 0, 1, 0, 0, 220, 0.07],
  upgrade: [0.5, 0, 440, 0.01, 0.2, 0.25, 1, 1, 0, 0, 147, 0.07, 0.07],
  repair: [0.5, 0.05, 920, 0, 0.015, 0.12, 1, 2, 0, 0, 260, 0.05, 0, 0.2],
  destroy: [0.8, 0.1, 75, 0.01, 0.08, 0.4, 4, 1.5, -2, 0, 0, 0, 0, 1.4],
  shot: [0.15, 0.15, 520, 0, 0.01, 0.05, 1, 1.5, -30],
  splash: [0.3, 0.1, 90, 0, 0.03, 0.16, 4, 1.2, -4, 0, 0, 0, 0, 0.8],
  chain: [0.15, 0.2, 900, 0, 0.04, 0.08, 2, 1, -12, 0, 0, 0, 0.02, 2],
  slow: [0.1, 0.05, 1200, 0.02, 0.02, 0.16, 0, 1, -8],
};

export class Sounds {
  readonly #lastPlayed = new Map<Noise, number>();
  #muted = readPreference('muted') === 'true';

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    writePreference('muted', String(muted));
  }

  /** The synthesiser opens its audio context as it loads, which a browser allows only after a click or key. */
  play(sound: Noise): void {
    if (this.#muted || navigator.userActivation?.hasBeenActive === false) return;
    const now = performance.now();
    if (now - (this.#lastPlayed.get(sound) ?? -GAP_MILLISECONDS) < GAP_MILLISECONDS) return;
    this.#lastPlayed.set(sound, now);
    import('zzfx').then(({ zzfx }) => zzfx(...SOUNDS[sound])).catch(console.warn);
  }
}
