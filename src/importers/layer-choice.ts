import { unknownName } from '../content/suggest.js';
import { isMask, roleOf } from './guess/layer-role.js';
import { listNames, type Notes } from './notes.js';
import type { LayerFacts } from './objects/map-object.js';
import type { ImportOptions } from './options.js';

/** What the option `layers` says of each layer. An entry for the layer itself wins over one for its group. */
export function assignLayers(
  paths: readonly string[],
  { layers = {} }: ImportOptions,
  notes: Notes,
): (string | null | undefined)[] {
  const keys = Object.keys(layers).sort((a, b) => b.length - a.length);
  const names = (key: string, path: string): boolean => `/${path}`.endsWith(`/${key}`);
  const holds = (key: string, path: string): boolean => `/${path}`.includes(`/${key}/`);
  for (const key of keys) {
    if (!paths.some((path) => names(key, path) || holds(key, path))) {
      notes.warn(`The map has ${unknownName('layer', key, paths)}`);
    }
  }
  return paths.map((path) => {
    const key = keys.find((key) => names(key, path)) ?? keys.find((key) => holds(key, path));
    return key === undefined ? undefined : layers[key];
  });
}

/** The layers that give terrain: not those that are skipped, nor under `guess` those that are hidden. */
export function layersToPaint<Layer extends LayerFacts>(
  chosen: readonly Layer[],
  { guess }: ImportOptions,
  notes: Notes,
): Layer[] {
  const kept = chosen.filter(({ terrain }) => terrain !== null);
  if (!guess || kept.every(({ isHidden }) => isHidden)) return kept;
  const hidden = kept.filter(({ isHidden, terrain }) => isHidden && terrain === undefined);
  const scratch = new Set(hidden.filter((layer) => !isMask(roleOf(layer))));
  if (scratch.size > 0) {
    notes.guessed(`these hidden layers are left out: ${listNames([...scratch].map(({ path }) => path))}`);
  }
  return kept.filter((layer) => !scratch.has(layer));
}
