import { Ancestry } from './ancestry.js';
import { quote } from './faults.js';
import { isRecord, stringsIn } from './json.js';
import { fail } from './parse.js';
import * as s from './schema.js';

/** Each checked list of terrains that named a group, as it was written. */
const spellings = new WeakMap<object, readonly string[]>();

/** The names in a checked list of terrains before its groups were replaced by their members. */
export function asWritten(terrains: readonly string[]): readonly string[] {
  return spellings.get(terrains) ?? terrains;
}

/** Lets `asWritten` know the lists in a deep copy. */
export function copySpellings(original: unknown, copy: unknown): void {
  if (typeof original !== 'object' || original === null) return;
  const spelling = spellings.get(original);
  if (spelling) spellings.set(copy as object, spelling);
  else for (const [key, part] of Object.entries(original)) copySpellings(part, (copy as never)[key]);
}

/** A catalog's `terrainGroups`, which may be faulty. A checked list holds only terrains, so no feature meets a group. */
export class TerrainGroups {
  /** One terrain, where a group will not do. */
  readonly terrain: s.Schema<string>;
  private readonly terrainOrGroup: s.Schema<string>;
  private readonly written: ReadonlyMap<string, readonly string[]>;
  private readonly ancestry: Ancestry;
  private readonly members = new Map<string, readonly string[]>();

  constructor(
    groups: unknown,
    private readonly terrains: ReadonlySet<string>,
  ) {
    const entries = Object.entries(isRecord(groups) ? groups : {}).filter(([name]) => !terrains.has(name));
    this.written = new Map(entries.map(([name, members]) => [name, stringsIn(members)]));
    this.ancestry = new Ancestry(this.written);
    this.terrainOrGroup = s.reference('terrain', [...terrains, ...this.written.keys()]);
    this.terrain = s.reference('terrain', [...terrains], (name) =>
      this.written.has(name) ? `${quote(name)} is a group of terrains; name one of them` : undefined,
    );
  }

  /** The terrains that a name stands for. */
  membersOf(name: string): readonly string[] {
    if (!this.written.has(name)) return [name];
    let members = this.members.get(name);
    if (!members) {
      members = this.ancestry.lineOf(name).filter((member) => !this.written.has(member));
      this.members.set(name, members);
    }
    return members;
  }

  /** The schema of a list of terrains and groups, which gives the terrains. */
  list(least: number): s.Schema<string[]> {
    const names = s.list(this.terrainOrGroup, Number.POSITIVE_INFINITY, least);
    return {
      form: names.form,
      read: (value, found) => {
        const given = names.read(value, found);
        if (!given?.some((name) => this.written.has(name))) return given;
        const terrains = [...new Set([...new Set(given)].flatMap((name) => this.membersOf(name)))];
        spellings.set(terrains, given);
        return terrains;
      },
    };
  }

  /** The schema of `terrainGroups` itself. */
  schema(): s.Schema<Record<string, string[]>> {
    const name = s.checked(s.name, (group) =>
      this.terrains.has(group) ? `${quote(group)} is a terrain too; give the group another name` : undefined,
    );
    const groups = s.record(name, this.list(1));
    return {
      form: groups.form,
      read: (value, found) => {
        for (const link of this.ancestry.badLinks) fail(found, link.message, link.name, link.index);
        return groups.read(value, found);
      },
    };
  }
}
