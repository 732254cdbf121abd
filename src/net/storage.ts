import { ContentError } from '../content/faults.js';
import { isRecord } from '../content/json.js';
import { coreOf } from '../kernel/handle.js';
import type { Feature } from '../world/feature-value.js';
import { type LoadOptions, loadWorld } from '../world/load.js';
import type { Save } from '../world/save.js';
import type { World } from '../world/world.js';
import { PROTOCOL } from './edition.js';
import { OlderLog } from './older-log.js';
import type { Outcome } from './outcome.js';
import { type Entry, parseObject, withField } from './protocol.js';
import { noteOutcome, type Session, Sessions } from './sessions.js';

/**
 * Where one authority keeps its world: a list of texts, none with a line break. It makes one call at a time,
 * and each must be all or nothing, and durable once it resolves. A rejection closes the authority.
 */
export interface RoomStorage {
  /** What was stored before, in order. It is empty for a new world. */
  read(): Promise<readonly string[]>;
  append(record: string): Promise<void>;
  /** Makes this the only record. */
  replace(record: string): Promise<void>;
  close(): Promise<void>;
}

const FORMAT = 'groundplan-room';
const VERSION = 1;

/** The first record. */
interface Snapshot {
  /** Under which the later records were written. Protocol 1 left it out. */
  readonly protocol?: number;
  readonly seq: number;
  readonly sessions: readonly Session[];
  readonly save: Save;
}

export type Judgement = readonly [player: string, replica: string, outcome: Outcome];

/** Each later record. */
interface Changes {
  readonly hash: string;
  readonly entries: readonly Entry[];
  readonly judgements: readonly Judgement[];
}

export interface Restored {
  readonly world: World;
  readonly seq: number;
  readonly sessions: Sessions;
}

export function writeSnapshot(seq: number, sessions: Sessions, saveText: string): string {
  const head = { format: FORMAT, version: VERSION, protocol: PROTOCOL, seq, sessions: sessions.save() };
  return withField(JSON.stringify(head), 'save', saveText);
}

export function writeChanges(hash: string, judgements: readonly Judgement[], entriesText: string): string {
  return withField(JSON.stringify({ hash, judgements }), 'entries', entriesText);
}

function refuse(record: number, message: string): never {
  throw new ContentError('stored room', [{ path: `records[${record}]`, message }]);
}

function readSnapshot(text: string): Snapshot {
  const snapshot = parseObject(text);
  if (snapshot?.format !== FORMAT) refuse(0, 'is not the snapshot of a room');
  if (snapshot.version !== VERSION) refuse(0, 'is from a newer version of Groundplan, so update this one');
  if (!Number.isInteger(snapshot.seq) || !Array.isArray(snapshot.sessions)) refuse(0, 'is damaged');
  return snapshot as unknown as Snapshot;
}

function readChanges(text: string, record: number): Changes {
  const changes = parseObject(text);
  if (!Array.isArray(changes?.entries) || !Array.isArray(changes.judgements)) refuse(record, 'is damaged');
  return changes as unknown as Changes;
}

/** What each of a record's entries was acknowledged as, by its number. A refusal has the number of the entry before it. */
function outcomesOf({ entries, judgements }: Changes, seq: number): (Outcome | undefined)[] {
  const outcomes: (Outcome | undefined)[] = [];
  let from = 0;
  for (const [player, , outcome] of judgements) {
    if (!outcome.ok) continue;
    // Commands that listeners sent come after the player's own, and before its number.
    const last = outcome.seq - seq - 1;
    const own = entries.findLastIndex(([actor], at) => at >= from && at <= last && actor === player);
    if (own >= 0) outcomes[own] = outcome;
    from = last + 1;
  }
  return outcomes;
}

function tellOfDifference(world: World, record: number, older: OlderLog): void {
  const losses = [...older.losses, ...older.unconfirmed.map((entry) => `${entry} may now leave more out`)];
  const cause = `This room was stored by an earlier version of Groundplan. From records[${record}] on, its log gives another hash now, since results were corrected or the catalog has changed.`;
  const effect =
    losses.length === 0
      ? 'Every command in it was accepted again.'
      : `These differ:\n  ${losses.join('\n  ')}`;
  coreOf(world).logger.write({ level: 'error', message: `${cause} ${effect}` });
}

/** The snapshot's world without the features that the game has gained since, unless today's catalog needs them. */
function loadWithoutNewFeatures(
  save: Save,
  options: LoadOptions<string, string, Feature>,
): World | undefined {
  const stored = save?.features;
  const features = options.features?.filter(({ name }) => isRecord(stored) && Object.hasOwn(stored, name));
  if (features?.length === options.features?.length) return undefined;
  try {
    return loadWorld(save, { ...options, features });
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

/**
 * Loads the snapshot and replays what followed. Throws rather than give a world other than the one that was. A log
 * of an earlier protocol cannot always be replayed exactly, so it opens anyway, and the logger hears what differs.
 */
export function restore(records: readonly string[], options: LoadOptions): Restored {
  const snapshot = readSnapshot(records[0] as string);
  const asStored = records.length > 1 ? loadWithoutNewFeatures(snapshot.save, options) : undefined;
  const world = asStored ?? loadWorld(snapshot.save, options);
  const core = coreOf(world);
  const sessions = new Sessions(snapshot.sessions);
  const older = (snapshot.protocol ?? 1) < PROTOCOL ? new OlderLog(core) : undefined;
  let { seq } = snapshot;
  let firstDifferent: number | undefined;
  for (let record = 1; record < records.length; record++) {
    const changes = readChanges(records[record] as string, record);
    const outcomes = older ? outcomesOf(changes, seq) : [];
    core.meter.unlimited(() => {
      changes.entries.forEach((entry, at) => {
        if (older) older.run(entry, outcomes[at]);
        else world.execute(...entry);
      });
    });
    if (world.hash() !== changes.hash) firstDifferent ??= record;
    if (firstDifferent !== undefined && (!older || older.suspectsCatalog)) {
      const remedy = 'open and close the room once with the old ones, which leaves only a snapshot';
      refuse(
        record,
        `has another outcome now, so the catalog, the features or the rules have changed; ${remedy}`,
      );
    }
    seq += changes.entries.length;
    for (const [player, replica, outcome] of changes.judgements)
      noteOutcome(sessions.open(player, replica), outcome);
  }
  if (older && firstDifferent !== undefined) tellOfDifference(world, firstDifferent, older);
  // The names in this save are today's already.
  return {
    world: asStored ? loadWorld(world.save(), { ...options, renames: undefined }) : world,
    seq,
    sessions,
  };
}
