import { getCatalog, HOST, type World } from '../../index.js';
import { type Entry, writeEntry } from './entries.js';

/** Turns a world's commands and the game's own JSON into entries. Call it only between commands. */
export class Recorder {
  readonly stop: () => void;
  /** Whether there are changes that no snapshot holds. */
  hasLog = false;
  private commands: string[] = [];
  private hasPlayerCommand = false;
  private state: string | undefined;

  constructor(
    readonly world: World,
    private readonly getState: () => unknown,
    private readonly game: number,
    private step: number,
    /** Whether the stored entries do not lead to this world, so that the next must be a snapshot. */
    private needsSnapshot: boolean,
    onPlayerCommand: () => void,
  ) {
    this.stop = world.on('executed', ({ actor, command }) => {
      try {
        this.commands.push(JSON.stringify([actor, command]));
      } catch {
        // A partial batch may hold a member that is no JSON.
        this.needsSnapshot = true;
      }
      if (actor === HOST) return;
      this.hasPlayerCommand = true;
      onPlayerCommand();
    });
  }

  /** What has happened since the last entry, if anything has. Throws if the game's state is not JSON. */
  takeChanges(): Entry | undefined {
    const state = JSON.stringify(this.getState());
    if (this.needsSnapshot) {
      this.state = state;
      return this.snapshot(this.step + 1);
    }
    if (this.commands.length === 0 && state === this.state) return undefined;
    const changedState = state === this.state ? undefined : (state ?? 'null');
    this.state = state;
    return this.changes(changedState);
  }

  /** A player's last commands as the game is replaced. `getState` may speak of the new game by now. */
  takeLastCommands(): Entry | undefined {
    return this.hasPlayerCommand && !this.needsSnapshot ? this.changes(undefined) : undefined;
  }

  /** The whole game. Call it straight after `takeChanges`. */
  takeCheckpoint(): Entry {
    return { ...this.snapshot(this.step), isCheckpoint: true };
  }

  private changes(state: string | undefined): Entry {
    const text = writeEntry(this.world.hash(), { commands: `[${this.commands.join(',')}]`, state });
    this.startStep(this.step + 1);
    this.hasLog = true;
    return { game: this.game, step: this.step, type: 'changes', text };
  }

  private snapshot(step: number): Entry {
    const text = writeEntry(this.world.hash(), {
      state: this.state,
      catalog: JSON.stringify(getCatalog(this.world)),
      world: JSON.stringify(this.world.save()),
    });
    this.startStep(step);
    this.hasLog = false;
    this.needsSnapshot = false;
    return { game: this.game, step, type: 'snapshot', text };
  }

  private startStep(step: number): void {
    this.step = step;
    this.commands = [];
    this.hasPlayerCommand = false;
  }
}
