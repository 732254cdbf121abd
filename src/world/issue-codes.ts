// What the names in reports and events mean. Only the reference reads these types: the sets are open, so the API types
// the names as strings.
import type { Amounts } from '../kernel/report.js';
import type { Cell } from '../space/cell.js';

type NoParams = Record<string, never>;

/** The fields that the rule's selector has. */
type SelectorParams = {
  terrain?: string[];
  zones?: string[];
  kinds?: string[];
  tags?: string[];
  owner?: string;
};

/**
 * The `params` of an issue, by its `code`. An issue from a rule also has `rule`, which is the rule's `id` or else its
 * name, and `hides` if the rule sets that.
 */
export interface IssueParams {
  /** The command is malformed at `path`, or lacks a `city` that its kind needs. */
  'invalid-command': { path: string; detail: string };
  /** This actor may not do that. The `reason` says why. */
  forbidden: { reason: string };
  /** The command passes the work limit, or its cost or refund passes 2⁵³. */
  'too-much-work': { limit: number };
  /** The catalog has no kind of this name. */
  'unknown-kind': { kind: string };
  /** The world has no player of this name. */
  'unknown-player': { player: string };
  /** No building has this id. */
  'unknown-building': { id: number };
  /** No finished city has this id. */
  'unknown-city': { id: number };
  /** A cell or an exit is off the map, or on a storey that the map lacks. */
  'out-of-bounds': NoParams;
  /** A building of this kind is in the way. */
  occupied: { kind: string };
  /** The ground must be one of these terrains or, if `wanted` is false, must not be. Unbuildable ground gives it too. */
  terrain: { terrain: string[]; wanted: boolean };
  /** Something solid would stand on an exit, which is a `+` cell of a footprint. */
  'blocks-exit': NoParams;
  /** Players cannot build this kind upstairs, since it has neither the rule `on-building` nor `supported`. */
  'ground-only': { kind: string };
  /** Stairs are on the top storey, or face off the map. As a warning, they have no floor to step onto yet. */
  'stairs-to-nowhere': NoParams;
  /** Two free-form buildings would be closer than their `spacing`. */
  spacing: { spacing: number };
  /** The wallet is short by these amounts. `player` is present if the wallet is not the sender's. */
  'cannot-afford': { missing: Amounts; player?: string };
  /** The building's kind has no such upgrade. */
  'no-upgrade': { kind: string };
  /** Other work is under way on the building. */
  busy: { id: number };
  /** The building has no `job` to act on. */
  'no-work': { id: number };
  /** The delivery brings nothing that the building lacks. */
  'not-owed': { id: number; owed: Amounts };
  /** The queue already holds as many orders as `queueLimit` allows. */
  'queue-full': { max: number };
  /** The building is in no queue, so it cannot be reordered. */
  'not-queued': { id: number };
  /** No building of this kind is ready in the player's stock. */
  'not-in-stock': { kind: string };
  /** The building is in stock, and must be placed first. */
  'in-stock': { id: number };
  /** The player has too few free workers. */
  'no-workers': { missing: number };
  /** The work cannot use so many workers. */
  'too-many-workers': { max: number };
  /** The building has no damage to repair. */
  undamaged: { id: number };
  /** The player has no step to undo. */
  'nothing-to-undo': NoParams;
  /** The player has no undone step to redo. */
  'nothing-to-redo': NoParams;
  /** The step is older than the `undoWindow`. */
  'too-late': NoParams;
  /**
   * Something has happened since the step that bars the undo or redo. The `reason` is `earned`, `used`, `price`,
   * `changed`, or the cause of an event, such as `damaged`. `state` is present if a value changed, not a building.
   */
  'changed-since': { reason: string; id?: number; state?: string };
  /**
   * The command would break a standing rule of this building, whose own issue gives the `code` and the `reason`. An undo
   * or redo also gives it if it would remove a building outside its step, or leave one on unbuildable terrain.
   */
  'would-break': { id: number; kind: string; code?: string; reason?: string };
  /** A warning under fog: something out of sight changed what a feature charged. */
  'price-changed': NoParams;
  /** A feature set its state to a value that has the wrong type or is too large. */
  'invalid-state': { feature: string; name: string; detail: string };
  /** A feature passed a bad value to the method of `tx` that `name` gives. */
  'invalid-value': { feature: string; name: string; detail: string };
  /** A warning: a feature's timer or effect threw within `advance`, and was taken back. */
  'feature-error': NoParams;
  /** The rule `limit` fails. Without `rule`, the world holds as many buildings as it can. */
  limit: { kind: string; max: number; tags?: string[]; scope?: string };
  /** The rule `requires` fails. The lists hold what is lacking. */
  requires: { kinds: string[]; tags: string[]; flags: string[]; count?: number; scope?: string };
  /** The rule `next-to` finds no match beside the building. */
  'next-to': SelectorParams;
  /** The rule `near` finds no match within the distance. */
  near: SelectorParams & { distance: number };
  /** The rule `away-from` finds a match too close. */
  'away-from': SelectorParams & { distance: number };
  /** The rule `in-zone` finds a cell outside the zone. */
  'in-zone': { zone: string };
  /** The rule `at-edge` finds no cell on the rim of the zone or the map. */
  'at-edge': { zone?: string };
  /** The rule `on-building` finds a part that lies on no match. */
  'on-building': SelectorParams;
  /** The rule `supported` finds a cell too far from a support. */
  supported: SelectorParams & { span: number };
  /** The rule `in-enclosure` finds a cell outdoors, or with no roof if it asks for one. */
  'in-enclosure': { roofed: boolean };
  /** None of the rules in an `any` holds. `codes` are those of their issues. */
  any: { codes: string[] };
  /** One of the rules in a `not` holds. */
  not: NoParams;
  /** The rule `in-territory` finds a cell outside the player's land. */
  'in-territory': NoParams;
  /** The rule `explored` finds an unexplored cell. */
  explored: NoParams;
  /** The rule `max-slope` finds the ground too steep. */
  slope: { degrees: number };
  /** The rule `clear-of-units` finds live units in the way. The issue's `cells` are where they stand. */
  'clear-of-units': NoParams;
  /** The rule `exits-open` finds exits that lead nowhere. They are the issue's `cells`. */
  'exits-open': { distance: number };
  /**
   * The rule `keep-routes-open` fails, once for each route. `spawn` and `spawns` are the first and all that would be cut
   * off. If no spawn would be, `unit` and `units` are where walkers would be shut in or buried. In a paste, the piece that
   * completes the barrier takes the blame or, where stairs stand, every piece with the rule.
   */
  'blocks-route': { route: string; spawn?: Cell; spawns?: Cell[]; unit?: Cell; units?: Cell[] };
}

