import { isRecord, type Json, sizeOfJson } from '../../content/json.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Amounts, Problem } from '../../kernel/report.js';
import { decodeValue, encodeValue, type State, setValue, type ValueChange } from '../../kernel/state.js';
import { areSame, type Write } from '../../kernel/states.js';
import { isNothing, mapAmounts } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import { cannotAfford } from '../economy/wallets.js';
import type { StepValue } from './steps.js';

export function stepValueOf({ state, key, before, after }: Write): StepValue {
  const building = state.buildingOf?.(key);
  return {
    state: state.name,
    key: state.keys?.write(key) ?? '',
    ...(before !== undefined && { before }),
    ...(after !== undefined && { after }),
    ...(building !== undefined && { building }),
  };
}

function valueChanged({ state, building }: StepValue): Problem {
  const params = { reason: 'changed', state, ...(building !== undefined && { id: building }) };
  return { code: 'changed-since', message: "That step's result has been changed since", params };
}

/** An amount less what a step added to it, or else what is missing for that. */
function lessDifference(
  state: State,
  current: Json | undefined,
  { before, after }: StepValue,
): { saved?: Json; missing?: Amounts } {
  if (![current, before, after].some(isRecord)) {
    const [now, old, written] = [current, before, after].map(
      (amount) => amount ?? state.defaultAmount ?? 0,
    ) as [number, number, number];
    const saved = Math.min(now - written + old, Number.MAX_SAFE_INTEGER);
    return saved < 0
      ? { missing: { [state.name.slice(state.name.lastIndexOf('/') + 1)]: -saved } }
      : { saved };
  }
  const [now, old, written] = [current, before, after].map((amounts) => amounts ?? {}) as [
    Amounts,
    Amounts,
    Amounts,
  ];
  const saved: Record<string, number> = {};
  for (const resource in { ...now, ...old, ...written }) {
    saved[resource] = Math.min(
      (now[resource] ?? 0) - (written[resource] ?? 0) + (old[resource] ?? 0),
      Number.MAX_SAFE_INTEGER,
    );
  }
  const missing = mapAmounts(saved, (amount) => Math.max(0, -amount));
  return isNothing(missing) ? { saved } : { missing };
}

/** What a value goes back to. It raises an issue, and gives nothing, if the value cannot. */
function earlierValue(
  core: Core,
  state: State,
  current: Json | undefined,
  value: StepValue,
): { saved?: Json } | undefined {
  const { tx } = core;
  if (state.undo === 'amount') {
    const { saved, missing } = lessDifference(state, current, value);
    if (!missing) return { saved };
    const isOthers = core.use(economyFeature).players.keys === state.keys && value.key !== tx.sender;
    tx.raise(cannotAfford(missing, isOthers ? value.key : undefined));
  } else if (areSame(state, current, value.after)) {
    return { saved: value.before };
  } else {
    tx.raise(valueChanged(value));
  }
  return undefined;
}

/** Takes back the values of a step that was taken at the tick `then`, and tells listeners. */
export function restoreValues(core: Core, values: readonly StepValue[], then: number, cause: string): void {
  const restored = new Map<State, ValueChange<string | number, unknown>[]>();
  for (const value of values) {
    const state = core.state.get(value.state) as State;
    const key = state.keys?.read(value.key) ?? 0;
    const before = state.table.get(key);
    core.meter.spend(WORK.visit + sizeOfJson(value.before) * WORK.value);
    const earlier = earlierValue(core, state, encodeValue(state, before), value);
    if (!earlier) return;
    const after = decodeValue(state, earlier.saved, key);
    if (state.restore) state.restore(key, after, then);
    else setValue(state, key, after);
    if (!restored.has(state)) restored.set(state, []);
    restored.get(state)?.push({ key, before, after });
  }
  for (const [state, changes] of restored)
    for (const event of state.announce?.(changes, cause) ?? []) core.tx.emit(event);
}
