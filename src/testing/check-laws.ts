import type { WithFeatures } from '../world/index.js';
import {
  type Command,
  type Feature,
  getMap,
  type Rect,
  type World,
  type WorldOptions,
} from '../world/index.js';
import { Dice } from './dice.js';
import { FogLaw } from './fog-law.js';
import { Breach, Game, type GameOptions, hasFog, type SentCommand } from './game.js';
import { Mover } from './moves.js';
import { stageAround } from './picker.js';
import { Referee } from './referee.js';

/** A game to check, as `createWorld` takes it, and how hard to try. */
export interface LawOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends WorldOptions<Kind, Resource, Game> {
  /** How many games to play. The default is 5. */
  readonly games?: number;
  /** The commands in each. The default is 120. */
  readonly length?: number;
  /** The same seed gives the same games. The default is 1. */
  readonly seed?: number;
  /** Commands that a player might send now, for those that random parameters would seldom get accepted. */
  examples?(
    world: WithFeatures<World<Kind, Resource>, Game>,
    player: string,
  ): readonly Command<NoInfer<Kind>, NoInfer<Resource>, NoInfer<Game>>[];
  /** Likewise for `HOST`, such as the commands that start a fire or fill a chest. */
  hostExamples?(
    world: WithFeatures<World<Kind, Resource>, Game>,
  ): readonly Command<NoInfer<Kind>, NoInfer<Resource>, NoInfer<Game>>[];
  /** Says which errors the game's code throws on purpose. Any other fails the check. */
  expectsError?(error: unknown): boolean;
}

/** What was played. */
export interface LawResult {
  /** How often each type of command was accepted. A type that is missing was not tested. */
  readonly accepted: Readonly<Record<string, number>>;
  /** Under fog: how many commands met something out of sight. */
  readonly surprises: number;
}

/** A law does not hold. */
export class LawError extends Error {
  override readonly name = 'LawError';

  constructor(
    /** Its number, from 1 to 10. */
    readonly law: number,
    reason: string,
    /** The shortest game that was found to break it, from a new world. */
    readonly commands: readonly SentCommand[],
  ) {
    const lines = commands.map(({ actor, command }) => `\n  ${actor}: ${JSON.stringify(command)}`);
    super(
      `Law ${law} is broken: ${reason}\nThe shortest game that shows it:${lines.join('') || ' a new world'}`,
    );
  }
}

/** A move, with the number that decides which of the dearer checks follow it. */
interface Turn extends SentCommand {
  readonly roll: number;
}

/** Shortening a failing game stops after this many replays. */
const MOST_REPLAYS = 150;

const IMPURITY_HINT =
  '\nA feature that reads chance, the clock or a variable outside the world breaks this law.';

/** One game, from a new world. */
class Match {
  readonly referee: Referee;
  readonly mover: Mover;
  surprises = 0;
  private readonly fogLaw: FogLaw | undefined;

  constructor(game: Game, stage: Rect) {
    const player = Object.keys(game.options.players ?? {})[0];
    this.referee = new Referee(game, stage);
    this.mover = new Mover(game, this.referee.world, stage);
    this.fogLaw =
      player !== undefined && hasFog(this.referee.world) ? new FogLaw(game, this.mover, player) : undefined;
  }

  play({ actor, command, roll }: Turn): boolean {
    const { referee } = this;
    const isAccepted = referee.play({ actor, command });
    if (roll % 11 === 0) referee.checkRebuild();
    if (roll % 13 === 0) referee.checkCuts([roll % 97, 1, roll % 17, 240]);
    if (roll % 29 === 0) this.surprises += this.fogLaw?.check(referee.world, new Dice(roll)) ?? 0;
    return isAccepted;
  }

  finish(): void {
    this.referee.checkRebuild();
    this.referee.checkCuts([7, 1, 53, 599]);
    this.referee.checkReplay();
  }
}

/** Gives the breach that a game ends in, with the turns up to it. */
function replay(
  game: Game,
  stage: Rect,
  turns: readonly Turn[],
): { breach: Breach; turns: Turn[] } | undefined {
  const played: Turn[] = [];
  try {
    const match = new Match(game, stage);
    for (const turn of turns) {
      played.push(turn);
      match.play(turn);
    }
    match.finish();
    return undefined;
  } catch (error) {
    if (error instanceof Breach) return { breach: error, turns: played };
    throw error;
  }
}

/** Leaves out runs of turns, in halving lengths, for as long as some law stays broken. */
function shorten(game: Game, stage: Rect, turns: Turn[], breach: Breach): LawError {
  let shortest = { breach, turns };
  let replays = 0;
  for (let length = turns.length; length >= 1; length >>= 1) {
    for (let end = shortest.turns.length; end > 0 && replays < MOST_REPLAYS; replays++) {
      const start = Math.max(0, end - length);
      shortest = replay(game, stage, shortest.turns.toSpliced(start, end - start)) ?? shortest;
      end = Math.min(start, shortest.turns.length);
    }
  }
  // What is left of a batch may be one of its commands.
  for (let index = 0; index < shortest.turns.length; index++) {
    const turn = shortest.turns[index] as Turn;
    const { commands } = turn.command as { commands?: SentCommand['command'][] };
    for (const command of Array.isArray(commands) ? commands : []) {
      const shorter = replay(game, stage, shortest.turns.with(index, { ...turn, command }));
      if (!shorter) continue;
      shortest = shorter;
      break;
    }
  }
  const mayBeImpure = game.options.features?.length && [1, 4, 5, 10].includes(shortest.breach.law);
  return new LawError(
    shortest.breach.law,
    shortest.breach.message + (mayBeImpure ? IMPURITY_HINT : ''),
    shortest.turns.map(({ actor, command }) => ({ actor, command })),
  );
}

/** The block round a building of the first player's, or else round any cell. */
function chooseStage(world: World, player: string | undefined, dice: Dice): Rect {
  const { width, height } = getMap(world);
  const home = dice.pick(
    world.buildings().filter(({ owner, cells }) => owner === player && cells.length > 0),
  );
  return stageAround(world, home?.at ?? { x: dice.below(width), y: dice.below(height) });
}

/**
 * Plays seeded commands on a game's own catalog and features, and checks that previews, undo, saves, replays, fog,
 * routes and time keep their laws. It throws a `LawError` with the shortest failing game that it finds.
 */
export function checkLaws<Kind extends string, Resource extends string, Own extends Feature = never>(
  options: LawOptions<Kind, Resource, Own>,
): LawResult {
  const { games = 5, length = 120, seed = 1 } = options;
  if (![games, length].every((count) => Number.isInteger(count) && count > 0)) {
    throw new RangeError('"games" and "length" are whole numbers from 1.');
  }
  const game = new Game(options as GameOptions);
  const dice = new Dice(Math.imul(seed, 0x9e3779b1));
  const start = game.create();
  const accepted: Record<string, number> = {};
  let surprises = 0;
  for (let played = 0; played < games; played++) {
    const stage = chooseStage(start, Object.keys(options.players ?? {})[0], dice);
    const turns: Turn[] = [];
    try {
      const match = new Match(game, stage);
      while (turns.length < length) {
        const turn = { ...match.mover.moveFor(match.referee.world, dice.seed()), roll: dice.seed() >>> 8 };
        turns.push(turn);
        if (match.play(turn)) accepted[turn.command.type] = (accepted[turn.command.type] ?? 0) + 1;
      }
      match.finish();
      surprises += match.surprises;
    } catch (error) {
      throw error instanceof Breach ? shorten(game, stage, turns, error) : error;
    }
  }
  return { accepted, surprises };
}
