import type { Container } from 'pixi.js';

/** As much of pixi-viewport as is used here. */
interface Viewport extends Container {
  readonly plugins?: { get?(name: string): { paused: boolean; pause(): void; resume(): void } | null };
}

/** Pauses the drag of the pixi-viewport that an object lies in, if any. Gives the function that resumes it. */
export function pauseViewportDrag(object: Container): (() => void) | undefined {
  for (let above: Viewport | null = object; above; above = above.parent) {
    const drag = above.plugins?.get?.('drag');
    if (!drag || drag.paused) continue;
    drag.pause();
    return () => drag.resume();
  }
  return undefined;
}
