import { HOST } from '../kernel/report.js';
import { createWorld } from '../world/create.js';
import type { Feature } from '../world/feature-value.js';
import type { WithFeatures } from '../world/with-features.js';
import type { World } from '../world/world.js';
import type { Authority, AuthorityOptions } from './authority-types.js';
import { CommandLog, type Cut } from './command-log.js';
import type { Connection, Link } from './link.js';
import { Peer } from './peer.js';
import { withField } from './protocol.js';
import { Roster } from './roster.js';
import { Rounds } from './rounds.js';
import { Sessions } from './sessions.js';
import { type Restored, type RoomStorage, restore } from './storage.js';

const USUAL_SEND_INTERVAL = 15;
const USUAL_STEPS = 10;

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

class RunningAuthority implements Authority {
  readonly world: World;
  readonly closed: Promise<Error | undefined>;
  private readonly log: CommandLog;
  private readonly roster: Roster;
  private readonly rounds: Rounds;
  private readonly storage: RoomStorage | undefined;
  private ticker: ReturnType<typeof setInterval> | undefined;
  private hasFinished = false;
  private announceClosed: (failure: Error | undefined) => void = () => undefined;

  constructor(start: Restored, options: AuthorityOptions) {
    const wake = (): void => this.rounds.request();
    this.storage = options.storage;
    this.rounds = new Rounds(() => this.round(), options.sendInterval ?? USUAL_SEND_INTERVAL);
    this.log = new CommandLog(start, options.storage, wake);
    this.roster = new Roster(this.log, options, wake);
    this.world = this.log.world;
    this.closed = new Promise((resolve) => {
      this.announceClosed = resolve;
    });
  }

  /** The first snapshot folds in what was replayed, and suits the stored world to today's catalog. */
  async start(time: AuthorityOptions['time']): Promise<void> {
    await this.log.cut(true).stored;
    if (!time) return;
    let counted = performance.now();
    const tick = (): void => {
      const milliseconds = Math.floor(performance.now() - counted);
      counted += milliseconds;
      this.log.attempt(HOST, { type: 'advance', time: (milliseconds * time.perSecond) / 1000 });
    };
    this.ticker = setInterval(tick, 1000 / (time.steps ?? USUAL_STEPS));
  }

  connect(player: string, link: Link): Connection {
    const peer = new Peer(this.roster, player, link);
    if (this.hasFinished) queueMicrotask(() => peer.dismiss());
    else this.roster.peers.add(peer);
    return peer;
  }

  async stored(): Promise<void> {
    await this.rounds.next();
    const failure = this.hasFinished && (await this.closed);
    if (failure) throw failure;
  }

  close(): Promise<Error | undefined> {
    if (!this.log.isClosed) this.rounds.request();
    this.log.isClosed = true;
    return this.closed;
  }

  /** Everything is worded before the write and sent after it, so nobody hears of what a crash could lose. */
  private async round(): Promise<void> {
    if (this.hasFinished) return;
    const isLast = this.log.isClosed;
    try {
      const cut = this.log.cut(isLast);
      const update = this.writeUpdate(cut);
      const post = [...this.roster.peers].map((peer) => ({ peer, texts: peer.compose(cut, update) }));
      await cut.stored;
      for (const { peer, texts } of post) for (const text of texts) peer.send(text);
    } catch (error) {
      this.log.logger.write({
        level: 'error',
        message: 'The world could not be stored, so it closes.',
        error,
      });
      return this.finish(asError(error));
    }
    if (isLast) await this.finish(undefined);
  }

  private writeUpdate({ seq, hash, entryCount, entriesText }: Cut): string | undefined {
    const changes = this.roster.takeChanges();
    if (entryCount + changes.length === 0) return undefined;
    const presence = changes.length > 0 ? changes : undefined;
    return withField(JSON.stringify({ type: 'update', seq, hash, presence }), 'entries', entriesText);
  }

  private async finish(failure: Error | undefined): Promise<void> {
    this.hasFinished = true;
    this.log.isClosed = true;
    clearInterval(this.ticker);
    for (const peer of this.roster.peers) peer.dismiss();
    const lateFailure = await this.storage?.close().then(() => undefined, asError);
    this.announceClosed(failure ?? lateFailure);
  }
}

function checkTime(time: AuthorityOptions['time']): void {
  if (!time) return;
  const { perSecond, steps = USUAL_STEPS } = time;
  if (!(perSecond > 0 && perSecond <= 1e6))
    throw new RangeError('time.perSecond must be above 0, up to 1e6.');
  if (!(steps >= 0.001 && steps <= 1000)) throw new RangeError('time.steps must be from 0.001 to 1000.');
}

/** Throws now what a server would otherwise only find when its first player comes. */
export function checkAuthorityOptions(options: AuthorityOptions<string, string, Feature>): void {
  const { time, players, newPlayer } = options;
  checkTime(time);
  createWorld({ ...options, players: typeof newPlayer === 'object' ? { newPlayer, ...players } : players });
}

/**
 * Opens the stored world, or makes a new one. The authority owns the storage from here on. Bad content, or a
 * stored world that cannot be restored exactly, rejects with a `ContentError` and leaves the storage as it was.
 */
export async function createAuthority<
  Kind extends string,
  Resource extends string,
  Game extends Feature = never,
>(options: AuthorityOptions<Kind, Resource, Game>): Promise<WithFeatures<Authority<Kind, Resource>, Game>> {
  const loose = options as unknown as AuthorityOptions;
  try {
    checkTime(options.time);
    const records = (await options.storage?.read()) ?? [];
    const start: Restored =
      records.length > 0
        ? restore(records, loose)
        : { world: createWorld(loose), seq: 0, sessions: new Sessions() };
    const authority = new RunningAuthority(start, loose);
    await authority.start(options.time);
    return authority as Authority as WithFeatures<Authority<Kind, Resource>, Game>;
  } catch (error) {
    await options.storage?.close().catch(() => undefined);
    throw error;
  }
}