/** The `reason` of a `forbidden` issue. */
export interface ForbiddenReasons {
  /** Only `HOST` may send this command, or give this field. */
  'host-only': unknown;
  /** The actor is neither a player nor `HOST`. */
  'unknown-actor': unknown;
  /** The building or the city is not the player's. */
  'not-owner': unknown;
  /** The kind is not `placeable`. */
  'not-placeable': unknown;
  /** The kind is not `movable`, or takes no tile. */
  'not-movable': unknown;
  /** The kind is not `rotatable`, so it can be neither turned nor mirrored. */
  'not-rotatable': unknown;
  /** The kind is not `demolishable`. */
  'not-demolishable': unknown;
  /** The kind is not `configurable`, so a player cannot set its `data`. */
  'not-configurable': unknown;
  /** The kind is not `pasteable`. */
  'not-pasteable': unknown;
  /** The kind is not `repairable`. */
  'not-repairable': unknown;
  /** The kind is not `prebuilt`. */
  'not-prebuilt': unknown;
  /** The kind is not `storable`. */
  'not-storable': unknown;
  /** The kind is not `switchable`. */
  'not-switchable': unknown;
  /** A building that takes no tile cannot be captured without its city, or upgraded by another city. */
  'needs-city': unknown;
}

/**
 * The `cause` of an `added`, `changed`, `removed` or `resources` event. Money that a building costs or returns has the
 * cause of the building's event.
 */
export interface EventCauses {
  /** `added`: a new building or site is on the map. `changed`: a building came out of stock. */
  placed: unknown;
  /** `added`: a building was ordered into stock. */
  prebuilt: unknown;
  /** `changed`: its construction is finished. If it was prebuilt, it is now ready in stock. */
  completed: unknown;
  /** `changed`: an upgrade has begun. */
  upgrading: unknown;
  /** `changed`: it has become its new kind. */
  upgraded: unknown;
  /** `changed`: its work was cancelled. `removed`: a site was. */
  cancelled: unknown;
  /** `changed`: it was moved, turned or mirrored. */
  moved: unknown;
  /** `changed`: it lost health. */
  damaged: unknown;
  /** `changed`: `heal` gave it health. */
  healed: unknown;
  /** `changed`: a timed repair has begun. */
  repairing: unknown;
  /** `changed`: a repair is finished. */
  repaired: unknown;
  /** `changed`: a timed demolition has begun. */
  demolishing: unknown;
  /** `removed`: it was demolished, and its owner was refunded. */
  demolished: unknown;
  /** `removed`: it was destroyed, with no refund. */
  destroyed: unknown;
  /** `changed`: `deliver` brought it materials. */
  delivered: unknown;
  /** `changed`: `add-work` did some of its work. */
  worked: unknown;
  /** `changed`: its work waits for the money for an instalment. */
  stalled: unknown;
  /** `changed`: its work is no longer stalled. */
  funded: unknown;
  /** `changed`: its work waits for a live unit to leave. */
  blocked: unknown;
  /** `changed`: its work is no longer blocked. */
  unblocked: unknown;
  /** `changed`: its `data` was set. */
  configured: unknown;
  /** `changed`: its `mask` changed with a neighbour. */
  connected: unknown;
  /** `changed`: its work was paused. */
  paused: unknown;
  /** `changed`: its work was resumed. */
  resumed: unknown;
  /** `changed`: the number of its workers changed. */
  assigned: unknown;
  /** `changed`: it has another place in its queue. */
  reordered: unknown;
  /** `changed`: it reached the head of its queue, or turned solid by `solidFrom: 'started'`. */
  started: unknown;
  /** `changed`: it, or its `job`, works again, as when its power is back or a standing rule holds again. */
  activated: unknown;
  /** `changed`: it, or its `job`, has stopped, as when it lacks a supply or a standing rule is broken. */
  deactivated: unknown;
  /** `changed`: it was switched on. */
  enabled: unknown;
  /** `changed`: it was switched off. */
  disabled: unknown;
  /** `changed`: it was lifted into stock. */
  stored: unknown;
  /** `changed`: it has another owner. */
  captured: unknown;
  /** Any of the four events, from an undo. */
  undone: unknown;
  /** Any of the four events, from a redo. */
  redone: unknown;
  /** Any of the four events, when a replica takes a fresh copy of the server's world. */
  resynced: unknown;
  /** `resources`: from `grant`, or a new player's opening balances. */
  granted: unknown;
  /** `resources`: from `spend`. */
  spent: unknown;
  /** `resources`: from `set-resources`. */
  set: unknown;
  /** `resources`: income or upkeep was paid. */
  income: unknown;
  /** `resources`: `gradual` work drew instalments. */
  instalment: unknown;
}
