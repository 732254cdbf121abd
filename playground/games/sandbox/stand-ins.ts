// What a game would do round its catalog, done simply, so that any catalog can be tried.
import {
  type Building,
  getCityAt,
  getKind,
  getPlans,
  getRoutePaths,
  getTerritory,
  HOST,
  previewRoutes,
  type World,
  watchWorld,
} from 'groundplan';
import { Graphics } from 'pixi.js';
import { PALETTE } from '../../art/index.js';
import type { Board } from '../../shell/index.js';
import { traceBorder, traceCells } from '../../shell/region.js';

/** The game time between two deliveries. */
const TRIP_TIME = 0.15;

/** Gives a function that does a labourer's work for some time: it supplies plans, and moves jobs that need `add-work`. */
export function createLabourer(world: World, player: string): (time: number) => void {
  let walked = 0;
  return (time) => {
    walked += time;
    if (walked < TRIP_TIME) return;
    const canSupply = ({ job }: Building): boolean =>
      Object.entries(job?.owed ?? {}).every(([name, owed]) => (world.resources(player)[name] ?? 0) >= owed);
    const plan = getPlans(world, player).find(canSupply);
    if (plan) world.execute(HOST, { type: 'deliver', id: plan.id, resources: plan.job?.owed ?? {} });
    for (const { id, job } of getPlans(world, player, { ready: true })) {
      if (!job?.paused && !job?.waiting) world.execute(HOST, { type: 'add-work', id, time: walked });
    }
    walked = 0;
  };
}

/** Dots the map's routes, as they would run after the tool's command. */
export function showRoutes({ world, tool, view }: Board): void {
  if (getRoutePaths(world).length === 0) return;
  function show(): void {
    const { command, report } = tool.state;
    const routes = command && report?.ok ? previewRoutes(world, tool.player, command) : getRoutePaths(world);
    view.setPath(
      'routes',
      routes.flatMap(({ path }) => path?.cells ?? []),
    );
  }
  show();
  tool.subscribe(show);
}

function citiesOf(world: World): number[] {
  return world
    .buildings()
    .filter(({ kind }) => getKind(world, kind).definition.city)
    .map(({ id }) => id);
}

export function showTerritory({ world, below, projection, signal }: Board): void {
  const borders = below.addChild(new Graphics());
  function show(): void {
    borders.clear();
    for (const id of citiesOf(world)) {
      const cells = getTerritory(world, id);
      traceCells(borders, projection, cells).fill({ color: PALETTE.cream, alpha: 0.16 });
      traceBorder(borders, projection, cells).stroke({ color: PALETTE.cream, width: 2.5, cap: 'round' });
    }
  }
  show();
  signal.addEventListener('abort', watchWorld(world, show));
}

/** Gives the kinds that only a city can order to the city whose land was last clicked, or else to the first. */
export function orderFromCities({ world, tool, ui }: Board): void {
  let clicked: number | undefined;
  tool.on('picked', ({ cell }) => {
    clicked = getCityAt(world, cell) ?? clicked;
  });
  ui.menu.buildOptions = (kind) => {
    const { needsTile, definition } = getKind(world, kind);
    if (needsTile && definition.queued !== 'city') return undefined;
    const own = citiesOf(world).filter((id) => world.building(id)?.owner === tool.player);
    return { city: own.find((id) => id === clicked) ?? own[0] };
  };
}
