import { UPDATE_PRIORITY } from 'pixi.js';
import { type Board, type BoardOptions, mountBoard } from './board.js';
import { bindCamera, isGameKey } from './camera-controls.js';
import { isDialogOpen } from './dialog.js';
import { el } from './dom.js';
import { type HelpSection, openHelp } from './help.js';
import { type Pace, readPace } from './pace.js';
import { Sounds } from './sounds.js';
import { createStage, type Stage } from './stage.js';
import { barButton, createTopBar, dress, type GlyphName, gameTitle } from './top-bar.js';

const STEPS_A_SECOND = 30;
/** After a longer frame, the game slows down rather than leaps. */
const LONGEST_FRAME_SECONDS = 0.25;

/** What a game's folder exports as `start`. */
export type Page = (shell: Shell) => unknown;

/** The page round a game. */
export class Shell {
  readonly sounds = new Sounds();
  /** The game's own part of the help overlay. */
  help: readonly HelpSection[] = [];
  pace: Pace = readPace();
  /** The game's own state, for tests to read. `runGame` sets it. */
  state: () => unknown = () => undefined;
  #board: Board | undefined;
  #stepsOwed = 0;

  constructor(
    /** The game's folder. */
    readonly name: string,
    readonly query: URLSearchParams,
    readonly stage: Stage,
    private readonly actions: HTMLElement,
  ) {}

  get board(): Board | undefined {
    return this.#board;
  }

  /** Game seconds to a real one, which is 0 while the game is paused or has stopped. */
  get speed(): number {
    return this.pace.isPaused || this.#board?.playing.aborted ? 0 : this.pace.speed;
  }

  /** Puts a world on the stage, in place of the last. */
  mount(options: BoardOptions): Board {
    this.#board?.dispose();
    this.#board = undefined;
    this.#board = mountBoard(this.stage, this.sounds, options);
    return this.#board;
  }

  /** Adds a button to the top bar, before the others. */
  addButton(label: string, picture: GlyphName, press: () => unknown): HTMLButtonElement {
    const added = barButton(label, picture, press);
    this.actions.prepend(added);
    return added;
  }

  /** Calls `press` for a key such as `n`, unless it is typed into a field or dialog. */
  onKey(key: string, press: () => unknown, signal?: AbortSignal): void {
    const listener = (event: KeyboardEvent): void => {
      if (event.key.toLowerCase() !== key || event.repeat || !isGameKey(event)) return;
      event.preventDefault();
      press();
    };
    window.addEventListener('keydown', listener, { signal });
  }

  /** Runs the game's steps for some seconds. What is left of a step is carried over. */
  advance(seconds: number): void {
    this.#stepsOwed += seconds * STEPS_A_SECOND;
    for (; this.#stepsOwed > 1 - 1e-6; this.#stepsOwed--) {
      if (!this.#board?.playing.aborted) this.#board?.options.step?.(1 / STEPS_A_SECOND);
    }
  }

  /** Brings the game's drawings up to date. */
  draw(seconds: number): void {
    const board = this.#board;
    if (!board || board.signal.aborted) return;
    const { draw, step } = board.options;
    if (draw ? draw(seconds) !== false : step) this.stage.wake();
    board.view.input?.pollGamepad(navigator.getGamepads?.()[0], seconds, board.ui.handleGamepad);
  }
}

function addStandingButtons(shell: Shell): void {
  const { sounds } = shell;
  const help = (): void => openHelp(shell.help, shell.board?.view.input);
  shell.addButton('Help', 'help', help);
  for (const key of ['h', '?']) shell.onKey(key, help);

  const mute = shell.addButton('Mute', 'sound', () => {
    sounds.muted = !sounds.muted;
    showMuting();
  });
  function showMuting(): void {
    dress(mute, sounds.muted ? 'Unmute' : 'Mute', sounds.muted ? 'muted' : 'sound');
  }
  mute.classList.add('bare');
  showMuting();
}

/** With `?clock=manual`, time passes and the canvas is painted only when the page's handle says so. */
export async function createShell(
  name: string,
  games: readonly string[],
  query: URLSearchParams,
): Promise<Shell> {
  const isManual = query.get('clock') === 'manual';
  const actions = el('div', { className: 'actions' });
  const main = el('main');
  document.title = `${gameTitle(name)} · Groundplan`;
  document.body.classList.toggle('manual-clock', isManual);
  document.body.prepend(createTopBar(name, games, actions), main);

  const stage = await createStage(main, isManual);
  const shell = new Shell(name, query, stage, actions);
  addStandingButtons(shell);
  bindCamera(stage, {
    isBuilding: () => (shell.board?.tool.state.mode ?? 'idle') !== 'idle',
    onPan: () => shell.board?.view.input?.pointerCancel(),
  });
  const { ticker } = stage.app;
  function frame(): void {
    const seconds = Math.min(ticker.elapsedMS / 1000, LONGEST_FRAME_SECONDS);
    if (!isManual && !isDialogOpen()) shell.advance(seconds * shell.speed);
    shell.draw(seconds);
  }
  // After the keys have moved the camera, and before the view is brought up to date.
  ticker.add(frame, undefined, UPDATE_PRIORITY.NORMAL - 1);
  return shell;
}
