import type { MapBuilding, MapDefinition } from '../../content/map-definition.js';
import {
  boxAround,
  boxOfRect,
  type Cell,
  cellsInBox,
  compareCells,
  normaliseDegrees,
  type Rect,
} from '../../space/cell.js';
import { findRoutes } from '../guess/paths.js';
import { nameByLayer, paintShapes } from '../guess/shapes.js';
import { looseName } from '../loose-name.js';
import { counted, listNames } from '../notes.js';
import type { ImportOptions } from '../options.js';
import { toNumber } from '../text/loose-value.js';
import { findProperty, type MapObject, nameProperty, type ObjectContext } from './map-object.js';
import { type Marker, readMarkerName } from './routes.js';

const BUILDING_PROPERTIES = new Set(['kind', 'building', 'player', 'owner', 'rotation', 'mirrored']);

/** Turns an editor's objects into buildings, routes, zones and terrain. */
export function interpretObjects(
  found: readonly MapObject[],
  context: ObjectContext,
): Pick<MapDefinition, 'zones' | 'routes' | 'buildings'> {
  const { raster, isHex, options, notes } = context;
  const knownKinds = kindsByLooseName(options);
  const objects = nameByLayer(found, knownKinds, context);
  const plain: MapObject[] = [];
  const buildings: MapBuilding[] = [];
  const markers: Marker[] = [];
  const zones = new Map<string, (Cell | Rect)[]>();
  let kindless = 0;
  const offMap = new Set<string>();
  const marked: [zone: string, blocks: Rect[]][] = [];

  function addToZone(name: string, blocks: readonly Rect[]): void {
    const zone = zones.get(name) ?? [];
    for (const block of blocks)
      zone.push(block.width * block.height > 1 ? block : { x: block.x, y: block.y });
    zones.set(name, zone);
  }

  for (const object of objects) {
    const kind = kindOf(object, knownKinds);
    const marker = readMarkerName(object);
    const label = zoneName(object) ?? kind;
    if (!kind && !marker) plain.push(object);
    if (!label) continue;
    if (!kind && looseName(object.className) === 'building') kindless++;
    const blocks = object.cover();
    if (blocks.length === 0) {
      offMap.add(label);
      continue;
    }
    if (kind) buildings.push(toBuilding(object, kind, blocks, isHex));
    if (marker) {
      for (const block of blocks) raster.spend(0, block.width * block.height);
      markers.push({ ...marker, cells: blocks.flatMap((block) => cellsInBox(boxOfRect(block))) });
      marked.push([label, blocks]);
    }
    if (!kind && !marker) addToZone(label, blocks);
  }

  paintShapes(plain, context);
  const { routes, usesMarkers } = findRoutes(markers, plain, context);
  if (!usesMarkers && markers.length > 0) {
    for (const [name, blocks] of marked) addToZone(name, blocks);
    const names = listNames(marked.map(([name]) => name));
    notes.warn(`A route needs both a spawn and an exit, so these became zones: ${names}.`);
  }
  if (kindless > 0) {
    notes.warn(
      `${counted(kindless, 'object')} of the class "building" named no kind, and became a zone. If the class has a default, supply the .tiled-project with the option "guess".`,
    );
  }
  if (offMap.size > 0) notes.warn(`These objects lie off the map and were left out: ${listNames(offMap)}.`);
  return {
    ...(zones.size > 0 && { zones: Object.fromEntries(zones) }),
    ...(routes.size > 0 && { routes: Object.fromEntries(routes) }),
    ...(buildings.length > 0 && { buildings }),
  };
}

export function kindsByLooseName({ kinds = [] }: ImportOptions): Map<string, string> {
  return new Map(kinds.map((kind) => [looseName(kind), kind]));
}

export function kindOf(object: MapObject, known: ReadonlyMap<string, string>): string | undefined {
  const { name, className, tags, properties } = object;
  let stated = nameProperty(properties, 'building');
  if (looseName(className) === 'building') stated ??= nameProperty(properties, 'kind') ?? name;
  if (tags.some((tag) => looseName(tag) === 'building')) stated ??= className;
  if (stated) return known.get(looseName(stated)) ?? stated;
  if (looseName(className) === 'zone' || nameProperty(properties, 'zone')) return undefined;
  return known.get(looseName(className)) ?? known.get(looseName(name));
}

function zoneName({ name, className, properties }: MapObject): string | undefined {
  return nameProperty(properties, 'zone') ?? (name || className || undefined);
}

function toBuilding(object: MapObject, kind: string, blocks: readonly Rect[], isHex: boolean): MapBuilding {
  const { properties } = object;
  const first = blocks.reduce((a, b) => (compareCells(a, b) <= 0 ? a : b));
  const box = boxAround(blocks);
  const rotation = normaliseDegrees(toNumber(findProperty(properties, 'rotation') ?? object.rotation) || 0);
  const mirrored = (findProperty(properties, 'mirrored') ?? object.mirrored) === true;
  const player = nameProperty(properties, 'player') ?? nameProperty(properties, 'owner');
  const data = Object.entries(properties).filter(([key]) => !BUILDING_PROPERTIES.has(key.toLowerCase()));
  return {
    kind,
    at: isHex ? { x: first.x, y: first.y } : { x: box.minX, y: box.minY },
    ...(rotation !== 0 && { rotation }),
    ...(mirrored && { mirrored }),
    ...(player && { player }),
    ...(data.length > 0 && { data: Object.fromEntries(data) }),
  };
}
