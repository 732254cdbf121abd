import type { Catalog } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import { forEachKind, type KindFields } from '../buildings/kind-fields.js';

/** Whether a kind makes enclosures. */
export interface EnclosureFields {
  /** Once finished, it bounds enclosures, as a wall, a door or a window does. The default is false. */
  readonly encloses?: boolean;
}

/** The settings of enclosures. */
export interface EnclosureSettings {
  /** The most cells in an enclosure, up to 100,000. Anything larger is outdoors. The default is 2,500. */
  readonly enclosureLimit?: number;
}

export const DEFAULT_LIMIT = 2500;

export const enclosureFields: s.Fields<EnclosureFields> = { encloses: s.optional(s.flag) };

export const enclosureSettings: s.Fields<EnclosureSettings> = {
  enclosureLimit: s.optional(s.whole(1, 100_000)),
};

export function checkEnclosures(catalog: Catalog, faults: Faults): void {
  forEachKind<KindFields & EnclosureFields>(catalog, ({ encloses, takes, needsTile }, kind) => {
    if (!encloses || (takes !== 'face' && needsTile !== false)) return;
    const other = needsTile === false ? 'needsTile: false' : 'takes: "face"';
    faults.add(['buildings', kind, 'encloses'], `does not go with ${other}, which blocks nothing; remove it`);
  });
}
