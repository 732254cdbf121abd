import { sameJson } from '../content/json.js';
import { withoutProgress } from '../features/buildings/announcer.js';
import type { BuildingEvent } from '../features/buildings/building.js';
import type { Buildings } from '../features/buildings/buildings.js';
import { buildingsFeature } from '../features/buildings/index.js';
import { fogFeature } from '../features/fog/index.js';
import { sightDifferences } from '../features/fog/sight-events.js';
import { routesFeature } from '../features/routes/index.js';
import type { Routes } from '../features/routes/routes.js';
import { walkabilityDifferences } from '../features/routes/walkability.js';
import { territoryFeature } from '../features/territory/index.js';
import type { TerritoryEvent } from '../features/territory/territory.js';
import type { Core } from '../kernel/core.js';
import type { AnyEvent } from '../kernel/report.js';
import { stateDifferences } from '../kernel/states.js';
import type { Cell } from '../space/cell.js';

const CAUSE = 'resynced';

/** A resync tells of the ground, then of what stands on it, and then of what follows from those. Others come last. */
const RESYNC_ORDER: readonly (readonly string[])[] = [
  ['terrain', 'zone'],
  ['removed', 'changed', 'added'],
  ['resources'],
  ['flags'],
  ['route'],
];

function resyncRank({ type }: AnyEvent): number {
  const rank = RESYNC_ORDER.findIndex((types) => types.includes(type));
  return rank < 0 ? RESYNC_ORDER.length : rank;
}

function buildingDifferences(earlier: Buildings, later: Buildings): BuildingEvent[] {
  const events: BuildingEvent[] = [];
  earlier.store.rows.forEach((row, id) => {
    if (!later.store.rows.get(id))
      events.push({ type: 'removed', building: earlier.announcer.snapshot(row), cause: CAUSE });
  });
  later.store.rows.forEach((row, id) => {
    const [old, building] = [earlier.store.rows.get(id), later.announcer.snapshot(row)];
    if (!old) events.push({ type: 'added', building, cause: CAUSE });
    else if (!sameJson(withoutProgress(earlier.announcer.snapshot(old)), withoutProgress(building)))
      events.push({ type: 'changed', building, cause: CAUSE });
  });
  return events;
}

/** It is `undefined` when there is no such building, and empty for one that is no city. */
function territoryOf(core: Core, id: number): Cell[] | undefined {
  const territory = core.use(territoryFeature);
  const row = core.use(buildingsFeature).store.rows.get(id);
  return row && (territory.isCity(row) ? territory.cellsOf(row) : []);
}

/** An event for each city that is in both worlds with other cells. One that came or went has its building event. */
function territoryDifferences(earlier: Core, later: Core): TerritoryEvent[] {
  const { rows } = later.use(buildingsFeature).store;
  return rows.values().flatMap(({ id }): TerritoryEvent[] => {
    const old = territoryOf(earlier, id);
    return old && !sameJson(old, territoryOf(later, id)) ? [{ type: 'territory', city: id }] : [];
  });
}

/**
 * The events that bring a listener from one world to another with the same catalog, features and size of map, as when a
 * replica takes a new one. Those that take a look at every cell are left out unless they are heard.
 */
export function differencesBetween(
  earlier: Core,
  later: Core,
  isHeard: (type: string) => boolean,
): AnyEvent[] {
  const routesOf = (core: Core): Routes => core.use(routesFeature).routes;
  const hearsSight = later.censor !== undefined && isHeard('sight');
  const events: AnyEvent[] = [
    ...stateDifferences(earlier.state, later.state, CAUSE),
    ...buildingDifferences(earlier.use(buildingsFeature), later.use(buildingsFeature)),
    ...(isHeard('territory') ? territoryDifferences(earlier, later) : []),
    ...(isHeard('walkability') ? walkabilityDifferences(later, routesOf(later), routesOf(earlier)) : []),
    ...(hearsSight ? sightDifferences(later, earlier.use(fogFeature), later.use(fogFeature)) : []),
  ];
  return events.sort((a, b) => resyncRank(a) - resyncRank(b));
}
