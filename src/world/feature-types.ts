import type { Json, JsonObject } from '../content/json.js';
import type { WorldReader } from '../features/buildings/reader.js';
import type { SavedFeature } from '../features/game/section.js';
import type { StateDefinition } from '../features/game/state-types.js';
import type { Candidate, RuleFailure } from '../features/rules/custom.js';
import type { ParamValue } from '../features/rules/params.js';
import type { RuleView } from '../features/rules/rule-view.js';
import type { Amounts } from '../kernel/report.js';
import type { Cell, Rect } from '../space/cell.js';
import type { Command } from './commands.js';
import type {
  CommandOf,
  DEFINITION,
  Feature,
  FieldTypes,
  OwnName,
  ParamTypes,
  StateDefinitions,
} from './feature-value.js';
import type { EventOfType, GameEvent, Report, WorldEvent } from './reports.js';

type OptionalNames<Params> = {
  [Name in keyof Params]: Params[Name] extends `${string}?` ? Name : never;
}[keyof Params];

/** The values of some parameters. */
export type ParamsOf<Params> = {
  readonly [Name in Exclude<keyof Params, OptionalNames<Params>>]: ParamValue<Params[Name]>;
} & {
  readonly [Name in OptionalNames<Params>]?: ParamValue<Params[Name]>;
};

type ParamsAt<Commands, Type> = ParamsOf<Type extends keyof Commands ? Commands[Type] : unknown>;

/** The commands of these types, with the parameters that `Commands` gives each. */
type CommandsOf<Types extends string, Commands> = {
  [Type in Types & OwnName]: { readonly type: Type; readonly group?: string } & ParamsAt<Commands, Type>;
}[Types & OwnName];

/** What `defineFeature` gives. The commands of the features that it requires count as its own. */
export type Defined<
  States extends StateDefinitions,
  Types extends string,
  Commands,
  Fields extends FieldTypes,
  Required extends Feature,
> = Feature<States, CommandsOf<Types, Commands> | CommandOf<Required>, Fields>;

/** A default's literal type, made general. A union, which only a cast gives, stays as it is. */
type Widened<Value, Whole = Value> = Value extends unknown
  ? [Whole] extends [Value]
    ? WidenedOne<Value>
    : Value
  : never;

type WidenedOne<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly []
        ? readonly Json[]
        : Value extends readonly (infer Item)[]
          ? readonly Widened<Item>[]
          : [keyof Value] extends [never]
            ? Value extends null
              ? Json
              : JsonObject
            : { readonly [Key in keyof Value]: Widened<Value[Key]> };

type ValueOf<State extends StateDefinition> = State extends { readonly type: infer Type }
  ? Exclude<ParamValue<Type>, undefined> | (Type extends `${string}?` ? null : never)
  : State extends { readonly undo: 'amount'; readonly default: object }
    ? Amounts
    : Widened<State['default']>;

/** `HOST`, and `null` for nobody, may stand for a player. They always have the default. */
interface KeysOf {
  player: string | null;
  building: number;
  cell: Cell;
}

type Reader<Per, Value> = Per extends keyof KeysOf
  ? {
      get(key: KeysOf[Per]): Value;
      /** The values that differ from the default: by player name, by id, or row by row. */
      entries(): [NonNullable<KeysOf[Per]>, Value][];
    }
  : { get(): Value };

type Writer<Per, Value> = Per extends keyof KeysOf
  ? { set(key: KeysOf[Per], value: Value): void }
  : { set(value: Value): void };

/** A feature's state, for reading. Values are frozen. */
export type StateReaders<States extends StateDefinitions> = {
  readonly [Name in keyof States]: Reader<States[Name]['per'], ValueOf<States[Name]>>;
};

type StateWriters<States extends StateDefinitions> = {
  readonly [Name in keyof States]: Reader<States[Name]['per'], ValueOf<States[Name]>> &
    Writer<States[Name]['per'], ValueOf<States[Name]>>;
};

/** Reads a feature's catalog fields. */
export interface FieldReaders<Fields extends FieldTypes> {
  kind(kind: string): Partial<ParamsOf<Fields['kind']>>;
  terrain(terrain: string): Partial<ParamsOf<Fields['terrain']>>;
  readonly settings: Partial<ParamsOf<Fields['settings']>>;
}

/** A reason that a feature gives. Put a colon in its `code`, so that it can never meet one of the library's. */
export interface FeatureIssue extends RuleFailure {
  readonly code: string;
  readonly message: string;
}

