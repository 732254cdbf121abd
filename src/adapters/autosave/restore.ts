import { type LoadOptions, loadWorld, type World } from '../../index.js';
import { type Changes, type Entry, readEntry, type Snapshot } from './entries.js';
import { damaged, replayedDifferently } from './problems.js';
import type { AutosaveProblem, SavedGame } from './types.js';

export type OptionsFor = (state: unknown) => LoadOptions;

/** Where a stored game ends. A world that matches it can carry on its log. */
export interface LogEnd {
  readonly game: number;
  readonly step: number;
  readonly hash: string;
  /** As JSON text. */
  readonly catalog: string;
}

export interface Restored {
  readonly saved: SavedGame;
  readonly end: LogEnd;
  readonly problems: readonly AutosaveProblem[];
}

/** The changes that follow a snapshot, as far as they are whole and none is missing. */
function readChangesAfter(start: Entry, entries: readonly Entry[]): Changes[] {
  const log: Changes[] = [];
  for (const entry of entries) {
    if (entry.type !== 'changes' || entry.step <= start.step) continue;
    if (entry.step !== start.step + log.length + 1) break;
    try {
      log.push(readEntry<Changes>(entry));
    } catch {
      break;
    }
  }
  return log;
}

/** Gives the reason of each command that is now refused. */
function replay(world: World, commands: Changes['commands']): string[] {
  return commands.flatMap(([actor, command]) => {
    const { ok, issues } = world.execute(actor, command);
    return ok ? [] : (issues[0]?.message ?? command.type);
  });
}

/** The snapshot under the catalog that it was played with, unless today's rules or features refuse that. */
function loadAsPlayed({ world, catalog }: Snapshot, options: LoadOptions): World | undefined {
  try {
    return loadWorld(world, { ...options, catalog, renames: undefined, onDrop: undefined });
  } catch {
    return undefined;
  }
}

interface Replayed extends Restored {
  /** Today's options, if the world has yet to be carried over to them. */
  readonly carryTo: LoadOptions | undefined;
}

function replayFrom(start: Entry, entries: readonly Entry[], optionsFor: OptionsFor): Replayed {
  const snapshot = readEntry<Snapshot>(start);
  const log = readChangesAfter(start, entries);
  const { hash, savedAt } = log.at(-1) ?? snapshot;
  const { state } = log.findLast((changes) => 'state' in changes) ?? snapshot;
  const commands = log.flatMap((changes) => changes.commands);

  const options = optionsFor(state);
  const asPlayed = commands.length > 0 ? loadAsPlayed(snapshot, options) : undefined;
  const world = asPlayed ?? loadWorld(snapshot.world, options);
  const refusals = replay(world, commands);
  const hasDiverged = commands.length > 0 && world.hash() !== hash;
  return {
    saved: { world, state, savedAt },
    end: { game: start.game, step: start.step + log.length, hash, catalog: JSON.stringify(snapshot.catalog) },
    problems: hasDiverged ? [replayedDifferently(refusals)] : [],
    carryTo: asPlayed && options,
  };
}

/**
 * Rebuilds a game from its entries, which are in order. The log is replayed under the catalog that it was
 * played with, and only then carried over to today's, as a whole save would be. Throws if nothing opens.
 */
export function restore(entries: readonly Entry[], optionsFor: OptionsFor): Restored {
  const errors: unknown[] = [];
  let replayed: Replayed | undefined;
  for (const start of entries.filter(({ type }) => type === 'snapshot').reverse()) {
    try {
      replayed = replayFrom(start, entries, optionsFor);
      break;
    } catch (error) {
      errors.push(error);
    }
  }
  if (!replayed) throw errors[0] ?? new Error('The autosave has no whole save to start from.');

  const { saved, end, carryTo } = replayed;
  const problems = [...replayed.problems];
  const isComplete = end.step === entries.at(-1)?.step;
  if (!isComplete || errors.length > 0) problems.unshift(damaged(isComplete, saved.savedAt, errors[0]));
  const world = carryTo ? loadWorld(saved.world.save(), carryTo) : saved.world;
  return { saved: { ...saved, world }, end, problems };
}
