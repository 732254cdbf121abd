import { type Catalog, kindEntries, type Names } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import type { Json, JsonObject } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import { footprintProblem } from '../../space/footprint.js';
import { polygonProblem, type Shape } from '../../space/shape.js';
import { amountsOf } from '../economy/index.js';

/** What a kind is called, what it costs and the room that it takes. */
export interface KindFields<Resource extends string = string> {
  /** What players call it. The default is its key. */
  readonly name?: string;
  /** What the menu tells players about it. The default is empty. */
  readonly description?: string;
  /** Its group in the build menu. The default is none. */
  readonly category?: string;
  /** The game's key for its picture. The default is its own key. */
  readonly sprite?: string;
  /** The game's key for its picture while it is being placed. The default is `sprite`. */
  readonly ghostSprite?: string;
  /** Names by which selectors, `requires` and `limit` can ask for it. */
  readonly tags?: readonly string[];
  /** Buildings on different layers share a cell. The default is `structure`, or else the topmost layer. */
  readonly layer?: string;
  /**
   * Width and height in cells. The default is one cell. Give at most one of `size`, `footprint`, `shape` and
   * `needsTile: false`.
   */
  readonly size?: readonly [width: number, height: number];
  /**
   * Rows of `x` (solid), `=` (taken but walkable), `+` (an exit, kept clear of anything solid on any layer) and `.`
   * (no part of it). Exits may share a cell. On every hex grid, the rows are read as `hex-odd-r`.
   */
  readonly footprint?: readonly string[];
  /**
   * Makes it free-form: it stands at any position and angle. It is measured in cells from its centre. Overlap is
   * judged on the exact shape, while terrain, rules and paths use every cell that it overlaps.
   */
  readonly shape?: Shape;
  /**
   * Free-form only: the least gap, in cells, to other free-form buildings on its layer, except those joined to it by
   * a socket. The default is 0.
   */
  readonly spacing?: number;
  /** Free-form only: up to 64 points, from its centre, that snap to the sockets of other buildings. */
  readonly sockets?: readonly (readonly [x: number, y: number])[];
  /**
   * When false, it takes no cell, and is ordered with a `city` and no `at`. Its rules and adjacency are judged where
   * its city stands. The default is true.
   */
  readonly needsTile?: boolean;
  /**
   * An `edge` kind stands on the side of its cell that it faces, as a thin wall does. A `face` kind hangs on its
   * cell's side of that edge, and blocks nothing. The default is `cell`.
   *
   * An edge or a face has no `size` or `shape`, must be `rotatable`, occupies no cell and earns no terrain yields. An
   * edge, and each of its two faces, holds one building on each layer. Ground rules, distance and fog read its cell
   * `at` alone. Areas, `next-to` and adjacency find an edge through either cell. On pointy-topped hexes, mirroring
   * turns it one side anticlockwise.
   */
  readonly takes?: 'cell' | 'edge' | 'face';
  /** How many storeys tall it is. Its `cells` then list every storey. The default is 1. */
  readonly storeys?: number;
  /**
   * Makes it walkable, and leads from each cell that faces out of it to the walkable cell ahead, one storey up,
   * unless an edge there lies between. Only other stairs may take the cells right above it. The default is false.
   */
  readonly stairs?: boolean;
  /** Makes all its cells walkable, whatever the terrain, as a bridge does. The default is false. */
  readonly walkable?: boolean;
  /** Its price, in whole amounts by resource. The default is free. */
  readonly cost?: Readonly<Partial<Record<Resource, number>>>;
  /** The `data` that each new building starts with. The default is `null`. */
  readonly data?: Json;
  /** The game's own fields, such as a tower's range. Modifiers can change those that are numbers. */
  readonly properties?: JsonObject;
}

const REACH = LIMITS.footprintSide / 2;

