import { frozenCopy } from '../content/json.js';
import type * as s from '../content/schema.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { economyFeature } from '../features/economy/index.js';
import { GameState } from '../features/game/game-state.js';
import { gameFeature } from '../features/game/runtime.js';
import { type CustomRule, customRuleType } from '../features/rules/custom.js';
import { type Param, paramFields, readParamType } from '../features/rules/params.js';
import type { RuleFeature } from '../features/rules/rule-type.js';
import type { RuleView } from '../features/rules/rule-view.js';
import { type Area, areaProblem } from '../features/terrain/areas.js';
import type { AnyCommand } from '../kernel/commands.js';
import type { Core, Feature as InternalFeature } from '../kernel/core.js';
import { CORE } from '../kernel/handle.js';
import type { AnyEvent } from '../kernel/report.js';
import type { Cell } from '../space/cell.js';
import { copyFields } from '../space/cell-runs.js';
import { definitionOf } from './feature-definition.js';
import { fieldReaders, getState } from './feature-queries.js';
import type { FeatureDefinition } from './feature-types.js';
import type { Feature, ParamTypes } from './feature-value.js';
import { TxSource } from './tx.js';

/** Raises an issue for a value that names what is not there, or is not the actor's. */
function checkReference(core: Core, { sort }: Param, value: unknown): void {
  const buildings = core.use(buildingsFeature);
  if (sort === 'building') buildings.find(value as number);
  else if (sort === 'own-building') buildings.findOwn(value as number);
  else if (sort === 'player') core.use(economyFeature).players.find(value as string);
  else if (sort === 'cell' || sort === 'area') {
    const problem = areaProblem(core.board, sort === 'cell' ? [value as Cell] : (value as Area));
    if (problem) core.tx.raise(problem);
  }
}

/** Gives a function that checks a parsed command's references, and then gives its parameters as a frozen copy. */
function paramReader(core: Core, types: ParamTypes): (command: object) => object | undefined {
  const params = Object.entries(types).map(([name, type]) => ({ name, param: readParamType(type) as Param }));
  return (command) => {
    const values: Record<string, unknown> = {};
    for (const { name, param } of params) {
      const value = (command as Record<string, unknown>)[name];
      if (value === undefined) continue;
      if (param.isList) for (const item of value as unknown[]) checkReference(core, param, item);
      else checkReference(core, param, value);
      values[name] = frozenCopy(value);
    }
    return core.tx.report.ok ? values : undefined;
  };
}

function frozenEvent(event: AnyEvent): AnyEvent {
  return event.type === 'zone' ? Object.freeze(copyFields(event, frozenCopy)) : frozenCopy(event);
}

function install(core: Core, definition: FeatureDefinition): void {
  const { name, version = 1, migrations = {}, state = {}, commands = {}, effects = {}, setup } = definition;
  const game = core.use(gameFeature);
  const states = new Map(
    Object.entries(state).map(([key, one]) => [key, new GameState(core, game.effects, name, key, one)]),
  );
  const source = new TxSource(core, name, states);
  const setUp = setup && ((): void => source.run(`The setup of "${name}"`, name, (tx) => setup(tx as never)));
  game.add({ name, version, migrations, states, setUp });

  for (const [type, { params = {}, hostOnly, run }] of Object.entries(commands)) {
    const readParams = paramReader(core, params);
    const what = `The command "${type}"`;
    core.commands.define<AnyCommand>({
      type,
      hostOnly,
      fields: paramFields(params, core.names) as s.Fields<object>,
      handle(command) {
        const values = readParams(command);
        if (values) source.run(what, type, (tx) => run(tx as never, values as never));
      },
    });
  }
  for (const [type, effect] of Object.entries(effects)) {
    const what = `The effect of "${name}" on "${type}"`;
    // Listeners and other effects get the same event.
    game.effects.add(type, {
      what,
      run: (event) => source.run(what, name, (tx) => effect?.(tx as never, frozenEvent(event) as never)),
    });
  }
}

function toInternalFeature(feature: Feature): RuleFeature {
  const definition = definitionOf(feature);
  const { name, requires = [], fields = {}, rules = {} } = definition;
  const withState = (view: RuleView, core: Core): RuleView =>
    Object.assign(view, { state: getState({ [CORE]: core }, feature), fields: fieldReaders(core) });
  return {
    name,
    fromGame: true,
    requires: [gameFeature.name, ...requires.map((other) => other.name)],
    rules: Object.entries(rules).map(([ruleName, rule]) =>
      customRuleType({ ...rule, name: ruleName } as CustomRule, withState, name),
    ),
    fields: (names) => ({
      kind: paramFields(fields.kind ?? {}, names, true),
      terrain: paramFields(fields.terrain ?? {}, names, true),
      settings: paramFields(fields.settings ?? {}, names, true),
    }),
    install: (core) => install(core, definition),
  };
}

/** A game's features in the form of the library's own, after the one that they run on. */
export function toInternalFeatures(features: readonly Feature[]): InternalFeature[] {
  return [gameFeature, ...features.map(toInternalFeature)];
}
