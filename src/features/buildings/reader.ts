import { VOID } from '../../content/catalog.js';
import { unknownName } from '../../content/suggest.js';
import type { Core } from '../../kernel/core.js';
import { CORE, type WorldHandle } from '../../kernel/handle.js';
import type { Cell } from '../../space/cell.js';
import { economyFeature } from '../economy/index.js';
import type { Building } from './building.js';
import { buildingsFeature } from './index.js';
import type { Row } from './row.js';

/** What a world, a replica and a feature's `tx` can all be asked. Every query takes one. */
export interface WorldReader<Kind extends string = string, Resource extends string = string>
  extends WorldHandle {
  /** A copy of the building with this id, or `undefined` if there is none. */
  building(id: number): Building<Kind> | undefined;
  /**
   * The building that holds or has reserved a cell: the topmost, or the one on a layer. It skips edges and faces,
   * which `getEdgeBuildings` gives.
   */
  buildingAt(cell: Cell, layer?: string): Building<Kind> | undefined;
  /** Copies of all buildings, in id order, with those in stock. */
  buildings(): Building<Kind>[];
  /** The name of the terrain on the ground, whatever the cell's `z`. It is `void` off the map. */
  terrainAt(cell: Cell): string;
  /** A player's balance of every resource, rounded down. Throws for an unknown player. */
  resources(player: string): Record<Resource, number>;
}

/** The index of a layer. An unknown name is a mistake in the game's code, so it throws. */
export function layerIndex({ catalog }: Core, layer: string): number {
  const index = catalog.layers.indexOf(layer);
  if (index < 0) throw new RangeError(`There is ${unknownName('layer', String(layer), catalog.layers)}`);
  return index;
}

/** Within a preview under fog, it reads what the player knows. */
export function readerOf(core: Core): WorldReader {
  const { view, announcer } = core.use(buildingsFeature);
  const { players, wallets } = core.use(economyFeature);
  const snapshot = (row: Row | undefined): Building | undefined => row && announcer.snapshot(row);
  return {
    [CORE]: core,
    building: (id) => snapshot(view.get(id)),
    buildingAt(cell, layer) {
      const wanted = layer === undefined ? undefined : layerIndex(core, layer);
      return snapshot(view.findAt(cell, ({ kind }) => wanted === undefined || kind.layer === wanted));
    },
    buildings: () => view.all().map((row) => announcer.snapshot(row)),
    terrainAt: (cell) => view.terrainAt(cell).id || VOID,
    resources: (player) => wallets.balances(players.require(player).name),
  };
}
