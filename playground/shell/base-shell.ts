import type { Cell, Point } from 'groundplan';
import type { BaseBoard } from './base-board.js';
import type { BaseStage } from './base-stage.js';
import { isGameKey } from './camera-controls.js';
import { isDialogOpen } from './dialog.js';
import { el } from './dom.js';
import { type HelpSection, openHelp } from './help.js';
import { type Pace, readPace } from './pace.js';
import { Sounds } from './sounds.js';
import { barButton, createTopBar, dress, type GlyphName, gameTitle } from './top-bar.js';

const STEPS_A_SECOND = 30;
/** After a longer frame, the game slows down rather than leaps. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The page before any engine has started. */
export interface Layout {
  /** The game's folder. */
  readonly name: string;
  readonly query: URLSearchParams;
  /** With `?clock=manual`, time passes and the canvas is painted only when the page's handle says so. */
  readonly isManual: boolean;
  /** The room for the stage, and for the top bar's buttons. */
  readonly main: HTMLElement;
  readonly actions: HTMLElement;
}

export function createLayout(name: string, games: readonly string[], query: URLSearchParams): Layout {
  const isManual = query.get('clock') === 'manual';
  const actions = el('div', { className: 'actions' });
  const main = el('main');
  document.title = `${gameTitle(name)} · Groundplan`;
  document.body.classList.toggle('manual-clock', isManual);
  document.body.prepend(createTopBar(name, games, actions), main);
  return { name, query, isManual, main, actions };
}

/** The page round a game, whatever engine draws it. */
export abstract class BaseShell<Stage extends BaseStage = BaseStage, Board extends BaseBoard = BaseBoard> {
  readonly sounds = new Sounds();
  /** The game's folder. */
  readonly name: string;
  readonly query: URLSearchParams;
  /** The game's own part of the help overlay. */
  help: readonly HelpSection[] = [];
  pace: Pace = readPace();
  /** The game's own state, for tests to read. `runGame` sets it. */
  state: () => unknown = () => undefined;
  #board: Board | undefined;
  #stepsOwed = 0;

  constructor(
    private readonly layout: Layout,
    readonly stage: Stage,
    cameraHelp: readonly HelpSection[],
  ) {
    this.name = layout.name;
    this.query = layout.query;
    const help = (): void => openHelp([...this.help, ...cameraHelp], this.board?.view.input);
    this.addButton('Help', 'help', help);
    for (const key of ['h', '?']) this.onKey(key, help);
    this.#addMuteButton();
  }

  /** The page coordinates of a cell's middle. */
  abstract pageAt(cell: Cell): Point;
  /** Puts a cell in the middle of the screen. */
  abstract lookAt(cell: Cell, zoom?: number): void;
  /** Paints the canvas now. */
  abstract paint(): void;

  get board(): Board | undefined {
    return this.#board;
  }

  /** The board, for callers that cannot go on without one. */
  requireBoard(): Board {
    if (!this.#board) throw new Error('No world is on the stage yet.');
    return this.#board;
  }

  /** Game seconds to a real one, which is 0 while the game is paused or has stopped. */
  get speed(): number {
    return this.pace.isPaused || this.#board?.playing.aborted ? 0 : this.pace.speed;
  }

  /** Adds a button to the top bar, before the others. */
  addButton(label: string, picture: GlyphName, press: () => unknown): HTMLButtonElement {
    const added = barButton(label, picture, press);
    this.layout.actions.prepend(added);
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

  /** Plays and draws the time since the last frame. */
  frame(elapsedSeconds: number): void {
    const seconds = Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS);
    if (!this.layout.isManual && !isDialogOpen()) this.advance(seconds * this.speed);
    this.draw(seconds);
  }

  /** Takes the last board off the stage, and then mounts another. */
  protected replaceBoard(mount: () => Board): Board {
    this.#board?.dispose();
    this.#board = undefined;
    this.#board = mount();
    return this.#board;
  }

  #addMuteButton(): void {
    const { sounds } = this;
    const mute = this.addButton('Mute', 'sound', () => {
      sounds.muted = !sounds.muted;
      showMuting();
    });
    function showMuting(): void {
      dress(mute, sounds.muted ? 'Unmute' : 'Mute', sounds.muted ? 'muted' : 'sound');
    }
    mute.classList.add('bare');
    showMuting();
  }
}
