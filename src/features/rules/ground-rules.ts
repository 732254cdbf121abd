import type { Names } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Problem } from '../../kernel/report.js';
import type { Cell } from '../../space/cell.js';
import { groundAt } from '../../space/heights.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { terrainFeature } from '../terrain/index.js';
import { type Check, listWords, type RuleOptions, type RuleType } from './rule-type.js';

/** Every cell is on one of these terrains (`on-terrain`), or no cell is (`not-on-terrain`). */
export interface TerrainRule extends RuleOptions {
  readonly rule: 'on-terrain' | 'not-on-terrain';
  readonly terrain: readonly string[];
}

/** Every cell is in a zone of the map. */
export interface InZoneRule extends RuleOptions {
  readonly rule: 'in-zone';
  readonly zone: string;
}

/** Some cell is on the rim of a zone or, without one, of the map. */
export interface AtEdgeRule extends RuleOptions {
  readonly rule: 'at-edge';
  readonly zone?: string;
}

/** The ground under it is nowhere steeper than this. */
export interface MaxSlopeRule extends RuleOptions {
  readonly rule: 'max-slope';
  readonly degrees: number;
}

/** A check that blames the cells that fail a test. Cells off the map are left to `out-of-bounds`. */
export function everyCell(core: Core, problem: Problem, passes: (cell: Cell, row: Row) => boolean): Check {
  const { board } = core;
  return ({ plot, row }) => {
    let cells: Cell[] | undefined;
    for (const cell of plot.cells) {
      if (!board.contains(cell) || passes(cell, row)) continue;
      cells ??= [];
      cells.push(cell);
    }
    return cells && { ...problem, cells };
  };
}

function terrainCheck(core: Core, terrain: readonly string[], wanted: boolean): Check {
  const { view } = core.use(buildingsFeature);
  const land = core.use(terrainFeature);
  const listed = land.terrains.map(({ id }) => terrain.includes(id));
  const labels = land.labelsOf(terrain);
  const message = `${wanted ? 'Must' : 'Cannot'} stand on ${listWords(labels, 'or')}`;
  const problem = { code: 'terrain', message, params: { terrain, wanted } };
  // What stands upstairs is on no terrain. A tall building is on that of its lowest storey.
  const isOn = (cell: Cell, row: Row): boolean => row.z <= 0 && listed[view.terrainAt(cell).index] === true;
  return everyCell(core, problem, (cell, row) => isOn(cell, row) === wanted);
}

const terrainFields = (names: Names): s.AnyFields => ({ terrain: names.terrainList() });

const onTerrain: RuleType<TerrainRule> = {
  name: 'on-terrain',
  fields: terrainFields,
  watch: (_entry, watcher) => watcher.ground(0),
  compile: ({ terrain }, core) => ({ check: terrainCheck(core, terrain, true), admits: terrain }),
};

const notOnTerrain: RuleType<TerrainRule> = {
  name: 'not-on-terrain',
  fields: terrainFields,
  watch: (_entry, watcher) => watcher.ground(0),
  compile: ({ terrain }, core) => ({ check: terrainCheck(core, terrain, false) }),
};

const inZone: RuleType<InZoneRule> = {
  name: 'in-zone',
  fields: () => ({ zone: s.name }),
  watch: (_entry, watcher) => watcher.ground(0),
  compile({ zone }, core) {
    const { view } = core.use(buildingsFeature);
    const problem = { code: 'in-zone', message: `Must be inside ${zone}`, params: { zone } };
    return { check: everyCell(core, problem, (cell) => view.zonesAt(cell).includes(zone)) };
  },
};

const atEdge: RuleType<AtEdgeRule> = {
  name: 'at-edge',
  fields: () => ({ zone: s.optional(s.name) }),
  watch: (_entry, watcher) => watcher.ground(1),
  compile({ zone }, core) {
    const { board } = core;
    const { view } = core.use(buildingsFeature);
    const inside = (cell: Cell): boolean =>
      zone === undefined ? view.terrainAt(cell).index !== 0 : view.zonesAt(cell).includes(zone);
    const onRim = (cell: Cell): boolean =>
      inside(cell) && board.grid.sides(cell).some(({ x, y }) => !inside({ x: cell.x + x, y: cell.y + y }));
    const message = `Must be at the edge of ${zone ?? 'the map'}`;
    const problem: Problem = { code: 'at-edge', message, params: zone === undefined ? {} : { zone } };
    return { check: ({ plot }) => (plot.cells.some(onRim) ? undefined : { ...problem, cells: plot.cells }) };
  },
};

/** A slope that is meant to equal the limit may come out a rounding error above it. */
const SLOPE_TOLERANCE = 1e-6;

const maxSlope: RuleType<MaxSlopeRule> = {
  name: 'max-slope',
  fields: () => ({ degrees: s.number(0, 90) }),
  // Heights never change.
  watch: () => undefined,
  compile({ degrees }, core) {
    const { view } = core.use(buildingsFeature);
    const land = core.use(terrainFeature);
    function isGentle(cell: Cell): boolean {
      const heights = land.heights.get();
      if (!heights || cell.z || !view.knowsGround(cell)) return true;
      // The ground bends at a cell's centre, so each side of the bend is tried.
      const center = core.board.grid.center(cell);
      const inside = core.board.grid
        .outline(cell)
        .map(({ x, y }) => ({ x: (x + center.x) / 2, y: (y + center.y) / 2 }));
      return inside.every((point) => groundAt(heights, point).slope <= degrees + SLOPE_TOLERANCE);
    }
    return { check: everyCell(core, { code: 'slope', message: 'Too steep', params: { degrees } }, isGentle) };
  },
};

export const groundRules: readonly RuleType[] = [onTerrain, notOnTerrain, inZone, atEdge, maxSlope];
