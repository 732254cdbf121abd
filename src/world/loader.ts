import { type Catalog, VOID } from '../content/catalog.js';
import { type Fault, Faults, formatPath, type Path, quote } from '../content/faults.js';
import { closestName } from '../content/suggest.js';
import type { Loader, Noun } from '../kernel/feature.js';

/** New names by old name, for what a catalog has renamed since a save was made. */
export interface Renames {
  readonly kinds?: Readonly<Record<string, string>>;
  readonly resources?: Readonly<Record<string, string>>;
  readonly terrains?: Readonly<Record<string, string>>;
}

interface LostName {
  readonly noun: Noun;
  readonly name: string;
  readonly path: Path;
  uses: number;
}

const SINGULAR: Readonly<Record<Noun, string>> = {
  kinds: 'building',
  resources: 'resource',
  terrains: 'terrain',
};

/** Matches a save's names to today's catalog, and lists what cannot be kept. */
export class SaveLoader implements Loader {
  readonly faults = new Faults();
  readonly migrated = new Set<string>();
  private readonly known: Readonly<Record<Noun, ReadonlySet<string>>>;
  private readonly lostNames = new Map<string, LostName>();
  private readonly remedies = new Map<string, string>();
  private readonly lostThings = new Faults();

  constructor(
    catalog: Catalog,
    private readonly renames: Renames,
  ) {
    this.known = {
      kinds: new Set(Object.keys(catalog.buildings)),
      resources: new Set(catalog.resources),
      terrains: new Set([...Object.keys(catalog.terrains), VOID]),
    };
    for (const noun of ['kinds', 'resources', 'terrains'] as const) {
      for (const [from, to] of Object.entries(renames[noun] ?? {})) {
        if (!this.known[noun].has(to))
          this.faults.add(['renames', noun, from], `no ${SINGULAR[noun]} ${quote(to)}`);
      }
    }
  }

  find(noun: Noun, name: string): string | undefined {
    const renames = this.renames[noun];
    const renamed = renames && Object.hasOwn(renames, name) ? (renames[name] as string) : name;
    return this.known[noun].has(renamed) ? renamed : undefined;
  }

  need(noun: Noun, name: string, path: Path): string | undefined {
    const found = this.find(noun, name);
    if (found !== undefined) return found;
    const lost = this.lostNames.get(`${noun} ${name}`) ?? { noun, name, path, uses: 0 };
    lost.uses++;
    this.lostNames.set(`${noun} ${name}`, lost);
    return undefined;
  }

  lose(path: Path, message: string, remedy?: string): void {
    this.lostThings.add(path, message);
    if (remedy) this.remedies.set(formatPath(path), remedy);
  }

  /** A loss as an error says it. */
  withRemedy(loss: Fault): Fault {
    const remedy = this.remedies.get(loss.path) ?? '"renames"';
    return { ...loss, message: `${loss.message}; pass ${remedy}, or "onDrop" to load without it` };
  }

  /** Each lost name once, then each thing that no longer fits. */
  losses(): Fault[] {
    const names = [...this.lostNames.values()].map(({ noun, name, path, uses }) => {
      const closest = closestName(name, this.known[noun]);
      const hint = closest === undefined ? '' : ` (it has ${quote(closest)})`;
      const count = uses > 1 ? `, which the save names ${uses} times` : '';
      return {
        path: formatPath(path),
        message: `the catalog has no ${SINGULAR[noun]} ${quote(name)}${hint}${count}`,
      };
    });
    return [...names, ...this.lostThings.list];
  }
}
