import { nameProblem } from '../content/schema.js';
import type { Logger } from '../kernel/logger.js';
import { NET_LIMITS } from './limits.js';
import { parseObject } from './protocol.js';
import type { PendingStore } from './replica-types.js';

const VERSION = 1;

/** What a later replica needs to go on where one stopped, so that the authority runs no command twice. */
export interface SavedPending {
  readonly replica: string;
  readonly player: string;
  /** The number of the command before the first. */
  readonly settled: number;
  /** Each as the JSON text that was sent. */
  readonly commands: readonly string[];
}

function isSound({ version, replica, player, settled, commands }: Record<string, unknown>): boolean {
  if (version !== VERSION || typeof player !== 'string') return false;
  if (typeof replica !== 'string' || nameProblem(replica)) return false;
  if (!Number.isSafeInteger(settled) || (settled as number) < 0) return false;
  if (!Array.isArray(commands) || commands.length > NET_LIMITS.pending) return false;
  return commands.every((text) => typeof text === 'string' && isJson(text));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A store that is blocked or damaged is logged, and counts as empty. */
export function readPending({ storage, key }: PendingStore, logger: Logger): SavedPending | undefined {
  try {
    const text = storage.getItem(key);
    if (text === null) return undefined;
    const saved = parseObject(text);
    if (saved && isSound(saved)) return saved as unknown as SavedPending;
    throw new Error(`The item "${key}" is damaged, or is not a replica's.`);
  } catch (error) {
    logger.write({ level: 'error', message: 'The pending commands could not be read.', error });
    return undefined;
  }
}

/** A failed write leaves an older item, which is safe: the authority knows which of its commands have run. */
export function writePending(
  { storage, key }: PendingStore,
  saved: SavedPending | undefined,
  logger: Logger,
): void {
  try {
    if (saved) storage.setItem(key, JSON.stringify({ version: VERSION, ...saved }));
    else storage.removeItem(key);
  } catch (error) {
    logger.write({ level: 'error', message: 'The pending commands could not be stored.', error });
  }
}
