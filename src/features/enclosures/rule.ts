import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { boxAround, type Cell, onStorey, storeyOf } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import { isBuilt, type Row, sameRoom } from '../buildings/row.js';
import type { Check, RuleOptions, RuleType } from '../rules/rule-type.js';
import type { Watcher } from '../rules/watcher.js';
import type { Enclosures } from './enclosures.js';
import type { Space } from './flood.js';

/** Every cell is in an enclosure. */
export interface InEnclosureRule extends RuleOptions {
  readonly rule: 'in-enclosure';
  /** The enclosure must also be roofed. */
  readonly roofed?: boolean;
}

function compileCheck(core: Core, enclosures: Enclosures, roofed: boolean): Check {
  const { board } = core;
  const message = roofed ? 'Must be indoors, under a roof' : 'Must be enclosed by walls';
  const problem = { code: 'in-enclosure', message, params: { roofed } };
  return ({ row, plot }) => {
    const verdicts = new Map<Space, boolean>();
    const outdoors = new Set<number>();
    const passes = (cell: Cell): boolean => {
      for (const [{ places }, verdict] of verdicts) if (places.has(board.placeOf(cell))) return verdict;
      const space = enclosures.flood.encloses(row.kind)
        ? enclosures.flood.from(cell, { except: row.id, outdoors })
        : enclosures.spaceAt(cell);
      if (space) verdicts.set(space, !roofed || enclosures.isRoofed(space, row.id));
      return space !== undefined && verdicts.get(space) === true;
    };
    const cells = plot.base.filter((cell) => board.contains(cell) && !passes(cell));
    return cells.length > 0 ? { ...problem, cells } : undefined;
  };
}

/** Wakes the holders in each enclosure that gains or loses a piece of its roof. */
function watchRoofs(core: Core, enclosures: Enclosures, watcher: Watcher): void {
  const buildings = core.use(buildingsFeature);
  const covers = (row: Row | undefined): row is Row => row?.kind.takes === 'cell' && isBuilt(row);
  buildings.reactions.push((before, after) => {
    if (core.tx.loading || (covers(before) && covers(after) && sameRoom(before, after))) return;
    const spaces = new Map<number, Space>();
    for (const row of [before, after].filter(covers)) {
      for (const cell of buildings.store.plotOf(row).cells) {
        for (let z = 0; z < storeyOf(cell); z++) {
          const space = enclosures.spaceAt(onStorey(cell, z));
          if (space) spaces.set(space.key, space);
        }
      }
    }
    for (const space of spaces.values()) watcher.wakeIn(boxAround(enclosures.cellsOf(space)));
  });
}

function watch(core: Core, enclosures: Enclosures, watcher: Watcher, roofed: boolean): void {
  const { flood } = enclosures;
  watcher.region('enclosure');
  if (roofed) watchRoofs(core, enclosures, watcher);
  if (!watcher.kinds.some(flood.encloses)) return;
  // Such a holder is judged in the enclosure that there would be without it, which nothing else follows.
  watcher.buildings(flood.limit, { matters: (other) => roofed || flood.encloses(other.kind) });
  watcher.ground(flood.limit);
}

export function inEnclosure(enclosuresOf: (core: Core) => Enclosures): RuleType<InEnclosureRule> {
  return {
    name: 'in-enclosure',
    fields: () => ({ roofed: s.optional(s.flag) }),
    compile: ({ roofed = false }, core) => ({
      check: compileCheck(core, enclosuresOf(core), roofed),
      needsOthers: true,
    }),
    watch: ({ roofed = false }, watcher, core) => watch(core, enclosuresOf(core), watcher, roofed),
  };
}
