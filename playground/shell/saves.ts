import type { Feature, LoadOptions } from 'groundplan';
import { type Autosave, type AutosaveProblem, type Backup, openAutosave } from 'groundplan/autosave';
import type { BaseShell } from './base-shell.js';
import { button } from './dom.js';
import { showNotice } from './notice.js';
import { type Extras, type Playthrough, readSaveFile, writeSaveFile } from './save-file.js';
import { OLD_AUTOSAVE, SaveStore } from './save-store.js';
import { showError, showMessage } from './toasts.js';

/** What saving needs of a game. */
export interface Saveable<Own extends Feature> {
  readonly loadOptions: LoadOptions<string, string, Own>;
  /** The game on the stage. */
  current(): Playthrough<Own>;
  /** Puts a game on the stage. Throws for a bad one, and leaves the open game alone. */
  play(playthrough: Playthrough<Own>): void;
  /** A game that has not begun. */
  fresh(): Playthrough<Own>;
}

/** Keeps a game in the browser as it is played, and opens others in its place. */
export class Saves<Own extends Feature> {
  readonly slots: SaveStore;
  #autosave!: Autosave;
  #isUnreadable = false;
  #otherTabNotice: HTMLElement | undefined;

  constructor(
    private readonly shell: BaseShell,
    private readonly game: Saveable<Own>,
  ) {
    this.slots = new SaveStore(shell.name);
  }

  /** Opens the game that the player left, or else a new one. */
  async start(): Promise<void> {
    const onProblem = (problem: AutosaveProblem): void => this.#tell(problem);
    this.#autosave = await openAutosave(`playground/${this.shell.name}`, { onProblem });
    await this.#resume();
  }

  /** Plays another game, and keeps the one that it replaces as a backup. Throws if it cannot. */
  replace(playthrough: Playthrough<Own>): void {
    if (this.#autosave.status === 'other-tab') {
      throw new Error('This game is open in another tab. Press "Play here" first.');
    }
    this.#play(playthrough);
  }

  /** The text of a save file. */
  write(): string {
    return writeSaveFile(this.shell.name, this.game.current());
  }

  /** Opens the text of a save file, and says how that went. */
  open(name: string, text: string): void {
    const read = (): Playthrough<Own> => readSaveFile(this.shell.name, text, this.game.loadOptions);
    if (attempt(name, () => this.replace(read()))) showMessage(`Opened ${name}.`);
  }

  startNewGame(): void {
    attempt('A new game', () => this.replace(this.game.fresh()));
  }

  backups(): Promise<Backup[]> {
    return this.#autosave.backups();
  }

  async openBackup(backup: Backup): Promise<void> {
    const saved = await this.#load(backup);
    if (saved && attempt('That game', () => this.replace(saved))) showMessage('Opened the earlier game.');
  }

  async #load(backup?: Backup): Promise<Playthrough<Own> | undefined> {
    const saved = await this.#autosave.load(this.game.loadOptions, backup);
    return saved && { ...(saved.state as Extras), world: saved.world };
  }

  async #resume(): Promise<void> {
    const saved = await this.#load();
    const old = saved || this.#isUnreadable ? undefined : await this.slots.read(OLD_AUTOSAVE);
    const isResumed = attempt('The autosave', () => {
      const carried = old && readSaveFile(this.shell.name, old.text, this.game.loadOptions);
      this.#play(saved ?? carried ?? this.game.fresh());
    });
    if (!isResumed) this.#play(this.game.fresh());
    if (this.#autosave.status === 'other-tab') this.#yieldToOtherTab();
  }

  #play(playthrough: Playthrough<Own>): void {
    this.game.play(playthrough);
    this.#autosave.keep(playthrough.world, (): Extras => {
      const { state, pace } = this.game.current();
      return { state, pace };
    });
  }

  #tell({ code, message, error }: AutosaveProblem): void {
    this.#isUnreadable ||= code === 'unreadable';
    if (code === 'other-tab') this.#yieldToOtherTab();
    else if (code === 'full' || code === 'blocked')
      showError(`${message} Export a file from Saves to keep this game.`, error);
    else showError(message, error);
  }

  #yieldToOtherTab(): void {
    const { board, stage } = this.shell;
    if (!board) return;
    board.stop();
    board.hud.replaceChildren();
    this.#otherTabNotice?.remove();
    this.#otherTabNotice = showNotice(
      stage,
      'Another tab has this game',
      'A game is played in one tab at a time. You can bring it here, just as it stands there.',
      button('Play here', () => this.#takeOver(), 'primary'),
    );
  }

  async #takeOver(): Promise<void> {
    this.#otherTabNotice?.remove();
    await this.#autosave.takeOver();
    await this.#resume();
  }
}

/** Says whether opening something worked, and shows why if it did not. */
function attempt(name: string, open: () => void): boolean {
  try {
    open();
    return true;
  } catch (error) {
    showError(`${name} could not be opened.`, error);
    return false;
  }
}
