import type { Journal } from '../../kernel/journal.js';
import { arcTables } from './arcs.js';
import { GrowingTable } from './growing-table.js';
import type { Lockstep, Passage } from './lockstep.js';
import { firstWay, type Movement } from './movement.js';
import { ParityForest } from './parity-forest.js';
import { Rays } from './rays.js';

/**
 * Knows which of some fixed points can reach one another, without ever searching the walkable cells.
 *
 * Two points are cut off from each other exactly when a loop of obstacles has one inside and one outside.
 * Touching obstacles form groups, and each cell knows the parity of the rays crossed on the way to its
 * group's root. A link between two cells of one group closes a loop, and their parities say which points
 * it surrounds.
 *
 * A link whose loop parts some points is a seam. Seams are listed and join nothing, so that all the other
 * links agree with the parities, and a removal stays local even while a goal is walled off: it splits
 * groups along the agreeing links, then tries the seams again.
 */
export class ObstacleGroups {
  /** Rises whenever a loop parts some points. No rollback lowers it. */
  partings = 0;
  private readonly rays: Rays;
  private readonly forest: ParityForest;
  private readonly arcs: readonly Uint8Array[];
  /** The count of seams, then each as its cell times 8 plus its way. */
  private readonly seams: GrowingTable;
  /** For each point, the first point that no loop parts it from. */
  private readonly regions: GrowingTable;
  private readonly firstAcross: Int32Array;

  /** Groups the cells of cost 0 and the rim. The journal must not be recording. */
  constructor(
    journal: Journal,
    private readonly movement: Movement,
    private readonly lockstep: Lockstep,
    private readonly points: readonly number[],
    costs: Uint8Array,
  ) {
    this.rays = new Rays(movement.lattice, points);
    this.forest = new ParityForest(journal, movement.lattice.size, this.rays.words);
    this.arcs = arcTables(movement);
    this.seams = new GrowingTable(journal);
    this.regions = new GrowingTable(journal, points.length);
    this.firstAcross = new Int32Array(points.length);
    this.build(costs);
  }

  /** Whether so many emptied groups have piled up that building afresh would free memory worth having. */
  get needsRebuild(): boolean {
    return this.forest.groupCount > this.movement.lattice.size;
  }

  /** A number that two points share exactly when a walker can get between them; -1 for a covered point. */
  region(point: number): number {
    return this.forest.has(this.points[point] as number) ? -1 : this.regions.get(point);
  }

  /** As `unblock` or `block`. */
  set(cell: number, isOpen: boolean): boolean {
    if (!isOpen) return this.block(cell);
    this.unblock(cell);
    return false;
  }

  /** Makes a cell an obstacle. Tells whether that split the walkable cells round it apart. */
  block(cell: number): boolean {
    const { forest } = this;
    if (forest.has(cell)) return false;
    const offsets = this.movement.lattice.offsets(cell);
    const blocked = this.blockedAround(cell, offsets);
    const arcs = this.arcsAround(cell, blocked);
    // Away from every ray and seam, a second link to the same arc can tell nothing new.
    const isPlain = this.seams.get(0) === 0 && !this.rays.passNear(cell);
    let links = isPlain ? arcs : blocked & ((1 << this.movement.joins) - 1);
    if (links === 0) {
      forest.attach(cell, forest.newGroup());
      return false;
    }
    this.extend(cell + (offsets[firstWay(links)] as number), cell, firstWay(links), cell);
    // One bit goes for each group that is met. An arc that is left over has closed a loop.
    let spare = arcs & (arcs - 1);
    for (links &= links - 1; links !== 0; links &= links - 1) {
      const way = firstWay(links);
      if (this.join(cell, way, cell + (offsets[way] as number))) spare &= spare - 1;
    }
    return spare !== 0;
  }

  unblock(cell: number): void {
    const { forest } = this;
    if (!forest.has(cell)) return;
    const offsets = this.movement.lattice.offsets(cell);
    const blocked = this.blockedAround(cell, offsets);
    const seamless = this.seams.get(0) === 0;
    const arcs = this.arcsAround(cell, blocked);
    const maySplit = (arcs & (arcs - 1)) !== 0;
    if (seamless && !maySplit) {
      forest.detach(cell);
      return;
    }

    const seeds: number[] = [];
    const touching: number[] = [];
    for (let way = 0; way < this.movement.joins; way++) {
      if (!(blocked & (1 << way))) continue;
      const next = cell + (offsets[way] as number);
      touching.push(next);
      if (this.agrees(cell, way, next)) seeds.push(next);
    }
    const onSeam = seeds.length < touching.length;
    forest.detach(cell);
    // Where the seams lie depends on the order of past changes, so the work is counted by a flood that ignores them.
    const obstacles = { open: forest.members.values, ways: this.movement.joins };
    if (!seamless && maySplit) this.lockstep.pieces(touching, obstacles);
    const pieces = this.lockstep.pieces(seeds, seamless ? obstacles : { ...obstacles, passes: this.agrees });
    for (const piece of pieces) this.regroup(piece);
    if (onSeam || (!seamless && pieces.length > 0)) this.retrySeams();
  }

