import type { Command } from './commands.js';
import type { DEFINITION, Feature } from './feature-value.js';
import type { ExecutedEvent, Report } from './reports.js';
import type { World } from './world.js';

/** Lets a function infer a world's features. The method is only a type. */
export interface Featured<Game extends Feature> {
  [DEFINITION]?(feature: Game): void;
}

interface GameMethods<Kind extends string, Resource extends string, Game extends Feature>
  extends Featured<Game> {
  preview(actor: string, command: Command<Kind, Resource, Game>): Report<Kind>;
  execute(actor: string, command: Command<Kind, Resource, Game>): Report<Kind>;
  on(type: 'executed', listener: (event: ExecutedEvent<Kind, Game>) => void): () => void;
}

type GameSend<Base, GameCommand> = Base extends { send(command: never): infer Verdict }
  ? { send(command: GameCommand): Verdict }
  : unknown;

/** Each sort of `AimedCommand`, with another type of command to make. */
type Making<Aimed, GameCommand> = Aimed extends { command(target: infer Target): unknown }
  ? Omit<Aimed, 'command'> & { command(target: Target): GameCommand | undefined }
  : never;

interface GameToolMethods<Kind extends string, Aimed, GameCommand> {
  execute(command: GameCommand): Report<Kind>;
  aimCommand(aimed: Making<Aimed, GameCommand>): void;
  on(
    type: 'committed' | 'refused',
    listener: (event: { readonly command: GameCommand; readonly report: Report<Kind> }) => void,
  ): () => void;
}

type GameTool<Base, Game extends Feature> = Base extends {
  undo(): Report<infer Kind>;
  aimCommand(aimed: infer Aimed): void;
}
  ? GameToolMethods<Kind, Aimed, Command<Kind, string, Game>>
  : unknown;

type GameMembers<Base, Game extends Feature> =
  Base extends World<infer Kind, infer Resource>
    ? GameMethods<Kind, Resource, Game> & GameSend<Base, Command<Kind, Resource, Game>>
    : Base extends { readonly world: infer Held }
      ? { readonly world: WithFeatures<Held, Game> } & GameTool<Base, Game>
      : unknown;

/**
 * A `World`, `Replica`, `Authority` or `BuildTool` that also takes the commands of some features, such as
 * `WithFeatures<World, typeof research>`. It still passes wherever the plain type does.
 */
export type WithFeatures<Base, Game extends Feature> = [Game] extends [never]
  ? Base
  : GameMembers<Base, Game> & Base;
