import type { JsonObject } from '../content/json.js';
import type { BuildingEvent, Piece } from '../features/buildings/building.js';
import type { FlagsEvent } from '../features/economy/players.js';
import type { ResourcesEvent } from '../features/economy/wallets.js';
import type { SightEvent } from '../features/fog/sight-events.js';
import type { StateEvent } from '../features/game/game-state.js';
import type { Aura } from '../features/modifiers/report.js';
import type { NetworkEffects } from '../features/networks/networks.js';
import type { ModifierLine } from '../features/placement/terms.js';
import type { RouteEvent } from '../features/routes/types.js';
import type { Break } from '../features/standing/breaks.js';
import type { TerrainEvent, ZoneEvent } from '../features/terrain/state.js';
import type { TerritoryEvent } from '../features/territory/territory.js';
import type { Yields } from '../features/yields/breakdown.js';
import type { ShortfallEvent } from '../features/yields/payout.js';
import type { Amounts, Issue } from '../kernel/report.js';
import type { Cell } from '../space/cell.js';
import type { Command } from './commands.js';
import type { Feature } from './feature-value.js';

/** A command was accepted. It comes after the command's other events, and is in no report. */
export interface ExecutedEvent<Kind extends string = string, Game extends Feature = never> {
  readonly type: 'executed';
  readonly actor: string;
  /** A copy of the command that was run. A save and these commands make a replay. */
  readonly command: Command<Kind, string, Game>;
}

/** An event that a game's feature emitted. Its other fields are the game's own. */
export interface GameEvent {
  readonly type: `${string}:${string}`;
}

/** What a world tells its listeners. The set is open: later versions add to it. */
export type WorldEvent<Kind extends string = string> =
  | BuildingEvent<Kind, 'added'>
  | BuildingEvent<Kind, 'changed'>
  | BuildingEvent<Kind, 'removed'>
  | ResourcesEvent
  | FlagsEvent
  | TerrainEvent
  | ZoneEvent
  | ShortfallEvent
  | TerritoryEvent
  | SightEvent
  | RouteEvent
  | StateEvent
  | GameEvent
  | ExecutedEvent<Kind>;

/** The event that a listener for one `type` hears. */
export type EventOfType<
  Type extends WorldEvent['type'],
  Kind extends string = string,
> = Type extends GameEvent['type']
  ? { readonly type: Type } & JsonObject
  : Extract<WorldEvent<Kind>, { readonly type: Type }>;

/** What a command does or would do, or why it is refused. A preview and the execute after it give equal reports. */
export interface Report<Kind extends string = string> {
  /** False if any issue is an error. Nothing has then changed, and `placed` and `events` are empty. */
  readonly ok: boolean;
  /** Every problem, not only the first. */
  readonly issues: readonly Issue[];
  /** What the player pays at once, without zeros. A refused command still quotes it. */
  readonly cost: Amounts;
  /** What the player gets back at once, without zeros. A refused command still quotes it. */
  readonly refund: Amounts;
  /** Present if money moves later: what `gradual` or `delivered` work will cost, and what timed demolitions will return. */
  readonly deferred?: { readonly cost: Amounts; readonly refund: Amounts };
  /** The ids of the new buildings, and of those that came out of stock. It is empty in a preview under fog. */
  readonly placed: readonly number[];
  /** What listeners hear, in order. */
  readonly events: readonly WorldEvent<Kind>[];
  /**
   * What a ghost draws: each building that it places, moves, upgrades or removes, with a verdict, even if it is
   * refused.
   */
  readonly pieces: readonly Piece<Kind>[];
  /**
   * The change in the player's income, with what neighbours gain or lose, once the work that the command begins is
   * finished. So there is none for moving a site. It is quoted also when only money or stock is lacking.
   */
  readonly yields: Yields;
  /** Present if modifiers changed what it buys: each one's share of the cost and of the `buildTime`. */
  readonly modifiers?: readonly ModifierLine[];
  /** Present if a player's pieces would give modifiers nearby, or get modified properties. */
  readonly aura?: Aura<Kind>;
  /**
   * What it would power, join or cut off, once its work is finished. It is present in a game with networks, when the
   * command has pieces or works a switch, and nothing but money stands in its way.
   */
  readonly networks?: NetworkEffects;
  /**
   * The buildings that it stops or brings down by their standing rules, if any. What falls at once is in `pieces`
   * too.
   *
   * Under fog it lists what the player can see, and the rest falls all the same. A redo repeats its step and judges
   * no fall afresh, so it lists what fell in `pieces` alone.
   */
  readonly breaks?: readonly Break<Kind>[];
  /** The cells that a game's feature marked for the ghost. */
  readonly marked?: readonly Cell[];
  /** For a batch: whether each of its commands is kept. */
  readonly kept?: readonly boolean[];
}
