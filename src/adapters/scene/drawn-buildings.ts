import { type Building, getStatus, type ToolState } from '../../index.js';
import { figureAt, type Located, type SceneContext } from './context.js';
import type { Cut, Cutter } from './cutaway.js';
import { halvesOf, isometricDepths } from './depth.js';
import { type Figure, NO_TINT, Slot } from './figure.js';
import { falls, markOf } from './status-marks.js';

interface Entry<Display, Kind extends string> {
  building: Building<Kind>;
  place: Located<Kind>;
  depth: number;
  cut: Cut;
  readonly slot: Slot<Display, Kind>;
}

/** The tint of the storeys below the chosen one, seen from straight above. */
const BELOW_TINT = 0x9298a4;

/** How the tool's ghost makes a building look for now. */
type Guise = Partial<Pick<Figure, 'sprite' | 'mask' | 'tint' | 'alpha'>>;

function guisesOf(
  { report, ghost, moving }: ToolState,
  { feel }: Pick<SceneContext<unknown, string>, 'feel'>,
): Map<number, Guise> {
  const guises = new Map<number, Guise>();
  for (const event of report?.events ?? []) {
    if (event.type !== 'changed' || event.cause !== 'connected') continue;
    const { id, sprite, mask } = event.building;
    if (sprite !== undefined) guises.set(id, { sprite, mask });
  }
  for (const { action, ok, id } of ghost) {
    if (action === 'remove' && ok && id !== undefined) guises.set(id, { tint: feel.ghost.removing });
  }
  for (const broken of report?.ok ? (report.breaks ?? []) : []) {
    if (falls(broken)) guises.set(broken.id, { tint: feel.ghost.removing });
  }
  if (moving !== undefined) guises.set(moving, { alpha: feel.ghost.alpha / 2 });
  return guises;
}

function sameGuise(a: Guise | undefined, b: Guise | undefined): boolean {
  return a?.sprite === b?.sprite && a?.tint === b?.tint && a?.alpha === b?.alpha;
}

/** The buildings in view, each with its display object. Changes gather until `draw`. */
export class DrawnBuildings<Display, Kind extends string> {
  readonly entries = new Map<number, Entry<Display, Kind>>();
  /** The ids of those that have a job. */
  readonly working = new Set<number>();
  /** The ids of those that are working, damaged or marked. */
  readonly barred = new Set<number>();
  private readonly undrawn = new Set<number>();
  private guises = new Map<number, Guise>();
  private unsorted = false;
  private uncut = false;
  private barsChanged = false;

  constructor(
    private readonly context: SceneContext<Display, Kind>,
    private readonly cutter: Cutter,
    private readonly isFlashing: (id: number) => boolean,
  ) {}

  put(building: Building<Kind>): void {
    const { id, job, health } = building;
    const place = this.context.locate(building);
    const old = this.entries.get(id);
    const stays =
      old?.place.kind === place.kind &&
      old.place.rotation === place.rotation &&
      old.place.mirrored === place.mirrored &&
      old.place.z === place.z &&
      old.place.point.x === place.point.x &&
      old.place.point.y === place.point.y;
    const slot = old?.slot ?? new Slot(this.context.factory);
    this.entries.set(id, {
      building,
      place,
      slot,
      depth: stays ? old.depth : place.depth,
      cut: old?.cut ?? 'whole',
    });
    this.uncut ||= !stays;
    this.unsorted ||= !stays;
    this.undrawn.add(id);
    this.unlist(id);
    // A plan has no progress to follow until a delivery, which is an event.
    if (job && getStatus(building) !== 'no-materials') this.working.add(id);
    if (job || health !== place.kind.health || markOf(building, place.kind)) {
      this.barred.add(id);
      this.barsChanged = true;
    }
  }

  drop(id: number): void {
    this.entries.get(id)?.slot.clear();
    if (this.entries.delete(id)) this.uncut = true;
    this.unlist(id);
  }

  touch(id: number): void {
    this.undrawn.add(id);
  }

  /** Has the cutaway worked out again. */
  recut(): void {
    this.uncut = true;
  }

  /** Shows how the tool's ghost would change the buildings round it. */
  follow(state: ToolState): void {
    const [before, after] = [this.guises, guisesOf(state, this.context)];
    this.guises = after;
    for (const id of [...before.keys(), ...after.keys()]) {
      if (!sameGuise(before.get(id), after.get(id))) this.undrawn.add(id);
    }
  }

  /** Brings the display objects up to date. Gives whether any bar has changed. */
  draw(): boolean {
    if (this.unsorted && this.context.projection.isometric) this.sort();
    if (this.uncut && (this.context.hasEdges || this.context.storeys > 1)) this.cut();
    this.unsorted = false;
    this.uncut = false;
    for (const id of this.undrawn) {
      this.undrawn.delete(id);
      const entry = this.entries.get(id);
      // What the tool is about to bring down shows through the cutaway.
      if (entry?.cut === 'hidden' && this.guises.get(id)?.tint === undefined) entry.slot.clear();
      else entry?.slot.show(this.figureOf(entry));
    }
    const { barsChanged } = this;
    this.barsChanged = false;
    return barsChanged;
  }

  private unlist(id: number): void {
    this.working.delete(id);
    if (this.barred.delete(id)) this.barsChanged = true;
  }

  private cut(): void {
    this.cutter.survey(Array.from(this.entries.values(), ({ place }) => place));
    for (const [id, entry] of this.entries) {
      const cut = this.cutter.cutOf(entry.place);
      if (cut === entry.cut) continue;
      entry.cut = cut;
      this.undrawn.add(id);
      this.barsChanged ||= this.barred.has(id);
    }
  }

  private sort(): void {
    const items = Array.from(this.entries.values(), (entry) => {
      const { place } = entry;
      const { depth, kind, rank, z } = place;
      const cells = rank.group === '' ? halvesOf(place, kind, rank.tier) : place.cells;
      return { entry, cells, natural: depth, group: `${z} ${rank.group}` };
    });
    for (const [{ entry }, depth] of isometricDepths(items, this.context.unit / 100)) {
      if (entry.depth !== depth) this.undrawn.add(entry.building.id);
      entry.depth = depth;
    }
  }

  private figureOf({ building, place, depth, cut }: Entry<Display, Kind>): Figure<Kind> {
    const { construction, flash } = this.context.feel;
    const start = construction && building.work === 'build' ? construction.startAlpha : 1;
    const guise = this.guises.get(building.id);
    const plain = cut === 'below' ? BELOW_TINT : NO_TINT;
    return figureAt(place, {
      building,
      depth,
      lowered: cut === 'lowered',
      owner: building.owner,
      sprite: guise?.sprite ?? building.sprite ?? place.kind.sprite,
      mask: guise?.mask ?? building.mask,
      alpha:
        cut === 'hidden'
          ? this.context.feel.ghost.alpha
          : (guise?.alpha ?? start + (1 - start) * (building.progress ?? 0)),
      tint: guise?.tint ?? (flash && this.isFlashing(building.id) ? flash.color : plain),
    });
  }
}
