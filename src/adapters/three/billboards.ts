import { CanvasTexture, Group, Sprite, SpriteMaterial, SRGBColorSpace } from 'three';
import { syncPool } from '../scene/engine.js';
import { type Block, FONT, type Label } from '../scene/overlay.js';
import type { Land } from './land.js';

interface Lettering {
  readonly texture: CanvasTexture;
  /** The canvas's size, in font sizes. */
  readonly width: number;
  readonly height: number;
  users: number;
}

/** Over the game's own transparent things. */
const RENDER_ORDER = 1000;

/** Bars, rubble and labels, as sprites that face the camera a little above the ground. */
export class Billboards {
  readonly group = new Group();
  private readonly blocks: Sprite[] = [];
  private readonly labels: Sprite[] = [];
  private readonly texts = new Map<Sprite, string>();
  private readonly letterings = new Map<string, Lettering>();

  constructor(
    private readonly land: Land,
    private readonly document: Document,
  ) {}

  draw(blocks: readonly Block[], labels: readonly Label[]): void {
    let order = RENDER_ORDER;
    const create = (): Sprite => {
      const sprite = this.createSprite();
      sprite.material.depthTest = false;
      this.group.add(sprite);
      return sprite;
    };
    const destroy = (sprite: Sprite): void => this.destroySprite(sprite);
    syncPool(this.blocks, blocks, {
      create,
      destroy,
      update: (sprite, block) => this.place(sprite, block, order++),
    });
    syncPool(this.labels, labels, {
      create,
      destroy,
      update: (sprite, label) => this.place(sprite, { ...label, ...this.write(sprite, label) }, order++),
    });
  }

  createSprite(): Sprite {
    const sprite = new Sprite(new SpriteMaterial({ depthWrite: false, toneMapped: false, fog: false }));
    sprite.raycast = (): void => {};
    return sprite;
  }

  /** Puts a label's text on a sprite, and gives the size that the sprite should have. */
  write(sprite: Sprite, label: Label): { width: number; height: number } {
    const lettering = this.letterings.get(label.text) ?? this.letter(label.text);
    if (this.texts.get(sprite) !== label.text) {
      this.release(sprite);
      this.texts.set(sprite, label.text);
      lettering.users++;
      sprite.material.map = lettering.texture;
    }
    return { width: lettering.width * label.height, height: lettering.height * label.height };
  }

  destroySprite(sprite: Sprite): void {
    this.release(sprite);
    sprite.removeFromParent();
    sprite.material.dispose();
  }

  private place(sprite: Sprite, { anchor, offset, width, height, color, alpha }: Block, order: number): void {
    sprite.visible = width > 0 && height > 0;
    if (!sprite.visible) return;
    sprite.position.copy(this.land.placeOf(anchor));
    sprite.position.y += this.land.cellSize * 0.75;
    sprite.scale.set(width, height, 1);
    sprite.center.set(0.5 - offset.x / width, 0.5 + offset.y / height);
    sprite.material.color.set(color);
    sprite.material.opacity = alpha;
    sprite.renderOrder = order;
  }

  private letter(text: string): Lettering {
    const canvas = this.document.createElement('canvas');
    canvas.width = FONT.size * (text.length + 1);
    canvas.height = FONT.size * 1.5;
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser gave no 2D canvas to draw labels on.');
    context.font = `bold ${FONT.size}px ${FONT.family}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = FONT.outlineWidth;
    context.strokeStyle = FONT.outline;
    context.fillStyle = 'white';
    context.strokeText(text, canvas.width / 2, canvas.height / 2);
    context.fillText(text, canvas.width / 2, canvas.height / 2);
    const texture = new CanvasTexture(canvas);
    texture.colorSpace = SRGBColorSpace;
    const lettering = {
      texture,
      width: canvas.width / FONT.size,
      height: canvas.height / FONT.size,
      users: 0,
    };
    this.letterings.set(text, lettering);
    return lettering;
  }

  private release(sprite: Sprite): void {
    const text = this.texts.get(sprite) ?? '';
    const lettering = this.letterings.get(text);
    if (!this.texts.delete(sprite) || !lettering || --lettering.users > 0) return;
    lettering.texture.dispose();
    this.letterings.delete(text);
  }
}
