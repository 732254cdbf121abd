import { describeFault, Faults } from '../content/faults.js';
import { sameJson } from '../content/json.js';
import { expected, fail, parse } from '../content/parse.js';
import * as s from '../content/schema.js';
import { unknownName } from '../content/suggest.js';
import { type StateDefinition, stateSchema, typeOf } from '../features/game/state-types.js';
import { defineRule } from '../features/rules/custom.js';
import { PARAM_SORTS, type ParamType, readParamType } from '../features/rules/params.js';
import { isFeature, RUNTIME } from './feature-definition.js';
import type { Defined, FeatureDefinition } from './feature-types.js';
import {
  DEFINITION,
  type Feature,
  type FieldTypes,
  type ParamTypes,
  type StateDefinitions,
} from './feature-value.js';
import { toInternalFeatures } from './game-feature.js';

const HEARD_EVENTS = [
  'added',
  'changed',
  'removed',
  'resources',
  'flags',
  'terrain',
  'zone',
  'territory',
  'route',
  'state',
];

const ownName: s.Schema<string> = s.checked(s.name, (name) => {
  if (!name.includes(':')) return `needs a colon, such as "game:${name}"`;
  return /[\s/]/.test(name) ? 'cannot hold a space or a slash' : undefined;
});

const code: s.Schema<never> = {
  form: { type: 'any' },
  read(value, found) {
    if (typeof value !== 'function') return expected(found, 'a function', value);
    const isAsync = Object.prototype.toString.call(value) === '[object AsyncFunction]';
    return isAsync ? fail(found, 'must finish at once, and cannot be async') : (value as never);
  },
};

const paramType: s.Schema<ParamType> = {
  form: { type: 'string' },
  read: (value, found) =>
    readParamType(value)
      ? (value as ParamType)
      : fail(found, unknownName('sort of parameter', String(value), PARAM_SORTS)),
};

function stateProblem(state: StateDefinition): string | undefined {
  const type = typeOf(state);
  if (state.undo === 'amount' && type !== 'count' && type !== 'amounts')
    return 'is undone as an amount, so its type is "count" or "amounts"';
  if (state.undo === 'amount' && type === 'amounts' && !sameJson(state.default, {}))
    return 'is undone as amounts, so its default is {}';
  const faults = new Faults();
  parse(stateSchema(state), state.default, faults, ['default']);
  return faults.list.map(describeFault)[0];
}

function definitionSchema(): s.Schema<FeatureDefinition> {
  const state = s.object<StateDefinition>({
    per: s.oneOf(['world', 'player', 'building', 'cell']),
    default: s.json,
    type: s.optional(paramType),
    undo: s.optional(s.oneOf(['restore', 'amount'])),
    visible: s.optional(s.oneOf(['owner', 'all'])),
  });
  const stateName = s.checked(s.name, (name) => (name.includes('/') ? 'cannot hold a slash' : undefined));
  const paramName = s.checked(s.name, (name) =>
    name === 'type' || name === 'group' ? 'is a field of every command; choose another name' : undefined,
  );
  const eventName = s.checked(s.text, (type) =>
    type.includes(':') || HEARD_EVENTS.includes(type)
      ? undefined
      : unknownName('event for effects', type, HEARD_EVENTS),
  );
  const fields = s.optional(s.record(ownName, paramType));
  const feature = s.checked(s.anything, (value) =>
    isFeature(value) ? undefined : 'expected a feature from defineFeature',
  );
  const rule = s.object({
    description: s.optional(s.text),
    params: s.optional(s.record(s.name, paramType)),
    anywhere: s.optional(s.flag),
    reach: s.optional(s.distance),
    check: code,
  });
  return s.object({
    name: ownName,
    version: s.optional(s.whole(1, 1_000_000)),
    migrations: s.optional(s.record(s.text, code)),
    requires: s.optional(s.list(feature)),
    state: s.optional(s.record(stateName, s.checked(state, stateProblem))),
    fields: s.optional(s.object({ kind: fields, terrain: fields, settings: fields })),
    commands: s.optional(
      s.record(
        ownName,
        s.object({
          params: s.optional(s.record(paramName, paramType)),
          hostOnly: s.optional(s.flag),
          run: code,
        }),
      ),
    ),
    effects: s.optional(s.record(eventName, code)),
    rules: s.optional(s.record(ownName, rule)),
    setup: s.optional(code),
  }) as s.Schema as s.Schema<FeatureDefinition>;
}

/**
 * Checks a game's own mechanic, and infers its types. A malformed definition throws a `TypeError` that names each
 * place. If the compiler says "No overload matches" of one of its commands, read the complaint about the first
 * overload.
 *
 * A player's command that writes anything is an undo step, which holds all that it wrote: buildings, terrain, flags,
 * state, timers and other players' money. Undo and redo restore that, and run none of the feature's code. They are
 * refused with:
 *
 * - `changed-since`, once one of the step's values has changed again, one of its timers has fired, someone else has
 *   written one of its buildings or their state, or an effect has written anything on a later event about one of its
 *   buildings. A write that was itself undone still counts.
 * - `cannot-afford`, if money or an `amount` would fall below 0. For someone else's, the issue names the `player`.
 * - `would-break`, if a building outside the step would have to go, or be left on terrain that it cannot be built on.
 */
export function defineFeature<
  const States extends StateDefinitions = Record<never, StateDefinition>,
  const Commands = Record<never, ParamTypes>,
  const Rules = Record<never, ParamTypes>,
  const Fields extends FieldTypes = Record<never, never>,
  Required extends Feature = never,
  Types extends string = never,
>(
  definition: FeatureDefinition<States, Commands, Rules, Fields, Required, Types>,
): Defined<States, Types, Commands, Fields, Required> {
  const faults = new Faults();
  const checked = parse(definitionSchema(), definition, faults);
  const { name, version = 1, migrations = {}, rules = {} } = checked ?? {};
  for (const to of Object.keys(migrations)) {
    if (!/^\d+$/.test(to) || Number(to) < 2 || Number(to) > version)
      faults.add(['migrations', to], `must be a version from 2 up to the feature's, which is ${version}`);
  }
  if (faults.list.length > 0) {
    const called = typeof definition?.name === 'string' ? ` "${definition.name}"` : '';
    throw new TypeError(
      `The feature${called} is malformed:\n  ${faults.list.map(describeFault).join('\n  ')}`,
    );
  }
  for (const [ruleName, rule] of Object.entries(rules)) defineRule({ ...rule, name: ruleName } as never);
  return Object.freeze({ name, version, [DEFINITION]: checked, [RUNTIME]: toInternalFeatures }) as never;
}
