import { findJsonProblem, isRecord, type Json } from '../content/json.js';
import { nameProblem } from '../content/schema.js';
import type { Command } from '../world/commands.js';
import type { Save } from '../world/save.js';
import type { Edition } from './edition.js';
import { NET_LIMITS } from './limits.js';
import type { Outcome } from './outcome.js';

/** An accepted command. An authority numbers them from 1: that is `seq`. */
export type Entry = readonly [actor: string, command: Command];

/** A player and what it shows, or a player alone when it has left. */
export type PresenceChange = readonly [player: string, data?: Json];

export interface Hello extends Edition {
  /** Tells this replica from the player's others, across connections. */
  readonly replica: string;
}

/** A replica's heartbeat. Every loss is found and made good through it and its reply. */
export interface Sync {
  readonly type: 'sync';
  readonly beat: number;
  /** The replica numbers its commands from 1. It has sent them up to here. */
  readonly sent: number;
  /** It has the outcomes up to here. */
  readonly settled: number;
  readonly wantsSave: boolean;
  /** Present until the first reply on a connection. */
  readonly hello?: Hello;
}

export type ToAuthority =
  | Sync
  | { readonly type: 'command'; readonly number: number; readonly settled: number; readonly command: unknown }
  | { readonly type: 'presence'; readonly data: Json };

export interface SyncReply extends Pick<Sync, 'beat' | 'sent'> {
  readonly type: 'synced';
  readonly player: string;
  readonly seq: number;
  readonly hash: string;
  /** The authority has judged the replica's commands up to here. */
  readonly judged: number;
  readonly outcomes: readonly Outcome[];
  /** Everyone who is connected. It comes in reply to a hello. */
  readonly presence?: readonly PresenceChange[];
  readonly save?: Save;
}

export interface Update {
  readonly type: 'update';
  /** The number of the last entry, and the world's hash after it. */
  readonly seq: number;
  readonly hash: string;
  readonly entries: readonly Entry[];
  readonly presence?: readonly PresenceChange[];
}

export type ToReplica =
  | SyncReply
  | Update
  | { readonly type: 'outcomes'; readonly outcomes: readonly Outcome[] }
  | { readonly type: 'refused'; readonly code: string; readonly message: string };

/** Adds a field whose JSON is already written, so that a large value is serialised only once. */
export function withField(objectText: string, name: string, valueText: string): string {
  return `${objectText.slice(0, -1)},"${name}":${valueText}}`;
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function presenceProblem(data: unknown): string | undefined {
  const problem = findJsonProblem(data, NET_LIMITS.presenceSize);
  if (problem) return problem.message;
  const fits = JSON.stringify(data).length <= NET_LIMITS.presenceSize;
  return fits ? undefined : `is too large: the limit is ${NET_LIMITS.presenceSize} characters of JSON`;
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isHello(value: unknown): boolean {
  if (!isRecord(value) || typeof value.replica !== 'string' || nameProblem(value.replica)) return false;
  const { features = [] } = value;
  if (!Array.isArray(features)) return false;
  return [value.library, value.version, value.catalog, ...features].every(
    (field) => typeof field === 'string',
  );
}

function isSound(message: Record<string, unknown>): boolean {
  switch (message.type) {
    case 'command':
      return isCount(message.number) && isCount(message.settled);
    case 'sync':
      return (
        [message.beat, message.sent, message.settled].every(isCount) &&
        (message.hello === undefined || isHello(message.hello))
      );
    case 'presence':
      return presenceProblem(message.data) === undefined;
    default:
      return false;
  }
}

/** Gives `undefined` for nonsense. The command within a message is left for the world to judge. */
export function readMessage(text: string): ToAuthority | undefined {
  const message = parseObject(text);
  return message && isSound(message) ? (message as ToAuthority) : undefined;
}