function shapeSchema(offset: s.Schema<readonly [number, number]>): s.Schema<Shape> {
  const length = s.number(0.001, LIMITS.footprintSide);
  return s.byKey<Shape>({
    circle: s.object<{ circle: number }>({ circle: s.number(0.001, REACH) }),
    box: s.object<{ box: [number, number] }>({ box: s.pair(length) }),
    polygon: s.object<{ polygon: (readonly [number, number])[] }>({
      polygon: s.checked(s.list(offset, 64), polygonProblem),
    }),
  });
}

export function kindFields(names: Names): s.Fields<KindFields> {
  const side = s.whole(1, LIMITS.footprintSide);
  const offset = s.pair(s.number(-REACH, REACH));
  return {
    name: s.optional(s.text),
    description: s.optional(s.text),
    category: s.optional(s.text),
    sprite: s.optional(s.text),
    ghostSprite: s.optional(s.text),
    tags: s.optional(s.list(s.name)),
    layer: s.optional(names.layer),
    size: s.optional(s.pair(side)),
    footprint: s.optional(s.checked(s.list(s.text), (rows) => footprintProblem(rows, LIMITS.footprintSide))),
    shape: s.optional(shapeSchema(offset)),
    spacing: s.optional(s.number(0, REACH)),
    sockets: s.optional(s.list(offset, 64)),
    needsTile: s.optional(s.flag),
    takes: s.optional(s.oneOf(['cell', 'edge', 'face'])),
    storeys: s.optional(s.whole(1, LIMITS.storeys)),
    stairs: s.optional(s.flag),
    walkable: s.optional(s.flag),
    cost: s.optional(amountsOf(names)),
    data: s.optional(s.json),
    properties: s.optional(s.jsonObject),
  };
}

export function layerOf(catalog: Catalog, fields: KindFields): string {
  const { layers } = catalog;
  return fields.layer ?? (layers.includes('structure') ? 'structure' : (layers.at(-1) as string));
}

/** Visits each kind of a catalog, typed as the caller's own fields. */
export function forEachKind<Fields>(catalog: Catalog, visit: (fields: Fields, kind: string) => void): void {
  for (const [kind, fields] of kindEntries<Fields>(catalog)) visit(fields, kind);
}

/** Why a kind's `takes`, `stairs` or `storeys` contradicts another of its fields. */
function findContradiction(fields: KindFields & { rotatable?: boolean }): [string, string] | undefined {
  const { takes = 'cell', size, footprint, shape, needsTile, stairs } = fields;
  if (needsTile === false) {
    const field = (['takes', 'stairs', 'storeys'] as const).find((name) => fields[name]);
    return field && [field, 'is for kinds that stand on the map; remove it or "needsTile"'];
  }
  if (stairs && (takes !== 'cell' || shape))
    return ['stairs', `must take whole cells; remove it or "${shape ? 'shape' : 'takes'}"`];
  if (stairs && fields.walkable === false) return ['walkable', 'cannot be false for stairs; remove it'];
  if (takes === 'cell') return undefined;
  const isOneCell = size ? size[0] * size[1] === 1 : !footprint || footprint.join('').length === 1;
  if (shape || !isOneCell) {
    const field = shape ? 'shape' : size ? 'size' : 'footprint';
    return [field, `does not go with takes: "${takes}", which is one side of one cell; remove it`];
  }
  if (fields.rotatable !== false) return undefined;
  return ['rotatable', `cannot be false with takes: "${takes}", since its rotation picks the side`];
}

export function checkKinds(catalog: Catalog, faults: Faults): void {
  forEachKind<KindFields>(catalog, (fields, kind) => {
    const forms: string[] = (['size', 'footprint', 'shape'] as const).filter((form) => fields[form]);
    if (fields.needsTile === false) forms.push('needsTile');
    if (forms.length > 1)
      faults.add(['buildings', kind], `has both ${forms.join(' and ')}; keep one`, forms[0]);
    const contradiction = findContradiction(fields);
    if (contradiction) faults.add(['buildings', kind, contradiction[0]], contradiction[1]);
    for (const field of ['spacing', 'sockets'] as const) {
      if (fields[field] === undefined || fields.shape) continue;
      faults.add(['buildings', kind, field], 'is for free-form kinds; add a "shape" or remove it');
    }
  });
}
