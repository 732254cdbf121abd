import type { Catalog } from '../content/catalog.js';
import { quote } from '../content/faults.js';
import { hashJson } from '../kernel/hash.js';
import type { Feature } from '../world/feature-value.js';
import { MIGRATIONS } from '../world/save.js';
import { ConnectionError } from './link.js';

/** Rises when the messages change, or what a command does. */
export const PROTOCOL = 2;

/** What both sides must agree on for a command to have one outcome. */
export interface Edition {
  readonly library: string;
  readonly version: string;
  readonly catalog: string;
  /** The game's features in the order of their effects, each as its name, `@` and its version. */
  readonly features?: readonly string[];
}

interface GameVersion {
  readonly version?: string;
  readonly features?: readonly Feature[];
}

export function editionOf(catalog: Catalog, { version = '', features = [] }: GameVersion): Edition {
  return {
    library: `${PROTOCOL}.${MIGRATIONS.length + 1}`,
    version,
    features: features.map((feature) => `${feature.name}@${feature.version}`),
    catalog: hashJson({ ...catalog, $schema: undefined }),
  };
}

function featureDisagreement(
  ours: readonly string[] = [],
  theirs: readonly string[] = [],
): string | undefined {
  const versionsOf = (list: readonly string[]): Map<string, string> =>
    new Map(
      list.map((entry) => [entry.slice(0, entry.lastIndexOf('@')), entry.slice(entry.lastIndexOf('@') + 1)]),
    );
  const [server, client] = [versionsOf(ours), versionsOf(theirs)];
  const name = [...server.keys(), ...client.keys()].find((one) => server.get(one) !== client.get(one));
  if (name === undefined) {
    return ours.join() === theirs.join()
      ? undefined
      : `The order of features differs: the server has ${[...server.keys()].join(', ')}.`;
  }
  const has = (version: string | undefined): string =>
    version === undefined ? 'lacks it' : `has version ${version.slice(0, 20)}`;
  return `The feature ${quote(name)} differs: the server ${has(server.get(name))}, and this client ${has(client.get(name))}.`;
}

export function findDisagreement(ours: Edition, theirs: Edition): ConnectionError | undefined {
  const both = (field: 'library' | 'version' | 'catalog'): string =>
    `the server has ${quote(ours[field])} and this client has ${quote(String(theirs[field]))}`;
  if (ours.library !== theirs.library) {
    const message = `Groundplan's protocol differs: ${both('library')}. Use one version of it on both.`;
    return new ConnectionError('different-version', message);
  }
  if (ours.version !== theirs.version) {
    const message = `The game's version differs: ${both('version')}. Update the older.`;
    return new ConnectionError('different-version', message);
  }
  const features = featureDisagreement(ours.features, theirs.features);
  if (features) return new ConnectionError('different-version', features);
  if (ours.catalog !== theirs.catalog) {
    const message = `The catalog differs: as hashes, ${both('catalog')}. Give both the same catalog.`;
    return new ConnectionError('different-catalog', message);
  }
  return undefined;
}
