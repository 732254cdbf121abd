import type { Building, Cell, KindInfo, Piece, Point, Projection } from '../../index.js';
import { boxAround, storeyOf } from '../../space/cell.js';
import { placeShape } from '../../space/shape.js';
import { sideFaced } from '../../space/sides.js';
import { raise } from './raise.js';
import { FACE, isFace, outlineOfStrip, pixelBeside, pointBeside, takesSide, WALL } from './strips.js';

/** The tint that changes nothing. */
export const NO_TINT = 0xffffff;

/** How one building or ghost is to be shown. */
export interface Figure<Kind extends string = string> {
  /** The catalog's entry, as `getKind` gives it. Its key is `kind.kind`. */
  readonly kind: KindInfo<Kind>;
  /**
   * The key of its picture: the kind's `sprite` or `ghostSprite`, which are the kind's key by default. A kind that
   * `connects` gets its mask added, as in `wall_5`.
   */
  readonly sprite: string;
  readonly owner: string | null;
  /** `undefined` for a ghost. */
  readonly building: Building<Kind> | undefined;
  readonly cells: readonly Cell[];
  /** For a kind that `connects`: the sides that are joined, or would be with the ghost in place. */
  readonly mask: number | undefined;
  /** As the building stands. An isometric game chooses a frame by these two. */
  readonly rotation: number;
  readonly mirrored: boolean;
  /** The storey that it stands on. */
  readonly z: number;
  /** For an edge or a face: its side of its cell, as an index into the grid's `sides`. */
  readonly side: number | undefined;
  /**
   * Whether the view's cutaway has lowered this edge. The game's picture is then scaled to 15% of its height in
   * three.js, faded to 25% in an isometric view, and left whole when seen from above. To show a low wall of your own,
   * set the scale or opacity back in `update`.
   */
  readonly lowered: boolean;
  /** The middle of its footprint or its edge, in cells. */
  readonly point: Point;
  /** The same in pixels, raised by the projection's `storeyHeight` for each storey. */
  readonly position: Point;
  /** The degrees clockwise to turn its picture: 0 in an isometric view, and when the mask decides the picture. */
  readonly angle: number;
  /** Whether to flip its picture left to right before turning it. */
  readonly flipped: boolean;
  /** A colour for a stand-in picture: one of eight by its kind, or white for a ghost, so that its tint is pure. */
  readonly color: number;
  readonly alpha: number;
  /** A colour to multiply with. White leaves the picture alone. */
  readonly tint: number;
  /**
   * Draw in rising order. On the main layer it is close to `position.y`, so a unit whose depth is the y of its
   * feet sorts among the buildings. Other layers lie wholly below or above.
   */
  readonly depth: number;
}

/** Makes and keeps the game's own display objects. */
export interface Factory<Display, Kind extends string = string> {
  /** Called when something comes into view, and again when its kind, sprite key or owner changes. */
  create(figure: Figure<Kind>): Display;
  /** Called after `create`, and whenever the figure changes. */
  update?(object: Display, figure: Figure<Kind>): void;
  /** Called when the object is no longer needed, also because it left the view. */
  destroy?(object: Display): void;
}

/** Where and how a picture lies. */
export type Pose = Pick<
  Figure,
  'cells' | 'rotation' | 'mirrored' | 'point' | 'position' | 'angle' | 'flipped' | 'z' | 'side'
>;

/** A building or a piece. */
export type Placed = Pick<Piece, 'at' | 'cells' | 'rotation' | 'mirrored' | 'mask'>;

/** The middle of a hex footprint is the mean of its cells, since the box round them changes as it turns. */
function middleOf(cells: readonly Cell[], { grid }: Projection): Point {
  if (grid.type === 'square') {
    const { minX, minY, maxX, maxY } = boxAround(cells);
    return { x: (minX + maxX + 1) / 2, y: (minY + maxY + 1) / 2 };
  }
  const centres = cells.map((cell) => grid.center(cell));
  const mean = (axis: 'x' | 'y'): number => centres.reduce((sum, at) => sum + at[axis], 0) / cells.length;
  return { x: mean('x'), y: mean('y') };
}

function isSquare(cells: readonly Cell[]): boolean {
  const { minX, minY, maxX, maxY } = boxAround(cells);
  return maxX - minX === maxY - minY;
}

