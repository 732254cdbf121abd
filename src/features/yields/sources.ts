import type { Core } from '../../kernel/core.js';
import type { Cell } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { type ExactRates, toExact } from '../buildings/earnings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { countsAsFinished, type Row } from '../buildings/row.js';
import { economyFeature } from '../economy/index.js';
import { rulesFeature } from '../rules/index.js';
import { asksForBuildings, Matcher, type Selector } from '../rules/selector.js';
import { terrainFeature } from '../terrain/index.js';
import type { Terrain } from '../terrain/land.js';
import type { Adjacency, Rates, TerrainYieldFields, YieldFields } from './fields.js';

/** What a source finds for one building. */
export interface Finding {
  /** How many times it pays. */
  times: number;
  /** The cells that it pays for. */
  readonly cells: readonly Cell[];
  /** The buildings that it pays for. */
  readonly neighbours?: readonly Row[];
  /** Those of `cells` that it pays for as ground. */
  readonly grounds?: readonly Cell[];
}

/** One reason for which a building earns. */
export interface Source {
  readonly type: 'building' | 'terrain' | 'adjacency';
  readonly rates: ExactRates;
  find(row: Row, plot: Plot): Finding;
  label(finding: Finding | undefined): string;
}

const NOTHING_FOUND: Finding = { times: 0, cells: [] };

function exact(core: Core, rates: Rates): ExactRates {
  return core.catalog.resources.map((resource) => toExact(rates[resource] ?? 0));
}

function terrainSource(core: Core, terrain: Terrain, rates: Rates): Source {
  const { view } = core.use(buildingsFeature);
  return {
    type: 'terrain',
    rates: exact(core, rates),
    find(_row, plot) {
      const ground = plot.pose.z === 0 && plot.kind.takes === 'cell' ? plot.base : [];
      const cells = ground.filter((cell) => view.terrainAt(cell) === terrain);
      return { times: cells.length, cells };
    },
    label: () => terrain.label,
  };
}

function findNeighbours(
  buildings: Buildings,
  matchers: readonly Matcher[],
  row: Row,
  border: readonly Cell[],
): Finding {
  const neighbours: Row[] = [];
  const grounds: Cell[] = [];
  const cells = border.filter((cell) => {
    let counts = false;
    for (const matcher of matchers) {
      if (matcher.wantsGround && !matcher.matchesGround(cell)) continue;
      if (!matcher.wantsBuildings) {
        if (grounds.at(-1) !== cell) grounds.push(cell);
        counts = true;
        continue;
      }
      const count = (other: Row): void => {
        if (!countsAsFinished(other) || !matcher.matchesBuilding(row, other)) return;
        if (!neighbours.includes(other)) neighbours.push(other);
        counts = true;
      };
      buildings.view.findAt(cell, (other) => {
        if (buildings.takes(other, cell)) count(other);
        return false;
      });
      buildings.view.rowsAround(cell).forEach(count);
    }
    return counts;
  });
  return { times: neighbours.length + grounds.length, cells, neighbours, grounds };
}

function selectorsOf({ from = [] }: Adjacency): Selector[] {
  return [from].flat();
}

function adjacencySource(core: Core, kind: Kind, entry: Adjacency): Source {
  const { per = 1, max = Number.POSITIVE_INFINITY, diagonal = false, when = {} } = entry;
  const buildings = core.use(buildingsFeature);
  const { players } = core.use(economyFeature);
  const rules = core.use(rulesFeature);
  const matchers = selectorsOf(entry).map((selector) => new Matcher(core, selector));
  const namesTerrain = selectorsOf(entry).some(({ terrain }) => terrain);
  const underneath =
    (when.terrain ?? when.zones) && new Matcher(core, { terrain: when.terrain, zones: when.zones });
  const needs = { flags: [...(when.flags ?? [])], notFlags: when.notFlags && [...when.notFlags] };
  const sought = matchers.map(({ label }) => label).join(' or ');
  const general = sought || needs.flags.join(' and ') || (underneath?.label ?? kind.label);
  return {
    type: 'adjacency',
    rates: exact(core, entry.yields),
    find(row, own) {
      if (!players.meets(row.owner, needs)) return NOTHING_FOUND;
      const plot = rules.placeOf(row, own);
      if (underneath && !plot.base.every((cell) => underneath.matchesGround(cell))) return NOTHING_FOUND;
      const found =
        matchers.length > 0
          ? findNeighbours(buildings, matchers, row, plot.border(diagonal))
          : { times: 1, cells: own.cells };
      found.times = Math.min(max, Math.floor(found.times / per));
      return found;
    },
    label(finding) {
      if (entry.name !== undefined) return entry.name;
      const found = new Set(finding?.neighbours?.map((other) => other.kind.label));
      if (namesTerrain)
        for (const cell of finding?.grounds ?? []) found.add(buildings.view.terrainAt(cell).label);
      return [...found].join(' and ') || general;
    },
  };
}

/** Each kind's sources, and what sorts of change they can depend on. */
export class Sources {
  readonly of: (kind: Kind) => readonly Source[];
  /** Whether nothing in the catalog yields anything. */
  readonly isEmpty: boolean;
  /** Whether a kind's income can depend on the buildings beside it. */
  readonly watchesNeighbours: (kind: Kind) => boolean;
  /** Whether any kind's can. */
  readonly areNeighbourly: boolean;
  /** Whether a kind with no tile has adjacency, which is judged where its city stands. */
  readonly followCities: boolean;
  readonly watchesFlags: (kind: Kind) => boolean;

  constructor(core: Core) {
    const { kinds } = core.use(buildingsFeature);
    const ofTerrain = core.use(terrainFeature).terrains.flatMap((terrain) => {
      const { yields } = terrain.fields as TerrainYieldFields;
      return yields ? [terrainSource(core, terrain, yields)] : [];
    });
    this.of = kinds.derive(({ yields, adjacency = [], terrainYields = true }: YieldFields, kind) => {
      const own: Source | undefined = yields && {
        type: 'building',
        rates: exact(core, yields),
        find: (_row, { cells }) => ({ times: 1, cells }),
        label: () => kind.label,
      };
      const bonuses = adjacency.map((entry) => adjacencySource(core, kind, entry));
      return [...(own ? [own] : []), ...(terrainYields ? ofTerrain : []), ...bonuses];
    });
    this.isEmpty = kinds.all.every((kind) => this.of(kind).length === 0);
    this.watchesNeighbours = kinds.derive(({ adjacency = [] }: YieldFields) =>
      adjacency.some((entry) => selectorsOf(entry).some(asksForBuildings)),
    );
    this.areNeighbourly = kinds.all.some(this.watchesNeighbours);
    this.followCities = kinds.all.some(
      ({ needsTile, fields }) => !needsTile && (fields as YieldFields).adjacency,
    );
    this.watchesFlags = kinds.derive(({ adjacency = [] }: YieldFields) =>
      adjacency.some(({ when }) => when?.flags ?? when?.notFlags),
    );
  }
}
