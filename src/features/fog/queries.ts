import type { Core } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { HOST } from '../../kernel/report.js';
import { type Box, boxOfRect, type Cell, type Rect } from '../../space/cell.js';
import type { Building } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { WorldReader } from '../buildings/reader.js';
import type { Row } from '../buildings/row.js';
import { type Veil, View } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import { terrainFeature } from '../terrain/index.js';
import { fogFeature, type Sight } from './index.js';

function veilOfPlayer(core: Core, player: string): Veil | undefined {
  if (player !== HOST) core.use(economyFeature).players.require(player);
  return core.use(fogFeature)(player);
}

/** What a player and its allies know of a cell. Without fog, every cell is `visible`. */
export function getSight(world: WorldHandle, player: string, cell: Cell): Sight {
  const veil = veilOfPlayer(coreOf(world), player);
  if (!veil || veil.sees(cell)) return 'visible';
  return veil.hasExplored(cell) ? 'explored' : 'unexplored';
}

/** A building as a player knows it: as it stands, or as it was last seen. */
function knownRow(core: Core, player: string, id: number): Row | undefined {
  const row = core.use(buildingsFeature).view.get(id);
  const veil = veilOfPlayer(core, player);
  return row && (veil?.knowsBuilding(row) ?? true) ? row : veil?.memory?.get(id);
}

/** The buildings with a cell in a box that a player knows of, in id order. */
function knownRowsIn(core: Core, player: string, box: Box, z: number): Row[] {
  const { store } = core.use(buildingsFeature);
  const view = new View(core.board, store, core.use(terrainFeature));
  view.veil = veilOfPlayer(core, player);
  return view
    .rowsIn(box, z)
    .filter(({ id }) => core.use(buildingsFeature).view.get(id) || view.veil?.memory?.get(id));
}

/** Whether a player knows of a building: it is an ally's, in sight, or was unowned on explored ground when last seen. */
export function isKnown(world: WorldHandle, player: string, id: number): boolean {
  return knownRow(coreOf(world), player, id) !== undefined;
}

/** As `world.building`, but what fog hides is not there, and what was captured out of sight is as it was last seen. */
export function getKnownBuilding<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  id: number,
): Building<Kind> | undefined {
  const core = coreOf(world);
  const row = knownRow(core, player, id);
  return row && (core.use(buildingsFeature).announcer.snapshot(row) as Building<Kind>);
}

/** As `getBuildingsIn`, with each building as `getKnownBuilding` gives it. */
export function getKnownBuildingsIn<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  area: Rect,
): Building<Kind>[] {
  const core = coreOf(world);
  const { announcer } = core.use(buildingsFeature);
  const rows = knownRowsIn(core, player, boxOfRect(area), core.board.storeyOf(area));
  return rows.map((row) => announcer.snapshot(row) as Building<Kind>);
}
