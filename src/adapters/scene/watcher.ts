import {
  type Building,
  type BuildingEvent,
  type Cell,
  type EventOfType,
  getBuildingsIn,
  getKnownBuilding,
  getKnownBuildingsIn,
  getMap,
  getSight,
  getTime,
  isKnown,
  type Rect,
} from '../../index.js';
import { Chunks } from './chunks.js';
import type { SceneContext } from './context.js';
import { type Cue, type Sound, soundOf } from './cues.js';
import type { DrawnBuildings } from './drawn-buildings.js';
import type { Effects } from './effects.js';

/** So that a tab that draws no frames, while its world runs on, does not hoard events. */
const MOST_HITS = 256;

export function sameRect(a: Rect | undefined, b: Rect): boolean {
  return a?.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Decides which buildings are in view. It notes events as they come, and reads the world once a frame. */
export class Watcher<Display, Kind extends string> {
  readonly cues = new Map<Sound, Cue<Kind>>();
  private readonly chunks: Chunks;
  private readonly changed = new Set<number>();
  private readonly unread = new Set<number>();
  /** The buildings that are shown as they were last seen. */
  private readonly remembered = new Set<number>();
  private hits: BuildingEvent<Kind>[] = [];
  private viewport: Rect | undefined;
  private time = 0;
  private viewer: string | undefined;

  constructor(
    private readonly context: SceneContext<Display, Kind>,
    private readonly drawn: DrawnBuildings<Display, Kind>,
    private readonly effects: Effects,
    private readonly player: string | undefined,
    margin: number,
  ) {
    this.chunks = new Chunks(getMap(context.world), context.projection, margin);
  }

  hear(event: BuildingEvent<Kind>): void {
    const { building, cause, type } = event;
    const isShown = this.drawn.entries.has(building.id);
    const isInView = isShown || (type !== 'removed' && this.belongs(building));
    if (isInView) this.changed.add(building.id);
    else this.changed.delete(building.id);
    if (isInView && this.isRemembered(this.read(building.id))) return;
    const isHit = cause === 'damaged' || cause === 'destroyed';
    if (isShown && isHit && this.hits.length < MOST_HITS) this.hits.push(event);

    const sound = soundOf(event);
    if (!sound || this.cues.has(sound) || !(isInView || building.owner === this.player)) return;
    const position = building.cells.length > 0 ? this.context.locate(building).position : undefined;
    this.cues.set(sound, { sound, building, position });
  }

  setViewer(viewer: string | undefined): void {
    // Asking throws for an unknown player now, rather than in the middle of some later frame.
    if (viewer !== undefined) getSight(this.context.world, viewer, { x: 0, y: 0 });
    this.viewer = viewer;
    this.doubt();
  }

  hearOfSight(event: EventOfType<'sight'>): void {
    // A getter stands for a huge list, which takes longer to make than all that is in view takes to read.
    if (event.player === this.viewer) this.doubt(Object.getOwnPropertyDescriptor(event, 'cells')?.value);
  }

  /** Has the buildings round some cells read again, or all those in view. */
  doubt(cells?: readonly Cell[]): void {
    const { visible } = this.chunks;
    for (const chunk of cells?.map((cell) => this.chunks.of(cell)) ?? visible) {
      if (visible.has(chunk)) this.unread.add(chunk);
    }
  }

  catchUp(viewport: Rect): void {
    const { drawn, context } = this;
    this.playHits();
    if (!sameRect(this.viewport, viewport)) this.look(viewport);

    // Progress emits no event.
    const time = getTime(context.world);
    if (time !== this.time) for (const id of drawn.working) this.changed.add(id);
    this.time = time;

    if (this.unread.size > 0) for (const id of this.remembered) this.changed.add(id);
    for (const id of this.changed) {
      const building = this.read(id);
      this.remembered.delete(id);
      if (building && this.chunks.showsAny(building.cells)) this.show(building);
      else drawn.drop(id);
    }
    for (const chunk of this.unread) {
      for (let z = 0; z < context.storeys; z++) this.readArea({ ...this.chunks.areaOf(chunk), z });
    }
    this.changed.clear();
    this.unread.clear();
  }

  /** A building as the viewer knows it. */
  private read(id: number): Building<Kind> | undefined {
    const { world } = this.context;
    return this.viewer === undefined ? world.building(id) : getKnownBuilding(world, this.viewer, id);
  }

  private readArea(area: Rect): void {
    const { drawn, viewer } = this;
    const { world } = this.context;
    const all = getBuildingsIn(world, area);
    for (const building of all)
      if (!this.belongs(building) && !this.remembered.has(building.id)) drawn.drop(building.id);
    for (const building of viewer === undefined ? all : getKnownBuildingsIn(world, viewer, area)) {
      const isShown = drawn.entries.has(building.id) && !this.isRemembered(building);
      if (!isShown && this.chunks.showsAny(building.cells)) this.show(building);
    }
  }

  private show(building: Building<Kind>): void {
    if (this.isRemembered(building)) this.remembered.add(building.id);
    this.drawn.put(building);
  }

  /** Only a building that was unowned is ever known as it was last seen. */
  private isRemembered(known: Building<Kind> | undefined): boolean {
    return (
      this.viewer !== undefined &&
      known?.owner === null &&
      this.context.world.building(known.id)?.owner !== null
    );
  }

  private belongs({ id, cells }: Building<Kind>): boolean {
    if (!this.chunks.showsAny(cells)) return false;
    return this.viewer === undefined || isKnown(this.context.world, this.viewer, id);
  }

  private look(viewport: Rect): void {
    // An engine may hand over the same rectangle, altered, in every frame.
    this.viewport = { x: viewport.x, y: viewport.y, width: viewport.width, height: viewport.height };
    const { entered, someLeft } = this.chunks.look(viewport);
    for (const chunk of entered) this.unread.add(chunk);
    if (!someLeft) return;
    for (const [id, { building }] of this.drawn.entries) {
      if (!this.chunks.showsAny(building.cells)) this.drawn.drop(id);
    }
  }

  private playHits(): void {
    if (this.hits.length === 0) return;
    const damage = new Map<number, number>();
    for (const { building, cause } of this.hits.splice(0)) {
      const entry = this.drawn.entries.get(building.id);
      if (!entry) continue;
      if (cause === 'destroyed') this.effects.burst(building.id, entry.place.position, building.cells.length);
      else damage.set(building.id, (entry.building.health ?? 0) - (building.health ?? 0));
    }
    for (const [id, amount] of damage) {
      const entry = this.drawn.entries.get(id);
      if (entry) this.effects.hit(id, entry.place.position, amount);
    }
  }
}
