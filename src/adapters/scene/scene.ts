import {
  type Building,
  type Cell,
  getMap,
  type Piece,
  type Point,
  type Rect,
  type ToolState,
} from '../../index.js';
import { ShownState } from '../../tools/shown-state.js';
import { addBars } from './bars.js';
import { type Located, SceneContext } from './context.js';
import { Cutter, headingOf } from './cutaway.js';
import { DrawnBuildings } from './drawn-buildings.js';
import { Effects } from './effects.js';
import { resolveFeel } from './feel.js';
import { type GhostOptions, Ghosts } from './ghosts.js';
import { pathPatches, shapePatches, toolPatches } from './marks.js';
import type { Badges, Overlay, Patch } from './overlay.js';
import { addMark, markOfBreak } from './status-marks.js';
import type { Scene, SceneOptions } from './types.js';
import { Watcher } from './watcher.js';

interface GhostSet<Display, Kind extends string> {
  readonly ghosts: Ghosts<Display, Kind>;
  readonly pieces: readonly Piece<Kind>[];
  readonly options: GhostOptions;
  isDrawn: boolean;
}

const EMPTY: Overlay = { paths: [], patches: [], blocks: [], labels: [] };

/** Past this many, what would fall is shown by its tint alone. */
const MOST_BREAK_MARKS = 300;

/** The name of the tool's own ghosts, which no game can choose. */
const OWN = Symbol('tool');

