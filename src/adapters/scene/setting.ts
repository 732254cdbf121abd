import { getCatalog, getKinds, type KindInfo, type World } from '../../index.js';
import { layerDepths } from './depth.js';
import { type Feel, type Style, unitOf } from './feel.js';
import { type Factory, type Figure, NO_TINT, type Placed, type Pose, poseOf } from './figure.js';

const COLORS = [0xd9825b, 0x5b93d9, 0xd6ad4a, 0xa57fd6, 0x4fb0a1, 0xd470a0, 0x8f9bab, 0xb08a62];

/** The part of a figure that follows from its kind and place alone. */
export interface Located<Kind extends string = string> extends Pose {
  readonly kind: KindInfo<Kind>;
  readonly color: number;
  readonly depth: number;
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

type KindLook<Kind extends string> = Pick<Located<Kind>, 'kind' | 'color' | 'depth'>;

/** What the parts of one scene share. */
export class Setting<Display, Kind extends string> implements Style {
  readonly unit: number;
  private readonly looks = new Map<Kind, KindLook<Kind>>();

  constructor(
    readonly world: World<Kind>,
    readonly projection: Style['projection'],
    readonly feel: Feel,
    readonly factory: Factory<Display, Kind>,
  ) {
    this.unit = unitOf(projection);
    const layers = layerDepths(getCatalog(world).layers, projection);
    for (const [index, kind] of getKinds(world).entries()) {
      const color = COLORS[index % COLORS.length] as number;
      this.looks.set(kind.kind, { kind, color, depth: layers.get(kind.layer) ?? 0 });
    }
  }

  hasKind(name: Kind): boolean {
    return this.looks.has(name);
  }

  /** Where a building or piece lies, with its natural depth. A kind is always the same object. */
  locate(placed: Placed & { readonly kind: Kind }): Located<Kind> {
    const { kind, color, depth } = this.looks.get(placed.kind) as KindLook<Kind>;
    const { cells, rotation, mirrored, point, position, angle, flipped } = poseOf(
      placed,
      kind,
      this.projection,
    );
    return {
      kind,
      color,
      depth: depth + position.y,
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
