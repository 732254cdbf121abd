import { openDialog } from './dialog.js';
import { button, chooseFiles, download, el } from './dom.js';
import { SaveStore, type Stored } from './save-store.js';
import { showError, showMessage } from './toasts.js';

const AUTOSAVE = 'Autosave';
/** Holds the game that a new one, a map or a load took the place of. */
const PREVIOUS = 'Previous game';
const SLOTS = ['Slot 1', 'Slot 2', 'Slot 3'];
const AUTOSAVE_MILLISECONDS = 15_000;
const SETTLE_MILLISECONDS = 500;

/** What saving needs of a game. */
export interface Saveable {
  write(): string;
  /** Throws for a bad save, and leaves the open game alone. */
  open(text: string): void;
  restart(): void;
}

/** A game's autosave, slots and files. */
export class Saves {
  readonly #store: SaveStore;
  #autosaved: string | undefined;
  #hasWarned = false;
  #isAutosaving = false;
  #timer: number | undefined;

  constructor(
    private readonly name: string,
    private readonly game: Saveable,
  ) {
    this.#store = new SaveStore(name);
  }

  /** Opens the autosave, or else a new game. An autosave that cannot be read is never written over. */
  async resume(): Promise<void> {
    let isResumed = false;
    try {
      const stored = await this.#store.read(AUTOSAVE);
      isResumed = stored !== undefined && this.#open(stored.text, 'The autosave could not be opened.');
      if (stored && !isResumed) await this.#store.write(PREVIOUS, stored);
      this.#isAutosaving = true;
    } catch (error) {
      showError('This browser blocks saving, so export your game to keep it.', error);
    }
    if (!isResumed) this.game.restart();
    window.setInterval(() => this.#autosave(), AUTOSAVE_MILLISECONDS);
    document.addEventListener('visibilitychange', () => document.hidden && this.#autosave());
  }

  /** Autosaves once the player has paused. */
  saveSoon(): void {
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#autosave(), SETTLE_MILLISECONDS);
  }

  /** Keeps the game that another has just replaced. */
  keepPrevious(text: string): void {
    if (this.#isAutosaving) void this.#write(PREVIOUS, text, false);
    this.saveSoon();
  }

  async importFile(file: File): Promise<void> {
    if (this.#open(await file.text(), `${file.name} could not be opened.`))
      showMessage(`Opened ${file.name}.`);
  }

  async showDialog(): Promise<void> {
    const slots = [AUTOSAVE, ...SLOTS, PREVIOUS];
    const stored = await Promise.all(slots.map((slot) => this.#store.read(slot).catch(() => undefined)));
    const action = (label: string, act: () => unknown): HTMLButtonElement =>
      button(label, () => {
        dialog.close();
        act();
      });
    const rows = slots.map((slot, index) => this.#row(slot, stored[index], action));
    const dialog = openDialog(
      'Saves',
      el('ul', { className: 'slots' }, ...rows),
      el(
        'footer',
        {},
        action('Export file', () => download(`${this.name}.save.json`, this.game.write())),
        action('Import file', () => chooseFiles(false, ([file]) => file && this.importFile(file))),
        action('New game', () => this.game.restart()),
      ),
    );
  }

  #row(slot: string, stored: Stored | undefined, action: typeof button): HTMLElement {
    const when = stored ? new Date(stored.savedAt).toLocaleString() : 'Empty';
    const save = async (): Promise<unknown> =>
      (await this.#write(slot, this.game.write(), true)) && showMessage(`Saved to ${slot}.`);
    const load = (text: string): unknown =>
      this.#open(text, `${slot} could not be opened.`) && showMessage(`Loaded ${slot}.`);
    return el(
      'li',
      { ariaLabel: slot },
      el('div', {}, el('strong', {}, slot), el('small', {}, when)),
      SLOTS.includes(slot) && action('Save', save),
      Object.assign(
        action('Load', () => stored && load(stored.text)),
        { disabled: !stored },
      ),
    );
  }

  #open(text: string, failure: string): boolean {
    try {
      this.game.open(text);
      return true;
    } catch (error) {
      showError(failure, error);
      return false;
    }
  }

  async #autosave(): Promise<void> {
    if (!this.#isAutosaving) return;
    const text = this.game.write();
    if (text !== this.#autosaved && (await this.#write(AUTOSAVE, text, false))) this.#autosaved = text;
  }

  /** Of a run of failures that the player did not ask for, only the first is shown. */
  async #write(slot: string, text: string, isAskedFor: boolean): Promise<boolean> {
    try {
      await this.#store.write(slot, { savedAt: Date.now(), text });
      this.#hasWarned = false;
      return true;
    } catch (error) {
      const advice = 'The last good save is kept; export a file to keep this game.';
      if (isAskedFor || !this.#hasWarned)
        showError(`The browser's storage is full or blocked. ${advice}`, error);
      this.#hasWarned = true;
      return false;
    }
  }
}
