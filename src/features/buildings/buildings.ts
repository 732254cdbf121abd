import { forbidden } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { BaseReport } from '../../kernel/report.js';
import { Trail, ValueTable } from '../../kernel/tables.js';
import { type Cell, includesCell } from '../../space/cell.js';
import type { Runs } from '../../space/cell-runs.js';
import { economyFeature } from '../economy/index.js';
import { terrainFeature } from '../terrain/index.js';
import { Activity } from './activity.js';
import { Announcer } from './announcer.js';
import { Crowd } from './crowd.js';
import { Earnings } from './earnings.js';
import { Fit } from './fit.js';
import { type Kind, Kinds } from './kinds.js';
import { finished, type Row, type Work } from './row.js';
import { Store } from './store.js';
import { View } from './view.js';

/** One write of a row. A missing `before` is a new building, and a missing `after` a removed one. */
export interface Change {
  readonly before: Row | undefined;
  readonly after: Row | undefined;
  readonly cause: string;
  /** True when work came to its end, rather than someone asking for the change. */
  readonly natural: boolean;
}

export type Reaction = (before: Row | undefined, after: Row | undefined) => void;

/** A part of a report that is read once the work that the command began is finished. */
export interface Outlook {
  /** Whether finishing work on a kind can change what it reads. */
  readonly matters: (kind: Kind) => boolean;
  /** Adds it to the report. */
  readonly read: () => void;
}

function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** The buildings of a world. Every change to one goes through `write`, which is how features learn of it. */
export class Buildings {
  readonly kinds: Kinds;
  readonly store: Store;
  /** The world as the running command's actor knows it. Outside a preview, that is everything. */
  readonly view: View;
  /** The world as it truly is, for what is public knowledge. */
  readonly truth: View;
  readonly fit: Fit;
  readonly announcer: Announcer;
  readonly activity: Activity;
  readonly earnings = new Earnings();
  readonly crowd = new Crowd();
  readonly nextId: ValueTable<number>;
  /** The writes of the running outermost command. */
  readonly changes: Trail<Change>;
  /** The ids of the buildings on whose events an effect has written something, in the running outermost command. */
  readonly causes: Trail<number>;
  /** Each hears of a write just before it happens. */
  readonly beforeWrite: Reaction[] = [];
  /** Each hears of a write once the indexes are up to date. It may not write rows itself: use a worklist. */
  readonly reactions: Reaction[] = [];
  /** Under fog, as a command is kept: each hears of the cells that a player explored, or began or ceased to see. */
  readonly sightReactions: ((player: string, runs: Runs) => void)[] = [];
  /** Each runs in the probe of `readOnceFinished`, once the work is finished and the features have reacted. */
  readonly onceFinished: (() => void)[] = [];
  /** Each may ask to add something to a judged command's report. Those that need the same work finished share a probe. */
  readonly outlooks: ((report: BaseReport) => Outlook | undefined)[] = [];
  /** Commands cannot name an id from here on. Under fog, guessing a new building's id would tell how much others have built. */
  firstSecretId = Number.POSITIVE_INFINITY;
  /** The setting of this name. */
  upgradeHeals = true;

  constructor(private readonly core: Core) {
    const land = core.use(terrainFeature);
    this.kinds = new Kinds(core);
    this.store = new Store(core, this.kinds, core.use(economyFeature).players);
    this.view = new View(core.board, this.store, land);
    this.truth = new View(core.board, this.store, land);
    this.fit = new Fit(core, this.store, this.view, this.kinds);
    this.announcer = new Announcer(core, this.store, this.view);
    this.activity = new Activity(core.journal, this.announcer);
    this.nextId = new ValueTable(core.journal, 1);
    this.changes = new Trail(core.journal);
    this.causes = new Trail(core.journal);
    core.hooks.describe.push((report) => this.addOutlooks(report));
  }

  /** The building that a command names, if the actor knows of it. */
  lookUp(id: number): Row | undefined {
    const row = this.view.get(id);
    if (this.core.tx.depth === 0) return id < this.firstSecretId ? row : undefined;
    // A game's feature may name what it has just placed. It may not write what is only remembered.
    return row === this.store.rows.get(id) ? row : undefined;
  }

