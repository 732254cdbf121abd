import { getCatalog, getKinds, getMap, type KindInfo, type Point, type World } from '../../index.js';
import { type Rank, rankOf, storeySpan } from './depth.js';
import { type Feel, type Style, unitOf } from './feel.js';
import { type Factory, type Figure, NO_TINT, type Placed, type Pose, poseOf } from './figure.js';
import { isFace, pixelBeside, takesSide } from './strips.js';

const COLORS = [0xd9825b, 0x5b93d9, 0xd6ad4a, 0xa57fd6, 0x4fb0a1, 0xd470a0, 0x8f9bab, 0xb08a62];

/** The part of a figure that follows from its kind and place alone. */
export interface Located<Kind extends string = string> extends Pose {
  readonly kind: KindInfo<Kind>;
  readonly color: number;
  readonly depth: number;
  readonly rank: Rank;
}

/** It names each field, since spreading objects took most of the time of a frame. */
export function figureAt<Kind extends string>(
  place: Located<Kind>,
  look: Omit<Figure<Kind>, Exclude<keyof Located, 'depth'>>,
): Figure<Kind> {
  return {
    kind: place.kind,
    color: look.building ? place.color : NO_TINT,
    cells: place.cells,
    rotation: place.rotation,
    mirrored: place.mirrored,
    z: place.z,
    side: place.side,
    lowered: look.lowered,
    point: place.point,
    position: place.position,
    angle: place.angle,
    flipped: place.flipped,
    building: look.building,
    owner: look.owner,
    sprite: look.sprite,
    mask: look.mask,
    alpha: look.alpha,
    tint: look.tint,
    depth: look.depth,
  };
}

type KindLook<Kind extends string> = Pick<Located<Kind>, 'kind' | 'color' | 'rank'>;

/** What the parts of one scene share. */
export class SceneContext<Display, Kind extends string> implements Style {
  readonly unit: number;
  readonly storeys: number;
  /** Whether any kind takes an edge or a face. */
  readonly hasEdges: boolean;
  private readonly storeySpan: number;
  private readonly looks = new Map<Kind, KindLook<Kind>>();

  constructor(
    readonly world: World<Kind>,
    readonly projection: Style['projection'],
    readonly feel: Feel,
    readonly factory: Factory<Display, Kind>,
  ) {
    this.unit = unitOf(projection);
    const { layers } = getCatalog(world);
    this.storeys = getMap(world).storeys ?? 1;
    this.hasEdges = getKinds(world).some(takesSide);
    this.storeySpan = storeySpan(layers, projection);
    for (const [index, kind] of getKinds(world).entries()) {
      const color = COLORS[index % COLORS.length] as number;
      this.looks.set(kind.kind, { kind, color, rank: rankOf(kind, layers, projection, this.hasEdges) });
    }
  }

  hasKind(name: Kind): boolean {
    return this.looks.has(name);
  }

  depthAt(point: Point): number {
    return (point.z ?? 0) * this.storeySpan + this.projection.toPixel(point).y;
  }

  /** Where a building or piece lies, with its natural depth. A kind is always the same object. */
  locate(placed: Placed & { readonly kind: Kind }): Located<Kind> {
    const { projection } = this;
    const { kind, color, rank } = this.looks.get(placed.kind) as KindLook<Kind>;
    const { cells, rotation, mirrored, z, side, point, position, angle, flipped } = poseOf(
      placed,
      kind,
      projection,
    );
    // A face comes before or after its wall, by the side that it hangs on.
    const foot =
      side !== undefined && isFace(kind)
        ? pixelBeside(projection, { cell: placed.at, side }, 0.5, 0.1).y
        : position.y + z * (projection.storeyHeight ?? 0);
    return {
      kind,
      color,
      rank,
      depth: z * this.storeySpan + rank.depth + foot,
      z,
      side,
      cells,
      rotation,
      mirrored,
      point,
      position,
      angle,
      flipped,
    };
  }
}
