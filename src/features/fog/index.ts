import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { HOST } from '../../kernel/report.js';
import { areaOfBox, growBox } from '../../space/cell.js';
import { addRun, type Runs } from '../../space/cell-runs.js';
import { buildingsFeature } from '../buildings/index.js';
import { isBuilt, type Row, samePose } from '../buildings/row.js';
import type { Veil } from '../buildings/view.js';
import { everyCell } from '../rules/ground-rules.js';
import {
  type Check,
  type RuleFeature,
  type RuleOptions,
  type RuleType,
  usesRule,
} from '../rules/rule-type.js';
import { FogCensor, type VeilOf } from './censor.js';
import { Memories } from './memories.js';
import { Reveals } from './reveals.js';
import { announceSight } from './sight-events.js';
import { Vision } from './vision.js';

/** How far a kind sees. */
export interface SightFields {
  /**
   * How many cells it sees through fog, up to 256. The default and the least is 1, which is also how far a site sees.
   */
  readonly sight?: number;
}

/** The settings of fog. */
export interface FogSettings {
  /** Makes each preview know only what its player knows. The default is true if any kind has the `explored` rule. */
  readonly fog?: boolean;
}

/** The player, or an ally, has explored every cell. */
export interface ExploredRule extends RuleOptions {
  readonly rule: 'explored';
}

/** What a player knows of a cell: nothing, its ground, or also what is on it now. */
export type Sight = 'unexplored' | 'explored' | 'visible';

const explored: RuleType<ExploredRule> = {
  name: 'explored',
  fields: () => ({}),
  compile(_entry, core) {
    const veilOf = core.use(fogFeature);
    let veil: Veil | undefined;
    const problem = { code: 'explored', message: 'Not explored yet' };
    const checkCells = everyCell(core, problem, (cell) => veil?.hasExplored(cell) ?? true);
    const check: Check = (subject) => {
      veil = veilOf(subject.row.owner);
      return checkCells(subject);
    };
    return { check };
  },
};

/**
 * Buildings begin and cease to see only as a command is kept. If they did so at once, a ghost would light up
 * its own surroundings for the rules to read.
 */
function followBuildings(core: Core, vision: Vision, memories: Memories): void {
  const { board, meter } = core;
  const { kinds, store, changes, reactions, sightReactions } = core.use(buildingsFeature);
  const kindSight = kinds.derive(({ sight = 1 }: SightFields) => sight);
  const sightOf = (row: Row): number => (isBuilt(row) ? kindSight(row.kind) : 1);

  function watch(row: Row | undefined, step: 1 | -1): void {
    const owner = row?.owner;
    if (!row || typeof owner !== 'string') return;
    const runs: Runs = [];
    for (const cell of board.cellsWithin(store.plotOf(row).cells, sightOf(row)))
      addRun(runs, board.indexOf(cell), board.indexOf(cell) + 1);
    vision.watch(owner, runs, step);
  }
  function seeAlike(a: Row, b: Row): boolean {
    return a.kind === b.kind && a.owner === b.owner && sightOf(a) === sightOf(b) && samePose(a, b);
  }

  function count(row: Row | undefined): void {
    if (row?.owner)
      meter.add(areaOfBox(board.clip(growBox(store.plotOf(row).box, sightOf(row)))) * WORK.cell);
  }

  reactions.push((before, after) => {
    if (core.tx.loading) return watch(after, 1);
    // It is counted here, where a preview passes too.
    if (before && after && seeAlike(before, after)) return;
    count(before);
    count(after);
  });
  core.hooks.commit.push(() => {
    // Only where each building began and ended counts, so one that came and went in a batch saw nothing.
    const firstRows = new Map(
      changes.items.toReversed().map(({ before, after }) => [((before ?? after) as Row).id, before]),
    );
    for (const [id, before] of firstRows) {
      const after = store.rows.get(id);
      if (before && after && seeAlike(before, after)) continue;
      watch(after, 1);
      watch(before, -1);
    }
    if (changes.items.length + vision.changes.items.length === 0) return;
    for (const react of sightReactions)
      for (const { player, runs } of vision.changes.items) react(player, runs);
    const captured = changes.items.flatMap(({ before, after }) =>
      before?.owner === null && after?.owner && firstRows.get(before.id)?.owner === null
        ? [firstRows.get(before.id) as Row]
        : [],
    );
    memories.update([...new Set(captured)], (player) => vision.veilFor(player));
  });
}

function install(core: Core): VeilOf {
  const { fog = usesRule(core.catalog, 'explored') } = core.catalog.settings as FogSettings;
  const vision = new Vision(core);
  const memories = new Memories(core);
  new Reveals(core, vision);
  if (!fog) return () => undefined;

  const veilOf: VeilOf = (player) =>
    player === null || player === HOST ? undefined : vision.veilFor(player, memories.of(player));
  core.censor = new FogCensor(core, veilOf);
  followBuildings(core, vision, memories);
  announceSight(core, vision);
  return veilOf;
}

export const fogFeature: RuleFeature<VeilOf> = {
  name: 'fog',
  requires: ['rules'],
  rules: [explored],
  fields: () => ({ kind: { sight: s.optional(s.whole(1, 256)) }, settings: { fog: s.optional(s.flag) } }),
  install,
};
