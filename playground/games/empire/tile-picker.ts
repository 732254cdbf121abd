import { type Amounts, type Cell, getMap, type Point, type Report } from 'groundplan';
import { Container, Graphics, Text } from 'pixi.js';
import { resourceArt } from '../../art/index.js';
import { signed } from '../../shell/dom.js';
import { type Board, Pictures } from '../../shell/index.js';
import { cellKey, traceCells } from '../../shell/region.js';
import { PLAYER, sameCell } from './empire.js';

const INK = 0x28201c;
const GOLD = 0xffd84d;
const CHIP_HEIGHT = 16;
const FIGURE_WIDTH = 28;

/** What a hex would give, or why it will not do. */
export interface Verdict {
  readonly cell: Cell;
  readonly reason: string | undefined;
  readonly yields: Amounts;
}

function label(text: string, fontSize: number, fill = 0xffffff): Text {
  const wrapping = { wordWrap: true, wordWrapWidth: 54, align: 'center' } as const;
  const style = {
    fontFamily: 'system-ui, sans-serif',
    fontWeight: '600',
    fontSize,
    fill,
    ...wrapping,
  } as const;
  return new Text({ text, style, anchor: 0.5, resolution: 4 });
}

/** Shows every candidate hex's preview at once, and what pays for the one that is aimed at. */
export class TilePicker {
  verdicts: Verdict[] = [];
  private readonly icons = new Pictures(resourceArt);
  private readonly shade = new Graphics();
  private readonly marks = new Graphics();
  private readonly labels = new Container();
  private shown = '';

  constructor(private readonly board: Board) {
    board.above.addChild(this.shade, this.marks);
    // Over the ghost, so that the figure on the aimed hex stays readable.
    board.view.root.addChild(this.labels);
    board.signal.addEventListener('abort', () => this.icons.destroy());
  }

  update(city: number | undefined, cells: readonly Cell[]): void {
    const { world, tool } = this.board;
    const { kind, report, cell } = tool.state;
    this.markContributors(report, cell);
    const wanted = city === undefined || kind === undefined ? '' : [city, kind, world.hash()].join();
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.verdicts = cells.map((at) => {
      const { issues, yields } = world.preview(PLAYER, { type: 'place', kind: kind ?? '', at, city });
      const reason = issues.findLast(({ code }) => code !== 'cannot-afford')?.message;
      return { cell: at, reason, yields: yields.total };
    });
    this.drawVerdicts();
  }

  private drawVerdicts(): void {
    const { verdicts, shade, labels } = this;
    const { world, projection } = this.board;
    for (const child of labels.removeChildren()) child.destroy({ children: true });
    shade.clear();
    if (verdicts.length === 0) return;
    const { width, height } = getMap(world);
    const inside = new Set(verdicts.map(({ cell }) => cellKey(cell)));
    const all = Array.from({ length: width * height }, (_, at) => ({
      x: at % width,
      y: Math.floor(at / width),
    }));
    const outside = all.filter((cell) => !inside.has(cellKey(cell)));
    const illegal = verdicts.filter(({ reason }) => reason).map(({ cell }) => cell);
    traceCells(shade, projection, outside).fill({ color: 0x101820, alpha: 0.62 });
    traceCells(shade, projection, illegal).fill({ color: 0x4a4a50, alpha: 0.74 });
    for (const { cell, reason, yields } of verdicts) {
      const { x, y } = projection.center(cell);
      labels.addChild(reason ? label(reason, 9) : this.chip(yields)).position.set(x, reason ? y : y + 17);
    }
  }

  private chip(yields: Amounts): Container {
    const entries = Object.entries(yields);
    const pitch = FIGURE_WIDTH + (entries.every(([, amount]) => Number.isInteger(amount)) ? 0 : 10);
    const width = entries.length * pitch + 6;
    const plate = new Graphics().roundRect(-width / 2, -CHIP_HEIGHT / 2, width, CHIP_HEIGHT, 8);
    const chip = new Container<Container>({ children: [plate.fill({ color: INK, alpha: 0.9 })] });
    const best = Math.max(...this.totals());
    const isBest = sum(yields) === best && Math.min(...this.totals()) < best;
    if (isBest) plate.stroke({ color: GOLD, width: 1.5 });
    entries.forEach(([resource, amount], index) => {
      const x = (index - (entries.length - 1) / 2) * pitch;
      const icon = chip.addChild(this.icons.sprite(resource));
      icon.scale.set(0.38);
      icon.x = x + pitch / 2 - 6;
      chip.addChild(label(signed(amount, 1), 10, amount < 0 ? 0xff9a8f : isBest ? GOLD : 0xffffff)).x = x - 6;
    });
    return chip;
  }

  private totals(): number[] {
    return this.verdicts.filter(({ reason }) => !reason).map(({ yields }) => sum(yields));
  }

  /** An arrow runs from each neighbour that pays to the building that earns, which may be the neighbour. */
  private markContributors(report: Report | undefined, aimed: Cell | undefined): void {
    const { projection } = this.board;
    const marks = this.marks.clear();
    for (const { source, cells, at } of report?.yields.lines ?? []) {
      if (source !== 'adjacency' || !aimed) continue;
      for (const cell of sameCell(at, aimed) ? cells : [aimed]) {
        const neighbour = sameCell(at, aimed) ? cell : at;
        traceCells(marks, projection, [neighbour]).stroke({ color: GOLD, width: 3, alignment: 1 });
        drawArrow(marks, projection.center(cell), projection.center(at));
      }
    }
  }
}

function sum(amounts: Amounts): number {
  return Object.values(amounts).reduce((total, amount) => total + amount, 0);
}

function drawArrow(graphics: Graphics, from: Point, to: Point): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const at = (along: number, across: number): Point => ({
    x: from.x + dx * along - dy * across,
    y: from.y + dy * along + dx * across,
  });
  graphics
    .poly([at(0.68, 0), at(0.4, 0.12), at(0.47, 0), at(0.4, -0.12)])
    .fill(GOLD)
    .stroke({ color: INK, width: 1.2 });
}
