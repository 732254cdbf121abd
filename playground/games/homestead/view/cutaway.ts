import { getKind, type KindInfo } from 'groundplan';
import { hasTag } from '../rooms.js';
import type { Board } from './board.js';

const isIndoor = ({ kind, category }: KindInfo): boolean =>
  category === 'Furniture' || kind === 'stairs' || kind === 'partition';

/** Shows the houses whole, until the player furnishes one, changes storey or asks to look inside. */
export class Cutaway {
  #isInside = false;
  /** Whether the player has chosen a storey since the tool was last idle. */
  #hasChosenStorey = false;
  #storey = 0;

  constructor(
    private readonly board: Board,
    private readonly onChange: () => void,
    surface: HTMLElement,
  ) {
    const { tool, playing } = board;
    tool.on('started', () => this.#goTo(this.#likelyStorey()));
    tool.on('changed', () => {
      const { storey, mode } = tool.state;
      const isChosen = storey !== this.#storey;
      this.#storey = storey;
      this.#isInside ||= isChosen && mode === 'idle';
      this.#hasChosenStorey = mode !== 'idle' && (this.#hasChosenStorey || isChosen);
      this.#apply();
    });
    for (const type of ['pointermove', 'pointerdown'] as const) {
      surface.addEventListener(type, (event) => this.#followPointer(event), {
        capture: true,
        signal: playing,
      });
    }
    this.#apply();
  }

  get isInside(): boolean {
    return this.#isInside;
  }

  /** Whether the walls in front are down. */
  get isOpen(): boolean {
    const kind = this.#kind;
    return this.#isInside || (kind !== undefined && isIndoor(kind));
  }

  /** The highest storey that shows. */
  get top(): number {
    const { storey, kind } = this.board.tool.state;
    return this.isOpen || this.#hasChosenStorey || kind === 'floor' || kind === 'painting'
      ? storey
      : Infinity;
  }

  toggle(): void {
    this.#isInside = !this.#isInside;
    this.#hasChosenStorey = false;
    if (this.#isInside && !this.#kind) this.#goTo(this.#likelyStorey());
    this.#apply();
  }

  get #kind(): KindInfo | undefined {
    const { tool, world } = this.board;
    return tool.state.kind === undefined ? undefined : getKind(world, tool.state.kind);
  }

  #goTo(storey: number): void {
    this.#storey = storey;
    this.board.tool.setStorey(storey);
  }

  /** Where the player most likely wants the chosen kind: a roof over the newest wall, and a bed where there is floor. */
  #likelyStorey(): number {
    const { tool, world } = this.board;
    const { kind, category } = this.#kind ?? {};
    const { storey, mode } = tool.state;
    const storeysOf = (tag: string): number[] =>
      world.buildings().flatMap((building) => (hasTag(world, building, tag) ? (building.at.z ?? 0) : []));
    if (mode !== 'build' && mode !== 'idle') return storey;
    if (kind === 'foundation' || category === 'Garden') return 0;
    if (kind === 'floor') return Math.max(1, storey);
    if (kind === 'roof') return (storeysOf('bearing').at(-1) ?? 0) + 1;
    if (kind === 'chimney') return storeysOf('roof').at(-1) ?? storey;
    const floored = Math.min(storey, Math.max(0, ...storeysOf('floor')));
    return kind === 'balcony' ? Math.max(1, floored) : floored;
  }

  #apply(): void {
    this.board.view.setCutaway({
      hideAbove: this.top < Infinity,
      lowerWalls: this.isOpen ? 'front' : 'none',
    });
    this.onChange();
  }

  /** The tool works on one storey. With all of them in view, whatever is aimed at a building takes that one's. */
  #followPointer({ target, offsetX, offsetY }: PointerEvent): void {
    const { tool, view, world } = this.board;
    const { mode, dragging, drag, moving } = tool.state;
    const isForWall = mode === 'build' && drag === 'none' && this.#kind?.definition.takes !== undefined;
    const isForBuilding = mode === 'demolish' || (mode === 'move' && moving === undefined);
    if (!(isForWall || isForBuilding) || dragging || this.top < Infinity) return;
    const id =
      target instanceof HTMLCanvasElement ? view.pick({ x: offsetX, y: offsetY })?.building : undefined;
    if (id !== undefined) this.#goTo(world.building(id)?.at.z ?? 0);
  }
}
