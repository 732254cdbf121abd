import { boxAround, onStorey, sameCell, storeyOf } from '../space/cell.js';
import {
  type Building,
  type Command,
  getKind,
  getQuote,
  LIMITS,
  type PlaceCommand,
  type Point,
  type Rect,
} from '../world/index.js';
import { type Shot, shotAt } from './aimed.js';
import { anchorAt } from './anchor.js';
import { dragCommands } from './drag.js';
import { aimsAtSide, edgeDrag, stanceAt } from './edges.js';
import { cellsToFill } from './enclosure-fill.js';
import { clampCell, type Intent, isAreaMode, type Spot, spotOf, type ToolContext } from './intent.js';
import { isHidden } from './menu.js';
import { occupantAt, ownBuildingsIn } from './sight.js';
import { supportsFirst } from './support-order.js';

/** The spots of a drag, from its start to the aim, each kept on the map. A drag that has not left its cell has none. */
function spotsOf(context: ToolContext, { trail }: Intent, aim: Spot): Spot[] | undefined {
  const spots = trail && [...trail, aim];
  if (!spots || spots.every(({ cell }) => sameCell(cell, aim.cell))) return undefined;
  return spots.map((spot) => {
    const cell = clampCell(context, spot.cell);
    return sameCell(cell, spot.cell) ? spot : spotOf(context.grid, { cell }, storeyOf(cell));
  });
}

/** The block that an area mode has dragged out. */
export function areaOf(context: ToolContext, intent: Intent, aim: Spot | undefined): Rect | undefined {
  if (!intent.trail || !aim || !isAreaMode(intent)) return undefined;
  const box = boxAround([...intent.trail, aim].map(({ cell }) => clampCell(context, cell)));
  const corner = onStorey({ x: box.minX, y: box.minY }, storeyOf(aim.cell));
  return { ...corner, width: box.maxX - box.minX + 1, height: box.maxY - box.minY + 1 };
}

function together(
  { options: { partial = true, group } }: Intent,
  commands: readonly Command[],
): Command | undefined {
  if (commands.length < 2) return commands[0];
  return { type: 'batch', commands: commands.slice(0, LIMITS.batch), partial, ...(group && { group }) };
}

/** Where a click would put the ghost. */
function placeAt(context: ToolContext, intent: Intent, aim: Spot): { at: Point; rotation: number } {
  if (aimsAtSide(intent)) return stanceAt(context, intent, aim);
  return { at: onStorey(anchorAt(context, intent, aim), storeyOf(aim.cell)), rotation: intent.rotation };
}

/** The placements of a drag or a fill, or `undefined` for a plain click. */
function manyCommands(
  context: ToolContext,
  intent: Intent,
  placing: Omit<PlaceCommand, 'type' | 'at'>,
  aim: Spot,
): PlaceCommand[] | undefined {
  if (aimsAtSide(intent)) {
    return edgeDrag(context, intent, aim)?.map((stance) => ({ type: 'place', ...placing, ...stance }));
  }
  const spots = spotsOf(context, intent, aim);
  if (spots) return dragCommands(context, intent, placing, spots);
  return cellsToFill(context, intent, aim.cell)?.map((at) => ({ type: 'place', ...placing, at }));
}

function buildCommand(context: ToolContext, intent: Intent, aim: Spot | undefined): Command | undefined {
  const { info, rotation, mirrored, options } = intent;
  if (!info) return undefined;
  const { drag, follow, partial, pin, once, fillEnclosure, ...fields } = options;
  const placing = { ...fields, kind: info.kind, rotation, mirrored };
  if (!info.needsTile) return { type: 'place', ...placing };
  if (!aim) return undefined;
  const many = manyCommands(context, intent, placing, aim)?.slice(0, LIMITS.batch);
  if (many) return together(intent, supportsFirst(context, intent, many));
  return { type: 'place', ...placing, ...placeAt(context, intent, aim) };
}

/** A click is tried on whatever is there, so that the player hears why not. An area takes only what it can apply to. */
function areaCommand(context: ToolContext, intent: Intent, aim: Spot): Command | undefined {
  const wanted = intent.info?.kind;
  const isShown = (kind: string): boolean => !isHidden(getQuote(context.world, context.player, kind));
  const firstShown = (kinds: readonly string[]): string | undefined =>
    (kinds.length > 1 ? kinds.find(isShown) : undefined) ?? kinds[0];
  const upgradesOf = ({ kind }: Building): readonly string[] => getKind(context.world, kind).upgrades;
  function commandFor(building: Building): Command {
    const { id } = building;
    if (intent.mode === 'demolish') return { type: 'demolish', id };
    const to = wanted ?? firstShown(upgradesOf(building));
    return { type: 'upgrade', id, ...(to && { to }) };
  }
  if (!spotsOf(context, intent, aim)) {
    const occupant = occupantAt(context, aim);
    return occupant && commandFor(occupant);
  }
  const applies = (building: Building): boolean =>
    intent.mode === 'demolish' || upgradesOf(building).some((to) => to === (wanted ?? to));
  const buildings = ownBuildingsIn(context, areaOf(context, intent, aim) as Rect);
  return together(intent, buildings.filter(applies).map(commandFor));
}

/** What `aimCommand` makes of the aim, while it is in charge. */
export function shotOf(context: ToolContext, intent: Intent, aim: Spot | undefined): Shot | undefined {
  if (!intent.aimed || !aim) return undefined;
  const dragged = spotsOf(context, intent, aim) && areaOf(context, intent, aim);
  return shotAt(context, intent.aimed, aim, dragged);
}

/** What confirming would execute, in one of the tool's own modes. */
export function commandOf(context: ToolContext, intent: Intent, aim: Spot | undefined): Command | undefined {
  const { mode, moving, blueprint, rotation, mirrored } = intent;
  if (mode === 'build') return buildCommand(context, intent, aim);
  if (!aim) return undefined;
  if (mode === 'demolish' || mode === 'upgrade') return areaCommand(context, intent, aim);
  if (moving) {
    const place = placeAt(context, intent, aim);
    return { type: 'move', id: moving, to: place.at, rotation: place.rotation, mirrored };
  }
  if (!blueprint) return undefined;
  const { partial = false } = intent.options;
  return { type: 'paste', blueprint, at: aim.cell, rotation, mirrored, partial };
}
