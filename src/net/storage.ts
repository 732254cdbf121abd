import { ContentError } from '../content/faults.js';
import { type LoadOptions, loadWorld } from '../world/load.js';
import type { Save } from '../world/save.js';
import type { World } from '../world/world.js';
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
  const head = { format: FORMAT, version: VERSION, seq, sessions: sessions.save() };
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

/** Loads the snapshot and replays what followed. Throws rather than give a world other than the one that was. */
export function restore(records: readonly string[], options: LoadOptions): Restored {
  const snapshot = readSnapshot(records[0] as string);
  const world = loadWorld(snapshot.save, options);
  const sessions = new Sessions(snapshot.sessions);
  let { seq } = snapshot;
  for (let record = 1; record < records.length; record++) {
    const { hash, entries, judgements } = readChanges(records[record] as string, record);
    for (const [actor, command] of entries) world.execute(actor, command);
    if (world.hash() !== hash) {
      const remedy = 'open and close the room once with the old ones, which leaves only a snapshot';
      refuse(record, `has another outcome now, so the catalog or the rules have changed; ${remedy}`);
    }
    seq += entries.length;
    for (const [player, replica, outcome] of judgements) noteOutcome(sessions.open(player, replica), outcome);
  }
  return { world, seq, sessions };
}