  private readonly agrees: Passage = (cell, way, next) => {
    const { forest } = this;
    this.startSum(cell, way);
    forest.climb(cell);
    forest.climb(next);
    return forest.sumIsZero();
  };

  private build(costs: Uint8Array): void {
    const { forest, movement } = this;
    const { lattice } = movement;
    const waiting = new Uint8Array(lattice.size);
    for (let y = -1; y <= lattice.height; y++) {
      const end = lattice.index(lattice.width, y);
      for (let cell = lattice.index(-1, y); cell <= end; cell++) waiting[cell] = costs[cell] === 0 ? 1 : 0;
    }
    const queue = new Int32Array(lattice.size);
    for (let first = waiting.indexOf(1); first >= 0; first = waiting.indexOf(1, first)) {
      forest.attach(first, forest.newGroup());
      queue[0] = first;
      for (let head = 0, tail = 1; head < tail; head++) {
        const cell = queue[head] as number;
        const offsets = lattice.offsets(cell);
        waiting[cell] = 0;
        for (let way = 0; way < movement.joins; way++) {
          const next = cell + (offsets[way] as number);
          if (waiting[next] === 0) continue;
          if (forest.has(next)) this.join(cell, way, next);
          else {
            this.extend(cell, cell, way, next);
            queue[tail++] = next;
          }
        }
      }
    }
  }

  private blockedAround(cell: number, offsets: Int32Array): number {
    let blocked = 0;
    for (let way = 0; way < offsets.length; way++) {
      if (this.forest.has(cell + (offsets[way] as number))) blocked |= 1 << way;
    }
    return blocked;
  }

  private arcsAround(cell: number, blocked: number): number {
    return (this.arcs[this.movement.lattice.phase(cell)] as Uint8Array)[blocked] as number;
  }

  private startSum(cell: number, way: number): void {
    this.forest.clearSum();
    this.rays.cross(cell, way, this.forest.sum);
  }

  /** Puts `added` in the group of `member`. They are the two ends of the link from `cell` by `way`. */
  private extend(member: number, cell: number, way: number, added: number): void {
    this.startSum(cell, way);
    this.forest.attach(added, this.forest.climb(member));
  }

  /** Links two obstacles, and tells whether they were in different groups. */
  private join(cell: number, way: number, next: number): boolean {
    const { forest, seams } = this;
    this.startSum(cell, way);
    const root = forest.climb(cell);
    const nextRoot = forest.climb(next);
    if (root !== nextRoot) forest.unite(root, nextRoot);
    else if (!forest.sumIsZero()) {
      const count = seams.get(0) + 1;
      seams.set(0, count);
      seams.set(count, cell * 8 + way);
      this.partRegions(forest.sum);
    }
    return root !== nextRoot;
  }

  /** Splits each region that has points on both sides of a loop. */
  private partRegions(inside: Int32Array): void {
    const { regions, firstAcross } = this;
    for (let point = 0; point < firstAcross.length; point++) {
      firstAcross[point] = 0;
      const first = regions.get(point);
      const apart = ((inside[point >> 5] as number) >> point) ^ ((inside[first >> 5] as number) >> first);
      if (!(apart & 1)) continue;
      this.partings++;
      if (firstAcross[first] === 0) firstAcross[first] = point;
      regions.set(point, firstAcross[first] as number);
    }
  }

  private regroup(cells: readonly number[]): void {
    const { forest } = this;
    const group = forest.newGroup();
    for (const cell of cells) {
      forest.clearSum();
      forest.climb(cell);
      forest.attach(cell, group);
    }
  }

  private retrySeams(): void {
    const { forest, seams } = this;
    const count = seams.get(0);
    seams.set(0, 0);
    for (let point = 0; point < this.points.length; point++) this.regions.set(point, 0);
    // Those that are still seams are listed again, never ahead of the one being read.
    for (let at = 1; at <= count; at++) {
      const cell = seams.get(at) >> 3;
      const way = seams.get(at) & 7;
      const next = cell + (this.movement.lattice.offsets(cell)[way] as number);
      if (forest.has(cell) && forest.has(next)) this.join(cell, way, next);
    }
  }
}
