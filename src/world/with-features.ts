import type { Command } from './commands.js';
import type { Feature } from './feature-value.js';
import type { ExecutedEvent, Report } from './reports.js';
import type { World } from './world.js';

interface GameMethods<Kind extends string, Resource extends string, Game extends Feature> {
  preview(actor: string, command: Command<Kind, Resource, Game>): Report<Kind>;
  execute(actor: string, command: Command<Kind, Resource, Game>): Report<Kind>;
  on(type: 'executed', listener: (event: ExecutedEvent<Kind, Game>) => void): () => void;
}

type GameSend<Base, GameCommand> = Base extends { send(command: never): infer Verdict }
  ? { send(command: GameCommand): Verdict }
  : unknown;

type Additions<Base, Game extends Feature> =
  Base extends World<infer Kind, infer Resource>
    ? GameMethods<Kind, Resource, Game> & GameSend<Base, Command<Kind, Resource, Game>>
    : Base extends { readonly world: infer Held }
      ? { readonly world: WithFeatures<Held, Game> }
      : unknown;

/**
 * A `World`, `Replica` or `Authority` that also takes the commands of some features, such as
 * `WithFeatures<World, typeof research>`. It still passes wherever the plain type does.
 */
export type WithFeatures<Base, Game extends Feature> = [Game] extends [never]
  ? Base
  : Additions<Base, Game> & Base;
