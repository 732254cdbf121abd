import { frozenCopy, isRecord, type Json, type JsonObject } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Problem } from '../../kernel/report.js';
import { type Box, boxAround, type Cell, copyCells, growBox, type Point } from '../../space/cell.js';
import type { Building } from '../buildings/building.js';
import { atOf } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { rulesFeature } from './index.js';
import { type ParamType, type ParamValue, paramFields, readParamType } from './params.js';
import type { Check, RuleEntry, RuleOptions, RuleType, Subject } from './rule-type.js';
import { type RuleView, ruleView } from './rule-view.js';
import type { Regions } from './scopes.js';
import { confine } from './standing-view.js';
import type { Watcher } from './watcher.js';

/** The building that a custom rule is judging, as it would stand. */
export interface Candidate
  extends Pick<Building, 'kind' | 'owner' | 'rotation' | 'mirrored' | 'cells' | 'data'> {
  readonly at: Point;
  /** The cells that it keeps clear, if any. */
  readonly clear?: readonly Cell[];
  /** The id of its city: the one that orders it, or else the one that owns its first cell. */
  readonly city?: number;
}

/** Why a custom rule does not hold. */
export interface RuleFailure {
  /** It contains a colon. The default is the rule's name. */
  readonly code?: string;
  readonly message?: string;
  readonly params?: JsonObject;
  /** The default is all the candidate's cells. */
  readonly cells?: readonly Cell[];
}

/** A game's own rule. */
export interface CustomRule<Params extends Record<string, ParamType> = Record<string, ParamType>> {
  /** It contains a colon, such as `game:windy`. */
  readonly name: string;
  /** What it asks for. It is also the default message. */
  readonly description?: string;
  /** The fields that it takes in a catalog. They are checked when the catalog is read. */
  readonly params?: Params;
  /** Set it when the verdict does not depend on the place, so that menus can show the kind as locked. */
  readonly anywhere?: boolean;
  /**
   * How many cells beyond the building's cells and exits it reads. With this it can take `whenBroken`.
   *
   * The rule is then judged again when a building, terrain or zone changes within reach, and when its city or a
   * player's flags change. A feature's rule is also judged again when that feature's state changes: within reach for
   * cells and buildings, and everywhere for the rest.
   *
   * It throws if it reads beyond its reach, or reads the time, resources, `cityAt`, or a building's `progress`, `job`
   * or `active`. In a load, an undo or `advance`, a standing rule that throws is logged and taken to hold.
   */
  readonly reach?: number;
  /**
   * Gives `true` or nothing when the rule holds. It runs in previews and on every replica, so it must read
   * only its arguments and change nothing. If it throws, the command is rolled back and the caller gets the error.
   */
  check(
    candidate: Candidate,
    view: RuleView,
    params: { readonly [Name in keyof Params]: ParamValue<Params[Name]> },
  ): boolean | RuleFailure | undefined;
}

/** A custom rule as a catalog names it, with its parameters beside `rule`. */
export interface CustomRuleEntry extends Omit<RuleOptions, 'hides' | 'whenBroken' | 'untilFinished'> {
  readonly rule: `${string}:${string}`;
  readonly [param: string]: Json | undefined;
}

const RESERVED_PARAMS: readonly string[] = ['rule', 'id', 'message', 'severity'];

/** Checks a custom rule and gives it back, with the types of its parameters inferred. Pass it in `rules`. */
export function defineRule<const Params extends Record<string, ParamType> = Record<never, ParamType>>(
  rule: CustomRule<Params>,
): CustomRule<Params> {
  if (typeof rule?.name !== 'string' || !rule.name.includes(':')) {
    throw new TypeError(`A custom rule's name contains a colon, such as "game:${rule?.name}".`);
  }
  if (typeof rule.check !== 'function')
    throw new TypeError(`The rule "${rule.name}" needs a check function.`);
  if (rule.reach !== undefined && !(Number.isInteger(rule.reach) && rule.reach >= 0))
    throw new TypeError(`The "reach" of the rule "${rule.name}" must be a whole number of cells.`);
  for (const [param, type] of Object.entries(rule.params ?? {})) {
    if (RESERVED_PARAMS.includes(param) || s.nameProblem(param)) {
      throw new TypeError(`The rule "${rule.name}" cannot call a parameter "${param}"; choose another name.`);
    }
    if (!readParamType(type))
      throw new TypeError(`The rule "${rule.name}" has no sort of parameter "${type}".`);
  }
  return rule;
}

