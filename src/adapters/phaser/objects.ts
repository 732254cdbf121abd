import type Phaser from 'phaser';
import { NO_TINT } from '../scene/figure.js';
import { FONT, type Label, multiply, type Patch } from '../scene/overlay.js';
import type { Tile } from '../scene/tile.js';
import { tilePatches } from './hit.js';

type Graphics = Phaser.GameObjects.Graphics;
type Text = Phaser.GameObjects.Text;

/** Any game object with a place: an image, sprite, shape or container. */
export interface PhaserObject extends Phaser.GameObjects.GameObject {
  x: number;
  y: number;
  angle: number;
  scaleX: number;
  alpha: number;
  depth: number;
}

/** The ways in which Phaser's objects are coloured. */
interface Colored {
  tint?: number;
  fillColor?: number;
  readonly list?: readonly object[];
}

export function fill(graphics: Graphics, patches: readonly Patch[], tint = NO_TINT): void {
  graphics.clear();
  for (const { points, color, alpha } of patches) {
    graphics.fillStyle(multiply(color, tint), alpha);
    // A fan of triangles spares Phaser from triangulating each polygon again in every frame.
    for (let index = 2; index < points.length; index++) {
      const [a, b, c] = [points[0], points[index - 1], points[index]];
      if (a && b && c) graphics.fillTriangle(a.x, a.y, b.x, b.y, c.x, c.y);
    }
  }
}

export function createText(scene: Phaser.Scene): Text {
  const { family: fontFamily, size: fontSize, outline: stroke, outlineWidth: strokeThickness } = FONT;
  return scene.add
    .text(0, 0, '', { fontFamily, fontSize, fontStyle: 'bold', stroke, strokeThickness })
    .setOrigin(0.5);
}

export function write(text: Text, { anchor, offset, ...label }: Label): Text {
  return text
    .setText(label.text)
    .setPosition(anchor.x + offset.x, anchor.y + offset.y)
    .setScale(label.height / FONT.size)
    .setTint(label.color)
    .setAlpha(label.alpha);
}

/** Tints what Phaser cannot tint by itself: containers, shapes and the default tile. */
export class Tinter {
  private readonly painters = new WeakMap<object, (tint: number) => void>();
  private readonly tiles = new WeakMap<object, (tint: number) => void>();
  private readonly tints = new WeakMap<object, number>();

  createTile(scene: Phaser.Scene, { patches, label }: Tile): PhaserObject {
    const graphics = scene.add.graphics();
    fill(graphics, patches);
    tilePatches.set(graphics, patches);
    this.tiles.set(graphics, (tint) => fill(graphics, patches, tint));
    return scene.add.container(0, 0, label.text ? [graphics, write(createText(scene), label)] : [graphics]);
  }

  tint(object: object, tint: number): void {
    if ((this.tints.get(object) ?? NO_TINT) === tint) return;
    this.tints.set(object, tint);
    const paint = this.tiles.get(object) ?? this.painters.get(object) ?? this.painterOf(object);
    paint(tint);
    // The game may recolour an untinted object, so its colour is read afresh for the next tint.
    if (tint === NO_TINT) this.painters.delete(object);
    else this.painters.set(object, paint);
  }

  private painterOf(object: Colored): (tint: number) => void {
    const { list, fillColor, tint: ownTint } = object;
    return (tint) => {
      if (list) for (const child of list) this.tint(child, tint);
      else if (fillColor !== undefined) object.fillColor = multiply(fillColor, tint);
      else if (ownTint !== undefined) object.tint = multiply(ownTint, tint);
    };
  }
}