/** An edge's picture is drawn facing north, though side 0 of a pointy-topped hexagon does not. */
function poseOnSide({ at, cells, rotation, mirrored }: Placed, projection: Projection): Pose {
  const { grid, isometric } = projection;
  const edge = { cell: at, side: sideFaced(grid, rotation, mirrored) };
  const bearing = edge.side * grid.turnStep + (grid.type.endsWith('-r') ? 30 : 0);
  return {
    cells,
    rotation,
    mirrored,
    z: storeyOf(at),
    side: edge.side,
    point: pointBeside(projection, edge, 0.5, 0),
    position: raise(pixelBeside(projection, edge, 0.5, 0), at.z, projection),
    angle: isometric ? 0 : bearing,
    flipped: !isometric && mirrored,
  };
}

export function poseOf(placed: Placed, kind: KindInfo, projection: Projection): Pose {
  if (takesSide(kind)) return poseOnSide(placed, projection);
  const { cells, rotation, mirrored } = placed;
  const point = kind.freeForm ? placed.at : middleOf(cells, projection);
  const turns = !projection.isometric && !(placed.mask !== undefined && isSquare(cells));
  return {
    cells,
    rotation,
    mirrored,
    z: storeyOf(placed.at),
    side: undefined,
    point,
    position: raise(projection.toPixel(point), placed.at.z, projection),
    angle: turns ? rotation : 0,
    flipped: turns && mirrored,
  };
}

export function circle({ x, y }: Point, radius: number, corners: number): Point[] {
  return Array.from({ length: corners }, (_, index) => {
    const angle = (index / corners) * 2 * Math.PI;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** The cells on the lowest storey of a building's. */
export function baseOf(cells: readonly Cell[]): readonly Cell[] {
  const z = cells[0]?.z;
  return cells.at(-1)?.z === z ? cells : cells.filter((cell) => cell.z === z);
}

export type Outlined = Pick<Figure, 'kind' | 'cells' | 'point' | 'rotation' | 'mirrored'>;

/**
 * The convex polygons that a figure covers, in pixels on its storey: one for each cell, a strip for an edge or a face,
 * or the shape of a free-form kind.
 */
export function getOutlines(
  figure: Pick<Figure, 'kind' | 'cells' | 'point' | 'rotation' | 'mirrored'>,
  projection: Projection,
): Point[][] {
  const z = figure.cells[0]?.z;
  return groundOutlines(figure, projection).map((outline) =>
    outline.map((corner) => raise(corner, z, projection)),
  );
}

/** The same polygons as they would lie on the ground. */
export function groundOutlines(figure: Outlined, projection: Projection): Point[][] {
  const { kind, rotation, mirrored } = figure;
  const { shape } = kind.definition;
  if (takesSide(kind)) {
    const side = sideFaced(projection.grid, rotation, mirrored);
    return baseOf(figure.cells).map((cell) =>
      outlineOfStrip(projection, { cell, side }, isFace(kind) ? FACE : WALL),
    );
  }
  if (!shape) return baseOf(figure.cells).map((cell) => projection.outline(cell));
  const { points, radius } = placeShape(shape, figure.point, figure.rotation, figure.mirrored);
  const corners = radius > 0 ? circle(figure.point, radius, 24) : [];
  for (let index = 0; radius === 0 && index < points.length; index += 2) {
    corners.push({ x: points[index] as number, y: points[index + 1] as number });
  }
  return [corners.map((corner) => projection.toPixel(corner))];
}

/** Holds the display object of one building or ghost. */
export class Slot<Display, Kind extends string> {
  shown: { readonly object: Display; figure: Figure<Kind> } | undefined = undefined;

  constructor(private readonly factory: Factory<Display, Kind>) {}

  show(figure: Figure<Kind>): void {
    const old = this.shown?.figure;
    if (old?.kind !== figure.kind || old.sprite !== figure.sprite || old.owner !== figure.owner) this.clear();
    this.shown ??= { object: this.factory.create(figure), figure };
    this.shown.figure = figure;
    this.factory.update?.(this.shown.object, figure);
  }

  clear(): void {
    const { shown } = this;
    this.shown = undefined;
    if (shown) this.factory.destroy?.(shown.object);
  }
}
