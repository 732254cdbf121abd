import { type Cell, findPath, type Point, type World } from 'groundplan';
import { keyOf } from './reach.js';
import { PLAYER } from './rules.js';

/** In cells, and in storeys for `z`. */
export type Place = Required<Point>;

interface Waypoint {
  readonly place: Place;
  /** The cell that is reached there. On a flight of stairs there is none. */
  readonly cell?: Cell;
}

function middleOf({ x, y, z = 0 }: Cell): Place {
  return { x: x + 0.5, y: y + 0.5, z };
}

/** A path may step onto stairs from the side. To look right, a walker takes the flight from its foot to its head. */
function waypointsOf(cells: readonly Cell[]): Waypoint[] {
  let waypoints: Waypoint[] = [];
  const flights = new Set<number>();
  for (const [index, cell] of cells.entries()) {
    const last = cells[index - 1] ?? cell;
    const rise = (cell.z ?? 0) - (last.z ?? 0);
    if (rise !== 0) {
      const [top, landing] = rise > 0 ? [last, cell] : [cell, last];
      const along = (steps: number, z = 0): Place =>
        middleOf({ x: top.x + (landing.x - top.x) * steps, y: top.y + (landing.y - top.y) * steps, z });
      const flight = [{ place: along(-1.6, top.z) }, { place: along(0.4, landing.z) }];
      waypoints.push(...(rise > 0 ? flight : flight.reverse()));
      flights.add(keyOf(top)).add(keyOf({ ...top, x: 2 * top.x - landing.x, y: 2 * top.y - landing.y }));
    }
    waypoints.push({ place: middleOf(cell), cell });
  }
  const end = waypoints.at(-1);
  waypoints = waypoints.filter((point) => point === end || !point.cell || !flights.has(keyOf(point.cell)));
  return waypoints;
}

/** Someone who follows the library's paths, through doors and up stairs. */
export class Walker {
  place: Place;
  /** The way that they face, in radians from +y towards +x. */
  heading = 0.5;
  #way: Waypoint[] = [];

  constructor(public cell: Cell) {
    this.place = middleOf(cell);
  }

  get isWalking(): boolean {
    return this.#way.length > 0;
  }

  walkTo(world: World, goal: Cell): void {
    this.#way = waypointsOf(findPath(world, this.cell, goal, { player: PLAYER })?.cells ?? []);
  }

  /** Gives up the way, at the next cell. */
  halt(): void {
    this.#way.length = this.#way.findIndex(({ cell }) => cell) + 1;
  }

  jumpTo(cell: Cell): void {
    this.cell = cell;
    this.#way = [{ place: middleOf(cell), cell }];
  }

  face({ x, y }: Point): void {
    if (x !== this.place.x || y !== this.place.y)
      this.heading = Math.atan2(x - this.place.x, y - this.place.y);
  }

  stride(distance: number): void {
    let left = distance;
    for (let [next] = this.#way; next && left > 0; [next] = this.#way) {
      const [from, to] = [this.place, next.place];
      const length = Math.hypot(to.x - from.x, to.y - from.y, 2 * (to.z - from.z));
      const share = length > left ? left / length : 1;
      const mix = (axis: keyof Place): number => to[axis] * share + from[axis] * (1 - share);
      this.face(to);
      this.place = { x: mix('x'), y: mix('y'), z: mix('z') };
      left -= length;
      if (share < 1) return;
      this.cell = next.cell ?? this.cell;
      this.#way.shift();
    }
  }
}
