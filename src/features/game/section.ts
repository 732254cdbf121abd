import { quote } from '../../content/faults.js';
import { frozenCopy, isRecord, type Json, type JsonObject } from '../../content/json.js';
import { parse } from '../../content/parse.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section } from '../../kernel/feature.js';
import { loadState, saveState, schemaOfState } from '../../kernel/states.js';
import { buildingsFeature } from '../buildings/index.js';
import { clockFeature } from '../clock/index.js';
import type { GameState } from './game-state.js';
import { type Timers, timerSchema } from './timers.js';

/** What a save holds of a feature, as a migration gets it. It is a copy, so a migration may alter it. */
export interface SavedFeature {
  /** By name. The world's is its value. Any other is an object by player name, by id or by `x,y` (upstairs `x,y,z`), without defaults. */
  state: Record<string, Json>;
  /** Each has its `command`, and fields that a migration should keep. */
  timers: JsonObject[];
}

/** A game's feature in one world. */
export interface Installed {
  readonly version: number;
  /** Each is under the version that it leads to. */
  readonly migrations: Readonly<Record<number, (saved: SavedFeature) => SavedFeature>>;
  readonly states: ReadonlyMap<string, GameState>;
  readonly setUp: (() => void) | undefined;
}

interface Entry extends Partial<SavedFeature> {
  readonly version: number;
}

const contents = {
  state: s.optional(s.record(s.text, s.anything as s.Schema<Json>)),
  timers: s.optional(s.list(s.jsonObject)),
};

function save(installed: ReadonlyMap<string, Installed>, timers: Timers): Record<string, Entry> | undefined {
  const all = timers.rows
    .names()
    .flatMap((id) => timers.rows.get(id) ?? [])
    .sort((a, b) => a.serial - b.serial);
  const entries = [...installed].map(([name, { version, states }]) => {
    const values = [...states]
      .map(([key, { declared }]) => [key, saveState(declared)])
      .filter(([, saved]) => saved !== undefined);
    const own = all
      .filter(({ feature }) => feature === name)
      .map(({ feature: _name, ...timer }) => frozenCopy(timer));
    return [
      name,
      {
        version,
        ...(values.length > 0 && { state: Object.fromEntries(values) }),
        ...(own.length > 0 && { timers: own }),
      },
    ];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function migrate(
  name: string,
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
        ['features', name],
        `could not be migrated to version ${next}: ${(error as Error)?.message}`,
      );
      return { state: {}, timers: [] };
    }
    loader.migrated.add('timers');
    for (const { declared } of feature.states.values()) loader.migrated.add(declared.name);
  }
  return saved;
}

function loadFeature(
  core: Core,
  timers: Timers,
  name: string,
  feature: Installed,
  saved: SavedFeature,
  loader: Loader,
): void {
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

/** Names a world's features, with their versions, state and timers. Those that a save lacks are set up. */
export function featuresSection(
  core: Core,
  installed: ReadonlyMap<string, Installed>,
  timers: Timers,
): Section<Record<string, Entry>> {
  const loaded = new Set<string>();
  return {
    name: 'features',
    schema: () => s.record(s.name, s.object<Entry>({ version: s.whole(1), ...contents })),
    save: () => save(installed, timers),
    load(entries, loader) {
      for (const [name, entry] of Object.entries(entries)) {
        const feature = installed.get(name);
        loaded.add(name);
        if (!feature) {
          loader.lose(['features', name], `the save needs the feature ${quote(name)}`, 'it in "features"');
          loader.migrated.add('timers');
        } else if (entry.version > feature.version) {
          loader.faults.add(
            ['features', name],
            `is version ${entry.version}, but this game has version ${feature.version}; update it`,
          );
        } else {
          loadFeature(core, timers, name, feature, migrate(name, feature, entry, loader), loader);
        }
      }
    },
    open(faults) {
      for (const [name, { setUp }] of installed) {
        const { issues } = setUp && !loaded.has(name) ? core.setUp(setUp) : { issues: [] };
        for (const { severity, message } of issues)
          if (severity === 'error') faults.add(['features', name, 'setup'], message);
      }
    },
  };
}
