import { quote } from '../../content/faults.js';
import { frozenCopy, isRecord } from '../../content/json.js';
import { parse } from '../../content/parse.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import { loadState, saveState, schemaOfState } from '../../kernel/states.js';
import { buildingsFeature } from '../buildings/index.js';
import { clockFeature } from '../clock/index.js';
import type { GameState } from './game-state.js';
import type { Entry, SavedFeature } from './section.js';
import { type Timers, timerSchema } from './timers.js';

/** A game's feature in one world. */
export interface Installed {
  readonly name: string;
  readonly version: number;
  /** Each is under the version that it leads to. */
  readonly migrations: Readonly<Record<number, (saved: SavedFeature) => SavedFeature>>;
  readonly states: ReadonlyMap<string, GameState>;
  readonly setUp: (() => void) | undefined;
}

export function saveFeature({ name, version, states }: Installed, timers: Timers): Entry {
  const values = [...states]
    .map(([key, { declared }]) => [key, saveState(declared)])
    .filter(([, saved]) => saved !== undefined);
  const own = timers.rows
    .names()
    .flatMap((id) => timers.rows.get(id) ?? [])
    .filter(({ feature }) => feature === name)
    .sort((a, b) => a.serial - b.serial)
    .map(({ feature: _name, ...timer }) => frozenCopy(timer));
  return {
    version,
    ...(values.length > 0 && { state: Object.fromEntries(values) }),
    ...(own.length > 0 && { timers: own }),
  };
}

function migrate(
  feature: Installed,
  { version, state = {}, timers = [] }: Entry,
  loader: Loader,
): SavedFeature {
  let saved: SavedFeature = { state, timers };
  for (let next = version + 1; next <= feature.version; next++) {
    const migration = feature.migrations[next];
    if (!migration) continue;
    try {
      const result = migration(JSON.parse(JSON.stringify(saved)));
      if (!isRecord(result) || !isRecord(result.state) || !Array.isArray(result.timers))
        throw new TypeError('it must return { state, timers }');
      saved = result;
    } catch (error) {
      loader.faults.add(
        ['features', feature.name],
        `could not be migrated to version ${next}: ${(error as Error)?.message}`,
      );
      return { state: {}, timers: [] };
    }
    loader.migrated.add('timers');
    for (const { declared } of feature.states.values()) loader.migrated.add(declared.name);
  }
  return saved;
}

export function loadFeature(
  core: Core,
  timers: Timers,
  feature: Installed,
  entry: Entry,
  loader: Loader,
): void {
  const { name } = feature;
  const saved = migrate(feature, entry, loader);
  for (const [key, json] of Object.entries(saved.state)) {
    const path = ['features', name, 'state', key];
    const state = feature.states.get(key);
    if (json === undefined) continue;
    if (!state)
      loader.lose(path, `the feature ${quote(name)} has no state ${quote(key)} any more`, 'a migration');
    const checked = state && parse(schemaOfState(state.declared), json, loader.faults, path);
    if (!state || checked === undefined) continue;
    loadState(state.declared, checked, loader, path);
    state.dropOrphans();
  }
  const { now } = core.use(clockFeature);
  const schema = s.checked(timerSchema, ({ due = now }) =>
    due < now ? 'was due in the past; the save is damaged' : undefined,
  );
  saved.timers.forEach((json, at) => {
    const timer = parse(schema, { ...json, feature: name }, loader.faults, ['features', name, 'timers', at]);
    if (timer && (timer.building === undefined || core.use(buildingsFeature).store.rows.get(timer.building)))
      timers.add(timer);
  });
}
