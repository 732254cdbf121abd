import { frozenCopy } from '../../content/json.js';
import { packRuns, unpackRuns } from '../../content/runs.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import { WORK } from '../../kernel/meter.js';
import { NameTable } from '../../kernel/tables.js';
import { areaOfBox, type Cell, type Rect } from '../../space/cell.js';
import type { Runs } from '../../space/cell-runs.js';
import { economyFeature } from '../economy/index.js';
import { numbers, RUNS_DAMAGED } from '../terrain/section.js';
import { addDifference, addPart, boxOfPart, type Disc, type Part, samePart } from './stencil.js';
import type { Vision } from './vision.js';

export type { Disc };

/** Tells the world what a player sees other than from its buildings. Parts off the map are ignored. `HOST` only. */
export interface RevealCommand {
  readonly type: 'reveal';
  /** Who sees it. Allies share the view. */
  readonly player: string;
  /**
   * What its units see now. It replaces the list given before. Keep the units in the same order each time: a unit
   * then costs only the cells that it has gained or lost.
   */
  readonly visible?: readonly (Cell | Rect | Disc)[];
  /** Cells that become explored for good, without being in sight. */
  readonly explored?: readonly (Cell | Rect | Disc)[];
}

type Areas = readonly Part[];

interface SavedFog {
  /** Pairs of 0 or 1 and how many cells have it, row by row. */
  readonly explored: readonly number[];
  readonly visible: Areas;
}

const areas: s.Schema<Areas> = s.list(
  s.byKey<Part>({
    radius: s.object<Disc>({ x: s.column, y: s.column, z: s.optional(s.column), radius: s.distance }),
    width: s.rect,
    x: s.cell,
  }),
);

/** What the game reveals, and the part of a save that holds it with all that is explored. */
export class Reveals {
  private readonly visible: NameTable<Areas>;

  constructor(
    private readonly core: Core,
    private readonly vision: Vision,
  ) {
    const { players } = core.use(economyFeature);
    this.visible = new NameTable(core.journal);
    core.state.declare<string, Areas, Areas>({
      name: 'visible',
      table: this.visible,
      keys: players.keys,
      decoder: { schema: () => areas },
      undo: 'restore',
      restore: (player, parts = []) => this.setVisible(player, parts),
    });
    core.commands.define<RevealCommand>({
      type: 'reveal',
      hostOnly: true,
      fields: { player: s.text, visible: s.optional(areas), explored: s.optional(areas) },
      handle: ({ player, visible, explored = [] }) => {
        if (!players.find(player)) return;
        core.meter.spend((this.count(explored) + this.count(visible ?? [])) * WORK.glance);
        const runs: Runs = [];
        for (const part of explored) addPart(runs, core.board, part);
        vision.explore(player, runs);
        if (visible) this.setVisible(player, visible);
      },
    });
    core.state.addSection<Record<string, SavedFog>>({
      name: 'fog',
      schema: () => s.record(players.savedName(), s.object<SavedFog>({ explored: numbers, visible: areas })),
      save: () => this.save(players.rows.names()),
      load: (saved, loader) => {
        for (const [player, fog] of Object.entries(saved)) this.load(player, fog, loader);
      },
    });
  }

  private count(parts: Areas): number {
    return parts.reduce((count, part) => count + areaOfBox(boxOfPart(this.core.board, part)), 0);
  }

  /**
   * Each part is held against the one that had its place in the list, so a unit costs only the cells at its edge that
   * it has gained or lost. Gains are counted first, so that a cell in both lists never goes out of sight.
   */
  private setVisible(player: string, parts: Areas): void {
    const { board } = this.core;
    const earlier = this.visible.get(player) ?? [];
    const gained: Runs = [];
    const lost: Runs = [];
    const current = parts.map((part, at) => {
      const old = earlier[at];
      if (old && samePart(old, part)) return old;
      if (old) addDifference(gained, lost, board, old, part);
      else addPart(gained, board, part);
      return frozenCopy(part);
    });
    for (const old of earlier.slice(parts.length)) addPart(lost, board, old);
    this.vision.watch(player, gained, 1);
    this.vision.watch(player, lost, -1);
    this.visible.set(player, parts.length > 0 ? Object.freeze(current) : undefined);
  }

  private save(players: readonly string[]): Record<string, SavedFog> | undefined {
    const entries = players.flatMap((player) => {
      const visible = this.visible.get(player) ?? [];
      if (visible.length === 0 && !this.vision.hasChart(player)) return [];
      const explored = packRuns(this.vision.chartOf(player).explored.values);
      const knowsNothing = explored.length <= 2 && explored[0] !== 1 && visible.length === 0;
      return knowsNothing ? [] : [[player, { explored, visible }]];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  private load(player: string, { explored, visible }: SavedFog, loader: Loader): void {
    const { values } = this.vision.chartOf(player).explored;
    const whole = unpackRuns(explored, values.length, (known, from, to) => {
      if (known) values.fill(1, from, to);
    });
    if (!whole) loader.faults.add(['fog', player, 'explored'], RUNS_DAMAGED);
    this.setVisible(player, visible);
  }
}