/** Which of a feature's timers is meant. Each building has keys of its own. */
export interface TimerOptions {
  /** Lets the timer be read, cancelled, or replaced by another with this key. */
  readonly key?: string;
  /**
   * The timer runs only while this building is active. It goes with the building, and returns with an undo. For a
   * timer that must run on a site or without power, such as a fire's, leave this out, put the id in the `key`, and
   * cancel the timer in a `removed` effect.
   */
  readonly building?: number;
}

/** A command that has yet to run. */
export interface Timer {
  readonly command: JsonObject;
  readonly timeLeft: number;
  /** False while its building is not active. */
  readonly running: boolean;
}

/**
 * What a feature's code reads and changes the world through. It reads as a world does, and queries such as `getKind`
 * take it. It is useless once its function has returned. A helper function takes `Tx<typeof feature>`, and must state
 * its own return type. An argument of the wrong type refuses the command with `invalid-value`.
 *
 * In a player's preview under fog, hidden buildings are missing, unexplored ground is `void`, a rival's timers are
 * hidden, and hidden state has its default. Balances are not hidden, but no report says how much a rival lacks. What
 * the preview refuses stays refused.
 *
 * In an execute, it reads the true world, and the report is redacted afterwards. If hidden things changed the price,
 * the report has the warning `price-changed`, and an undo gives that money back. A preview of an undo does tell that
 * a rival has changed something of its step, though not how.
 */
export interface Tx<Game extends Feature = Feature<Record<never, StateDefinition>, never>>
  extends WorldReader {
  /** Who the command is from. It is `HOST` in a timer. In an effect, it is who the outermost command is from. */
  readonly actor: string;
  /**
   * The feature's state. `get` and `set` take no key for the world, and otherwise a player's name, a building's id or
   * a cell. Values are frozen, so `set` a changed copy. Each change emits a `state` event. A value of the wrong type,
   * or larger than `LIMITS.dataSize`, refuses the command with `invalid-state`.
   */
  readonly state: StateWriters<Game[typeof DEFINITION]['state']>;
  /** The feature's own fields in the catalog. */
  readonly fields: FieldReaders<Game[typeof DEFINITION]['fields']>;
  /**
   * Runs a command within this one, and its refusal refuses the whole. `HOST` pays nothing and skips rules, but
   * within a player's command it cannot close a route that the catalog guards. Commands that nest more than 32 deep
   * are refused with `too-much-work`.
   */
  execute(actor: string, command: Command<string, string, Game>): Omit<Report, 'yields' | 'networks'>;
  /** Says what `execute` would do, and changes nothing. */
  preview(actor: string, command: Command<string, string, Game>): Omit<Report, 'yields' | 'networks'>;
  /** Refuses the command. The function goes on, so that a report can give every reason and the whole price. */
  refuse(issue: FeatureIssue): void;
  /** Adds a warning to the report. */
  warn(issue: FeatureIssue): void;
  /**
   * Takes whole amounts, or refuses the command if the wallet is short. It says whether it took them. `HOST` and
   * nobody pay nothing. A report's `cost` counts only what its sender pays.
   */
  charge(player: string | null, amounts: Readonly<Record<string, number | undefined>>): boolean;
  /** Gives whole amounts. A report's `refund` counts only what its sender gets. */
  refund(player: string | null, amounts: Readonly<Record<string, number | undefined>>): void;
  /** Tells effects and listeners of something. The event is JSON, and its type contains a colon. */
  emit(event: GameEvent & JsonObject): void;
  /** The cells of an area that lie on the map, each once, storey by storey and row by row. */
  cellsIn(area: readonly (Cell | Rect)[]): Cell[];
  /** Puts cells in the report's `marked`, for the ghost. */
  mark(cells: readonly Cell[]): void;
  /** Keeps the outermost command from being an undo step, and bars undoing the steps whose buildings it writes. */
  noUndo(): void;
  /**
   * Runs a command as `HOST` after some game time, and at least a tick later. At one tick, work is completed first,
   * and then timers run in the order in which they were scheduled. A timer whose command is refused is dropped with a
   * warning. If its code throws, the timer is taken back and logged with the warning `feature-error`, and time goes
   * on.
   */
  schedule(delay: number, command: Command<string, string, Game>, options?: TimerOptions): void;
  /** Reads a keyed timer. Outside a feature, use `getTimer`. */
  timer(which: TimerOptions & { readonly key: string }): Timer | undefined;
  /** Cancels a keyed timer. */
  cancelTimer(which: TimerOptions & { readonly key: string }): void;
}

