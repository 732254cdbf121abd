import type { PasteCommand } from '../features/blueprints/paste.js';
import type { CaptureCommand } from '../features/capture/index.js';
import type { AdvanceCommand } from '../features/clock/index.js';
import type {
  AddWorkCommand,
  AssignWorkersCommand,
  ReorderCommand,
  SetWorkersCommand,
  WorkCommand,
} from '../features/construction/commands.js';
import type { DeliverCommand } from '../features/construction/delivered.js';
import type { QueueField, WorkerFields } from '../features/construction/fields.js';
import type { GiftFields } from '../features/construction/gifts.js';
import type { AddPlayerFields, ResourcesCommand, SetFlagsCommand } from '../features/economy/index.js';
import type { RevealCommand } from '../features/fog/reveals.js';
import type { DamageCommand, DestroyCommand, HealCommand, RepairCommand } from '../features/health/index.js';
import type { MarkUsedCommand, UndoCommand } from '../features/history/index.js';
import type { SetModifiersCommand } from '../features/modifiers/lists.js';
import type { DemolishCommand, SetDataCommand } from '../features/placement/alter.js';
import type { MoveCommand } from '../features/placement/move.js';
import type { PlaceFields } from '../features/placement/place.js';
import type { StockField } from '../features/placement/stockroom.js';
import type { RouteCommand } from '../features/routes/types.js';
import type { StoreCommand } from '../features/stock/stock.js';
import type { SetEnabledCommand } from '../features/switches/index.js';
import type { SetTerrainCommand, SetZoneCommand } from '../features/terrain/index.js';
import type { CityField } from '../features/territory/dependants.js';
import type { SetTerritoryCommand } from '../features/territory/index.js';
import type { UpgradeCommandFields } from '../features/upgrades/index.js';
import type { BatchFields } from '../kernel/batch.js';
import type { CommandOf, Feature } from './feature-value.js';

/**
 * Puts down a building from the player's stock, free and finished, or else buys a new one. From `HOST` it is free,
 * finished at once, and skips the kind's own rules.
 */
export interface PlaceCommand<Kind extends string = string>
  extends PlaceFields<Kind>,
    StockField,
    GiftFields,
    QueueField,
    CityField {}

/**
 * Builds a `prebuilt` kind into the player's stock. It is judged by the rules that need no place, such as `requires`
 * and `limit`, and is paid for, queued, paused and cancelled as a site is. From `HOST`, any kind joins the stock of
 * `player`, free and finished.
 */
export interface PrebuildCommand<Kind extends string = string>
  extends Omit<PlaceCommand<Kind>, 'type' | 'at' | 'rotation' | 'mirrored' | 'id'> {
  readonly type: 'prebuild';
}

/**
 * Starts to turn a building into another kind. The target's rules and footprint are judged now, and any further cells
 * are reserved. The building works meanwhile. It ends with the same id, one more `level`, and full health unless
 * `upgradeHeals` is false. It keeps its `data`, or takes the target's if it had none. From `HOST` it is free,
 * finished at once, and skips the rules.
 */
export interface UpgradeCommand<Kind extends string = string>
  extends UpgradeCommandFields<Kind>,
    QueueField,
    CityField {}

/**
 * Runs commands in order, each judged on what came before, as one undo step. It holds no undo or redo. If refused, it
 * has one `cannot-afford` for all that it lacks. A whole batch of nothing but `move`s lifts its buildings together
 * where it must, so they can change places.
 */
export interface BatchCommand<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends BatchFields<Command<Kind, Resource, Game>> {}

/** Lets a new player join a running game. `HOST` only. */
export interface AddPlayerCommand<Resource extends string = string>
  extends AddPlayerFields<Resource>,
    WorkerFields {}

/** Every change to a world, as plain JSON. The set is open: later versions add to it. */
export type Command<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> =
  | PlaceCommand<Kind>
  | PrebuildCommand<Kind>
  | StoreCommand
  | MoveCommand
  | UpgradeCommand<Kind>
  | DemolishCommand
  | RepairCommand
  | WorkCommand
  | AssignWorkersCommand
  | ReorderCommand
  | DeliverCommand<Resource>
  | AddWorkCommand
  | SetDataCommand
  | SetEnabledCommand
  | PasteCommand
  | UndoCommand
  | BatchCommand<Kind, Resource, Game>
  | AdvanceCommand
  | DamageCommand
  | HealCommand
  | DestroyCommand
  | MarkUsedCommand
  | ResourcesCommand<Resource>
  | SetFlagsCommand
  | SetModifiersCommand<Kind, Resource>
  | SetWorkersCommand
  | AddPlayerCommand<Resource>
  | SetTerrainCommand
  | SetZoneCommand
  | SetTerritoryCommand
  | CaptureCommand
  | RevealCommand
  | RouteCommand
  | CommandOf<Game>;
