import {
  type Building,
  getBuildingsIn,
  getCatalog,
  getKnownBuilding,
  getKnownBuildingsIn,
  HOST,
  type Rect,
} from '../world/index.js';
import { nearestTo } from './anchor.js';
import type { Setting, Spot } from './intent.js';

/** A building, unless it is gone or fog hides it. */
export function knownBuilding({ world, player }: Setting, id: number | undefined): Building | undefined {
  return id === undefined ? undefined : getKnownBuilding(world, player, id);
}

/** The known building drawn at a spot, else the topmost on its cell, where of free-form ones it is the nearest. */
export function occupantAt(setting: Setting, { cell, point, building }: Spot): Building | undefined {
  const drawn = knownBuilding(setting, building);
  if (drawn) return drawn;
  const { world, player } = setting;
  const known = getKnownBuildingsIn(world, player, { ...cell, width: 1, height: 1 });
  for (const layer of [...getCatalog(world).layers].reverse()) {
    const onLayer = known.filter((building) => building.layer === layer);
    const found =
      nearestTo(point, onLayer, ({ at }) => at) ?? knownBuilding(setting, world.buildingAt(cell, layer)?.id);
    if (found) return found;
  }
  return undefined;
}

export function ownBuildingsIn({ world, player }: Setting, area: Rect): Building[] {
  return getBuildingsIn(world, area).filter(({ owner }) => owner === player || player === HOST);
}
