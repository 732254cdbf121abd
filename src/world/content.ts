import { type Catalog, type ContentFields, type Names, namesIn, parseCatalog } from '../content/catalog.js';
import type { Inheritance } from '../content/inheritance.js';
import type { Feature } from '../kernel/core.js';
import { featuresWith, type GameCode } from './features.js';

/** A checked catalog, with what is needed to check a map and players against it. */
export interface Content {
  readonly catalog: Catalog;
  /** Says where the fields of its kinds were written. */
  readonly inheritance: Inheritance;
  readonly names: Names;
  readonly features: readonly Feature[];
  readonly fields: readonly ContentFields[];
}

export function contentFields(names: Names, features: readonly Feature[]): ContentFields[] {
  return features.map((feature) => feature.fields?.(names, features) ?? {});
}

/** Throws a `ContentError` that lists every fault of the catalog. */
export function readContent(input: unknown, code: GameCode): Content {
  const features = featuresWith(code);
  const names = namesIn(input);
  const fields = contentFields(names, features);
  const { catalog, inheritance } = parseCatalog(input, names, fields, (sound, faults) => {
    for (const feature of features) feature.check?.(sound, faults, features);
  });
  return { catalog, inheritance, names, features, fields };
}
