import { kindEntries } from '../../content/catalog.js';
import { type FrozenJson, freeze } from '../../content/json.js';
import { unknownName } from '../../content/suggest.js';
import type { Core } from '../../kernel/core.js';
import type { Amounts } from '../../kernel/report.js';
import type { Point } from '../../space/cell.js';
import { Footprint } from '../../space/footprint.js';
import type { Shape } from '../../space/shape.js';
import { withoutZeros } from '../economy/amounts.js';
import { type KindFields, layerOf } from './kind-fields.js';

export type Takes = NonNullable<KindFields['takes']>;

/** A catalog entry, ready for use. */
export interface Kind {
  readonly id: string;
  readonly label: string;
  /** Its place in `Kinds.all`. */
  readonly index: number;
  /** An index into the catalog's layers. */
  readonly layer: number;
  readonly tags: readonly string[];
  readonly sprite: string;
  readonly cost: Amounts;
  readonly data: FrozenJson | null;
  readonly walkable: boolean;
  readonly needsTile: boolean;
  readonly takes: Takes;
  readonly storeys: number;
  readonly stairs: boolean;
  /** Has no cells when the kind is free-form or needs no tile. */
  readonly footprint: Footprint;
  readonly shape: Shape | undefined;
  readonly spacing: number;
  readonly sockets: readonly Point[];
  /** Its entry in the catalog, where features find their own fields. */
  readonly fields: object;
}

/** The kinds that a building counts as: those that it was upgraded from, then its own. Equal ones are shared. */
export interface Lineage {
  readonly index: number;
  readonly kinds: readonly Kind[];
  /** `kindBit` of each of the kinds. */
  readonly bits: number;
}

/** Kinds share 32 bits, so a match of bits is only a hint. */
export function kindBit(kind: Kind): number {
  return 1 << (kind.index & 31);
}

function footprintRows(fields: KindFields): readonly string[] {
  if (fields.shape || fields.needsTile === false) return [];
  const [width, height] = fields.size ?? [1, 1];
  const rows = fields.footprint ?? new Array<string>(height).fill('x'.repeat(width));
  // An edge may stop steps across it, but leaves its cell free.
  const isSolid = !fields.walkable && !fields.stairs && (fields.takes ?? 'cell') === 'cell';
  return isSolid ? rows : rows.map((row) => row.replaceAll('x', '='));
}

export class Kinds {
  readonly all: readonly Kind[];
  private readonly byId: ReadonlyMap<string, Kind>;
  private readonly bitsByTag = new Map<string, number>();
  private readonly byTag = new Map<string, Kind[]>();
  private readonly byTagList = new Map<string, readonly Kind[]>();
  private readonly lineages = new Map<string, Lineage>();
  private readonly firstLineages: readonly Lineage[];

  constructor(private readonly core: Core) {
    const { catalog, board } = core;
    this.all = kindEntries<KindFields>(catalog).map(([id, fields], index) => ({
      id,
      label: fields.name ?? id,
      index,
      layer: catalog.layers.indexOf(layerOf(catalog, fields)),
      tags: fields.tags ?? [],
      sprite: fields.sprite ?? id,
      // Not frozen, since it is walked on every preview, and never handed out.
      cost: { ...withoutZeros(fields.cost as Amounts) },
      data: freeze(fields.data),
      walkable: fields.walkable ?? fields.stairs ?? false,
      needsTile: fields.needsTile ?? true,
      takes: fields.takes ?? 'cell',
      storeys: fields.storeys ?? 1,
      stairs: fields.stairs ?? false,
      footprint: new Footprint(board.grid, footprintRows(fields)),
      shape: fields.shape,
      spacing: fields.spacing ?? 0,
      sockets: (fields.sockets ?? []).map(([x, y]) => ({ x, y })),
      fields,
    }));
    this.byId = new Map(this.all.map((kind) => [kind.id, kind]));
    for (const kind of this.all) {
      for (const tag of kind.tags) {
        this.bitsByTag.set(tag, (this.bitsByTag.get(tag) ?? 0) | kindBit(kind));
        if (!this.byTag.get(tag)?.push(kind)) this.byTag.set(tag, [kind]);
      }
    }
    this.firstLineages = this.all.map((kind) => this.lineageOf([kind]));
  }

  get(id: string): Kind | undefined {
    return this.byId.get(id);
  }

  /** For queries, and for names that the catalog's checks have passed. */
  require(id: string): Kind {
    const kind = this.byId.get(id);
    if (!kind) throw new RangeError(this.unknown(String(id)));
    return kind;
  }

  /** For commands: raises `unknown-kind` if there is none. */
  find(id: string): Kind | undefined {
    const kind = this.byId.get(id);
    if (!kind) this.core.tx.raise({ code: 'unknown-kind', message: this.unknown(id), params: { kind: id } });
    return kind;
  }

  /** The `kindBit` of each kind that is named or, with no names, has one of the tags. With neither, all bits. */
  bitsOf(names: readonly string[] | undefined, tags: readonly string[] | undefined): number {
    if (names) return names.reduce((bits, name) => bits | kindBit(this.require(name)), 0);
    return tags?.reduce((bits, tag) => bits | (this.bitsByTag.get(tag) ?? 0), 0) ?? -1;
  }

  /** The kinds with one of some tags, in order. The same tags give the same list. */
  tagged(tags: readonly string[]): readonly Kind[] {
    const key = JSON.stringify(tags);
    const kinds =
      this.byTagList.get(key) ??
      [...new Set(tags.flatMap((tag) => this.byTag.get(tag) ?? []))].sort((a, b) => a.index - b.index);
    this.byTagList.set(key, kinds);
    return kinds;
  }

  /** Works something out once for each kind from a feature's own fields, and gives a quick look-up. */
  derive<Fields, T>(compute: (fields: Fields, kind: Kind) => T): (kind: Kind) => T {
    const values = this.all.map((kind) => compute(kind.fields as Fields, kind));
    return (kind) => values[kind.index] as T;
  }

  firstLineage(kind: Kind): Lineage {
    return this.firstLineages[kind.index] as Lineage;
  }

  /** A kind that comes round again keeps only its latest place. */
  lineageOf(history: readonly Kind[]): Lineage {
    const kinds = history.filter((kind, at) => history.lastIndexOf(kind) === at);
    const key = kinds.map(({ index }) => index).join();
    let lineage = this.lineages.get(key);
    if (!lineage) {
      const bits = kinds.reduce((all, kind) => all | kindBit(kind), 0);
      lineage = { index: this.lineages.size, kinds, bits };
      this.lineages.set(key, lineage);
    }
    return lineage;
  }

  private unknown(id: string): string {
    return `There is ${unknownName('building', id, this.byId.keys())}`;
  }
}