/** Turns a world and a tool into display objects and an overlay. The engine adapters are built on it. */
export function createScene<Display, Kind extends string>(
  options: SceneOptions<Display, Kind>,
): Scene<Display, Kind> {
  const { world, tool, projection, factory, viewer, margin = 3, onCue } = options;
  const map = getMap(world);
  if (projection.grid.type !== map.grid) {
    throw new Error(
      `The projection is for a "${projection.grid.type}" grid, but the map's is "${map.grid}".`,
    );
  }
  if (tool && tool.world !== world) throw new Error('The tool belongs to another world.');

  const context = new SceneContext(world, projection, resolveFeel(options.feel), factory);
  const effects = new Effects(context);
  const cutter = new Cutter(projection.grid);
  cutter.set(options.cutaway ?? {});
  const isCut = context.hasEdges || context.storeys > 1;
  const drawn = new DrawnBuildings(context, cutter, (id) => effects.isFlashing(id));
  const watcher = new Watcher(context, drawn, effects, tool?.player, margin);
  watcher.setViewer(viewer);
  const wholeMap = projection.bounds(map.width, map.height);
  const fixedHeading = headingOf(projection);
  const ghostSets = new Map<string | symbol, GhostSet<Display, Kind>>();
  const paths = new Map<string, Patch[]>();
  /** The dots of paths above the ground, which go over the floors there. */
  let upperDots: Patch[] = [];
  let overlay: Overlay = EMPTY;
  let state: ToolState<Kind> | undefined;
  let arePatchesStale = false;
  let areBadgesStale = false;
  let isDisposed = false;

  const shown = tool && new ShownState(tool);
  const subscriptions = [
    () => shown?.dispose(),
    ...(['added', 'changed', 'removed'] as const).map((type) =>
      world.on(type, (event) => watcher.hear(event)),
    ),
    world.on('sight', (event) => watcher.hearOfSight(event)),
    tool?.on('refused', () => watcher.cues.set('refuse', { sound: 'refuse' })),
  ];

  function setGhosts(name: string | symbol, pieces: readonly Piece<Kind>[], look: GhostOptions = {}): void {
    const ghosts = ghostSets.get(name)?.ghosts ?? new Ghosts(context);
    ghostSets.set(name, { ghosts, pieces, options: { owner: tool?.player, ...look }, isDrawn: false });
  }

  function followTool(): void {
    const next = shown?.get();
    if (!next || next === state) return;
    if (next.ghost !== state?.ghost) setGhosts(OWN, next.ghost);
    for (const key of ['occupant', 'selection'] as const) {
      if (next[key] === state?.[key]) continue;
      areBadgesStale ||= [next[key], state?.[key]].some((building) => building?.job?.owed);
    }
    areBadgesStale ||= Boolean(next.report?.breaks ?? state?.report?.breaks);
    state = next;
    drawn.follow(state);
    arePatchesStale = true;
  }

  function drawGhosts(): void {
    for (const [name, set] of ghostSets) {
      if (set.isDrawn) continue;
      set.isDrawn = true;
      set.ghosts.show(set.pieces, set.options);
      if (set.pieces.length === 0) ghostSets.delete(name);
    }
  }

  function drawPatches(): Patch[] {
    arePatchesStale = false;
    const locate = (building: Building<Kind> | undefined): Located<Kind> | undefined =>
      building?.cells.length && !cutter.hides(building.at.z ?? 0) ? context.locate(building) : undefined;
    const singled = { selected: locate(state?.selection), occupant: locate(state?.occupant) };
    return [
      ...upperDots.filter(({ points }) => !cutter.hides(points[0]?.z ?? 0)),
      ...(state ? toolPatches(state, singled, context) : []),
      ...shapePatches(ghostSets.get(OWN)?.ghosts.figures ?? [], context),
    ];
  }

  function addBreakMarks(badges: Badges): void {
    const { status } = context.feel;
    const breaks = state?.report?.ok ? state.report.breaks : undefined;
    if (!status || !breaks) return;
    for (const broken of breaks.filter(({ id }) => drawn.entries.has(id)).slice(0, MOST_BREAK_MARKS)) {
      const anchor = drawn.entries.get(broken.id)?.place.position as Point;
      addMark(badges, markOfBreak(broken), anchor, { x: 0, y: 0 }, status.size * context.unit);
    }
  }

  function drawBadges(): Badges {
    areBadgesStale = false;
    const badges: Badges = { blocks: [], labels: [] };
    for (const id of drawn.barred) {
      const entry = drawn.entries.get(id);
      const isSingledOut = id === state?.occupant?.id || id === state?.selection?.id;
      if (entry && entry.cut !== 'hidden')
        addBars(badges, entry.building, entry.place, context, isSingledOut);
    }
    addBreakMarks(badges);
    effects.addTo(badges);
    return badges;
  }

  function update(
    seconds: number,
    viewport: Rect = wholeMap,
    heading: Point | undefined = fixedHeading,
  ): Overlay {
    if (isDisposed) return overlay;
    const wasPlaying = effects.isPlaying;
    effects.advance(seconds, (id) => drawn.touch(id));
    watcher.catchUp(viewport);
    followTool();
    if (isCut && cutter.look(state?.storey, heading)) {
      drawn.recut();
      arePatchesStale = true;
    }
    const haveBarsChanged = drawn.draw();
    drawGhosts();
    if (arePatchesStale) overlay = { ...overlay, patches: drawPatches() };
    if (haveBarsChanged || areBadgesStale || wasPlaying || effects.isPlaying)
      overlay = { ...overlay, ...drawBadges() };
    for (const [sound, cue] of watcher.cues) {
      watcher.cues.delete(sound);
      onCue?.(cue);
    }
    return overlay;
  }

  function destroyObjects(): void {
    for (const id of drawn.entries.keys()) drawn.drop(id);
    for (const set of ghostSets.values()) {
      set.ghosts.show([], {});
      set.isDrawn = false;
    }
  }

  return {
    projection,
    update,
    setGhosts,
    objectOf: (id) => drawn.entries.get(id)?.slot.shown?.object,
    setPath(name: string, cells: readonly Cell[]): void {
      const placed = context.storeys > 1 ? cells : cells.map(({ x, y }) => ({ x, y }));
      if (cells.length > 0) paths.set(name, pathPatches(placed, context));
      else paths.delete(name);
      const dots = [...paths.values()].flat();
      const upper = dots.filter(({ points }) => points[0]?.z);
      arePatchesStale ||= upper.length + upperDots.length > 0;
      upperDots = upper;
      overlay = { ...overlay, paths: dots.filter(({ points }) => !points[0]?.z) };
    },
    setViewer: (player) => watcher.setViewer(player),
    setCutaway: (changes) => cutter.set(changes),
    depthAt: (point) => context.depthAt(point),
    refresh(): void {
      destroyObjects();
      watcher.doubt();
    },
    dispose(): void {
      isDisposed = true;
      for (const unsubscribe of subscriptions.splice(0)) unsubscribe?.();
      destroyObjects();
      overlay = EMPTY;
    },
  };
}