  /** For commands: raises `unknown-building` if the actor knows of none with this id. */
  find(id: number): Row | undefined {
    const row = this.lookUp(id);
    if (!row)
      this.core.tx.raise({ code: 'unknown-building', message: 'There is no such building', params: { id } });
    return row;
  }

  /** As `find`, and raises `forbidden` unless the actor owns it or is `HOST`. */
  findOwn(id: number): Row | undefined {
    const { tx } = this.core;
    const row = this.find(id);
    if (!row || tx.isHost || row.owner === tx.actor) return row;
    tx.raise(forbidden('not-owner', `This ${row.kind.label} is not yours`));
    return undefined;
  }

  /** For a cell that a building holds: whether it stands there, rather than having reserved it for an upgrade. */
  takes(row: Row, cell: Cell): boolean {
    return !row.work?.target || includesCell(this.store.plotOf(row).cells, cell);
  }

  /** The caller has made sure that `after` lies on the map and overlaps nothing. `before` may have been lifted. */
  write(before: Row | undefined, after: Row | undefined, cause: string, natural = false): void {
    const newData = after?.kind === before?.kind ? 0 : (after?.data?.size ?? 0);
    this.core.meter.spend(WORK.building + newData * WORK.value);
    if (before && !after) this.announcer.removed(before, cause);
    const standing = before && this.store.rows.get(before.id) ? before : undefined;
    for (const react of this.beforeWrite) react(standing, after);
    this.store.replace(standing, after);
    if (after) this.announcer.written(before ? 'changed' : 'added', after, cause);
    else if (before) this.activity.forget(before.id);
    this.changes.push({ before, after, cause, natural });
    for (const react of this.reactions) react(standing, after);
  }

  /**
   * Takes a building off the map, with no event, so that another can take its place. Before the command's writes
   * are done, the caller must `write` it down again or refuse the command.
   */
  lift(row: Row): void {
    this.core.meter.spend(WORK.building);
    for (const react of this.beforeWrite) react(row, undefined);
    this.store.replace(row, undefined);
    for (const react of this.reactions) react(row, undefined);
  }

  /** Brings a building's work to its end. */
  finish(row: Row): void {
    const { task, target } = row.work as Work;
    const cause = task === 'repair' ? 'repaired' : target ? 'upgraded' : 'completed';
    if (task === 'demolish') this.write(row, undefined, 'demolished');
    else this.write(row, finished(this.kinds, row, this.upgradeHeals), cause, true);
  }

  /**
   * Within a savepoint, finishes the work that the running command began, so that a report can say what
   * the command comes to in the end. Work on kinds that cannot matter to the reader is left as it is.
   */
  readOnceFinished<T>(matters: (kind: Kind) => boolean, read: () => T): T {
    return this.finishAndRead(this.begunWork(matters), read);
  }

  private addOutlooks(report: BaseReport): void {
    let groups: { readonly begun: readonly Change[]; readonly outlooks: Outlook[] }[] | undefined;
    for (const ask of this.outlooks) {
      const outlook = ask(report);
      if (!outlook) continue;
      const begun = this.begunWork(outlook.matters);
      groups ??= [];
      const group = groups.find((other) => sameItems(other.begun, begun));
      if (group) group.outlooks.push(outlook);
      else groups.push({ begun, outlooks: [outlook] });
    }
    if (!groups) return;
    for (const { begun, outlooks } of groups) {
      this.finishAndRead(begun, () => {
        for (const { read } of outlooks) read();
      });
    }
  }

  private begunWork(matters: (kind: Kind) => boolean): Change[] {
    return this.changes.items.filter(
      ({ before, after }) =>
        after?.work && !before?.work && (matters(after.kind) || matters(after.work.target ?? after.kind)),
    );
  }

  private finishAndRead<T>(begun: readonly Change[], read: () => T): T {
    if (begun.length === 0) return read();
    const finishAll = (): void => {
      for (const { after } of begun) {
        const row = this.store.rows.get((after as Row).id);
        if (row?.work) this.finish(row);
      }
      tx.settle();
      for (const follow of this.onceFinished) follow();
    };
    const { meter, tx } = this.core;
    return meter.apart(() => tx.mute(() => tx.probe(finishAll, read)), Infinity);
  }
}
