import {
  type Building,
  type CatalogDefinition,
  createWorld,
  getCaps,
  getKinds,
  HOST,
  loadWorld,
  type MapBuilding,
  type MapDefinition,
  type TerrainDefinition,
  type World,
} from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';
import type { Starter } from './starter.js';

const STOCK = 1000;
const WORKERS = 100;

export type Terrains = Readonly<Record<string, TerrainDefinition>>;

/** The terrains of a map, each as its commonest tile is guessed to be. */
export function terrainsOf({ tiles }: ImportedMap): Terrains {
  const ground = tiles.filter(({ terrain }) => terrain !== 'void');
  const commonest = new Map(ground.toReversed().map((tile) => [tile.terrain, tile]));
  return Object.fromEntries(
    ground.map(({ terrain }) => {
      const { buildable, walkable } = commonest.get(terrain) ?? {};
      return [
        terrain,
        { ...(buildable === false && { buildable }), ...(walkable === false && { walkable }) },
      ];
    }),
  );
}

/** The catalog, with each terrain of the map that it does not list. */
export function covering(catalog: CatalogDefinition, terrains: Terrains): CatalogDefinition {
  return { ...catalog, terrains: { ...terrains, ...catalog.terrains } };
}

function toOrder({ kind, at, rotation, mirrored, owner, data }: Building): MapBuilding {
  return {
    kind,
    at,
    rotation,
    mirrored,
    ...(owner !== null && { player: owner }),
    ...(data != null && { data }),
  };
}

/** What the player has made in a world, with what of theirs is waiting to be put back. */
export function playersBuildings(world: World, aside: readonly MapBuilding[], owner: string): MapBuilding[] {
  return [...world.buildings().map(toOrder), ...aside].filter(({ player }) => player === owner);
}

function playersOf({ buildings = [], routes = {} }: MapDefinition, builder: string): Record<string, object> {
  const names = [...buildings, ...Object.values(routes)].flatMap(({ player }) => player ?? []);
  return { ...Object.fromEntries(names.map((name) => [name, {}])), [builder]: {} };
}

/** Keeps a world in step with a catalog that is being edited. A change that throws changes nothing. */
export class Workshop {
  /** Why each building that is set aside does not fit. */
  losses: readonly string[] = [];

  constructor(
    readonly starter: Starter,
    public world: World,
    private catalog: CatalogDefinition,
    readonly terrains: Terrains,
    /** Buildings that do not fit for now. They come back, finished, as soon as they do. */
    public aside: readonly MapBuilding[],
  ) {
    this.putBack();
  }

  /** A new world on a map, with the map's own buildings and those that the player had made on it. */
  static on(
    starter: Starter,
    imported: ImportedMap,
    catalog: CatalogDefinition,
    built: readonly MapBuilding[],
  ): Workshop {
    const { buildings = [], ...map } = imported.map;
    const terrains = terrainsOf(imported);
    const world = createWorld({
      catalog: covering(catalog, terrains),
      map,
      players: playersOf(imported.map, starter.player),
      features: starter.features,
    });
    // What the map gives the player is among the player's own buildings from then on.
    const given = buildings.filter(({ player }) => built.length === 0 || player !== starter.player);
    const workshop = new Workshop(starter, world, catalog, terrains, [...given, ...built]);
    workshop.refill();
    return workshop;
  }

  /** Carries what is built over to a new catalog. A name that is half typed must not cost the player any of it. */
  setCatalog(catalog: CatalogDefinition): void {
    const world = loadWorld(this.world.save(), {
      catalog: covering(catalog, this.terrains),
      features: this.starter.features,
      onDrop: () => undefined,
    });
    const dropped = this.world.buildings().filter(({ id }) => !world.building(id));
    const added = catalog.resources?.filter((name) => !this.catalog.resources?.includes(name));
    this.world = world;
    this.catalog = catalog;
    this.aside = [...this.aside, ...dropped.map(toOrder)];
    this.refill(added ?? []);
    this.putBack();
  }

  /** Tops up resources, as far as their caps, and gives a pool of workers if any kind needs them. */
  refill(names = this.catalog.resources ?? []): void {
    const { player } = this.starter;
    const caps = new Map(Object.entries(getCaps(this.world, player)));
    // What cities build with never lies in a wallet.
    const unheld = getKinds(this.world).map(({ definition }) => definition.city?.buildsWith);
    const held = names.filter((name) => !unheld.includes(name));
    const resources = Object.fromEntries(held.map((name) => [name, caps.get(name) || STOCK]));
    this.world.execute(HOST, { type: 'set-resources', player, resources });
    const needsWorkers = getKinds(this.world).some(({ definition }) => definition.workers?.max);
    this.world.execute(HOST, { type: 'set-workers', player, workers: needsWorkers ? WORKERS : 0 });
  }

  forgetAside(): void {
    this.aside = [];
    this.losses = [];
  }

  private putBack(): void {
    const losses: string[] = [];
    // A floor needs the walls below it first.
    const upwards = this.aside.toSorted((a, b) => (a.at.z ?? 0) - (b.at.z ?? 0));
    this.aside = upwards.filter((building) => {
      const { ok, issues } = this.world.execute(HOST, { type: 'place', ...building });
      if (!ok) losses.push(`"${building.kind}" at ${building.at.x},${building.at.y}: ${issues[0]?.message}`);
      return !ok;
    });
    this.losses = losses;
  }
}
