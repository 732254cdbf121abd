import {
  type Cell,
  type Command,
  getKind,
  getMap,
  getRoutePaths,
  getRoutes,
  HOST,
  previewRoutes,
} from 'groundplan';
import type { Board } from '../../shell/index.js';
import { PLAYER } from './camp.js';
import type { Survival } from './survival.js';
import { findSpawn } from './tactics.js';

/** On a larger map, a route's flow field is not worth its memory. */
const MOST_CELLS = 512 * 512;

/**
 * While a defence is being placed by day, dots the way that tonight's raiders would then take to the fire. The
 * dots vanish once the camp is shut in. Gives the function to call each frame.
 */
export function createForecast({ world, tool, view }: Board, game: Survival): () => void {
  const { width, height } = getMap(world);
  let shownFor: unknown;

  function pathAfter(command: Command | undefined): readonly Cell[] {
    if (width * height > MOST_CELLS) return [];
    const from = findSpawn(game.camp, game.time.day);
    const to = game.camp.heart;
    if (!from || !to) return [];
    const route = { from: [from], to: [to] };
    if (JSON.stringify(route) !== JSON.stringify(getRoutes(world).raid)) {
      world.execute(HOST, { type: 'set-route', route: 'raid', ...route });
    }
    const [first] = command ? previewRoutes(world, PLAYER, command) : getRoutePaths(world);
    return first?.path?.cells ?? [];
  }

  return () => {
    const { mode, kind, command, ghost } = tool.state;
    const isWanted =
      mode === 'build' && !game.time.isNight && getKind(world, kind ?? '').category === 'defence';
    const question = isWanted && ghost;
    if (question === shownFor) return;
    shownFor = question;
    view.setPath('raid', isWanted ? pathAfter(command) : []);
  };
}
