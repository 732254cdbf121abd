import { getTime, type Point } from 'groundplan';
import { Graphics } from 'pixi.js';
import { PALETTE } from '../../art/index.js';
import type { Board } from '../../shell/index.js';
import type { BattleEvent } from './battle.js';

const { cream, flame, gold, ice, ink, red, violet } = PALETTE;

/** Draws one moment of an effect. `age` runs from 0 to 1. */
type Paint = (pen: Graphics, age: number) => void;

interface Effect {
  readonly seconds: number;
  readonly paint: Paint;
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function trace(pen: Graphics, points: readonly Point[]): Graphics {
  return pen.poly([...points], false);
}

function bullet(from: Point, to: Point, radius: number, colour: string): Paint {
  return (pen, age) => {
    const { x, y } = between(from, to, 0.2 + 0.8 * age);
    pen.circle(x, y, radius).fill(colour).stroke({ color: ink, width: 1 });
  };
}

function beam(from: Point, to: Point): Paint {
  return (pen, age) => {
    trace(pen, [from, to]).stroke({ color: cream, width: 3.5 * (1 - age), cap: 'round' });
    pen.circle(to.x, to.y, 4 + 7 * age).fill({ color: cream, alpha: 1 - age });
  };
}

function ring({ x, y }: Point, radius: number, color: string, filling: number): Paint {
  return (pen, age) => {
    pen.circle(x, y, radius * Math.sqrt(age)).fill({ color, alpha: filling * (1 - age) });
    pen.stroke({ color, width: 2.5, alpha: 1 - age * age });
  };
}

function bolt(stops: readonly Point[]): Paint {
  const jolt = (): number => (Math.random() - 0.5) * 14;
  const corners = stops.flatMap((stop, at) => {
    const next = stops[at + 1];
    const kinks = next ? [0.2, 0.4, 0.6, 0.8].map((share) => between(stop, next, share)) : [];
    return [stop, ...kinks.map(({ x, y }) => ({ x: x + jolt(), y: y + jolt() }))];
  });
  return (pen, age) => {
    trace(pen, corners).stroke({ color: violet, width: 5, alpha: 1 - age, join: 'round' });
    trace(pen, corners).stroke({ color: '#ffffff', width: 1.8, alpha: 1 - age * age, join: 'round' });
  };
}

function coins({ x, y }: Point): Paint {
  return (pen, age) => {
    for (let coin = 0; coin < 5; coin++) {
      const reach = 16 * Math.sqrt(age);
      pen.circle(x + Math.cos(coin * 1.26) * reach, y + Math.sin(coin * 1.26) * reach, 3.5 * (1 - age));
    }
    pen.fill(gold);
  };
}

/** Shots, deaths and escapes. They age by the world's clock, so they pause and hurry with the game. */
export class Effects {
  private readonly pen = new Graphics();
  private live: (Effect & { readonly born: number })[] = [];

  constructor(private readonly board: Board) {
    board.above.addChild(this.pen);
  }

  add(event: BattleEvent): void {
    const born = getTime(this.board.world);
    this.live = this.live.filter((effect) => born < effect.born + effect.seconds);
    this.live.push({ ...this.effectOf(event), born });
  }

  clear(): void {
    this.live = [];
    this.pen.clear();
  }

  /** Gives whether anything may still move. */
  draw(): boolean {
    if (this.live.length === 0) return false;
    const now = getTime(this.board.world);
    this.live = this.live.filter(({ born, seconds }) => now < born + seconds);
    this.pen.clear();
    for (const { born, seconds, paint } of this.live) paint(this.pen, (now - born) / seconds);
    return true;
  }

  private effectOf(event: BattleEvent): Effect {
    const { toPixel, cellSize } = this.board.projection;
    if (event.type !== 'shot') {
      const place = toPixel(event.point);
      return { seconds: 0.45, paint: event.type === 'killed' ? coins(place) : ring(place, 40, red, 0.7) };
    }
    const { weapon } = event;
    const from = toPixel(event.from);
    const hits = event.hits.map(toPixel);
    const [first = from] = hits;
    switch (weapon.attack) {
      case 'slow':
        return { seconds: 0.7, paint: ring(from, weapon.range * cellSize.width, ice, 0.3) };
      case 'chain':
        return { seconds: 0.25, paint: bolt([from, ...hits]) };
      case 'splash': {
        const shell = bullet(from, first, 4, ink);
        const blast = ring(first, weapon.radius * cellSize.width, flame, 0.7);
        return {
          seconds: 0.5,
          paint: (pen, age) => (age < 0.2 ? shell(pen, age * 5) : blast(pen, (age - 0.2) / 0.8)),
        };
      }
      case 'shot':
        if (weapon.rate < 1) return { seconds: 0.35, paint: beam(from, first) };
        return {
          seconds: 0.14,
          paint: bullet(from, first, weapon.rate > 2 ? 2.2 : 3, weapon.rate > 2 ? flame : cream),
        };
    }
  }
}
