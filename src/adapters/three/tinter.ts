import { Color, type Material, type Object3D } from 'three';
import { NO_TINT } from '../scene/figure.js';

type Colored = Material & { readonly color?: Color; readonly emissive?: Color };
type Drawn = Object3D & { material?: Colored | Colored[] };

/** How much of a tint a lit material gives off, so that a red roof still turns green. */
const GLOW = 0.25;

/** Fades and tints through copies of an object's materials, since other objects usually share them. */
export class Tinter {
  private readonly originals = new WeakMap<Drawn, { material: Colored | Colored[]; castShadow: boolean }>();

  apply(object: Object3D, tint: number, alpha: number): void {
    if (tint === NO_TINT && alpha === 1) this.restore(object);
    else object.traverse((part) => this.paint(part, tint, alpha));
  }

  restore(object: Object3D): void {
    object.traverse((part: Drawn) => {
      const original = this.originals.get(part);
      if (!original) return;
      for (const copy of [part.material].flat()) copy?.dispose();
      Object.assign(part, original);
      this.originals.delete(part);
    });
  }

  /** A part's material as the game gave it. */
  ownMaterial(part: Drawn): Drawn['material'] {
    return this.originals.get(part)?.material ?? part.material;
  }

  private paint(part: Drawn, tint: number, alpha: number): void {
    if (!part.material) return;
    let original = this.originals.get(part);
    if (!original) {
      const { material, castShadow } = part;
      original = { material, castShadow };
      this.originals.set(part, original);
      const copyOf = (source: Colored): Colored => source.clone();
      part.material = Array.isArray(material) ? material.map(copyOf) : copyOf(material);
    }
    part.castShadow = original.castShadow && alpha > 0.6;
    const color = new Color(tint);
    const sources = [original.material].flat();
    for (const [index, copy] of [part.material].flat().entries()) {
      const source = sources[index] as Colored;
      // What is only tinted stays opaque, or it would be drawn after the marks and cover them.
      const transparent = source.transparent || alpha < 1;
      if (copy.transparent !== transparent) Object.assign(copy, { transparent, needsUpdate: true });
      copy.opacity = source.opacity * alpha;
      if (source.color) copy.color?.copy(source.color).multiply(color);
      if (source.emissive) copy.emissive?.copy(source.emissive).lerp(color, tint === NO_TINT ? 0 : GLOW);
    }
  }
}
