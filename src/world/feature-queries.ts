import { unknownName } from '../content/suggest.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { TICKS } from '../features/clock/index.js';
import type { GameState, StateKey } from '../features/game/game-state.js';
import { gameFeature } from '../features/game/runtime.js';
import type { Installed } from '../features/game/saved-feature.js';
import type { Core } from '../kernel/core.js';
import { coreOf, type WorldHandle } from '../kernel/handle.js';
import { definitionOf } from './feature-definition.js';
import type { FieldReaders, StateReaders, Timer, TimerOptions } from './feature-types.js';
import type { DEFINITION, Feature, FieldTypes, StateDefinitions } from './feature-value.js';

function installedOf(core: Core, name: string): Installed {
  const installed = core.has(gameFeature) ? core.use(gameFeature).installed : new Map<string, Installed>();
  const feature = installed.get(name);
  if (!feature) throw new RangeError(`This world has ${unknownName('feature', name, installed.keys())}`);
  return feature;
}

/** Throws unless the world has this very version of the feature, since the types come from it. */
function nameIn(core: Core, feature: Feature): string {
  const { name, version = 1 } = definitionOf(feature);
  const held = installedOf(core, name).version;
  if (held !== version) throw new RangeError(`This world has version ${held} of "${name}", not ${version}.`);
  return name;
}

/** Reads one piece of state, which `find` gives afresh for each call. */
export function stateReader(find: () => GameState): { get(key?: StateKey): unknown; entries(): unknown } {
  return { get: (key = null) => find().get(key), entries: () => find().entries() };
}

/**
 * Reads a feature's state as it is at each call. Like `world.buildings()`, it reads the true world and ignores fog.
 * On a replica, it stays good across a resync.
 */
export function getState<States extends StateDefinitions>(
  world: WorldHandle,
  feature: Feature<States>,
): StateReaders<States> {
  const name = nameIn(coreOf(world), feature);
  const readers = [...installedOf(coreOf(world), name).states.keys()].map((key) => [
    key,
    stateReader(() => installedOf(coreOf(world), name).states.get(key) as GameState),
  ]);
  return Object.fromEntries(readers);
}

export function readTimer(core: Core, feature: string, which: TimerOptions): Timer | undefined {
  const { timers } = core.use(gameFeature);
  const { view } = core.use(buildingsFeature);
  const row = timers.get(feature, which);
  const building =
    which.building === undefined ? undefined : core.use(buildingsFeature).store.rows.get(which.building);
  if (!row || (building && view.veil && building.owner !== view.veil.player)) return undefined;
  return {
    command: row.command as Timer['command'],
    timeLeft: timers.ticksLeft(row) / TICKS,
    running: row.due !== undefined,
  };
}

/** One of a feature's keyed timers, as for a progress bar. */
export function getTimer(
  world: WorldHandle,
  feature: Feature,
  which: TimerOptions & { readonly key: string },
): Timer | undefined {
  const core = coreOf(world);
  return readTimer(core, nameIn(core, feature), which);
}

/** Reads a feature's catalog fields, as its `tx.fields` does. */
export function getFields<Game extends Feature>(
  world: WorldHandle,
  feature: Game,
): FieldReaders<Game[typeof DEFINITION]['fields']> {
  const core = coreOf(world);
  nameIn(core, feature);
  return fieldReaders(core) as never;
}

/** The catalog's entries are frozen, and only their types tell a feature's fields from the others. */
export function fieldReaders({ catalog }: Core): FieldReaders<FieldTypes> {
  const entry = (entries: Readonly<Record<string, object>>, name: string): object =>
    (Object.hasOwn(entries, name) && entries[name]) || {};
  return Object.freeze({
    kind: (kind: string) => entry(catalog.buildings, kind),
    terrain: (terrain: string) => entry(catalog.terrains, terrain),
    settings: catalog.settings,
  });
}
