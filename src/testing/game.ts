import type { Feature as InternalFeature } from '../kernel/core.js';
import { coreOf } from '../kernel/handle.js';
import {
  type Command,
  createWorld,
  type Feature,
  getCatalog,
  loadWorld,
  type Report,
  type World,
  type WorldOptions,
} from '../world/index.js';

/** A command with its sender. It is also a step for `groundplan run`. */
export interface SentCommand {
  readonly actor: string;
  readonly command: { readonly type: string };
}

export interface GameOptions extends WorldOptions<string, string, Feature> {
  examples?(world: World, player: string): readonly { readonly type: string }[];
  hostExamples?(world: World): readonly { readonly type: string }[];
  expectsError?(error: unknown): boolean;
}

const MISTAKES: readonly string[] = ['invalid-state', 'invalid-value', 'invalid-command'];

/** One law, broken. */
export class Breach extends Error {
  constructor(
    readonly law: number,
    message: string,
  ) {
    super(message);
  }
}

/** The game under test: how to make its worlds, and to run commands on them. */
export class Game {
  /** What features threw within `advance`, where an error is only logged. */
  private logged: unknown[] = [];
  readonly options: GameOptions;

  constructor(options: GameOptions) {
    this.options = { ...options, logger: { level: 'error', write: ({ error }) => this.logged.push(error) } };
  }

  create(): World {
    return createWorld(this.options) as World;
  }

  copy(world: World): World {
    try {
      return loadWorld(JSON.stringify(world.save()), this.options) as World;
    } catch (error) {
      throw new Breach(4, `A save does not load. ${(error as Error).message}`);
    }
  }

  /** Gives `undefined` for an error that the game expects. Any other is a breach. */
  run(world: World, method: 'preview' | 'execute', { actor, command }: SentCommand): Report | undefined {
    let report: Report | undefined;
    this.logged = [];
    try {
      report = world[method](actor, command as Command);
    } catch (error) {
      this.logged.push(error);
    }
    for (const error of this.logged) {
      if (!this.options.expectsError?.(error))
        throw new Breach(2, `The game's code threw: ${(error as Error)?.stack ?? error}`);
    }
    // A command's sender is told of a bad value. Within `advance`, nobody is.
    const issues = command.type === 'advance' && report?.ok ? report.issues : [];
    const mistake = issues.find(({ code }) => MISTAKES.includes(code));
    if (mistake) throw new Breach(2, `A timer or an effect was dropped: ${mistake.message}`);
    return report;
  }
}

export function has(world: World, feature: InternalFeature): boolean {
  return coreOf(world).has(feature);
}

export function hasFog(world: World): boolean {
  return coreOf(world).censor !== undefined;
}

export function resourcesOf(world: World): readonly string[] {
  return getCatalog(world).resources;
}
