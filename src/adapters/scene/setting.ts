import { getCatalog, getKind, type KindInfo, type World } from '../../index.js';
import { layerDepths } from './depth.js';
import { type Feel, type Style, unitOf } from './feel.js';
import { type Factory, type Placed, type Pose, poseOf } from './figure.js';

/** What the parts of one scene share. */
export class Setting<Display, Kind extends string> implements Style {
  readonly unit: number;
  private readonly kinds = new Map<Kind, KindInfo<Kind>>();
  private readonly layers: Map<string, number>;

  constructor(
    readonly world: World<Kind>,
    readonly projection: Style['projection'],
    readonly feel: Feel,
    readonly factory: Factory<Display, Kind>,
  ) {
    this.unit = unitOf(projection);
    this.layers = layerDepths(getCatalog(world).layers, projection);
  }

  /** A kind is always the same object. */
  kindOf(name: Kind): KindInfo<Kind> {
    const kind = this.kinds.get(name) ?? getKind(this.world, name);
    this.kinds.set(name, kind);
    return kind;
  }

  /** Where a building or piece lies, with its natural depth. */
  locate(placed: Placed & { readonly kind: Kind }): Located<Kind> {
    const kind = this.kindOf(placed.kind);
    const pose = poseOf(placed, kind, this.projection);
    return { kind, ...pose, depth: (this.layers.get(kind.layer) ?? 0) + pose.position.y };
  }
}

export interface Located<Kind extends string = string> extends Pose {
  readonly kind: KindInfo<Kind>;
  readonly depth: number;
}
