import { unknownName } from '../content/suggest.js';
import type { Building } from '../features/buildings/building.js';
import { buildingsFeature } from '../features/buildings/index.js';
import type { Row } from '../features/buildings/row.js';
import { economyFeature } from '../features/economy/index.js';
import { terrainFeature } from '../features/terrain/index.js';
import type { Core } from '../kernel/core.js';
import { CORE, type WorldHandle } from '../kernel/handle.js';
import { HOST } from '../kernel/report.js';
import type { Cell } from '../space/cell.js';
import type { Command } from './commands.js';
import type { EventOfType, Report, WorldEvent } from './reports.js';
import { type Save, saveCore } from './save.js';

/** A map with its buildings and players. Nothing that it returns can be used to alter it. */
export interface World<Kind extends string = string, Resource extends string = string> extends WorldHandle {
  /** Says what a command would do, and changes nothing. The actor is a player's name, or `HOST`. */
  preview(actor: string, command: Command<Kind, Resource>): Report<Kind>;
  /** Does what `preview` says. A refused or malformed command gives a report, never an exception. */
  execute(actor: string, command: Command<Kind, Resource>): Report<Kind>;
  /** Shorthand for the `advance` command from `HOST`. */
  advance(time: number): Report<Kind>;
  /** Listens for events, which come after the commit, in order. Gives the function that unsubscribes. */
  on<Type extends WorldEvent['type']>(
    type: Type,
    listener: (event: EventOfType<Type, Kind>) => void,
  ): () => void;
  building(id: number): Building<Kind> | undefined;
  /** The building that holds or has reserved a cell: the topmost, or the one on a layer. */
  buildingAt(cell: Cell, layer?: string): Building<Kind> | undefined;
  /** All buildings, in id order. */
  buildings(): Building<Kind>[];
  /** `void` off the map. */
  terrainAt(cell: Cell): string;
  /** A player's balance of every resource, rounded down. Throws for an unknown player. */
  resources(player: string): Record<Resource, number>;
  /** Plain JSON, for `loadWorld`. */
  save(): Save;
  /** Equal for worlds whose saves are equal. After the first call, it costs in proportion to what changed. */
  hash(): string;
}

/** The index of a layer. An unknown name is a mistake in the game's code, so it throws. */
export function layerIndex({ catalog }: Core, layer: string): number {
  const index = catalog.layers.indexOf(layer);
  if (index < 0) throw new RangeError(`There is ${unknownName('layer', String(layer), catalog.layers)}`);
  return index;
}

export function worldAround(core: Core): World {
  const { truth, store, announcer } = core.use(buildingsFeature);
  const { players, wallets } = core.use(economyFeature);
  const land = core.use(terrainFeature);
  const snapshot = (row: Row | undefined): Building | undefined => row && announcer.snapshot(row);
  return {
    [CORE]: core,
    preview: (actor, command) => core.preview(actor, command) as unknown as Report,
    execute: (actor, command) => core.execute(actor, command) as unknown as Report,
    advance: (time) => core.execute(HOST, { type: 'advance', time }) as unknown as Report,
    on: (type, listener) => core.emitter.on(type, listener),
    building: (id) => snapshot(truth.get(id)),
    buildingAt(cell, layer) {
      const wanted = layer === undefined ? undefined : layerIndex(core, layer);
      return snapshot(truth.findAt(cell, ({ kind }) => wanted === undefined || kind.layer === wanted));
    },
    buildings: () => store.rows.values().map((row) => announcer.snapshot(row)),
    terrainAt: (cell) => land.terrainAt(cell).id,
    resources: (player) => wallets.balances(players.require(player).name),
    save: () => saveCore(core),
    hash() {
      core.assertIdle();
      return core.hash.read();
    },
  };
}
