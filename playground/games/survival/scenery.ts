import type { Point } from 'groundplan';
import { Graphics, type Sprite } from 'pixi.js';
import { PALETTE, strategyArt } from '../../art/index.js';
import { type Board, Pictures, type Shell } from '../../shell/index.js';
import { firstCell, GRID } from './camp.js';
import { Darkness, type Light } from './darkness.js';
import { ARROW_SECONDS, BLOW_SECONDS, RAIDER_HEALTH, type Raider } from './raid.js';
import type { Survival } from './survival.js';
import type { Walker } from './walker.js';

const CELL = 32;
const SHIRTS = [PALETTE.blue, PALETTE.violet, PALETTE.cream, PALETTE.gold];

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A raider lunges at what it strikes. */
function poseOf({ point, struck, rest }: Raider): Point {
  return struck ? between(point, struck, Math.max(0, rest - BLOW_SECONDS + 0.3)) : point;
}

/** Draws all that is not a building or the ground: people, arrows, open doors and the night. */
export class Scenery {
  readonly #people = new Map<Walker, Sprite>();
  readonly #settlerPictures = new Pictures(strategyArt);
  readonly #darkness = new Darkness();
  readonly #marks = new Graphics();
  #age = 0;

  constructor(
    private readonly shell: Shell,
    private readonly board: Board,
    private readonly game: Survival,
  ) {
    board.above.addChild(this.#darkness.sprite, this.#marks);
    board.signal.addEventListener('abort', () => {
      for (const sprite of this.#people.values()) sprite.destroy();
      this.#settlerPictures.destroy();
      this.#darkness.sprite.destroy({ texture: true, textureSource: true });
    });
  }

  draw(seconds: number): void {
    this.#age += seconds;
    this.#marks.clear();
    this.#drawPeople();
    this.#drawDoors();
    this.#drawArrows();
    this.#drawReach();
    this.#darkness.draw(this.game.time.darkness, this.shell.stage.camera.viewport, () => this.#lights());
  }

  #lights(): Light[] {
    const { camp, raid } = this.game;
    const flicker = 1 + 0.02 * Math.sin(this.#age * 9) + 0.015 * Math.sin(this.#age * 23);
    const lamps = camp.having('light').map(([building, reach]) => ({
      ...this.board.projection.center(firstCell(building)),
      radius: reach * CELL * (camp.traitsOf(building).warmth ? flicker : 1),
    }));
    const torches = raid.raiders.map(({ point }) => ({
      ...this.board.projection.toPixel(point),
      radius: CELL,
    }));
    return [...lamps, ...torches];
  }

  #drawPeople(): void {
    const { raid, settlers } = this.game;
    const present = new Set([...raid.raiders, ...settlers.walkers]);
    for (const [walker, sprite] of this.#people) {
      if (!present.has(walker) && this.#people.delete(walker)) sprite.destroy();
    }
    settlers.walkers.forEach((walker, index) => {
      const create = (): Sprite =>
        this.#settlerPictures.sprite('worker', { colour: SHIRTS[index % SHIRTS.length] });
      this.#place(walker, walker.point, { x: 0, y: 9 }, create);
    });
    raid.raiders.forEach((raider, index) => {
      // Several on one cell stand a little apart.
      const offset = { x: ((index % 3) - 1) * 6, y: (index % 2) * 6 - 4 };
      const { x, y } = this.#place(raider, poseOf(raider), offset, () =>
        this.board.pictures.sprite('raider'),
      );
      if (raider.health >= RAIDER_HEALTH) return;
      this.#marks.rect(x - 10, y - 20, 20, 3).fill(PALETTE.ink);
      this.#marks.rect(x - 10, y - 20, (20 * raider.health) / RAIDER_HEALTH, 3).fill(PALETTE.red);
    });
  }

  #place(walker: Walker, point: Point, offset: Point, create: () => Sprite): Point {
    const sprite = this.#people.get(walker) ?? this.board.view.buildings.addChild(create());
    const { x, y } = this.board.projection.toPixel(point);
    const { at, next } = walker;
    this.#people.set(walker, sprite);
    sprite.position.set(x + offset.x, y + offset.y - (next ? 2 * Math.abs(Math.sin(this.#age * 10)) : 0));
    if (next && next.x !== at.x) sprite.scale.x = Math.sign(next.x - at.x);
    // People walk over farms and traps, whose middles may lie below their feet.
    sprite.zIndex = y + 1.5 * CELL;
    return sprite.position;
  }

  #drawDoors(): void {
    const { view, pictures } = this.board;
    for (const [door] of this.game.camp.having('opensIn')) {
      const sprite = view.objectOf(door.id) as Sprite | undefined;
      const name = this.game.settlers.isOpen(door) ? `${door.kind}-open` : door.kind;
      if (sprite) sprite.texture = pictures.texture(`${name}_${door.mask}`);
    }
  }

  #drawArrows(): void {
    for (const { from, to, age } of this.game.raid.arrows) {
      const share = age / ARROW_SECONDS;
      const tail = this.board.projection.toPixel(between(from, to, share * 0.85));
      const tip = this.board.projection.toPixel(between(from, to, share * 0.85 + 0.15));
      this.#marks.moveTo(tail.x, tail.y).lineTo(tip.x, tip.y).stroke({ color: PALETTE.cream, width: 2 });
    }
  }

  /** Rings the range of a tower, or the warmth of a fire, that is selected or about to be put down. */
  #drawReach(): void {
    const { selection, ghost } = this.board.tool.state;
    const subject = selection ?? ghost.find(({ action }) => action !== 'remove');
    if (!subject || ghost.length > 1) return;
    const { range, warmth } = this.game.camp.traitsOf(subject);
    const reach = range ?? warmth;
    if (!reach) return;
    const { x, y } = this.board.projection.toPixel(GRID.center(subject.at));
    const color = range ? PALETTE.cream : PALETTE.flame;
    this.#marks
      .circle(x, y, reach * CELL)
      .fill({ color, alpha: 0.1 })
      .stroke({ color, alpha: 0.8, width: 1.5 });
  }
}
