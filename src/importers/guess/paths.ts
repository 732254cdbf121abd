import { quote } from '../../content/faults.js';
import { LIMITS } from '../../content/limits.js';
import type { RouteDefinition } from '../../content/map-definition.js';
import type { Cell } from '../../space/cell.js';
import { counted, listNames } from '../notes.js';
import { findProperty, type MapObject, nameProperty, type ObjectContext } from '../objects/map-object.js';
import { joinRoutes, type Marker } from '../objects/routes.js';
import { toNumber } from '../text/loose-value.js';
import { obstacleOf } from './shapes.js';

/** As many as a route takes checkpoints. */
const MOST_POINTS = 64;
const WAYPOINT =
  /^(?:way[\s_-]?points?|wp|path[\s_-]?(?:points?|nodes?))(?![a-z]{2})[\s_.:#-]*(.*?)[\s_-]*\d*$/i;
const PATH_LAYER = /way[\s_-]?point|path|route|patrol/i;
/** On a layer for paths, these are waypoints too. */
const NUMBERED = /^(?:point|node|path|p)?[\s_.:#-]*\d*$/i;
const START = /^(start|begin|entrance)([\s_-]?point)?$/i;
const END = /^(end|finish|base|target)([\s_-]?point)?$/i;

/** A line or a row of waypoints. */
interface Path {
  readonly name: string;
  readonly objects: readonly MapObject[];
  readonly isRow: boolean;
}

function layerName({ layer }: MapObject): string {
  return layer.path.split('/').at(-1) as string;
}

function labelOf({ name, className }: MapObject): string {
  return name || className;
}

/** The route that a waypoint names, which is empty when it names none, or `undefined` for any other object. */
function waypointRoute(object: MapObject): string | undefined {
  const label = labelOf(object);
  if (object.name.length + object.className.length > LIMITS.nameLength) return undefined;
  const match = WAYPOINT.exec(object.name) ?? WAYPOINT.exec(object.className);
  const isPlain = label === layerName(object) || [NUMBERED, START, END].some((form) => form.test(label));
  // Rectangles on a layer called "Path" are its surface, unless they are numbered.
  const isSpot = object.shape === 'point' || /\d$/.test(object.name) || /way/i.test(layerName(object));
  if (!match && !(isPlain && isSpot && PATH_LAYER.test(layerName(object)))) return undefined;
  return nameProperty(object.properties, 'route') ?? match?.[1]?.toLowerCase() ?? '';
}

function orderOf(object: MapObject): number {
  if (START.test(labelOf(object))) return -Number.MAX_VALUE;
  if (END.test(labelOf(object))) return Number.MAX_VALUE;
  const stated = findProperty(object.properties, 'order') ?? findProperty(object.properties, 'index');
  return toNumber(stated ?? /\d{1,9}$/.exec(object.name)?.[0]) || 0;
}

function findPaths(objects: readonly MapObject[]): Path[] {
  const lines: Path[] = [];
  const rows = new Map<string, { name: string; objects: MapObject[] }>();
  for (const object of objects) {
    if (object.shape === 'line' || object.shape === 'trail') {
      const name = nameProperty(object.properties, 'route') ?? (labelOf(object) || layerName(object));
      if (!object.layer.terrain && !obstacleOf(object)) lines.push({ name, objects: [object], isRow: false });
      continue;
    }
    const route = waypointRoute(object);
    if (route === undefined) continue;
    const key = route || `\n${object.layer.path}`;
    if (!rows.has(key)) rows.set(key, { name: route || layerName(object), objects: [] });
    rows.get(key)?.objects.push(object);
  }
  const inOrder = [...rows.values()].map(({ name, objects: row }) => ({
    name,
    objects: row.sort((a, b) => orderOf(a) - orderOf(b)),
    isRow: true,
  }));
  return [...lines, ...inOrder];
}

/** A path's cells, without repeats or those that are void, and thinned evenly when they are too many. */
function cellsOf({ name, objects }: Path, { grid, notes }: ObjectContext): Cell[] {
  const all = objects.flatMap((object) => object.points());
  const cells = all.filter(({ x, y }) => grid.tileAt(y * grid.width + x));
  if (cells.length < all.length) {
    notes.warn(`Left out: ${counted(all.length - cells.length, 'point')} of ${quote(name)} on void cells.`);
  }
  const stops = cells.filter(({ x, y }, index) => x !== cells[index - 1]?.x || y !== cells[index - 1]?.y);
  if (stops.length <= MOST_POINTS) return stops;
  notes.warn(`The path ${quote(name)} has ${stops.length} points, of which ${MOST_POINTS} are kept.`);
  const spacing = (stops.length - 1) / (MOST_POINTS - 1);
  return Array.from({ length: MOST_POINTS }, (_, index) => stops[Math.round(index * spacing)] as Cell);
}

function toMarker(role: Marker['role'], cells: readonly Cell[], order = 0): Marker {
  return { role, route: '', order, player: undefined, cells };
}

/** Objects such as "Start" and "Base" stand in for a spawn or goal that is missing, if that makes a route. */
function standInEnds(
  markers: readonly Marker[],
  objects: readonly MapObject[],
  context: ObjectContext,
): Marker[] {
  const standIns = (role: Marker['role'], form: RegExp): MapObject[] | undefined => {
    if (markers.some((marker) => marker.role === role)) return [];
    const found = objects.filter((object) => form.test(labelOf(object)));
    return found.length > 0 ? found : undefined;
  };
  const [starts, ends] = [standIns('spawn', START), standIns('goal', END)];
  if (!starts || !ends || starts.length + ends.length === 0) return [];
  context.notes.guessed(`a route ends at ${listNames([...starts, ...ends].map(labelOf))}`);
  const cells = (some: readonly MapObject[]): Cell[][] => some.map((object) => object.points().slice(0, 1));
  return [
    ...cells(starts).map((at) => toMarker('spawn', at)),
    ...cells(ends).map((at) => toMarker('goal', at)),
  ];
}

/** A lone row of waypoints leads from the map's spawns to its goals, and supplies whichever end it lacks. */
function rowAsMarkers(cells: readonly Cell[], markers: readonly Marker[]): Marker[] {
  const has = (role: Marker['role']): boolean => markers.some((marker) => marker.role === role);
  return cells.map((cell, index) => {
    if (index === 0 && !has('spawn')) return toMarker('spawn', [cell]);
    return toMarker(index === cells.length - 1 && !has('goal') ? 'goal' : 'checkpoint', [cell], index);
  });
}

/** The routes that markers state, and under `guess` those that lines and waypoints draw. */
export function findRoutes(
  stated: readonly Marker[],
  objects: readonly MapObject[],
  context: ObjectContext,
): { routes: Map<string, RouteDefinition>; usesMarkers: boolean } {
  const { raster, options, notes } = context;
  let paths = findPaths(objects);
  let markers = stated;
  if (!options.guess) {
    const names = paths.filter((path) => !path.isRow || path.objects.length > 1).map(({ name }) => name);
    if (names.length > 0) notes.unread(`These paths are no routes: ${listNames(names)}`, 'makes them routes');
    paths = [];
  } else {
    const onPaths = new Set(paths.flatMap((path) => path.objects));
    const others = objects.filter((object) => !onPaths.has(object));
    markers = [...stated, ...standInEnds(stated, others, context)];
    const [row, ...otherRows] = paths.filter(({ isRow }) => isRow);
    const hasEndsOnly = markers.length > 0 && markers.every(({ role }) => role !== 'checkpoint');
    if (row && otherRows.length === 0 && hasEndsOnly) {
      const cells = cellsOf(row, context);
      markers = [...markers, ...rowAsMarkers(cells, markers)];
      paths = paths.filter((path) => path !== row);
      notes.guessed(
        `every spawn's route passes the ${counted(cells.length, 'waypoint')} of ${quote(row.name)}`,
      );
    }
  }

  const routes = joinRoutes(markers, (work, cells) => raster.spend(work, cells));
  const usesMarkers = routes.size > 0;
  const repeats = new Map<string, number>();
  for (const path of paths) {
    const cells = cellsOf(path, context);
    if (cells.length < 2) continue;
    const wanted = path.name || 'path';
    let name = wanted;
    while (routes.has(name)) {
      repeats.set(wanted, (repeats.get(wanted) ?? 1) + 1);
      name = `${wanted} (${repeats.get(wanted)})`;
    }
    const via = cells.slice(1, -1);
    const player = nameProperty((path.objects[0] as MapObject).properties, 'player');
    routes.set(name, {
      from: cells.slice(0, 1),
      ...(via.length > 0 && { via }),
      to: cells.slice(-1),
      ...(player && { player }),
    });
    notes.guessed(`${path.isRow ? 'a row of waypoints' : 'a line'} became the route ${quote(name)}`);
  }
  return { routes, usesMarkers };
}
