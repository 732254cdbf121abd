import type { Catalog, Names } from '../../content/catalog.js';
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
  readonly description?: string;
  /** Its group in the build menu. */
  readonly category?: string;
  /** The game's key for its picture. The default is its own key. */
  readonly sprite?: string;
  /** The game's key for its picture while it is being placed. The default is `sprite`. */
  readonly ghostSprite?: string;
  /** Names that selectors and `requires` can ask for. */
  readonly tags?: readonly string[];
  /** Buildings on different layers share a cell. The default is `structure`, or else the topmost layer. */
  readonly layer?: string;
  /** Width and height in cells. The default is one cell. */
  readonly size?: readonly [width: number, height: number];
  /** Rows of `x` (solid), `=` (taken but walkable), `+` (kept clear) and `.` (no part of it). */
  readonly footprint?: readonly string[];
  /** Makes it free-form: it stands at any position and angle. Measured in cells from its centre. */
  readonly shape?: Shape;
  /** Free-form only: the least gap, in cells, to other free-form buildings that it is not joined to by a socket. */
  readonly spacing?: number;
  /** Free-form only: points, from its centre, that snap to the sockets of other buildings. */
  readonly sockets?: readonly (readonly [x: number, y: number])[];
  /** When false, it takes no cell and simply belongs to its city. */
  readonly needsTile?: boolean;
  /**
   * An `edge` kind stands on the side of its cell that it faces, as a thin wall does. A `face` kind hangs on its
   * cell's side of that edge. Neither occupies the cell. Ground rules, distance and fog read that cell alone,
   * and not the one across the edge. The default is `cell`.
   */
  readonly takes?: 'cell' | 'edge' | 'face';
  /** How many storeys tall it is. The default is 1. */
  readonly storeys?: number;
  /** Makes it walkable, and leads from it to the cell ahead, one storey up. */
  readonly stairs?: boolean;
  /** Makes all its cells walkable, whatever the terrain. */
  readonly walkable?: boolean;
  /** Whole amounts. */
  readonly cost?: Readonly<Partial<Record<Resource, number>>>;
  /** The `data` that each new building starts with. The default is `null`. */
  readonly data?: Json;
  /** The game's own fields. */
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
  for (const [kind, fields] of Object.entries(catalog.buildings)) visit(fields as Fields, kind);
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
