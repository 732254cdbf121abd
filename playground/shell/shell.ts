import type { Cell, Point } from 'groundplan';
import { UPDATE_PRIORITY } from 'pixi.js';
import { BaseShell, type Layout } from './base-shell.js';
import { type Board, type BoardOptions, mountBoard } from './board.js';
import { bindCamera } from './camera-controls.js';
import { PANNING_HELP } from './help.js';
import { createStage, type Stage } from './stage.js';

/** What a game's folder exports as `start`. */
export type Page = (shell: Shell) => unknown;

/** The page round a game that Pixi draws. */
export class Shell extends BaseShell<Stage, Board> {
  /** Puts a world on the stage, in place of the last. */
  mount(options: BoardOptions): Board {
    return this.replaceBoard(() => mountBoard(this.stage, this.sounds, options));
  }

  pageAt(cell: Cell): Point {
    const { app, camera } = this.stage;
    const { left, top } = app.canvas.getBoundingClientRect();
    const { x, y } = camera.positionOf(this.requireBoard().projection.center(cell));
    return { x: left + x, y: top + y };
  }

  lookAt(cell: Cell, zoom?: number): void {
    this.stage.camera.lookAt(this.requireBoard().projection.center(cell), zoom);
    this.stage.wake();
  }

  paint(): void {
    this.stage.app.ticker.update();
    this.stage.paint();
  }
}

export async function createShell(layout: Layout): Promise<Shell> {
  const stage = await createStage(layout.main, layout.isManual);
  const shell = new Shell(layout, stage, PANNING_HELP);
  bindCamera(stage, {
    isBuilding: () => (shell.board?.tool.state.mode ?? 'idle') !== 'idle',
    onPan: () => shell.board?.view.input?.pointerCancel(),
  });
  // After the keys have moved the camera, and before the view is brought up to date.
  stage.app.ticker.add(
    ({ elapsedMS }) => shell.frame(elapsedMS / 1000),
    undefined,
    UPDATE_PRIORITY.NORMAL - 1,
  );
  return shell;
}
