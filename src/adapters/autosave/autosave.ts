import type { Feature, WithFeatures } from '../../index.js';
import { getCatalog, type LoadOptions, type World } from '../../index.js';
import { type Entry, type EntryKey, readEntry } from './entries.js';
import { badState, cannotWrite, damaged, OTHER_TAB, unreadable } from './problems.js';
import { Recorder } from './recorder.js';
import { type LogEnd, type OptionsFor, restore } from './restore.js';
import { Schedule } from './schedule.js';
import { Store } from './store.js';
import { takeTabLock } from './tab-lock.js';
import type { Autosave, AutosaveOptions, AutosaveProblem, Backup, SavedGame } from './types.js';

/** The last game that has a snapshot. A large world's first one may not have landed before its page went. */
function latestGame(keys: readonly EntryKey[]): number | undefined {
  return (keys.findLast(({ type }) => type === 'snapshot') ?? keys.at(-1))?.game;
}

function savedAtOf(entry: Entry): number {
  try {
    return readEntry(entry).savedAt;
  } catch {
    return 0;
  }
}

class BrowserAutosave implements Autosave {
  private readonly store: Store;
  private phase: 'open' | 'blocked' | 'other-tab' | 'closed' = 'closed';
  private releaseLock: (() => void) | undefined;
  private schedule: Schedule | undefined;
  private recorder: Recorder | undefined;
  /** The last entry that was stored or queued. */
  private last = { game: 0, step: 0 };
  /** The worlds that `load` restored without a problem. */
  private readonly loaded = new WeakMap<object, LogEnd>();
  private takingOver: Promise<void> | undefined;
  private isStateBad = false;
  private isSaveQueued = false;

  constructor(
    private readonly name: string,
    private readonly onProblem: (problem: AutosaveProblem) => void,
  ) {
    this.store = new Store(name, onProblem, () => this.yieldToOtherTab());
  }

  get status(): Autosave['status'] {
    if (this.phase === 'other-tab' || this.phase === 'closed') return this.phase;
    return this.phase === 'blocked' || this.store.isFailing || this.isStateBad ? 'failing' : 'saving';
  }

  async open(steal: boolean): Promise<void> {
    this.releaseLock = await takeTabLock(this.name, steal, () => this.yieldToOtherTab());
    if (!this.releaseLock) return this.yieldToOtherTab();
    this.phase = 'open';
    try {
      await this.store.claim();
      this.last = (await this.store.keys()).at(-1) ?? { game: 0, step: 0 };
    } catch (error) {
      // What cannot be read must not be written over.
      this.stop('blocked');
      this.onProblem(cannotWrite(error));
    }
  }

  async load<Kind extends string, Resource extends string, Game extends Feature = never>(
    options: LoadOptions<Kind, Resource, Game> | ((state: unknown) => LoadOptions<Kind, Resource, Game>),
    backup?: Backup,
  ): Promise<WithFeatures<SavedGame<Kind, Resource>, Game> | undefined> {
    if (this.phase === 'blocked') return undefined;
    this.saveChanges();
    const optionsFor = (typeof options === 'function' ? options : () => options) as OptionsFor;
    let hasLaterGame = false;
    try {
      const entries = await this.store.read((keys) => {
        const wanted = backup?.id ?? latestGame(keys);
        hasLaterGame = !backup && wanted !== keys.at(-1)?.game;
        return keys.filter(({ game }) => game === wanted);
      });
      if (entries.length === 0 && !backup) return undefined;
      const { saved, end, problems } = restore(entries, optionsFor);
      if (problems.length === 0) this.loaded.set(saved.world, end);
      if (hasLaterGame) this.onProblem(damaged(false, saved.savedAt, undefined));
      for (const problem of problems) this.onProblem(problem);
      return saved as WithFeatures<SavedGame<Kind, Resource>, Game>;
    } catch (error) {
      this.onProblem(unreadable(error));
      return undefined;
    }
  }

