import { VOID } from '../../content/catalog.js';
import type { Core } from '../../kernel/core.js';
import type { AnyEvent } from '../../kernel/report.js';
import { boxOfRect, type Cell, type Rect } from '../../space/cell.js';
import type { Grid } from '../../space/grid.js';
import type { Building } from '../buildings/building.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { clockFeature, TICKS } from '../clock/index.js';
import { economyFeature } from '../economy/index.js';
import type { ResourcesEvent } from '../economy/wallets.js';
import { rulesFeature } from './index.js';

/** What a custom rule can read: the world as the acting player knows it, without the building being judged. */
export interface RuleView {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly time: number;
  /** `void` off the map, and under fog for a cell that is not explored. */
  terrainAt(cell: Cell): string;
  zonesAt(cell: Cell): string[];
  /** The topmost building on a cell, or the one on a layer. */
  buildingAt(cell: Cell, layer?: string): Building | undefined;
  /** The buildings with a cell in an area, in id order. */
  buildingsIn(area: Rect): Building[];
  /** The city that owns a cell. */
  cityAt(cell: Cell): Building | undefined;
  /** A player's balances, before this command's own cost is taken. */
  resources(player: string): Record<string, number>;
  hasFlag(player: string, flag: string): boolean;
  areAllies(a: string | null, b: string | null): boolean;
}

export function ruleView(core: Core, self: Row): RuleView {
  const { view, announcer } = core.use(buildingsFeature);
  const { players, wallets } = core.use(economyFeature);
  const { grid, width, height } = core.board;
  return {
    grid,
    width,
    height,
    time: core.use(clockFeature).now / TICKS,
    terrainAt: (cell) => view.terrainAt(cell).id || VOID,
    zonesAt: (cell) => [...view.zonesAt(cell)],
    buildingAt(cell, layer) {
      const isOnLayer = (row: Row): boolean =>
        layer === undefined || core.catalog.layers[row.kind.layer] === layer;
      const row = view.findAt(cell, (other) => other.id !== self.id && isOnLayer(other));
      return row && announcer.snapshot(row);
    },
    buildingsIn: (area) =>
      view
        .rowsIn(boxOfRect(area), core.board.storeyOf(area))
        .filter(({ id }) => id !== self.id)
        .map((row) => announcer.snapshot(row)),
    cityAt(cell) {
      const city = core.use(rulesFeature).regions.city?.at(cell, self.id);
      return city && announcer.snapshot(city);
    },
    resources(player) {
      const balances = wallets.balances(player);
      for (const event of core.tx.report.events) {
        if (!isPaymentOf(event, player)) continue;
        for (const [resource, delta] of Object.entries(event.delta))
          balances[resource] = (balances[resource] ?? 0) - delta;
      }
      return balances;
    },
    hasFlag: (player, flag) => players.hasFlag(player, flag),
    areAllies: (a, b) => players.areAllies(a, b),
  };
}

function isPaymentOf(event: AnyEvent, player: string): event is ResourcesEvent {
  return event.type === 'resources' && (event as ResourcesEvent).player === player;
}
