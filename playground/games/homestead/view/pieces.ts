import type { Cell, World } from 'groundplan';
import type { Figure } from 'groundplan/scene';
import { Group, LineSegments, Mesh, type Object3D } from 'three';
import {
  chimneyModel,
  type Model,
  meshOf,
  PLAN_FILL,
  PLAN_LINE,
  pieceModel,
  roofModel,
  type Slope,
} from '../../../art/homestead/index.js';
import { hasTag } from '../rooms.js';
import { shapeRoof } from './roof-shape.js';

const cellOf = ({ cells }: Figure): Cell => cells[0] as Cell;
const variantOf = (figure: Figure): number => (cellOf(figure).x + cellOf(figure).y) % 2;
const isOnRoof = ({ kind }: Figure): boolean => kind.kind === 'roof' || kind.kind === 'chimney';

/** One building or ghost. Its parts stay while their geometry changes, so the adapter's tint stays on them. */
export class Piece extends Group {
  readonly solid = meshOf();
  model: Model | undefined;
  /** All that its picture was last made from. */
  look = '';
  readonly #fill = new Mesh(undefined, PLAN_FILL);
  readonly #lines = new LineSegments(undefined, PLAN_LINE);

  constructor(public figure: Figure) {
    super();
    this.#lines.raycast = (): void => {};
    this.add(this.solid, this.#fill, this.#lines);
  }

  /** A plan is a blue outline, within which the real thing rises as it is built. */
  show(model: Model): void {
    const { building } = this.figure;
    const isPlan = building?.work === 'build';
    const built = isPlan ? (building.progress ?? 0) : 1;
    this.model = model;
    this.solid.geometry = model.solid;
    this.solid.visible = built > 0;
    this.solid.scale.y = built || 1;
    Object.assign(this.#fill, { geometry: model.sketch, visible: isPlan });
    Object.assign(this.#lines, { geometry: model.outline, visible: isPlan });
  }
}

/** The adapter's factory. */
export class Pieces {
  /** Set whenever a building's picture changes. Whoever draws the shadows clears it. */
  haveShadowsChanged = true;
  readonly #roofs = new Set<Piece>();
  #haveRoofsChanged = false;

  constructor(private readonly world: World) {}

  create(figure: Figure): Object3D {
    this.#note(figure);
    return new Piece(figure);
  }

  update(object: Object3D, figure: Figure): void {
    const piece = object as Piece;
    const { kind, building, point, angle, mask = 0, flipped, lowered, z, alpha } = figure;
    // A wall has a low model of its own.
    piece.scale.y = 1;
    // A ghost casts no shadow, so that aiming redraws no shadow map.
    if (!building) piece.solid.castShadow = false;
    // Every plan is updated whenever time passes, though most have not changed.
    const look = [point.x, point.y, z, angle, flipped, mask, lowered, alpha, building?.progress].join();
    piece.figure = figure;
    if (look === piece.look) return;
    piece.look = look;
    this.haveShadowsChanged ||= building !== undefined;
    if (isOnRoof(figure)) {
      this.#roofs.add(piece);
      if (building && piece.model) piece.show(piece.model);
      else this.#haveRoofsChanged = true;
    } else {
      const ends = flipped ? (mask >> 3) | ((mask & 0b111) << 3) : mask;
      piece.show(pieceModel(kind.kind, { mask: ends, lowered, variant: variantOf(figure) }));
    }
  }

  destroy(object: Object3D): void {
    const piece = object as Piece;
    this.#note(piece.figure);
    this.#roofs.delete(piece);
  }

  /** A roof's shape depends on more than its neighbours, so all are shaped together, after the view's update. */
  shapeRoofs(): void {
    if (!this.#haveRoofsChanged) return;
    this.#haveRoofsChanged = false;
    const shapes = new Map<string, (cell: Cell) => Slope[]>();
    for (const piece of this.#roofs) {
      const { figure } = piece;
      const isGhost = !figure.building;
      const key = `${figure.z} ${isGhost}`;
      const shape = shapes.get(key) ?? this.#shapeOf(figure.z, isGhost);
      shapes.set(key, shape);
      const slopes = shape(cellOf(figure));
      piece.show(figure.kind.kind === 'roof' ? roofModel(slopes, variantOf(figure)) : chimneyModel(slopes));
    }
  }

  #note(figure: Figure): void {
    this.haveShadowsChanged ||= figure.building !== undefined;
    this.#haveRoofsChanged ||=
      isOnRoof(figure) || (figure.kind.kind === 'floor' && figure.building !== undefined);
  }

  /** Ghosts join the roofs that stand, which keep their own shape meanwhile. */
  #shapeOf(z: number, withGhosts: boolean): (cell: Cell) => Slope[] {
    const { world } = this;
    const standing = world.buildings().filter(({ kind, at }) => kind === 'roof' && at.z === z);
    const ghosts = [...this.#roofs]
      .map(({ figure }) => figure)
      .filter((figure) => withGhosts && !figure.building && figure.kind.kind === 'roof' && figure.z === z);
    const cells = [...standing.map(({ at }) => at), ...ghosts.map(cellOf)];
    const distinct = new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell]));
    return shapeRoof([...distinct.values()], (x, y) => {
      const floor = world.buildingAt({ x, y, z }, 'floor');
      return floor !== undefined && floor.kind !== 'balcony' && hasTag(world, floor, 'floor');
    });
  }
}
