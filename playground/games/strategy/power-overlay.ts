import {
  type Building,
  type Cell,
  getKind,
  getNetworkRange,
  getNetworks,
  getNetworksOf,
  type Point,
  type ToolState,
} from 'groundplan';
import { Container, Graphics } from 'pixi.js';
import { PALETTE, resourceArt } from '../../art/index.js';
import { type Board, Pictures } from '../../shell/index.js';
import { distinctCells, traceBorder, traceCells } from '../../shell/region.js';
import { PLAYER } from './state.js';

const LIVE = 0x7fe3ff;
const DEAD = 0xff6a5c;
const PLANNED = 0xffe14d;
const STARTS = 0x8dff8a;
/** How high above the ground wires and signs hang, in pixels. */
const WIRE_HEIGHT = 30;
const SIGN_HEIGHT = 62;

/** Shows the player's power: what it covers, how it is wired, what lacks it, and what the ghost would change. */
export class PowerOverlay {
  /** Without this, the grid shows only while the tool has to do with power. */
  isPinned = false;
  private readonly icons = new Pictures(resourceArt);
  private readonly ground = new Graphics();
  private readonly wires = new Graphics();
  private readonly signs = new Container();

  constructor(private readonly board: Board) {
    board.below.addChild(this.ground);
    board.above.addChild(this.wires);
    // Over the ghost, which may carry one itself.
    board.view.root.addChild(this.signs);
    board.signal.addEventListener('abort', () => this.icons.destroy());
  }

  draw(): void {
    const { world, tool } = this.board;
    this.ground.clear();
    this.wires.clear();
    for (const sign of this.signs.removeChildren()) sign.destroy({ children: true });
    if (this.isPinned || this.concernsPower(tool.state)) this.drawGrid();
    const effects = tool.state.report?.networks;
    for (const building of world.buildings()) {
      const { id, owner, active, work, stocked, enabled = true } = building;
      if (stocked) continue;
      if (effects?.activated.includes(id)) this.mark(building, STARTS);
      else if (effects?.deactivated.includes(id)) this.mark(building, DEAD);
      else if (owner === PLAYER && !active && enabled && work !== 'build') this.addSign(building, DEAD);
    }
    const ghost = tool.state.ghost.find(({ action }) => action === 'place');
    if (ghost) this.drawRange(ghost);
    for (const { neighbors, supplied, supply } of effects?.links ?? []) {
      const isLive = supplied && supply > 0;
      if (ghost) this.drawWires(ghost.cells, neighbors, isLive ? STARTS : DEAD);
      if (ghost && !isLive) this.addSign(ghost, DEAD);
    }
  }

  private concernsPower({ mode, kind, selection }: ToolState): boolean {
    const subject = kind ?? selection?.kind;
    if (mode === 'demolish') return true;
    return subject !== undefined && getKind(this.board.world, subject).definition.networks !== undefined;
  }

  private drawGrid(): void {
    const { world } = this.board;
    for (const { owner, buildings, supplied, supply } of getNetworks(world)) {
      if (owner !== PLAYER) continue;
      const color = supplied && supply > 0 ? LIVE : DEAD;
      for (const id of buildings) {
        const neighbors = getNetworksOf(world, id).flatMap((network) => network.neighbors);
        const later = neighbors.filter((other) => other > id);
        this.drawWires(world.building(id)?.cells ?? [], later, color);
      }
      this.cover(
        buildings.flatMap((id) => getNetworkRange(world, id, 'power')),
        color,
      );
    }
  }

  /** What a generator or pylon would cover. */
  private drawRange({ kind, cells }: Pick<Building, 'kind' | 'cells'>): void {
    const { world, projection } = this.board;
    const range = getKind(world, kind).definition.networks?.power?.range;
    if (!range) return;
    const radii = Array.from({ length: range + 1 }, (_, radius) => radius);
    this.cover(
      cells.flatMap((cell) => radii.flatMap((radius) => projection.grid.ring(cell, radius))),
      PLANNED,
    );
  }

  private cover(cells: readonly Cell[], color: number): void {
    const { projection } = this.board;
    const covered = distinctCells(cells);
    if (covered.length === 0) return;
    traceCells(this.ground, projection, covered).fill({ color, alpha: 0.26 });
    traceBorder(this.ground, projection, covered).stroke({ color, width: 2 });
  }

  private drawWires(cells: readonly Cell[], neighbors: readonly number[], color: number): void {
    const from = this.middleOf(cells, WIRE_HEIGHT);
    for (const id of neighbors) {
      const to = this.middleOf(this.board.world.building(id)?.cells ?? cells, WIRE_HEIGHT);
      for (const line of [
        { color: PALETTE.ink, width: 4, alpha: 0.6 },
        { color, width: 2 },
      ]) {
        this.wires.moveTo(from.x, from.y);
        this.wires.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 + 16, to.x, to.y);
        this.wires.stroke({ ...line, cap: 'round' });
      }
    }
  }

  private mark(building: Building, color: number): void {
    traceBorder(this.wires, this.board.projection, building.cells).stroke({ color, width: 3, cap: 'round' });
    this.addSign(building, color);
  }

  /** A bolt, struck through where there is no power, so that colour is not the only sign. */
  private addSign({ cells }: Pick<Building, 'cells'>, color: number): void {
    const plate = new Graphics().circle(0, 0, 14).fill(PALETTE.ink).stroke({ color, width: 3 });
    const bolt = this.icons.sprite('power');
    bolt.scale.set(0.65);
    const sign = new Container({ ...this.middleOf(cells, SIGN_HEIGHT), children: [plate, bolt] });
    if (color === DEAD)
      sign.addChild(new Graphics().moveTo(-10, -10).lineTo(10, 10).stroke({ color, width: 3 }));
    this.signs.addChild(sign);
  }

  private middleOf(cells: readonly Cell[], height: number): Point {
    const centres = cells.map((cell) => this.board.projection.center(cell));
    const mean = (axis: 'x' | 'y'): number => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
    return { x: mean('x'), y: mean('y') - height };
  }
}
