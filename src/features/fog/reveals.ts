import { frozenCopy } from '../../content/json.js';
import { packRuns, unpackRuns } from '../../content/runs.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader } from '../../kernel/feature.js';
import { WORK } from '../../kernel/meter.js';
import { NameTable } from '../../kernel/tables.js';
import { boxAround, type Cell, type Rect } from '../../space/cell.js';
import { economyFeature } from '../economy/index.js';
import { countCells, forEachIndex } from '../terrain/areas.js';
import { numbers, RUNS_DAMAGED } from '../terrain/section.js';
import type { Vision } from './vision.js';

/** The cells within a distance of one cell. */
export interface Disc extends Cell {
  readonly radius: number;
}

/** Tells the world what a player sees other than from its buildings. Parts off the map are ignored. `HOST` only. */
export interface RevealCommand {
  readonly type: 'reveal';
  readonly player: string;
  /** What its units see now. It replaces the list given before. */
  readonly visible?: readonly (Cell | Rect | Disc)[];
  /** Cells that become explored for good, without being in sight. */
  readonly explored?: readonly (Cell | Rect | Disc)[];
}

type Areas = readonly (Cell | Rect | Disc)[];

interface SavedFog {
  /** Pairs of 0 or 1 and how many cells have it, row by row. */
  readonly explored: readonly number[];
  readonly visible: Areas;
}

const areas: s.Schema<Areas> = s.list(
  s.byKey<Cell | Rect | Disc>({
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
        core.meter.spend(this.count([...explored, ...(visible ?? [])]) * WORK.glance);
        this.forEachIn(explored, (index) => vision.explore(player, index));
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
    let count = 0;
    for (const part of parts) {
      count +=
        'radius' in part
          ? this.vision.countWithin(boxAround([part]), part.radius)
          : countCells(this.core.board, [part]);
    }
    return count;
  }

  private forEachIn(parts: Areas, visit: (index: number) => void): void {
    for (const part of parts) {
      if ('radius' in part) this.vision.forEachWithin([part], part.radius, visit);
      else forEachIndex(this.core.board, [part], visit);
    }
  }

  /** The new areas are counted first, so that a cell in both never goes out of sight. */
  private setVisible(player: string, parts: Areas): void {
    this.forEachIn(parts, (index) => this.vision.watch(player, index, 1));
    this.forEachIn(this.visible.get(player) ?? [], (index) => this.vision.watch(player, index, -1));
    this.visible.set(player, parts.length > 0 ? frozenCopy(parts) : undefined);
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
