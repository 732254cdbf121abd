const TICK_MILLISECONDS = 500;
/** Checkpoints lie at least this far apart, and at least `CHECKPOINT_SPACING` times as long as one takes. */
const CHECKPOINT_MILLISECONDS = 10_000;
const CHECKPOINT_SPACING = 500;
/** How long the player must have been still before a checkpoint. */
const PAUSE_MILLISECONDS = 1000;
/** For a player who never rests, a shorter pause will do once a checkpoint is this many intervals late. */
const OVERDUE_INTERVALS = 6;
const SHORT_PAUSE_MILLISECONDS = 100;

const ACTIONS = ['pointerdown', 'pointerup', 'click', 'keydown', 'keyup', 'input', 'change', 'drop'];
const MOVES = ['pointermove', 'wheel'];

export interface SaveJobs {
  /** Cheap, whatever the size of the world. */
  saveChanges(): void;
  /** A whole save. Says whether one was needed. */
  saveCheckpoint(): boolean;
}

/** Decides when to save: changes after each action and on a timer, and checkpoints while the player rests. */
export class Schedule {
  private readonly listening = new AbortController();
  private readonly ticker = setInterval(() => this.tick(), TICK_MILLISECONDS);
  private lastActive = performance.now();
  private lastCheckpoint = performance.now();
  private interval = CHECKPOINT_MILLISECONDS;

  constructor(private readonly jobs: SaveJobs) {
    const options = { capture: true, passive: true, signal: this.listening.signal };
    const afterAction = (): void => {
      this.noteActivity();
      // The game's own handlers run first.
      setTimeout(() => jobs.saveChanges());
    };
    for (const type of ACTIONS) window.addEventListener(type, afterAction, options);
    for (const type of MOVES) window.addEventListener(type, () => this.noteActivity(), options);
    window.addEventListener('pagehide', () => this.checkpoint(), options);
    document.addEventListener('visibilitychange', () => document.hidden && this.checkpoint(), options);
  }

  noteActivity(): void {
    this.lastActive = performance.now();
  }

  stop(): void {
    this.listening.abort();
    clearInterval(this.ticker);
  }

  private tick(): void {
    const now = performance.now();
    const intervals = (now - this.lastCheckpoint) / this.interval;
    const pause = intervals > OVERDUE_INTERVALS ? SHORT_PAUSE_MILLISECONDS : PAUSE_MILLISECONDS;
    if (intervals >= 1 && now - this.lastActive >= pause) this.checkpoint();
    else this.jobs.saveChanges();
  }

  private checkpoint(): void {
    const started = performance.now();
    const wasNeeded = this.jobs.saveCheckpoint();
    this.lastCheckpoint = performance.now();
    if (!wasNeeded) return;
    this.interval = Math.max(CHECKPOINT_MILLISECONDS, (this.lastCheckpoint - started) * CHECKPOINT_SPACING);
  }
}
