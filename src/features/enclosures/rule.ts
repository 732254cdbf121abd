import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Cell } from '../../space/cell.js';
import type { Check, RuleOptions, RuleType } from '../rules/rule-type.js';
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

export function inEnclosure(enclosuresOf: (core: Core) => Enclosures): RuleType<InEnclosureRule> {
  return {
    name: 'in-enclosure',
    description: 'Every cell is in an enclosure, or with `roofed` in one that is wholly covered.',
    fields: () => ({ roofed: s.optional(s.flag) }),
    compile: ({ roofed = false }, core) => ({
      check: compileCheck(core, enclosuresOf(core), roofed),
      needsOthers: true,
    }),
  };
}