  keep<Kind extends string, Resource extends string>(
    typedWorld: World<Kind, Resource>,
    getState: () => unknown = () => undefined,
    { sameGame = false } = {},
  ): void {
    if (this.phase !== 'open') return;
    const world = typedWorld as unknown as World;
    this.recorder?.stop();
    this.add(this.recorder?.takeLastCommands());

    const end = this.loaded.get(world);
    const hasSameCatalog = end?.catalog === JSON.stringify(getCatalog(world));
    const isLatest = hasSameCatalog && end.game === this.last.game && end.step === this.last.step;
    const isSameGame = sameGame || isLatest || world === this.recorder?.world;
    if (!isSameGame) this.last = { game: this.last.game + 1, step: 0 };
    const { game, step } = this.last;
    const needsSnapshot = !(isLatest && end.hash === world.hash());
    this.recorder = new Recorder(world, getState, game, step, needsSnapshot, () => this.saveSoon());
    this.schedule ??= new Schedule({
      saveChanges: () => this.saveChanges(),
      saveCheckpoint: () => this.saveCheckpoint(),
    });
    this.saveSoon();
  }

  async flush(): Promise<boolean> {
    // The caller may be a listener, with commands that have run and are yet to be announced.
    await Promise.resolve();
    this.saveChanges();
    return (await this.store.send()) && !this.isStateBad;
  }

  async takeOver(): Promise<void> {
    if (this.phase !== 'open') this.takingOver ??= this.open(true);
    await this.takingOver;
    this.takingOver = undefined;
  }

  async backups(): Promise<Backup[]> {
    if (this.phase === 'blocked') return [];
    // A game that has just been handed to `keep` is saved in a microtask.
    await Promise.resolve();
    const lastOfEachBackup = (keys: EntryKey[]): EntryKey[] => {
      const latest = latestGame(keys) ?? 0;
      return keys.filter(({ game }, at) => game < latest && game !== keys[at + 1]?.game);
    };
    try {
      const entries = await this.store.read(lastOfEachBackup);
      return entries.map((entry) => ({ id: entry.game, savedAt: savedAtOf(entry) })).reverse();
    } catch (error) {
      this.onProblem(cannotWrite(error));
      return [];
    }
  }

  async close(): Promise<void> {
    await Promise.resolve();
    this.saveCheckpoint();
    await this.store.send();
    this.stop('closed');
  }

  /** Saves once the code that is running has finished, so that the world and the game's state agree. */
  private saveSoon(): void {
    if (this.isSaveQueued) return;
    this.isSaveQueued = true;
    this.schedule?.noteActivity();
    queueMicrotask(() => {
      this.isSaveQueued = false;
      this.saveChanges();
    });
  }

  private saveChanges(): void {
    try {
      this.add(this.recorder?.takeChanges());
      this.isStateBad = false;
    } catch (error) {
      const wasBad = this.isStateBad;
      this.isStateBad = true;
      if (!wasBad) this.onProblem(badState(error));
    }
  }

  private saveCheckpoint(): boolean {
    this.saveChanges();
    const { recorder } = this;
    if (!recorder || this.isStateBad || !(recorder.hasLog || this.store.isFailing)) return false;
    this.add(recorder.takeCheckpoint());
    return true;
  }

  private add(entry: Entry | undefined): void {
    if (!entry) return;
    this.last = { game: entry.game, step: entry.step };
    this.store.add(entry);
  }

  private yieldToOtherTab(): void {
    if (this.phase === 'other-tab') return;
    this.stop('other-tab');
    this.onProblem(OTHER_TAB);
  }

  private stop(phase: 'blocked' | 'other-tab' | 'closed'): void {
    this.phase = phase;
    this.recorder?.stop();
    this.recorder = undefined;
    this.schedule?.stop();
    this.schedule = undefined;
    this.store.release();
    this.releaseLock?.();
    this.releaseLock = undefined;
  }
}

/**
 * Opens the autosave of this name in the browser, and claims it for this tab unless another has it. On plain HTTP,
 * apart from localhost, browsers offer no locks. There the newest tab takes the game without asking, and the older
 * tab hears of it at its next save.
 */
export async function openAutosave(name: string, { onProblem }: AutosaveOptions): Promise<Autosave> {
  // Told afterwards, so that a listener that throws or calls back cannot break a write.
  const autosave = new BrowserAutosave(name, (problem) => queueMicrotask(() => onProblem(problem)));
  await autosave.open(false);
  return autosave;
}
