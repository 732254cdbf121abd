import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import type { Cell } from '../../space/cell.js';
import { type RuleOptions, type RuleType, someRule } from '../rules/rule-type.js';
import { Footing } from './footing.js';
import { firstWay } from './movement.js';
import type { Routes } from './routes.js';
import type { Surface } from './surface.js';

/** Each exit, a `+` of its footprint, is walkable and leads some way out. */
export interface ExitsOpenRule extends RuleOptions {
  readonly rule: 'exits-open';
  /** Terrains that count as walkable too, such as water for a shipyard. */
  readonly terrain?: readonly string[];
  /** The owner's walkers must be able to get this many steps away from each exit, up to 64. The default is 0. */
  readonly distance?: number;
}

const FARTHEST = 64;

/** Judges exits on the ground as it will be once every site stands, so that finishing one seals nothing. */
export class Exits {
  private readonly footings = new Map<string, Footing>();

  constructor(
    private readonly core: Core,
    private readonly routes: Routes,
  ) {
    const lists = new Map<string, readonly string[]>();
    someRule(core.catalog, (entry) => {
      const { rule, terrain = [] } = entry as ExitsOpenRule;
      if (rule === 'exits-open') lists.set(terrain.join(), terrain);
      return false;
    });
    if (lists.size === 0) return;
    routes.preparations.push(() => {
      const { sender } = core.tx;
      if (routes.players.get(sender)) for (const terrain of lists.values()) this.surfaceOf(sender, terrain);
    });
  }

  /** Those of some exits that are blocked to a player's walkers, or lead less far than `distance`. */
  findClosed(
    exits: readonly Cell[],
    owner: string | null,
    { terrain = [], distance = 0 }: ExitsOpenRule,
  ): Cell[] {
    if (exits.length === 0) return [];
    const surface = this.surfaceOf(owner, terrain);
    const { lattice } = this.routes.tools;
    return exits.filter((exit) => !this.leadsAway(surface, lattice.indexOf(exit), distance));
  }

  private surfaceOf(player: string | null, terrain: readonly string[]): Surface {
    const key = terrain.join();
    let footing = terrain.length === 0 ? this.routes.tools.plannedFooting : this.footings.get(key);
    if (!footing) {
      footing = new Footing(this.core, { sitesStand: true, terrain });
      this.footings.set(key, footing);
    }
    return this.routes.walkways.of(player, footing).ground.now;
  }

  /** Whether the shortest walk from a cell to some other takes this many steps. */
  private leadsAway(surface: Surface, start: number, distance: number): boolean {
    if (start < 0 || surface.costs[start] === 0) return false;
    const { movement, lattice } = this.routes.tools;
    const reached = new Set([start]);
    let ring = [start];
    for (let steps = 0; steps < distance && ring.length > 0; steps++) {
      this.core.meter.add(ring.length * WORK.flood);
      const further: number[] = [];
      for (const cell of ring) {
        const offsets = lattice.offsets(cell);
        for (let ways = movement.exits(surface, cell, offsets); ways !== 0; ways &= ways - 1) {
          const next = cell + (offsets[firstWay(ways)] as number);
          if (reached.has(next)) continue;
          reached.add(next);
          further.push(next);
        }
      }
      ring = further;
    }
    return ring.length > 0;
  }
}

export function exitsOpenRule(exitsOf: (core: Core) => Exits): RuleType<ExitsOpenRule> {
  return {
    name: 'exits-open',
    fields: (names) => ({
      terrain: s.optional(names.terrainList(0)),
      distance: s.optional(s.whole(0, FARTHEST)),
    }),
    watch({ distance = 0 }, watcher) {
      watcher.buildings(distance + 1);
      watcher.ground(distance + 1);
    },
    compile(entry, core) {
      const exits = exitsOf(core);
      const { distance = 0 } = entry;
      const steps = distance === 1 ? '1 step' : `${distance} steps`;
      const message = distance === 0 ? 'An exit is blocked' : `Each exit must lead at least ${steps} away`;
      return {
        check({ row, plot }) {
          const cells = exits.findClosed(plot.clear, row.owner, entry);
          return cells.length > 0 ? { code: 'exits-open', message, params: { distance }, cells } : undefined;
        },
      };
    },
  };
}
