import { quote } from '../../content/faults.js';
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
import { looseName } from '../loose-name.js';
import { findProperty, type MapObject, nameProperty } from './map-object.js';
import type { Raster } from './raster.js';
import { joinRoutes, type Marker, readMarkerName } from './routes.js';

const BUILDING_PROPERTIES = new Set(['kind', 'building', 'player', 'owner', 'rotation', 'mirrored']);
const MOST_NAMES_IN_WARNING = 5;

export interface ObjectContext {
  readonly raster: Raster;
  readonly isHex: boolean;
  readonly kinds: readonly string[] | undefined;
  readonly warnings: string[];
}

/** Turns an editor's objects into buildings, routes and zones. One with no name or class is decoration. */
export function interpretObjects(
  objects: readonly MapObject[],
  { raster, isHex, kinds = [], warnings }: ObjectContext,
): Pick<MapDefinition, 'zones' | 'routes' | 'buildings'> {
  const knownKinds = new Map(kinds.map((kind) => [looseName(kind), kind]));
  const buildings: MapBuilding[] = [];
  const markers: Marker[] = [];
  const zones = new Map<string, (Cell | Rect)[]>();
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
    if (!label) continue;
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

  const routes = joinRoutes(markers, (work, cells) => raster.spend(work, cells));
  if (routes.size === 0 && markers.length > 0) {
    for (const [name, blocks] of marked) addToZone(name, blocks);
    const names = listNames(new Set(marked.map(([name]) => name)));
    warnings.push(`A route needs both a spawn and an exit, so these became zones: ${names}.`);
  }
  if (offMap.size > 0)
    warnings.push(`These objects lie off the map and were left out: ${listNames(offMap)}.`);
  return {
    ...(zones.size > 0 && { zones: Object.fromEntries(zones) }),
    ...(routes.size > 0 && { routes: Object.fromEntries(routes) }),
    ...(buildings.length > 0 && { buildings }),
  };
}

function kindOf(object: MapObject, known: ReadonlyMap<string, string>): string | undefined {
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
  const rotation = normaliseDegrees(Number(findProperty(properties, 'rotation') ?? object.rotation) || 0);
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

function listNames(names: ReadonlySet<string>): string {
  const listed = [...names].slice(0, MOST_NAMES_IN_WARNING).map(quote).join(', ');
  return names.size > MOST_NAMES_IN_WARNING
    ? `${listed} and ${names.size - MOST_NAMES_IN_WARNING} more`
    : listed;
}
