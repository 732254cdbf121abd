import { getTerritory, type Job } from 'groundplan';
import { Container, Graphics, Text } from 'pixi.js';
import { PALETTE } from '../../art/index.js';
import type { Board } from '../../shell/index.js';
import { traceBorder, traceCells } from '../../shell/region.js';
import type { Empire } from './empire.js';
import type { Orders } from './orders.js';
import { timeOf } from './work-words.js';

const BORDER = '#2f62b5';
const PLATE_STYLE = {
  fontFamily: 'system-ui, sans-serif',
  fontWeight: '700',
  fontSize: 10,
  fill: 0xffffff,
} as const;

/** Draws the borders, the cities' names, the time that each site needs, and the workers. */
export class Realm {
  private readonly borders = new Graphics();
  private readonly plates = new Container();
  private readonly people = new Container();
  private written = '';

  constructor(
    private readonly board: Board,
    private readonly game: Empire,
  ) {
    board.below.addChild(this.borders);
    board.view.root.addChild(this.people, this.plates);
  }

  update(orders: Orders): void {
    this.drawCities(orders.city ?? orders.picking);
    this.drawPlates();
    this.plates.visible = orders.picking === undefined;
    this.people.visible = this.plates.visible;
    this.drawWorkers(orders);
  }

  private drawCities(open: number | undefined): void {
    const { world, projection } = this.board;
    const borders = this.borders.clear();
    const cities = this.game.cities();
    for (const { id } of cities) {
      const cells = getTerritory(world, id);
      if (id === open) traceCells(borders, projection, cells).fill({ color: 0xffffff, alpha: 0.12 });
      traceBorder(borders, projection, cells).stroke({ color: 0xffffff, width: 6, alpha: 0.7, cap: 'round' });
    }
    for (const { id } of cities) {
      traceBorder(borders, projection, getTerritory(world, id));
      borders.stroke({ color: BORDER, width: 3, cap: 'round' });
    }
  }

  /** Text is slow to make, so it is made anew only when it changes. */
  private drawPlates(): void {
    const { board, game } = this;
    const names = game.cities().map(({ id, at }) => ({ at, text: game.nameOf(id), colour: BORDER }));
    const sites = board.world
      .buildings()
      .filter(({ job, cells }) => job && cells.length > 0)
      .map(({ at, job }) => ({ at, text: timeOf(job as Job), colour: PALETTE.ink }));
    const wanted = JSON.stringify([names, sites]);
    if (wanted === this.written) return;
    this.written = wanted;
    for (const child of this.plates.removeChildren()) child.destroy({ children: true });
    for (const { at, text, colour } of [...names, ...sites]) {
      const words = new Text({ text, style: PLATE_STYLE, anchor: 0.5, resolution: 4 });
      const plate = new Graphics().roundRect(-words.width / 2 - 6, -7.5, words.width + 12, 15, 7);
      plate.fill(colour).stroke({ color: PALETTE.cream, width: 1 });
      const { x, y } = board.projection.center(at);
      this.plates.addChild(new Container({ x, y: y + 27, children: [plate, words] }));
    }
  }

  private drawWorkers({ worker: held }: Orders): void {
    const { projection, pictures, view, tool } = this.board;
    const { workers } = this.game.state;
    for (const child of this.people.removeChildren()) child.destroy();
    workers.forEach((worker, index) => {
      const { x, y } = projection.center(worker.at);
      const feet = { x: x + (index % 2 ? 17 : -17), y: y + 10 };
      const color = worker === held ? PALETTE.gold : PALETTE.cream;
      const base = new Graphics().ellipse(feet.x, feet.y, 13, 7).fill({ color, alpha: 0.85 });
      const figure = pictures.sprite('worker');
      figure.position.copyFrom(feet);
      figure.scale.set(1.2);
      this.people.addChild(base.stroke({ color: PALETTE.ink, width: 1 }), figure);
      const aim = worker === held && tool.state.mode === 'idle' ? tool.state.cell : undefined;
      view.setPath(`worker ${index}`, this.game.pathOf(worker, aim ?? worker.goal));
    });
  }
}
