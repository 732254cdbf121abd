import { frozenCopy } from '../content/json.js';
import { boxOfRect, cellsInBox, onStorey, storeyOf } from '../space/cell.js';
import { type Cell, type Command, isOnMap, LIMITS, type Rect } from '../world/index.js';
import type { Spot, ToolContext } from './intent.js';
import { occupantAt } from './sight.js';
import type { AimedCommand } from './types.js';

/** What an aimed command is at one spot, and the cells that it is aimed at. */
export interface Shot {
  readonly command: Command | undefined;
  readonly cells: readonly Cell[];
}

const NO_SHOT: Shot = { command: undefined, cells: [] };
const TARGETS: readonly string[] = ['cell', 'building', 'area'];

export function checkAimed({ label, target, command }: AimedCommand): void {
  if (typeof label !== 'string') throw new TypeError('aimCommand needs a "label", as text.');
  if (!TARGETS.includes(target)) throw new RangeError('aimCommand needs a "target": cell, building or area.');
  if (typeof command !== 'function') throw new TypeError('aimCommand needs a function as its "command".');
}

/** The command is copied, so that the game cannot alter it between its preview and its sending. */
function shot(command: Command | undefined, cells: readonly Cell[]): Shot {
  return command ? { command: frozenCopy(command), cells } : NO_SHOT;
}

/** `dragged` is the block of a drag that has left its first cell. */
export function shotAt(
  context: ToolContext,
  aimed: AimedCommand,
  aim: Spot,
  dragged: Rect | undefined,
): Shot {
  if (aimed.target === 'building') {
    const building = occupantAt(context, aim);
    return building ? shot(aimed.command(building), building.cells) : NO_SHOT;
  }
  if (!dragged && !isOnMap(context.world, aim.cell)) return NO_SHOT;
  if (aimed.target === 'cell') return shot(aimed.command({ ...aim.cell }), [aim.cell]);
  const area = dragged ?? { ...aim.cell, width: 1, height: 1 };
  // A larger one is shown by its rim alone.
  const cells = area.width * area.height <= LIMITS.batch ? cellsInBox(boxOfRect(area)) : [];
  return shot(
    aimed.command(area),
    cells.map((cell) => onStorey(cell, storeyOf(area))),
  );
}
