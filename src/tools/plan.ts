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
import { clampCell, type Intent, isAreaMode, type Setting, type Spot, spotOf } from './intent.js';
import { isHidden } from './menu.js';
import { occupantAt, ownBuildingsIn } from './sight.js';
import { supportsFirst } from './support-order.js';

/** The spots of a drag, from its start to the aim, each kept on the map. A drag that has not left its cell has none. */
function spotsOf(setting: Setting, { trail }: Intent, aim: Spot): Spot[] | undefined {
  const spots = trail && [...trail, aim];
  if (!spots || spots.every(({ cell }) => sameCell(cell, aim.cell))) return undefined;
  return spots.map((spot) => {
    const cell = clampCell(setting, spot.cell);
    return sameCell(cell, spot.cell) ? spot : spotOf(setting.grid, { cell }, storeyOf(cell));
  });
}

/** The block that an area mode has dragged out. */
export function areaOf(setting: Setting, intent: Intent, aim: Spot | undefined): Rect | undefined {
  if (!intent.trail || !aim || !isAreaMode(intent)) return undefined;
  const box = boxAround([...intent.trail, aim].map(({ cell }) => clampCell(setting, cell)));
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
function placeAt(setting: Setting, intent: Intent, aim: Spot): { at: Point; rotation: number } {
  if (aimsAtSide(intent)) return stanceAt(setting, intent, aim);
  return { at: onStorey(anchorAt(setting, intent, aim), storeyOf(aim.cell)), rotation: intent.rotation };
}

/** The placements of a drag or a fill, or `undefined` for a plain click. */
function manyCommands(
  setting: Setting,
  intent: Intent,
  placing: Omit<PlaceCommand, 'type' | 'at'>,
  aim: Spot,
): PlaceCommand[] | undefined {
  if (aimsAtSide(intent)) {
    return edgeDrag(setting, intent, aim)?.map((stance) => ({ type: 'place', ...placing, ...stance }));
  }
  const spots = spotsOf(setting, intent, aim);
  if (spots) return dragCommands(setting, intent, placing, spots);
  return cellsToFill(setting, intent, aim.cell)?.map((at) => ({ type: 'place', ...placing, at }));
}

function buildCommand(setting: Setting, intent: Intent, aim: Spot | undefined): Command | undefined {
  const { info, rotation, mirrored, options } = intent;
  if (!info) return undefined;
  const { drag, follow, partial, pin, once, fillEnclosure, ...fields } = options;
  const placing = { ...fields, kind: info.kind, rotation, mirrored };
  if (!info.needsTile) return { type: 'place', ...placing };
  if (!aim) return undefined;
  const many = manyCommands(setting, intent, placing, aim)?.slice(0, LIMITS.batch);
  if (many) return together(intent, supportsFirst(setting, intent, many));
  return { type: 'place', ...placing, ...placeAt(setting, intent, aim) };
}

/** A click is tried on whatever is there, so that the player hears why not. An area takes only what it can apply to. */
function areaCommand(setting: Setting, intent: Intent, aim: Spot): Command | undefined {
  const wanted = intent.info?.kind;
  const isShown = (kind: string): boolean => !isHidden(getQuote(setting.world, setting.player, kind));
  const firstShown = (kinds: readonly string[]): string | undefined =>
    (kinds.length > 1 ? kinds.find(isShown) : undefined) ?? kinds[0];
  const upgradesOf = ({ kind }: Building): readonly string[] => getKind(setting.world, kind).upgrades;
  function commandFor(building: Building): Command {
    const { id } = building;
    if (intent.mode === 'demolish') return { type: 'demolish', id };
    const to = wanted ?? firstShown(upgradesOf(building));
    return { type: 'upgrade', id, ...(to && { to }) };
  }
  if (!spotsOf(setting, intent, aim)) {
    const occupant = occupantAt(setting, aim);
    return occupant && commandFor(occupant);
  }
  const applies = (building: Building): boolean =>
    intent.mode === 'demolish' || upgradesOf(building).some((to) => to === (wanted ?? to));
  const buildings = ownBuildingsIn(setting, areaOf(setting, intent, aim) as Rect);
  return together(intent, buildings.filter(applies).map(commandFor));
}

/** What `aimCommand` makes of the aim, while it is in charge. */
export function shotOf(setting: Setting, intent: Intent, aim: Spot | undefined): Shot | undefined {
  if (!intent.aimed || !aim) return undefined;
  const dragged = spotsOf(setting, intent, aim) && areaOf(setting, intent, aim);
  return shotAt(setting, intent.aimed, aim, dragged);
}

/** What confirming would execute, in one of the tool's own modes. */
export function commandOf(setting: Setting, intent: Intent, aim: Spot | undefined): Command | undefined {
  const { mode, moving, blueprint, rotation, mirrored } = intent;
  if (mode === 'build') return buildCommand(setting, intent, aim);
  if (!aim) return undefined;
  if (mode === 'demolish' || mode === 'upgrade') return areaCommand(setting, intent, aim);
  if (moving) {
    const place = placeAt(setting, intent, aim);
    return { type: 'move', id: moving, to: place.at, rotation: place.rotation, mirrored };
  }
  if (!blueprint) return undefined;
  const { partial = false } = intent.options;
  return { type: 'paste', blueprint, at: aim.cell, rotation, mirrored, partial };
}
