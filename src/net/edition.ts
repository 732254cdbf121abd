import type { Catalog } from '../content/catalog.js';
import { quote } from '../content/faults.js';
import { hashJson } from '../kernel/hash.js';
import { MIGRATIONS } from '../world/save.js';
import { ConnectionError } from './link.js';

/** Rises when the messages change, or what a command does. */
export const PROTOCOL = 2;

/** What both sides must agree on for a command to have one outcome. */
export interface Edition {
  readonly library: string;
  readonly version: string;
  readonly catalog: string;
}

export function editionOf(catalog: Catalog, version = ''): Edition {
  return {
    library: `${PROTOCOL}.${MIGRATIONS.length + 1}`,
    version,
    catalog: hashJson({ ...catalog, $schema: undefined }),
  };
}

export function findDisagreement(ours: Edition, theirs: Edition): ConnectionError | undefined {
  const both = (field: keyof Edition): string =>
    `the server has ${quote(ours[field])} and this client has ${quote(String(theirs[field]))}`;
  if (ours.library !== theirs.library) {
    const message = `Groundplan's protocol differs: ${both('library')}. Use one version of it on both.`;
    return new ConnectionError('different-version', message);
  }
  if (ours.version !== theirs.version) {
    const message = `The game's version differs: ${both('version')}. Update the older.`;
    return new ConnectionError('different-version', message);
  }
  if (ours.catalog !== theirs.catalog) {
    const message = `The catalog differs: as hashes, ${both('catalog')}. Give both the same catalog.`;
    return new ConnectionError('different-catalog', message);
  }
  return undefined;
}