/** The events that no effect hears. Nor does one hear of income. */
export type UnheardEvent = 'shortfall' | 'sight' | 'walkability' | 'executed';

type OwnTx<
  States extends StateDefinitions,
  Types extends string,
  Commands,
  Fields extends FieldTypes,
  Required extends Feature,
> = Tx<Defined<States, Types, Commands, Fields, Required>>;

/** What `defineFeature` takes. Its functions run in previews and on every replica, so they may read only their arguments. */
export interface FeatureDefinition<
  States extends StateDefinitions = StateDefinitions,
  Commands = Record<string, ParamTypes>,
  Rules = Record<string, ParamTypes>,
  Fields extends FieldTypes = FieldTypes,
  Required extends Feature = Feature,
  Types extends string = string,
> {
  /** It contains a colon, as do the names of its commands, rules, fields and events. */
  readonly name: string;
  /**
   * Counts from 1. Raise it when saved state or any result changes. A room refuses a client whose features differ in
   * name, version or order.
   */
  readonly version?: number;
  /**
   * Each function brings what a save holds up to the version that is its key. Undo steps that hold migrated state are
   * forgotten.
   */
  readonly migrations?: Readonly<Record<number, (saved: SavedFeature) => SavedFeature>>;
  /** Features whose commands it runs. They must be in `features` too, and their effects come first. */
  readonly requires?: readonly Required[];
  /**
   * The values that it keeps in the world, by name. A building's state lasts through an upgrade, a move or a capture.
   * It goes with the building, after `removed` effects have read it, and returns with an undo.
   */
  readonly state?: States;
  /** Optional, checked fields that it adds to the catalog. A catalog that has them loads only with the feature. */
  readonly fields?: Fields;
  // The second half gives the types their names even where no command has parameters to infer from.
  readonly commands?: {
    readonly [Type in keyof Commands]: {
      /** The sort of each parameter, which is checked before `run`. Add `[]` for a list, then `?` if it is optional. */
      readonly params?: Commands[Type] & ParamTypes;
      /** Lets only `HOST` send the command. By default any player may. */
      readonly hostOnly?: boolean;
      /**
       * Carries the command out. If it throws, the command is rolled back and the caller gets the error. A room
       * refuses the command with `server-error` instead.
       */
      run(
        tx: NoInfer<OwnTx<States, Types, Commands, Fields, Required>>,
        params: ParamsOf<Commands[Type]>,
      ): void;
    };
  } & Record<Types, unknown>;
  /**
   * Each effect hears an event inside the transaction, in the order of `features`, so what it does is previewed,
   * priced and undone with its cause. `getQuote` runs no effects, since a quote has no place.
   *
   * Effects never hear of income, `shortfall`, `sight`, `walkability` or `executed`, nor of an undo or redo. They do
   * hear the map's own buildings `added`. An event tells of a building as it was then, so an effect on `changed` that
   * pays should first check that `tx.building(id)` still stands.
   *
   * An effect's refusal refuses a player's command. In a command of `HOST`'s, it takes back only that effect's writes
   * and becomes a warning, so time never sticks. Within `advance`, an effect that throws is taken back and logged,
   * with the warning `feature-error`. Effects that never end refuse the command with `too-much-work`, which within
   * `advance` is a warning.
   */
  readonly effects?: NoInfer<{
    readonly [Type in Exclude<WorldEvent['type'], UnheardEvent>]?: (
      tx: OwnTx<States, Types, Commands, Fields, Required>,
      event: EventOfType<Type>,
    ) => void;
  }>;
  /** As `defineRule` takes them, by name. Their view also has the feature's `state` and `fields`. */
  readonly rules?: {
    readonly [Name in keyof Rules]: {
      readonly description?: string;
      readonly params?: Rules[Name] & ParamTypes;
      readonly anywhere?: boolean;
      readonly reach?: number;
      check(
        candidate: Candidate,
        view: NoInfer<
          RuleView & { readonly state: StateReaders<States>; readonly fields: FieldReaders<Fields> }
        >,
        params: ParamsOf<Rules[Name]>,
      ): boolean | RuleFailure | undefined;
    };
  };
  /**
   * Runs as `HOST` once a new world has its map's buildings, or when a save or a room first gains the feature. It
   * cannot reach the buildings in that save's undo steps.
   */
  setup?(tx: NoInfer<OwnTx<States, Types, Commands, Fields, Required>>): void;
}
