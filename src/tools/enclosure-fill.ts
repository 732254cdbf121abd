import { includesCell, onStorey, storeyOf } from '../space/cell.js';
import {
  type Cell,
  getEnclosureAt,
  getKinds,
  getKnownBuildingsIn,
  isOnMap,
  type KindInfo,
  type World,
} from '../world/index.js';
import { takesSide } from './edges.js';
import type { Intent, ToolContext } from './intent.js';
import { knownBuilding } from './sight.js';

/** Whether a kind takes exactly one cell, in a game that has enclosures. */
export function canFillEnclosure(world: World, info: KindInfo): boolean {
  const { size = [1, 1], footprint = ['x'] } = info.definition;
  const isOneCell = size[0] * size[1] === 1 && footprint.join('').length === 1;
  if (!isOneCell || !info.needsTile || info.freeForm || takesSide(info)) return false;
  return getKinds(world).some(({ definition }) => definition.encloses);
}

/** The cells of the enclosure at a cell, unless fog hides any of its walls. */
function knownEnclosure(context: ToolContext, cell: Cell): readonly Cell[] | undefined {
  const enclosure = isOnMap(context.world, cell) ? getEnclosureAt(context.world, cell) : undefined;
  return enclosure?.boundary.every((id) => knownBuilding(context, id)) ? enclosure.cells : undefined;
}

function surveyAt(context: ToolContext, kind: string, cell: Cell): Intent['filled'] {
  const { world, player } = context;
  const z = storeyOf(cell);
  const own = knownEnclosure(context, cell);
  const within =
    own ??
    (z > 0 ? knownEnclosure(context, onStorey(cell, z - 1)) : undefined)?.map((below) => onStorey(below, z));
  const isBare = (at: Cell): boolean =>
    getKnownBuildingsIn(world, player, { ...at, width: 1, height: 1 }).every(
      (building) => building.kind !== kind,
    );
  return within && { within, isOwn: own !== undefined, bare: within.filter(isBare) };
}

/**
 * The cells that a click fills: those of the enclosure that it is in, or else those over the enclosure below, less any
 * that hold the kind already. It is `undefined` outdoors, and for a kind that is not one cell large.
 */
export function cellsToFill(context: ToolContext, intent: Intent, cell: Cell): readonly Cell[] | undefined {
  const { info, options } = intent;
  if (!intent.fillEnclosure || !info || options.pin || !canFillEnclosure(context.world, info))
    return undefined;
  // An enclosure of its own may lie within the one below, so that is asked for at every move.
  const isCurrent =
    intent.filled &&
    includesCell(intent.filled.within, cell) &&
    (intent.filled.isOwn || !knownEnclosure(context, cell));
  if (!isCurrent) intent.filled = surveyAt(context, info.kind, cell);
  return intent.filled?.bare.length ? intent.filled.bare : undefined;
}
