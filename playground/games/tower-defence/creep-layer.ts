import { Container, Graphics, type Sprite } from 'pixi.js';
import { PALETTE } from '../../art/index.js';
import type { Board } from '../../shell/index.js';
import { type Creep, pointOf } from './creeps.js';

const BAR_WIDTH = 22;
/** The share of the gap to its creep that a sprite closes in a second, so that it glides between steps. */
const EASING = 30;

/** Draws the creeps, with a health bar over each that is hurt. */
export class CreepLayer {
  private readonly sprites = new Map<Creep, Sprite>();
  private readonly bodies = new Container();
  private readonly bars = new Graphics();

  constructor(private readonly board: Board) {
    board.above.addChild(this.bodies, this.bars);
  }

  draw(creeps: readonly Creep[], seconds: number): void {
    if (creeps.length + this.sprites.size === 0) return;
    for (const [creep, sprite] of this.sprites) {
      if (creeps.includes(creep)) continue;
      sprite.destroy();
      this.sprites.delete(creep);
    }
    this.bars.clear();
    for (const creep of creeps) this.drawBar(creep, this.follow(creep, Math.min(1, seconds * EASING)));
  }

  private follow(creep: Creep, share: number): Sprite {
    const { world, projection, pictures } = this.board;
    const known = this.sprites.get(creep);
    const sprite = known ?? this.bodies.addChild(pictures.sprite(creep.breed));
    this.sprites.set(creep, sprite);

    const target = projection.toPixel(pointOf(world, creep));
    const [dx, dy] = [target.x - sprite.x, target.y - sprite.y];
    const eased = known && Math.hypot(dx, dy) < projection.cellSize.width / 2 ? share : 1;
    sprite.position.set(sprite.x + dx * eased, sprite.y + dy * eased);

    const [from, to] = [projection.center(creep.from.at), projection.center(creep.to.at)];
    const turn = Math.atan2(to.y - from.y, to.x - from.x) - sprite.rotation;
    sprite.rotation += Math.atan2(Math.sin(turn), Math.cos(turn)) * (eased < 1 ? eased / 2 : 1);
    sprite.tint = creep.chill ? '#9fd4ff' : '#ffffff';
    return sprite;
  }

  private drawBar({ health, fullHealth }: Creep, { x, y }: Sprite): void {
    if (health === fullHealth) return;
    const share = health / fullHealth;
    const colour = share > 0.5 ? '#4cd964' : share > 0.25 ? PALETTE.gold : PALETTE.red;
    const [left, top] = [x - BAR_WIDTH / 2, y - 17];
    this.bars.rect(left - 0.75, top - 0.75, BAR_WIDTH + 1.5, 4.5).fill(PALETTE.ink);
    this.bars.rect(left, top, BAR_WIDTH * share, 3).fill(colour);
  }
}
