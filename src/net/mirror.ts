import { Emitter } from '../kernel/emitter.js';
import { coreOf } from '../kernel/handle.js';
import { hashJson } from '../kernel/hash.js';
import { consoleLogger, type Logger } from '../kernel/logger.js';
import { type AnyEvent, HOST } from '../kernel/report.js';
import type { GameOptions } from '../world/create.js';
import { differencesBetween } from '../world/differences.js';
import { loadWorld } from '../world/load.js';
import type { Save } from '../world/save.js';
import { getMap } from '../world/state-queries.js';
import type { World } from '../world/world.js';
import { ConnectionError } from './link.js';
import type { Update } from './protocol.js';

/** A replica's present world, and the listeners that outlast it. */
export class Mirror {
  /** How many of the authority's entries the world shows. */
  seq = 0;
  readonly logger: Logger;
  private current: World | undefined;
  private readonly emitter: Emitter;
  /** For each type of event that has had a listener, what stops the present world from passing it on. */
  private readonly relays = new Map<string, (() => void) | undefined>();

  constructor(private readonly options: GameOptions) {
    this.logger = options.logger ?? consoleLogger;
    this.emitter = new Emitter(this.logger);
  }

  get hasWorld(): boolean {
    return this.current !== undefined;
  }

  get world(): World {
    if (!this.current) throw new Error('The replica has no world yet. Wait for "replica.ready".');
    return this.current;
  }

  on(type: string, listener: (event: never) => void): () => void {
    const unsubscribe = this.emitter.on(type, listener);
    if (!this.relays.get(type)) this.relay(type);
    return () => {
      unsubscribe();
      if (this.emitter.isHeard(type)) return;
      this.relays.get(type)?.();
      this.relays.delete(type);
    };
  }

  tell<Event extends AnyEvent>(...events: Event[]): void {
    for (const event of events) this.emitter.enqueue(event);
    this.emitter.deliver();
  }

  /** Runs the entries that are new. Gives false after a gap or a mismatch. */
  apply({ seq, hash, entries }: Update): boolean {
    if (seq <= this.seq) return true;
    if (seq - entries.length !== this.seq) return false;
    try {
      const run = (): boolean => entries.every(([actor, command]) => this.world.execute(actor, command).ok);
      if (!coreOf(this.world).meter.unlimited(run)) return this.diverge();
    } catch (error) {
      return this.diverge(error);
    }
    this.seq = seq;
    return this.world.hash() === hash || this.diverge();
  }

  /** Replaces the world, and tells listeners of every difference. Throws a `ConnectionError` if it cannot. */
  load(save: Save, seq: number, hash: string): void {
    const before = this.current;
    const after = this.open(save, hash);
    if (before && hashJson(getMap(before)) !== hashJson(getMap(after))) {
      throw new ConnectionError('different-map', 'The server has started again on another map. Join afresh.');
    }
    this.current = after;
    this.seq = seq;
    for (const type of this.relays.keys()) this.relay(type);
    if (!before) return;
    const events = differencesBetween(coreOf(before), coreOf(after), (type) => this.emitter.isHeard(type));
    for (const event of events) this.emitter.enqueue(event);
    this.emitter.enqueue({ type: 'executed', actor: HOST, command: { type: 'batch', commands: [] } });
    this.tell({ type: 'resynced' });
  }

  private open(save: Save, hash: string): World {
    let reason = 'its hash comes out differently';
    try {
      const world = loadWorld(save, this.options);
      if (world.hash() === hash) return world;
    } catch (error) {
      reason = (error as Error).message;
    }
    const message = `The server's world does not load here, so the two may run different code: ${reason}`;
    throw new ConnectionError('different-version', message);
  }

  private relay(type: string): void {
    const emitter = this.current && coreOf(this.current).emitter;
    this.relays.set(
      type,
      emitter?.on(type, (event: AnyEvent) => this.tell(event)),
    );
  }

  private diverge(error?: unknown): false {
    const message =
      'The replica disagreed with its authority, and reloads. Is every custom rule and feature deterministic?';
    this.logger.write({ level: 'error', message, error });
    return false;
  }
}
