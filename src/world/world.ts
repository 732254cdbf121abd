import { readerOf, type WorldReader } from '../features/buildings/reader.js';
import type { Core } from '../kernel/core.js';
import { HOST } from '../kernel/report.js';
import type { Command } from './commands.js';
import type { EventOfType, Report, WorldEvent } from './reports.js';
import { type Save, saveCore } from './save.js';

/** A map with its buildings and players. Nothing that it returns can be used to alter it. */
export interface World<Kind extends string = string, Resource extends string = string>
  extends WorldReader<Kind, Resource> {
  /** Says what a command would do, and changes nothing. The actor is a player's name, or `HOST`. */
  preview(actor: string, command: Command<Kind, Resource>): Report<Kind>;
  /**
   * Gives the report that `preview` would, and keeps the change if it is `ok`. Under fog it also judges the true
   * world. A refused or malformed command gives a report, never an exception.
   */
  execute(actor: string, command: Command<Kind, Resource>): Report<Kind>;
  /** Shorthand for the `advance` command from `HOST`. */
  advance(time: number): Report<Kind>;
  /**
   * Listens for events, which come in order once the whole command is kept. Gives the function that unsubscribes.
   *
   * A listener may execute a command: it runs at once, and its events join the end of the queue. A listener that
   * throws undoes nothing and stops no other listener, and its error goes to the logger.
   */
  on<Type extends WorldEvent['type']>(
    type: Type,
    listener: (event: EventOfType<Type, Kind>) => void,
  ): () => void;
  /** Plain JSON, for `loadWorld`. */
  save(): Save;
  /** Equal for worlds whose saves are equal. After the first call, it costs in proportion to what changed. */
  hash(): string;
}

export function worldAround(core: Core): World {
  return {
    ...readerOf(core),
    preview: (actor, command) => core.preview(actor, command) as unknown as Report,
    execute: (actor, command) => core.execute(actor, command) as unknown as Report,
    advance: (time) => core.execute(HOST, { type: 'advance', time }) as unknown as Report,
    on: (type, listener) => core.emitter.on(type, listener),
    save: () => saveCore(core),
    hash() {
      core.assertIdle();
      return core.hash.read();
    },
  };
}
