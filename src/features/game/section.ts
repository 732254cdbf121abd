import { quote } from '../../content/faults.js';
import type { Json, JsonObject } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section } from '../../kernel/feature.js';

/** What a save holds of a feature, as a migration gets it. It is a copy, so a migration may alter it. */
export interface SavedFeature {
  /** By name. The world's is its value. Any other is an object by player name, by id or by `x,y` (upstairs `x,y,z`), without defaults. */
  state: Record<string, Json>;
  /** Each has its `command`, and fields that a migration should keep. */
  timers: JsonObject[];
}

export interface Entry extends Partial<SavedFeature> {
  readonly version: number;
}

/** What the save needs of a game's feature in one world. */
export interface Listed {
  readonly version: number;
  readonly setUp: (() => void) | undefined;
  save(): Entry;
  /** The entry is of this version, or of an earlier one. */
  load(entry: Entry, loader: Loader): void;
}

function entrySchema(): s.Schema<Entry> {
  return s.object<Entry>({
    version: s.whole(1),
    state: s.optional(s.record(s.text, s.anything as s.Schema<Json>)),
    timers: s.optional(s.list(s.jsonObject)),
  });
}

/** Names a world's features, with their versions, state and timers. Those that a save lacks are set up. */
export function featuresSection(
  core: Core,
  listed: ReadonlyMap<string, Listed>,
): Section<Record<string, Entry>> {
  const loaded = new Set<string>();
  return {
    name: 'features',
    schema: () => s.record(s.name, entrySchema()),
    save() {
      const entries = [...listed].map(([name, feature]) => [name, feature.save()]);
      return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    },
    load(entries, loader) {
      for (const [name, entry] of Object.entries(entries)) {
        const feature = listed.get(name);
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
          feature.load(entry, loader);
        }
      }
    },
    open(faults) {
      for (const [name, { setUp }] of listed) {
        const { issues } = setUp && !loaded.has(name) ? core.setUp(setUp) : { issues: [] };
        for (const { severity, message } of issues)
          if (severity === 'error') faults.add(['features', name, 'setup'], message);
      }
    },
  };
}
