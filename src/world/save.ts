import type { Core } from '../kernel/core.js';

export const SAVE_FORMAT = 'groundplan-save';

/**
 * A whole world as plain JSON: the map, buildings, work, wallets, time, fog, history, undo stacks and the state of
 * features. It leaves out the catalog, the code of custom rules and features, `messages`, the `logger` and listeners.
 * Only `format` and `version` are meant to be read.
 */
export interface Save {
  readonly format: 'groundplan-save';
  readonly version: number;
  readonly [section: string]: unknown;
}

/** Turns a save of one version into a save of the next. It must not alter its argument. */
export type Migration = (save: Save) => Record<string, unknown>;

/** The first turns version 1 into version 2, and so on. A change to the format adds one, and never edits one. */
export const MIGRATIONS: readonly Migration[] = [];

export function migrate(save: Save, migrations: readonly Migration[]): Save {
  let current = save;
  for (const migration of migrations.slice(save.version - 1)) {
    current = { ...migration(current), format: SAVE_FORMAT, version: current.version + 1 };
  }
  return current;
}

export function saveCore(core: Core): Save {
  core.assertIdle();
  const sections = core.state.sections.map((section) => [section.name, section.save()]);
  return {
    format: SAVE_FORMAT,
    version: MIGRATIONS.length + 1,
    map: core.map,
    ...Object.fromEntries(sections.filter(([, saved]) => saved !== undefined)),
  };
}
