import {
  type Cell,
  findLegalCells,
  getKind,
  getProperties,
  getRoutePaths,
  getRoutes,
  isWalkable,
  previewRoutes,
  type Rect,
  watchWorld,
} from 'groundplan';
import { Container, Graphics, Text } from 'pixi.js';
import { PALETTE } from '../../art/index.js';
import { type Board, signed } from '../../shell/index.js';
import { weaponOf } from './towers.js';

/** The overlay costs a preview a cell, so it follows creeps and the camera only this often. */
const SURVEY_SECONDS = 0.15;

/** What helps the player to choose a cell: the creeps' way, its preview, forbidden cells and range rings. */
export class Guides {
  /** The cells of walking from all spawns together. */
  length = 0;
  /** What the tool's command would add to `length`, or `null` if it would close a way. */
  change: number | null = 0;
  private readonly trails = new Graphics();
  private readonly forbidden = new Graphics();
  private readonly markers = new Container();
  private readonly rings = new Graphics();
  private readonly label = new Text({
    anchor: { x: 0.5, y: 1 },
    resolution: 4,
    style: {
      fontFamily: 'system-ui, sans-serif',
      fontSize: 12,
      fontWeight: 'bold',
      fill: '#ffe14d',
      stroke: { color: PALETTE.ink, width: 4, join: 'round' },
    },
  });
  private areRoutesStale = true;
  private previewed: string | undefined;
  private surveyed: string | undefined;
  private sinceSurvey = 0;
  private revision = 0;

  constructor(private readonly board: Board) {
    const { world, tool, signal } = board;
    board.below.addChild(this.trails, this.forbidden, this.markers);
    board.above.addChild(this.rings);
    board.view.root.addChild(this.label);
    const stops = [
      ...(['walkability', 'route'] as const).map((type) => world.on(type, () => this.forgetRoutes())),
      watchWorld(world, () => this.revision++),
      tool.subscribe(() => this.drawRings()),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  draw(seconds: number, viewport: Rect): void {
    if (this.areRoutesStale) this.drawRoutes();
    this.drawPreview();
    this.sinceSurvey += seconds;
    this.drawForbidden(viewport);
  }

  private forgetRoutes(): void {
    this.areRoutesStale = true;
    this.previewed = undefined;
  }

  private drawRoutes(): void {
    const { world, projection, pictures } = this.board;
    this.areRoutesStale = false;
    this.length = 0;
    this.trails.clear();
    for (const { path } of getRoutePaths(world)) {
      if (!path) continue;
      this.length += path.length;
      this.trails.poly(path.cells.map(projection.center), false);
      this.trails.stroke({ color: '#c5bd7c', width: 9, join: 'round', cap: 'round' });
    }
    for (const marker of this.markers.removeChildren()) marker.destroy();
    const mark = (name: string, cell: Cell): void => {
      this.markers.addChild(pictures.sprite(name)).position.copyFrom(projection.center(cell));
    };
    for (const { from, to } of Object.values(getRoutes(world))) {
      for (const cell of from) mark('spawn', cell);
      for (const cell of to) mark('exit', cell);
    }
  }

  private drawPreview(): void {
    const { world, tool, view, projection } = this.board;
    const { command, cell } = tool.state;
    const key = JSON.stringify(command ?? null);
    if (key === this.previewed) return;
    this.previewed = key;
    const routes = command ? previewRoutes(world, tool.player, command) : [];
    const closes = routes.some(({ path }, at) => !path && getRoutePaths(world)[at]?.path);
    this.change = closes ? null : routes.reduce((sum, { change }) => sum + (change ?? 0), 0);
    view.setPath(
      'preview',
      routes.flatMap(({ path }) => path?.cells ?? []),
    );

    this.label.visible = Boolean(this.change);
    if (!this.change || !cell) return;
    const { x, y } = projection.center(cell);
    this.label.text = `Path ${signed(this.change)}`;
    this.label.position.set(x, y - 17);
  }

  /** Crosses out open ground where the chosen tower may not stand. Rocks and towers speak for themselves. */
  private drawForbidden(viewport: Rect): void {
    const { world, tool, projection } = this.board;
    const { mode, kind } = tool.state;
    this.forbidden.visible = mode === 'build';
    if (mode !== 'build' || !kind) return;
    const area = projection.cellsIn(viewport);
    const key = JSON.stringify([kind, area, this.revision]);
    if (key === this.surveyed || (this.surveyed && this.sinceSurvey < SURVEY_SECONDS)) return;
    this.surveyed = key;
    this.sinceSurvey = 0;

    const legal = new Set(findLegalCells(world, tool.player, { kind }, area).map(({ x, y }) => `${x},${y}`));
    this.forbidden.clear();
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        if (!legal.has(`${x},${y}`) && isWalkable(world, { x, y })) this.crossOut({ x, y });
      }
    }
  }

  private crossOut(cell: Cell): void {
    const { projection } = this.board;
    const { x, y } = projection.center(cell);
    this.forbidden.poly(projection.outline(cell)).fill({ color: PALETTE.red, alpha: 0.3 });
    for (const side of [-6, 6]) this.forbidden.moveTo(x - 6, y - side).lineTo(x + 6, y + side);
    this.forbidden.stroke({ color: '#8f1010', width: 2, alpha: 0.7, cap: 'round' });
  }

  /** The range of the ghost or of the tower in question, and the ranges that a support's ghost would give. */
  private drawRings(): void {
    const { world, tool } = this.board;
    const { ghost, selection, occupant, report, mode } = tool.state;
    const [piece, tower] = [ghost.at(-1), selection ?? occupant];
    this.rings.clear();
    if (piece && mode !== 'demolish') {
      const here = report?.aura?.own.find(
        ({ cells }) => cells[0]?.x === piece.at.x && cells[0].y === piece.at.y,
      );
      this.drawRing(
        piece.at,
        weaponOf({ ...getKind(world, piece.kind).properties, ...here?.properties })?.range,
        1,
      );
    } else if (tower) {
      this.drawRing(tower.at, weaponOf(getProperties(world, tower.id))?.range, 1);
    }
    for (const { cells, properties } of report?.aura?.reached ?? [])
      this.drawRing(cells[0] as Cell, properties.range, 0.45);
  }

  private drawRing(cell: Cell, range: number | undefined, strength: number): void {
    if (range === undefined) return;
    const { projection } = this.board;
    const { x, y } = projection.center(cell);
    this.rings.circle(x, y, range * projection.cellSize.width);
    this.rings.fill({ color: '#ffffff', alpha: 0.12 * strength * strength });
    this.rings.stroke({ color: '#ffffff', width: 1.5, alpha: 0.8 * strength });
  }
}
