import { buildingsFeature } from '../features/buildings/index.js';
import type { WorldReader } from '../features/buildings/reader.js';
import { findSocketSnap } from '../features/buildings/sockets.js';
import { survey } from '../features/placement/survey.js';
import type { Yields } from '../features/yields/breakdown.js';
import { yieldsOfCommand } from '../features/yields/index.js';
import type { Core } from '../kernel/core.js';
import { coreOf } from '../kernel/handle.js';
import type { Amounts, BaseReport } from '../kernel/report.js';
import {
  boxOfRect,
  type Cell,
  cellsInBox,
  compareCells,
  onStorey,
  type Point,
  type Rect,
} from '../space/cell.js';
import type { PlaceCommand } from './commands.js';

/** A `place` command that has no cell yet. */
export type PlacementOptions<Kind extends string = string> = Omit<PlaceCommand<Kind>, 'type' | 'at'>;

function cellsToSurvey({ board }: Core, area: Rect | undefined): Cell[] {
  const whole = { x: 0, y: 0, width: board.width, height: board.height };
  const cells = cellsInBox(board.clip(boxOfRect(area ?? whole)));
  const z = board.storeyOf(area ?? whole);
  return z === 0 ? cells : cells.map((cell) => onStorey(cell, z));
}

/**
 * Every `at` in an area, or on the whole ground, where a placement would be accepted if the player had the money or
 * the stock. A free-form kind is tried at each cell's centre. It costs a preview for each cell.
 */
export function findLegalCells<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  placing: PlacementOptions<NoInfer<Kind>>,
  area?: Rect,
): Cell[] {
  const core = coreOf(world);
  return survey(core, player, placing, (tryCell) =>
    cellsToSurvey(core, area).filter((cell) => tryCell(cell, () => true)),
  );
}

/**
 * The legal cell with the least distance from `from`, up to `radius`, which is 16 by default. Of equals, it is the
 * one that looks nearest.
 */
export function findNearestLegalCell<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  placing: PlacementOptions<NoInfer<Kind>>,
  from: Cell,
  radius = 16,
): Cell | undefined {
  const core = coreOf(world);
  const { board } = core;
  const origin = board.grid.center(from);
  function squaredGap(cell: Cell): number {
    const { x, y } = board.grid.center(cell);
    return (x - origin.x) * (x - origin.x) + (y - origin.y) * (y - origin.y);
  }
  return survey(core, player, placing, (tryCell) => {
    for (let distance = 0; distance <= Math.min(radius, board.width + board.height); distance++) {
      const ring = board.grid
        .ring(from, distance)
        .filter((cell) => board.contains(cell))
        .map((cell) => onStorey(cell, board.storeyOf(from)));
      ring.sort((a, b) => squaredGap(a) - squaredGap(b) || compareCells(a, b));
      const found = ring.find((cell) => tryCell(cell, () => true));
      if (found) return found;
    }
    return undefined;
  });
}

/** A legal cell, with what building there would add to the player's income. */
export interface RankedCell {
  readonly at: Cell;
  /** The sum of `yields.total`, each resource times its weight. */
  readonly score: number;
  readonly yields: Yields;
}

/** Where to look, and what to value. */
export interface RankOptions {
  /** The default is the whole map. */
  readonly area?: Rect;
  /** What each resource is worth. Without it every resource counts 1; with it, those left out count 0. */
  readonly weights?: Amounts;
}

/** The legal cells for a placement, best first, and among equals row by row. Lack of money is no bar. */
export function rankCells<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  placing: PlacementOptions<NoInfer<Kind>>,
  { area, weights }: RankOptions = {},
): RankedCell[] {
  const core = coreOf(world);
  function rank(at: Cell, yields: Yields): RankedCell {
    let score = 0;
    for (const resource in yields.total)
      score += (yields.total[resource] ?? 0) * (weights ? (weights[resource] ?? 0) : 1);
    return { at, score, yields };
  }
  function yieldsOf(report: BaseReport): Yields {
    const described = Object.assign(report, { yields: yieldsOfCommand(core, report) });
    core.censor?.redact(described);
    return described.yields;
  }
  const ranked = survey(core, player, placing, (tryCell) =>
    cellsToSurvey(core, area).flatMap((at) => tryCell(at, (report) => rank(at, yieldsOf(report))) ?? []),
  );
  return ranked.sort((a, b) => b.score - a.score);
}

/** A free-form building that is being placed or, with an `id`, moved. */
export interface SnapOptions<Kind extends string = string> {
  readonly kind: Kind;
  readonly at: Point;
  readonly rotation?: number;
  readonly mirrored?: boolean;
  readonly id?: number;
}

/**
 * Where a free-form building must stand for one of its sockets to meet the nearest socket of a building that the
 * player knows of. It is `undefined` when none is within `radius` cells, which is 0.5 by default.
 */
export function snapToSockets<Kind extends string>(
  world: WorldReader<Kind>,
  player: string,
  { kind, at, rotation = 0, mirrored = false, id = 0 }: SnapOptions<NoInfer<Kind>>,
  radius = 0.5,
): Point | undefined {
  const core = coreOf(world);
  const buildings = core.use(buildingsFeature);
  const pose = { x: at.x, y: at.y, z: core.board.storeyOf(at), rotation, mirrored };
  return core.simulate(
    player,
    () => undefined,
    () => findSocketSnap(buildings, id, buildings.kinds.require(kind), pose, radius),
  );
}
