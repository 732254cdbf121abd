import type { Point } from '../../index.js';
import type { Style } from './feel.js';
import { type Badges, shade } from './overlay.js';

interface Effect {
  readonly seconds: number;
  age: number;
  /** `share` runs from 0 to 1 over its life. */
  draw(badges: Badges, share: number): void;
}

/** Spreads pieces evenly round a point without any pattern that the eye finds. */
const GOLDEN_ANGLE = 2.39996;

/** What plays for a moment after a hit or a destruction. */
export class Effects {
  private playing: Effect[] = [];
  /** The seconds left of each building's flash. */
  private readonly flashes = new Map<number, number>();

  constructor(private readonly style: Style) {}

  get isPlaying(): boolean {
    return this.playing.length > 0;
  }

  isFlashing(id: number): boolean {
    return this.flashes.has(id);
  }

  hit(id: number, anchor: Point, damage: number): void {
    const { feel, unit } = this.style;
    const { flash, hitNumber } = feel;
    if (flash) this.flashes.set(id, flash.seconds);
    if (!hitNumber || damage <= 0) return;
    const { color, rise, seconds } = hitNumber;
    this.play(seconds, ({ labels }, share) => {
      const offset = { x: 0, y: -rise * unit * share };
      labels.push({ anchor, offset, text: `-${damage}`, height: 13 * unit, color, alpha: 1 - share ** 3 });
    });
  }

  burst(id: number, anchor: Point, cellCount: number): void {
    const { feel, unit } = this.style;
    const { rubble } = feel;
    if (!rubble) return;
    const reach = 26 * unit * Math.sqrt(cellCount);
    this.play(rubble.seconds, ({ blocks }, share) => {
      const flight = 1 - (1 - share) ** 2;
      const hop = 40 * unit * share * (1 - share);
      for (let piece = 0; piece < rubble.pieces; piece++) {
        const angle = id + piece * GOLDEN_ANGLE;
        const distance = reach * flight * Math.sqrt((piece + 1) / rubble.pieces);
        const offset = { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance * 0.8 - hop };
        const side = (3 + (piece % 3) * 1.5) * unit;
        const color = shade(rubble.color, 1 - (piece % 4) * 0.12);
        blocks.push({ anchor, offset, width: side, height: side, color, alpha: 1 - share ** 3 });
      }
    });
  }

  /** Lets time pass, and tells of each building whose flash has ended. */
  advance(seconds: number, onFlashEnd: (id: number) => void): void {
    for (const [id, left] of this.flashes) {
      if (left > seconds) this.flashes.set(id, left - seconds);
      else if (this.flashes.delete(id)) onFlashEnd(id);
    }
    if (!this.isPlaying) return;
    for (const effect of this.playing) effect.age += seconds;
    this.playing = this.playing.filter((effect) => effect.age < effect.seconds);
  }

  addTo(badges: Badges): void {
    for (const effect of this.playing) effect.draw(badges, effect.age / effect.seconds);
  }

  private play(seconds: number, draw: Effect['draw']): void {
    if (seconds > 0) this.playing.push({ seconds, age: 0, draw });
  }
}
