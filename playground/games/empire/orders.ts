import { type Cell, getTerritory } from 'groundplan';
import { type Board, type Shell, showMessage } from '../../shell/index.js';
import { type Empire, sameCell, type Worker } from './empire.js';

/** A territory is five hexes wide, and wants a margin. */
const TERRITORY_PIXELS = 340;
const PICKING_ZOOM = 1.7;
const BAR_HEIGHT = 46;
const DOUBLE_CLICK_MILLISECONDS = 400;
/** As in empire.css: the city screen is at the right, or on a narrow screen at the foot. */
const CITY_SCREEN_WIDTH = 320;
const NARROW_SCREEN = 640;
const SMALL_SCREEN = 1000;
const SHORT_SCREEN = 440;

/** What the player has in hand besides the build tool: a worker, or a city that is picking a tile. */
export class Orders {
  worker: Worker | undefined;
  /** The id of the city that a tile is being picked for. */
  picking: number | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly board: Board,
    private readonly game: Empire,
    private readonly changed: () => void,
  ) {
    const { tool } = board;
    tool.on('picked', ({ cell }) => board.playing.aborted || this.pick(cell));
    tool.on('committed', () => this.worker && this.hold(undefined));
    tool.on('changed', ({ mode }) => {
      const city = this.picking;
      if (mode === 'build' || city === undefined) return;
      this.picking = undefined;
      tool.select(city);
      this.uncoverCity();
    });
  }

  /** The id of the city whose screen is open. */
  get city(): number | undefined {
    const { mode, selection } = this.board.tool.state;
    return mode === 'idle' && selection?.kind === 'city' && !selection.work ? selection.id : undefined;
  }

  openCity(id: number): void {
    this.hold(undefined);
    this.board.tool.select(id);
    this.showCity();
  }

  /** Takes a worker in hand, or none. */
  hold(worker: Worker | undefined): void {
    this.worker = worker;
    this.picking = undefined;
    this.board.tool.select();
    this.changed();
  }

  findWorker(worker: Worker): void {
    this.hold(worker);
    this.centreOn(worker.at);
  }

  /** Queues a kind that needs no tile. For any other, it starts tile picking. */
  build(city: number, kind: string, needsTile: boolean): void {
    const { tool } = this.board;
    if (!needsTile) {
      const [issue] = tool.execute({ type: 'place', kind, city }).issues;
      if (issue) showMessage(issue.message);
      return;
    }
    tool.build(kind, { city, once: true });
    this.picking = city;
    this.showTerritory(city);
    this.changed();
  }

  /** The hexes that the player chooses among now. */
  candidates(): Cell[] {
    return this.picking === undefined ? [] : getTerritory(this.board.world, this.picking);
  }

  /** A click takes up a worker, sends it, or puts it down to reach what it stands on. */
  private pick(cell: Cell): void {
    const { worker, game } = this;
    const here = game.state.workers.filter(({ at }) => sameCell(at, cell));
    if (worker && !here.includes(worker)) {
      if (!game.send(worker, cell)) showMessage('There is no way there.');
      this.hold(worker);
      return;
    }
    this.worker = here[worker ? here.indexOf(worker) + 1 : 0];
    if (this.worker) this.hold(this.worker);
    else this.changed();
    this.uncoverCity();
  }

  private get isScreenSmall(): boolean {
    return this.shell.stage.app.screen.width < SMALL_SCREEN;
  }

  /** The map waits before it moves, so that the rest of a double click lands on the same hex. */
  private uncoverCity(): void {
    if (this.isScreenSmall)
      setTimeout(() => this.board.playing.aborted || this.showCity(), DOUBLE_CLICK_MILLISECONDS);
  }

  /** Fits a city's hexes on the screen, clear of the bars, the tooltip and Confirm. */
  private showTerritory(city: number): void {
    const { camera, app } = this.shell.stage;
    const { width, height } = app.screen;
    const room = Math.min(width, height - BAR_HEIGHT);
    this.centreOn(this.board.world.building(city)?.at, Math.min(PICKING_ZOOM, room / TERRITORY_PIXELS));
    if (width < NARROW_SCREEN) camera.panBy(0, BAR_HEIGHT);
    else camera.panBy(height < SHORT_SCREEN ? width / 4 : 0, BAR_HEIGHT / 2);
  }

  /** Puts the open city in the middle of what its screen leaves free. */
  private showCity(): void {
    const { camera, app } = this.shell.stage;
    const { width, height } = app.screen;
    if (this.city === undefined) return;
    this.centreOn(this.board.world.building(this.city)?.at);
    if (width < NARROW_SCREEN) camera.panBy(0, -0.2 * height);
    else if (this.isScreenSmall) camera.panBy(-CITY_SCREEN_WIDTH / 2, 0);
  }

  private centreOn(cell: Cell | undefined, zoom?: number): void {
    if (cell) this.shell.stage.camera.lookAt(this.board.projection.center(cell), zoom);
  }
}
