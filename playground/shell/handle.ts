import * as groundplan from 'groundplan';
import type { Board } from './board.js';
import type { Shell } from './shell.js';

/** `window.playground`, for browser tests and the console. It appears once the game has started. */
export interface Handle {
  readonly shell: Shell;
  readonly board: Board;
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

export function exposeHandle(shell: Shell): void {
  const { app, camera, wake } = shell.stage;
  function board(): Board {
    if (!shell.board) throw new Error('No world is on the stage yet.');
    return shell.board;
  }
  window.playground = {
    shell,
    groundplan,
    get board() {
      return board();
    },
    get world() {
      return board().world;
    },
    get tool() {
      return board().tool;
    },
    get state() {
      return shell.state();
    },
    pageAt(cell) {
      const { left, top } = app.canvas.getBoundingClientRect();
      const { x, y } = camera.positionOf(board().projection.center(cell));
      return { x: left + x, y: top + y };
    },
    lookAt(cell, zoom) {
      camera.lookAt(board().projection.center(cell), zoom);
      wake();
    },
    advance(seconds) {
      shell.advance(seconds);
      shell.draw(0);
    },
    paint() {
      app.ticker.update();
      shell.stage.paint();
    },
  };
}
