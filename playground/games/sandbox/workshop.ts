import {
  type CatalogDefinition,
  createWorld,
  HOST,
  loadWorld,
  type MapDefinition,
  type Save,
  type World,
} from 'groundplan';
import type { ImportedMap } from 'groundplan/importers';

export const PLAYER = 'builder';
const STOCK = 1000;

/** The catalog, with plain ground for each terrain of the map that it does not list. */
function covering(catalog: CatalogDefinition, { tiles }: ImportedMap): CatalogDefinition {
  const plain = tiles.filter(({ terrain }) => terrain !== 'void').map(({ terrain }) => [terrain, {}]);
  return { ...catalog, terrains: { ...Object.fromEntries(plain), ...catalog.terrains } };
}

function playersOf({ buildings = [], routes = {} }: MapDefinition): Record<string, object> {
  const names = [...buildings, ...Object.values(routes)].flatMap(({ player }) => player ?? []);
  return Object.fromEntries([PLAYER, ...names].map((name) => [name, {}]));
}

/** Keeps a world in step with a catalog that is being edited. A change that throws changes nothing. */
export class Workshop {
  world: World;
  /** What the last change of map or catalog had to leave out. */
  losses: readonly string[] = [];
  /** The world as the player last left it. A name that is half typed must not cost them their buildings. */
  private built: { readonly save: Save; readonly resources: readonly string[] } | undefined;

  constructor(
    private catalog: CatalogDefinition,
    readonly imported: ImportedMap,
  ) {
    const { buildings = [], ...ground } = imported.map;
    const players = playersOf(imported.map);
    this.world = createWorld({ catalog: covering(catalog, imported), map: ground, players });
    this.losses = buildings.flatMap((building) => {
      const [issue] = this.world.execute(HOST, { type: 'place', ...building }).issues;
      return issue ? `"${building.kind}" at ${building.at.x},${building.at.y}: ${issue.message}` : [];
    });
    this.refill();
    this.watch();
  }

  /** Carries what is built over to a new catalog, as far as it still fits. */
  setCatalog(catalog: CatalogDefinition): void {
    const built = this.built ?? { save: this.world.save(), resources: this.catalog.resources ?? [] };
    const losses: string[] = [];
    this.world = loadWorld(built.save, {
      catalog: covering(catalog, this.imported),
      onDrop: ({ message }) => losses.push(message),
    });
    this.catalog = catalog;
    this.losses = losses;
    this.refill(catalog.resources?.filter((name) => !built.resources.includes(name)));
    this.built = built;
    this.watch();
  }

  refill(names = this.catalog.resources ?? []): void {
    const resources = Object.fromEntries(names.map((name) => [name, STOCK]));
    this.world.execute(HOST, { type: 'set-resources', player: PLAYER, resources });
  }

  private watch(): void {
    this.world.on('executed', ({ command }) => {
      // With nothing lost, the world itself is the best copy.
      if (command.type !== 'advance' || this.losses.length === 0) this.built = undefined;
    });
  }
}
