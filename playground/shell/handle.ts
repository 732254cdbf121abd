import * as groundplan from 'groundplan';
import type { BaseShell } from './base-shell.js';
import type { Shell } from './shell.js';

/** `window.playground`, for browser tests and the console. It appears once the game has started. */
export interface Handle<Own extends BaseShell = Shell> {
  readonly shell: Own;
  readonly board: NonNullable<Own['board']>;
  readonly world: groundplan.World;
  readonly tool: groundplan.BuildTool;
  /** The library, for its queries. */
  readonly groundplan: typeof groundplan;
  /** What the game saves beside its world. */
  readonly state: unknown;
  /** The page coordinates of a cell's middle. */
  pageAt(cell: groundplan.Cell): groundplan.Point;
  /** Puts a cell in the middle of the screen. */
  lookAt(cell: groundplan.Cell, zoom?: number): void;
  /** Runs the game for some seconds at once, and brings its panels up to date. With `?clock=manual`, nothing else does. */
  advance(seconds: number): void;
  /** Paints the canvas now. With `?clock=manual`, nothing else does. */
  paint(): void;
}

declare global {
  interface Window {
    playground: Handle;
  }
}

export function exposeHandle(shell: BaseShell): void {
  const handle: Handle<BaseShell> = {
    shell,
    groundplan,
    get board() {
      return shell.requireBoard();
    },
    get world() {
      return shell.requireBoard().world;
    },
    get tool() {
      return shell.requireBoard().tool;
    },
    get state() {
      return shell.state();
    },
    pageAt: (cell) => shell.pageAt(cell),
    lookAt: (cell, zoom) => shell.lookAt(cell, zoom),
    advance(seconds) {
      shell.advance(seconds);
      shell.draw(0);
    },
    paint: () => shell.paint(),
  };
  Object.assign(window, { playground: handle });
}
