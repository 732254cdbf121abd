import type { Veil } from '../features/buildings/view.js';
import { fogFeature } from '../features/fog/index.js';
import { terrainFeature } from '../features/terrain/index.js';
import { coreOf } from '../kernel/handle.js';
import { hashJson } from '../kernel/hash.js';
import {
  type Building,
  type Cell,
  getMoveCostAt,
  getPlayers,
  getRoutes,
  getTerritory,
  type World,
  type WorldEvent,
} from '../world/index.js';

const CAUSE = 'resynced';

function lookOf(building: Building): string {
  // Progress alone is no change.
  return hashJson({ ...building, progress: 0, job: building.job && { ...building.job, timeLeft: 0 } });
}

function* buildingEvents(before: World, after: World): Generator<WorldEvent> {
  const old = new Map(before.buildings().map((building) => [building.id, building]));
  const now = new Map(after.buildings().map((building) => [building.id, building]));
  for (const [id, building] of old) if (!now.has(id)) yield { type: 'removed', building, cause: CAUSE };
  for (const [id, building] of now) {
    const was = old.get(id);
    if (!was) yield { type: 'added', building, cause: CAUSE };
    else if (lookOf(was) !== lookOf(building)) yield { type: 'changed', building, cause: CAUSE };
  }
}

function* playerEvents(before: World, after: World): Generator<WorldEvent> {
  const old = new Map(getPlayers(before).map(({ name, flags }) => [name, flags]));
  for (const { name: player, flags } of getPlayers(after)) {
    const had = old.has(player) ? before.resources(player) : {};
    const changes = Object.entries(after.resources(player))
      .map(([resource, amount]) => [resource, amount - (had[resource] ?? 0)] as const)
      .filter(([, change]) => change !== 0);
    if (changes.length > 0)
      yield { type: 'resources', player, delta: Object.fromEntries(changes), cause: CAUSE };
    if (hashJson(old.get(player) ?? []) !== hashJson(flags)) yield { type: 'flags', player, flags };
  }
}

function* landEvents(before: World, after: World): Generator<WorldEvent> {
  const { board } = coreOf(after);
  const old = coreOf(before).use(terrainFeature);
  const now = coreOf(after).use(terrainFeature);
  for (let index = 0; index < board.size; index++) {
    if (old.cells.values[index] === now.cells.values[index]) continue;
    const at = board.cellOf(index);
    yield { type: 'terrain', at, terrain: after.terrainAt(at) };
  }
  const without = (cells: number[] = [], others: number[] = []): Cell[] => {
    const excluded = new Set(others);
    return cells.filter((index) => !excluded.has(index)).map((index) => board.cellOf(index));
  };
  const oldZones = old.cellsByZone();
  const zones = now.cellsByZone();
  for (const zone of new Set([...oldZones.keys(), ...zones.keys()])) {
    const added = without(zones.get(zone), oldZones.get(zone));
    const removed = without(oldZones.get(zone), zones.get(zone));
    if (added.length + removed.length > 0) yield { type: 'zone', zone, added, removed };
  }
}

function* routeEvents(before: World, after: World): Generator<WorldEvent> {
  const old = getRoutes(before);
  const now = getRoutes(after);
  for (const route of new Set([...Object.keys(old), ...Object.keys(now)])) {
    if (hashJson(old[route] ?? null) !== hashJson(now[route] ?? null)) yield { type: 'route', route };
  }
}

/** Only the cells of what changed can differ, and only for a stranger or for the owner of a door. */
function* walkabilityEvents(before: World, after: World, events: WorldEvent[]): Generator<WorldEvent> {
  const { board } = coreOf(after);
  const rosters = new Map([before, after].map((world) => [world, getPlayers(world).map(({ name }) => name)]));
  const cost = (world: World, cell: Cell, player: string | null): number =>
    getMoveCostAt(world, cell, player !== null && rosters.get(world)?.includes(player) ? player : undefined);
  const changed = new Set<number>();
  const compare = (cell: Cell, player: string | null): void => {
    if (cost(before, cell, player) !== cost(after, cell, player)) changed.add(board.indexOf(cell));
  };
  for (const event of events) {
    if (event.type === 'terrain') compare(event.at, null);
    if (!('building' in event)) continue;
    for (const building of [before.building(event.building.id), after.building(event.building.id)]) {
      for (const cell of building?.cells ?? []) {
        compare(cell, null);
        compare(cell, building?.owner ?? null);
      }
    }
  }
  const cells = [...changed].sort((a, b) => a - b).map((index) => board.cellOf(index));
  if (cells.length > 0) yield { type: 'walkability', cells };
}

/** A city that came or went has its building event instead. */
function* territoryEvents(before: World, after: World): Generator<WorldEvent> {
  for (const { id } of after.buildings()) {
    const hasChanged =
      before.building(id) && hashJson(getTerritory(before, id)) !== hashJson(getTerritory(after, id));
    if (hasChanged) yield { type: 'territory', city: id };
  }
}

function* sightEvents(before: World, after: World): Generator<WorldEvent> {
  const { board } = coreOf(after);
  const known = new Set(getPlayers(before).map(({ name }) => name));
  const sightOf = (veil: Veil | undefined, cell: Cell): number =>
    veil ? Number(veil.hasExplored(cell)) + Number(veil.sees(cell)) : 0;
  for (const { name: player } of getPlayers(after)) {
    const now = coreOf(after).use(fogFeature)(player);
    if (!now) return;
    const old = known.has(player) ? coreOf(before).use(fogFeature)(player) : undefined;
    const cells: Cell[] = [];
    for (let index = 0; index < board.size; index++) {
      const cell = board.cellOf(index);
      if (sightOf(old, cell) !== sightOf(now, cell)) cells.push(cell);
    }
    if (cells.length > 0) yield { type: 'sight', player, cells };
  }
}

/** The events that bring a listener from one world to another with the same catalog and the same size of map. */
export function differences(before: World, after: World, isHeard: (type: string) => boolean): WorldEvent[] {
  const events = [landEvents, buildingEvents, playerEvents, routeEvents].flatMap((find) => [
    ...find(before, after),
  ]);
  return [
    ...events,
    ...(isHeard('territory') ? territoryEvents(before, after) : []),
    ...(isHeard('walkability') ? walkabilityEvents(before, after, events) : []),
    ...(isHeard('sight') ? sightEvents(before, after) : []),
  ];
}
