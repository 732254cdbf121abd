import { getSight, getTime } from 'groundplan';
import { Graphics, type Sprite } from 'pixi.js';
import { PALETTE } from '../../art/index.js';
import type { Board } from '../../shell/index.js';
import { cellOf, PLAYER, RIVAL, UNITS, type Unit } from './state.js';
import type { Strategy } from './strategy.js';

/** How much of each second's round its blows and arrows take. */
const STRIKE_SECONDS = 0.35;

export function colourOf(owner: string | null): string {
  return owner === PLAYER ? PALETTE.blue : owner === RIVAL ? PALETTE.red : PALETTE.slate;
}

/** Draws the units that the player can see, their blows, and the player's rally flag. */
export class Troops {
  private readonly sprites = new Map<number, Sprite>();
  private readonly marks = new Graphics();

  constructor(
    private readonly board: Board,
    private readonly game: Strategy,
  ) {
    board.above.addChild(this.marks);
    board.signal.addEventListener('abort', () => this.keepOnly([]));
  }

  draw(): void {
    const { world } = this.board;
    const seen = this.game.state.units.filter((unit) => getSight(world, PLAYER, cellOf(unit)) === 'visible');
    this.keepOnly(seen);
    this.marks.clear();
    for (const unit of seen) this.drawUnit(unit, getTime(world));
    this.drawStrikes((getTime(world) % 1) / STRIKE_SECONDS);
    this.drawFlag();
  }

  private keepOnly(units: readonly Unit[]): void {
    for (const [id, sprite] of this.sprites) {
      if (units.some((unit) => unit.id === id)) continue;
      sprite.destroy();
      this.sprites.delete(id);
    }
  }

  private drawUnit({ id, type, owner, at, path, site, health }: Unit, time: number): void {
    const { projection, pictures, view } = this.board;
    const sprite =
      this.sprites.get(id) ??
      view.buildings.addChild(
        pictures.sprite(type === 'worker' ? type : 'soldier', { colour: colourOf(owner) }),
      );
    this.sprites.set(id, sprite);
    const { x, y } = projection.toPixel(at);
    const [next] = path;
    const size = type === 'knight' ? 1.3 : 1;
    const facing = Math.sign(next ? projection.center(next).x - x : 0) || Math.sign(sprite.scale.x);
    const swing = Math.sin(time * 11 + id);
    sprite.scale.set(size * facing, size);
    sprite.position.set(x, y - (next ? Math.abs(swing) * 2 : 0));
    sprite.rotation = site !== null && !next ? swing * 0.2 : 0;
    sprite.zIndex = y;
    const share = health / UNITS[type].health;
    if (share === 1) return;
    this.marks.rect(x - 9, y - 36 * size, 18, 3).fill(PALETTE.ink);
    this.marks.rect(x - 9, y - 36 * size, 18 * share, 3).fill(colourOf(owner));
  }

  private drawStrikes(flown: number): void {
    const { world, projection } = this.board;
    for (const strike of flown < 1 ? this.game.combat.strikes : []) {
      if (getSight(world, PLAYER, strike.to) !== 'visible') continue;
      const [from, to] = [projection.center(strike.from), projection.center(strike.to)];
      const along = (share: number): [number, number] => [
        from.x + (to.x - from.x) * share,
        from.y + (to.y - from.y) * share - 14,
      ];
      this.marks.moveTo(...along(flown * 0.75)).lineTo(...along(flown * 0.75 + 0.25));
      this.marks.stroke({ color: PALETTE.cream, width: 2, cap: 'round' });
    }
  }

  private drawFlag(): void {
    const rally = this.game.state.rallies[PLAYER];
    if (!rally) return;
    const { x, y } = this.board.projection.center(rally);
    const line = { color: PALETTE.cream, width: 1.5 };
    this.marks.ellipse(x, y, 14, 7).stroke(line);
    this.marks
      .moveTo(x, y)
      .lineTo(x, y - 32)
      .stroke(line);
    this.marks
      .poly([x, y - 32, x + 18, y - 26, x, y - 20])
      .fill(colourOf(PLAYER))
      .stroke(line);
  }
}
