import { ContentError, type Fault } from '../content/faults.js';
import { isRecord } from '../content/json.js';
import { type MapHeader, mapHeaderSchema } from '../content/map.js';
import { parse } from '../content/parse.js';
import type { Core } from '../kernel/core.js';
import { readContent } from './content.js';
import { emptyCore, type GameOptions, openWorld } from './create.js';
import type { Feature } from './feature-value.js';
import { type Renames, SaveLoader } from './loader.js';
import { MIGRATIONS, migrate, SAVE_FORMAT, type Save } from './save.js';
import type { WithFeatures } from './with-features.js';
import type { World } from './world.js';

/** How to open a save. */
export interface LoadOptions<
  Kind extends string = string,
  Resource extends string = string,
  Game extends Feature = never,
> extends GameOptions<Kind, Resource, Game> {
  /** New names for the kinds, resources and terrains that the catalog has renamed since the save was made. */
  readonly renames?: Renames;
  /**
   * Asks to drop what the catalog or the features have lost and what no longer fits, and hears of each loss. Without
   * it, any loss is an error. A dropped building is not refunded. Of two buildings that now collide, the later goes.
   * A lost terrain becomes `void`.
   */
  readonly onDrop?: (loss: Fault) => void;
}

/** The sections that every save has. The others are left out when they are empty. */
const REQUIRED: readonly string[] = ['map', 'ticks', 'players', 'land', 'buildings', 'history'];

function refuse(path: string, message: string): never {
  throw new ContentError('save', [{ path, message }]);
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return refuse(
      '',
      /^\s*(\{|$)/.test(text) ? 'is truncated or damaged: it is not whole JSON' : 'is not JSON',
    );
  }
}

/** A save of the current version, with all its required sections. */
function openEnvelope(input: unknown): Save {
  const save = typeof input === 'string' ? parseText(input) : input;
  if (!isRecord(save) || save.format !== SAVE_FORMAT) refuse('', 'is not a Groundplan save');
  const { version } = save;
  const latest = MIGRATIONS.length + 1;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    refuse('version', 'is not a version; the save is damaged');
  }
  if (version > latest) {
    refuse(
      'version',
      `is ${version}, from a newer version of Groundplan; this one reads up to ${latest}, so update it`,
    );
  }
  const current = migrate(save as Save, MIGRATIONS);
  const missing = REQUIRED.filter((name) => current[name] === undefined);
  if (missing.length === 0) return current;
  const faults = missing.map((path) => ({ path, message: 'is missing; the save is truncated or damaged' }));
  throw new ContentError('save', faults);
}

function loadSections(core: Core, save: Save, loader: SaveLoader): void {
  const known = ['format', 'version', 'map', ...core.state.sections.map(({ name }) => name)];
  for (const name of Object.keys(save)) {
    if (!known.includes(name))
      loader.faults.add([name], 'is no part of a save; it is damaged, or from a newer version of Groundplan');
  }
  core.tx.loading = true;
  for (const section of core.state.sections) {
    const { name } = section;
    const saved =
      save[name] === undefined ? undefined : parse(section.schema(), save[name], loader.faults, [name]);
    // Later sections build on earlier ones, so their faults would only be echoes.
    loader.faults.throwIfAny('save');
    if (saved !== undefined) section.load(saved, loader);
    section.verify?.(loader);
  }
  loader.faults.throwIfAny('save');
  core.tx.settle();
  core.tx.loading = false;
}

/**
 * Makes a new world from a save, or from its JSON text. A save that is damaged, truncated or from a newer version
 * throws a `ContentError` that says so.
 *
 * If the catalog has changed since the save was made:
 *
 * - A refund is of what was really paid. Work under way keeps its price, its `payment` and its build time.
 * - Each building keeps its damage, and has at least 1 health.
 * - Yields, networks and sight take their new values at once.
 * - What stands is kept, since rules are not judged on loading.
 * - Each undo step gets the shorter of the old and the new `undoWindow`.
 * - Undo steps outlast moving rules into a parent, or inheriting more. A step that was excused a rule may then be
 *   excused the others of that sort too.
 * - A renamed kind, resource or terrain needs `renames`.
 * - It throws, unless `onDrop` is given, if a name that the save uses is gone, if a new footprint makes buildings
 *   collide or leave the map, or if a kind's `needsTile` has changed.
 */
export function loadWorld<Kind extends string, Resource extends string, Game extends Feature = never>(
  save: unknown,
  options: LoadOptions<Kind, Resource, Game>,
): WithFeatures<World<Kind, Resource>, Game> {
  const content = readContent(options.catalog, options);
  const current = openEnvelope(save);
  const loader = new SaveLoader(content.catalog, options.renames ?? {});
  const header = parse(mapHeaderSchema, current.map, loader.faults, ['map']);
  loader.faults.throwIfAny('save');

  const core = emptyCore(content, header as MapHeader, options);
  loadSections(core, current, loader);
  const losses = loader.losses();
  if (options.onDrop) {
    for (const loss of losses) options.onDrop(loss);
  } else if (losses.length > 0) {
    throw new ContentError(
      'save',
      losses.map((loss) => loader.withRemedy(loss)),
    );
  }
  return openWorld(core) as WithFeatures<World<Kind, Resource>, Game>;
}
