import type { BuildTool, ToolInput, World } from 'groundplan';
import { type MountedUi, mountUi, type UiOptions } from 'groundplan/ui';
import type { Art } from '../art/index.js';
import type { BaseStage } from './base-stage.js';
import { el } from './dom.js';
import { clearMessages, showMessage } from './toasts.js';

/** How a game moves on, whatever engine draws it. */
export interface BaseBoardOptions {
  /** The pictures with which to preview a map. */
  readonly art?: Art;
  /** Moves the game on by one step of 1/30 s. The shell never advances the world by itself. */
  readonly step?: (seconds: number) => void;
  /** Called before each frame. Unless it returns false, for "nothing moves", the canvas is painted. */
  readonly draw?: (seconds: number) => unknown;
}

/** One world on the stage, with its player's tool and interface. */
export interface BaseBoard {
  readonly world: World;
  readonly tool: BuildTool;
  readonly view: { readonly input: ToolInput | undefined; dispose(): void };
  readonly ui: MountedUi;
  /** For the game's own readouts and buttons, beside the resources. It is hidden while empty. */
  readonly hud: HTMLElement;
  /** Aborts when the board is disposed of: pass it to `addEventListener`. */
  readonly signal: AbortSignal;
  /** Aborts sooner, when play stops: tie the player's keys and controls to it. */
  readonly playing: AbortSignal;
  readonly options: BaseBoardOptions;
  /** Stops time, and takes the tool and its controls away. The map can still be looked at. */
  stop(): void;
  dispose(): void;
}

/** Lays the interface over a view. Disposing of the board disposes of the tool and the view too. */
export function mountControls(
  stage: BaseStage,
  { tool, view }: Pick<BaseBoard, 'tool' | 'view'>,
  uiOptions: UiOptions,
): Omit<BaseBoard, 'view' | 'options'> {
  const { world } = tool;
  const ui = mountUi(stage.element, tool, uiOptions);
  const hud = ui.bar.appendChild(el('div', { className: 'hud' }));

  tool.on('changed', stage.wake);
  // These have no ghost to show the reason beside.
  tool.on('refused', ({ command, report }) => {
    if (command.type === 'undo' || command.type === 'redo') showMessage(report.issues[0]?.message ?? '');
  });
  const stops = (['added', 'changed', 'removed'] as const).map((type) => world.on(type, stage.wake));
  stage.wake();

  const play = new AbortController();
  function stop(): void {
    play.abort();
    clearMessages();
    tool.select();
    // A key or a button of the game's own could still pick a mode.
    tool.on('started', () => tool.select());
    for (const { action } of view.input?.bindings() ?? []) view.input?.rebind({ [action]: [] });
    for (const control of [ui.menu, ui.panel, ui.controls, ui.tooltip]) control.remove();
  }

  const life = new AbortController();
  function dispose(): void {
    if (life.signal.aborted) return;
    play.abort();
    life.abort();
    for (const unlisten of stops) unlisten();
    ui.dispose();
    view.dispose();
    tool.dispose();
  }
  return { world, tool, ui, hud, signal: life.signal, playing: play.signal, stop, dispose };
}