function candidateOf({ row, plot }: Subject, cities: Regions | undefined): Candidate {
  const { owner, rotation, mirrored } = row;
  const at = atOf(plot.pose);
  const city = cities?.of(row);
  return {
    kind: plot.kind.id,
    owner,
    at,
    rotation,
    mirrored,
    cells: copyCells(plot.cells),
    data: row.data?.value ?? null,
    ...(plot.clear.length > 0 && { clear: copyCells(plot.clear) }),
    ...(city !== undefined && { city }),
  };
}

function problemOf(rule: CustomRule, failure: RuleFailure, subject: Subject): Problem {
  const { code = rule.name, message = rule.description ?? `Not allowed by ${rule.name}` } = failure;
  if (!code.includes(':'))
    throw new TypeError(`The rule "${rule.name}" gave the code "${code}", with no colon.`);
  const cells = failure.cells ?? (rule.anywhere ? [] : subject.plot.cells);
  return { code, message, params: frozenCopy(failure.params), cells };
}

/** Adds to a rule's view, as a feature adds its state. */
type ViewExtension = (view: RuleView, core: Core) => RuleView;

function compileCheck(rule: CustomRule, entry: RuleEntry, core: Core, extend: ViewExtension): Check {
  const { regions } = core.use(rulesFeature);
  return (subject) => {
    const { row, plot, standing } = subject;
    let view = extend(ruleView(core, row), core);
    if (standing)
      view = confine(view, rule.name, growBox(boxAround([...plot.cells, ...plot.clear]), rule.reach ?? 0));
    const verdict: unknown = rule.check(candidateOf(subject, regions.city), view, entry as never);
    if (verdict === true || verdict === undefined) return undefined;
    if (verdict !== false && (!isRecord(verdict) || 'then' in verdict)) {
      throw new TypeError(`The rule "${rule.name}" must return true, false or a failure, and at once.`);
    }
    return problemOf(rule, verdict || {}, subject);
  };
}

function watchAround(reach: number, watcher: Watcher, core: Core, feature: string | undefined): void {
  // A building's `mask` changes with its own neighbours.
  watcher.buildings(reach + 1);
  watcher.ground(reach);
  watcher.region('city');
  core.use(economyFeature).players.reactions.push(() => watcher.wakeAll());
  if (feature === undefined) return;
  const { stateReactions } = core.use(rulesFeature);
  const react = (where: Box | undefined): void =>
    where ? watcher.wakeIn(growBox(where, reach + 1)) : watcher.wakeAll();
  stateReactions.set(feature, [...(stateReactions.get(feature) ?? []), react]);
}

export function customRuleType(
  custom: CustomRule,
  extend: ViewExtension = (view) => view,
  /** The game's feature whose state it reads. */
  feature?: string,
): RuleType<RuleEntry> {
  const rule = defineRule(custom);
  const { reach } = rule;
  return {
    name: rule.name,
    params: Object.keys(rule.params ?? {}),
    fields: (names) => paramFields(rule.params ?? {}, names),
    watch:
      reach === undefined ? undefined : (_entry, watcher, core) => watchAround(reach, watcher, core, feature),
    compile: (entry, core) => ({
      check: compileCheck(rule, entry, core, extend),
      anywhere: rule.anywhere,
      needsOthers: true,
    }),
  };
}
