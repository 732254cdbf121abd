import { type Catalog, kindEntries } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import { unknownName } from '../../content/suggest.js';
import { forEachKind } from '../buildings/kind-fields.js';

/**
 * A kind's part in one sort of network. Only finished buildings of one owner join up, on any side. An edge touches
 * both its cells and the edges that meet it. Only `range` and tall kinds reach another storey.
 *
 * A member that is switched off, or stopped by a rule, neither demands nor supplies, but still relays.
 */
export interface NetworkRole {
  /**
   * A whole amount, which is a capacity and not a resource. It counts only while the building has whatever it demands
   * from other sorts of network. The default is 0.
   */
  readonly supply?: number;
  /**
   * A whole amount. The building is not active while its network cannot supply it, but its demand still counts. The
   * default is 0.
   */
  readonly demand?: number;
  /**
   * In a short network, the lowest priorities stop first, and equal ones together, until the rest are supplied. The
   * default is 0.
   */
  readonly priority?: number;
  /**
   * With `'work'`, its demand counts, but it never stops. Two sorts of network may need each other only if one demand
   * says so. The default is `'stop'`.
   */
  readonly whenShort?: 'stop' | 'work';
  /** Joins it to every member within this distance, as a pylon does, up to 256. The default is 0. */
  readonly range?: number;
  /** Joins it to members that share a side or a cell with it. The default is true if the kind `connects`. */
  readonly conduit?: boolean;
  /**
   * When false, it passes nothing on: it joins only the oldest member within reach that does relay. The default is
   * true.
   */
  readonly relays?: boolean;
}

/** The networks that a kind takes part in. */
export interface NetworkFields {
  /** Its part in each sort of network, by a name of the game's choice, such as `power`, `water` or `road`. */
  readonly networks?: Readonly<Record<string, NetworkRole>>;
}

/** The settings of networks. */
export interface NetworkSettings {
  /** Sorts of network that need no wires: all of a player's members form one. */
  readonly playerWideNetworks?: readonly string[];
}

export const networkRoles: s.Schema<NetworkFields['networks']> = s.optional(
  s.record(
    s.name,
    s.object<NetworkRole>({
      supply: s.optional(s.whole(0, 1_000_000_000)),
      demand: s.optional(s.whole(0, 1_000_000_000)),
      range: s.optional(s.whole(0, 256)),
      conduit: s.optional(s.flag),
      priority: s.optional(s.whole(-1000, 1000)),
      whenShort: s.optional(s.oneOf(['stop', 'work'])),
      relays: s.optional(s.flag),
    }),
  ),
);

/** The sorts of network in a catalog, sorted. */
export function networkNames(catalog: Catalog): string[] {
  const all = kindEntries<NetworkFields>(catalog).flatMap(([, { networks = {} }]) => Object.keys(networks));
  return [...new Set(all)].sort();
}

function checkRoles(catalog: Catalog, faults: Faults): void {
  const { playerWideNetworks = [] } = catalog.settings as NetworkSettings;
  forEachKind<NetworkFields>(catalog, ({ networks = {} }, kind) => {
    for (const [name, role] of Object.entries(networks)) {
      const path = ['buildings', kind, 'networks', name];
      if (role.priority !== undefined && role.whenShort === 'work')
        faults.add(
          [...path, 'priority'],
          'says when it stops, but with whenShort "work" it never does; keep one',
        );
      if (role.relays === false && playerWideNetworks.includes(name))
        faults.add([...path, 'relays'], `cannot be false, since "${name}" is in playerWideNetworks`);
    }
  });
}

/** If two sorts of network each needed the other, whether they run would depend on which came first. */
export function checkNetworks(catalog: Catalog, faults: Faults): void {
  const names = networkNames(catalog);
  checkRoles(catalog, faults);
  (catalog.settings as NetworkSettings).playerWideNetworks?.forEach((name, at) => {
    if (!names.includes(name))
      faults.add(['settings', 'playerWideNetworks', at], unknownName('network', name, names));
  });

  const needs = new Map(names.map((name) => [name, new Set<string>()]));
  const reaches = (from: string, to: string): boolean =>
    from === to || [...(needs.get(from) ?? [])].some((next) => reaches(next, to));
  forEachKind<NetworkFields>(catalog, ({ networks = {} }, kind) => {
    const having = (part: 'supply' | 'demand'): string[] =>
      Object.keys(networks).filter((name) => networks[name]?.[part]);
    for (const supplied of having('supply')) {
      for (const demanded of having('demand')) {
        if (demanded === supplied || networks[demanded]?.whenShort === 'work') continue;
        const message = `"${supplied}" would need "${demanded}", which needs "${supplied}"; break the circle`;
        if (reaches(demanded, supplied)) faults.add(['buildings', kind, 'networks'], message);
        else needs.get(supplied)?.add(demanded);
      }
    }
  });
}
