import type { Names } from '../../content/catalog.js';
import { frozenCopy, type JsonObject } from '../../content/json.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Box, type Cell, growBox } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Lineage } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import { countsAsFinished, type Row } from '../buildings/row.js';
import type { View } from '../buildings/view.js';
import { economyFeature } from '../economy/index.js';
import type { Players, Relation } from '../economy/players.js';
import { terrainFeature } from '../terrain/index.js';
import { areWithin, centreOf, type MetricField, straightReach } from './metric.js';
import { listWords, type Subject } from './rule-type.js';
import type { Watcher } from './watcher.js';

/** Picks out cells or buildings. A list means any of its names, and fields combine with "and". */
export interface Selector<Kind extends string = string> {
  readonly terrain?: readonly string[];
  readonly zones?: readonly string[];
  /** A building counts as its kind and every kind that it was upgraded from. */
  readonly kinds?: readonly Kind[];
  readonly tags?: readonly string[];
  /** The default is `any`. `ally` includes `self`, and the unowned are nobody's enemy. */
  readonly owner?: 'self' | 'ally' | 'enemy' | 'any';
  /** Passes over sites, which otherwise count. Set it for a build radius, or free sites could stretch it. */
  readonly finished?: boolean;
}

export function selectorFields(names: Names): s.Fields<Selector> {
  return {
    terrain: s.optional(names.terrainList()),
    zones: s.optional(s.filledList(s.name)),
    ...buildingSelectorFields(names),
  };
}

export function buildingSelectorFields(names: Names): s.Fields<Omit<Selector, 'terrain' | 'zones'>> {
  return {
    kinds: s.optional(s.filledList(names.kind)),
    tags: s.optional(s.filledList(names.tag)),
    owner: s.optional(s.oneOf(['self', 'ally', 'enemy', 'any'])),
    finished: s.optional(s.flag),
  };
}

/** False for a selector that asks only about the ground. An empty one means any building. */
export function asksForBuildings({
  terrain,
  zones,
  kinds,
  tags,
  owner = 'any',
  finished,
}: Selector): boolean {
  return Boolean(kinds ?? tags ?? finished) || owner !== 'any' || !(terrain ?? zones);
}

/** Whether a selector's `kinds` and `tags` match. */
export function lineageMatches({ kinds, tags }: Selector, lineage: Lineage): boolean {
  const hasKind = !kinds || lineage.kinds.some(({ id }) => kinds.includes(id));
  return hasKind && (!tags || lineage.kinds.some((kind) => kind.tags.some((tag) => tags.includes(tag))));
}

/** Whether a selector's `terrain` and `zones` match. */
export function groundMatches(view: View, { terrain, zones }: Selector, cell: Cell): boolean {
  if (terrain && (cell.z || !terrain.includes(view.terrainAt(cell).id))) return false;
  return !zones || view.zonesAt(cell).some((zone) => zones.includes(zone));
}

const OWNER_WORDS: Readonly<Record<Relation, string>> = {
  self: 'your ',
  ally: 'an allied ',
  enemy: 'an enemy ',
  any: '',
};

/** A selector, ready to search with. It reads through the actor's view. */
export class Matcher {
  /** False when it asks only about the ground. */
  readonly wantsBuildings: boolean;
  readonly wantsGround: boolean;
  /** What it looks for, in words. */
  readonly label: string;
  readonly params: JsonObject;
  private readonly buildings: Buildings;
  private readonly players: Players;
  private readonly relation: Relation;
  private readonly ground: Selector;
  private readonly skipsSites: boolean;
  private readonly isStraight: boolean;
  private readonly kindBits: number;
  private readonly lineageMatches: (boolean | undefined)[] = [];
  private readonly ownerBits = new Map<string | null, number>();

  constructor(
    private readonly core: Core,
    private readonly selector: Selector & MetricField,
  ) {
    const { terrain, zones, kinds, tags, owner = 'any' } = selector;
    this.buildings = core.use(buildingsFeature);
    this.players = core.use(economyFeature).players;
    this.relation = owner;
    this.isStraight = selector.metric === 'euclidean';
    this.skipsSites = selector.finished ?? false;
    this.ground = { terrain: terrain && [...terrain], zones: zones && [...zones] };
    this.wantsGround = Boolean(terrain ?? zones);
    this.wantsBuildings = asksForBuildings(selector);
    this.params = frozenCopy({ terrain, zones, kinds, tags, owner: selector.owner }) as JsonObject;
    this.kindBits = this.buildings.kinds.bitsOf(kinds, tags);
    this.label = this.describe();
    // A player who joins changes who is an enemy, and the joining may yet be rolled back.
    this.players.reactions.push(() => this.ownerBits.clear());
  }

  matchesGround(cell: Cell): boolean {
    return groundMatches(this.buildings.view, this.ground, cell);
  }

  /** Whether `other` is a building that the rule of `self` means. It never means `self`. */
  matchesBuilding(self: Row, other: Row): boolean {
    return (
      other.id !== self.id &&
      this.matchesLineage(other.lineage) &&
      !(this.skipsSites && !countsAsFinished(other)) &&
      this.players.relates(this.relation, self.owner, other.owner)
    );
  }

  /** Whether a building is of a sort that it looks for, whoever owns it. */
  readonly mayMatch = (other: Row): boolean =>
    this.matchesLineage(other.lineage) && (!this.skipsSites || countsAsFinished(other));

  /** Has a standing rule judged again when a match comes or goes within `reach`. `helps` says that it wants one. */
  watch(watcher: Watcher, reach: number, helps: boolean): void {
    if (this.wantsGround) watcher.ground(reach);
    if (this.wantsBuildings) watcher.buildings(reach, { matters: this.mayMatch, helps });
  }

  matchesCell(self: Row, cell: Cell): boolean {
    if (this.wantsGround && !this.matchesGround(cell)) return false;
    if (!this.wantsBuildings) return true;
    const holds = (other: Row): boolean =>
      this.matchesBuilding(self, other) && this.buildings.takes(other, cell);
    return this.buildings.view.findAt(cell, holds) !== undefined;
  }

  /** Whether a match stands on one of a cell's edges, or hangs on one of its faces. */
  matchesAround(self: Row, cell: Cell): boolean {
    const { view, store } = this.buildings;
    if (!this.wantsBuildings || !store.hasSideKinds) return false;
    return (
      this.matchesGround(cell) && view.rowsAround(cell).some((other) => this.matchesBuilding(self, other))
    );
  }

  /** The most rows or columns between the cells of two buildings that are `distance` apart. */
  reach(distance: number): number {
    return this.isStraight ? straightReach(this.core.board.grid, distance) : distance;
  }

  /** Whether two plots are at most `distance` apart, by the selector's metric. Storeys make no difference. */
  isWithin(a: Plot, b: Plot, distance: number): boolean {
    if (a.cells.length === 0 || b.cells.length === 0) return false;
    const { grid } = this.core.board;
    if (this.isStraight) return areWithin(centreOf(grid, a), centreOf(grid, b), distance, false);
    const reach = growBox(a.box, distance);
    return b.base.some((cell) => this.isStepsWithin(a, cell, distance, reach));
  }

  /** Whether some match is at most `distance` from the subject or, with `strictly`, less than that. */
  someWithin({ row, plot }: Subject, distance: number, strictly = false): boolean {
    const steps = strictly ? distance - 1 : distance;
    if (steps < 0 || plot.cells.length === 0) return false;
    const { grid } = this.core.board;
    const centre = this.isStraight ? centreOf(grid, plot) : undefined;
    const reach = growBox(plot.box, centre ? this.reach(distance) : steps);
    const isClose = (cell: Cell): boolean =>
      centre
        ? areWithin(centre, grid.center(cell), distance, strictly)
        : this.isStepsWithin(plot, cell, steps, reach);
    if (!this.wantsBuildings) return this.someGround(reach, isClose);
    const { view, store } = this.buildings;
    const hint = { kinds: this.kindBits, owners: this.ownersFor(row.owner) };
    const counts = (cell: Cell): boolean =>
      (centre !== undefined || isClose(cell)) && this.matchesGround(cell);
    return view.someNear(reach, hint, (other) => {
      if (!this.matchesBuilding(row, other)) return false;
      const theirs = store.plotOf(other);
      if (centre && !areWithin(centre, centreOf(grid, theirs), distance, strictly)) return false;
      return theirs.cells.some(counts);
    });
  }

  private someGround(reach: Box, isClose: (cell: Cell) => boolean): boolean {
    const { width, height } = this.core.board;
    // One ring past the map is enough to find `void`.
    for (let y = Math.max(reach.minY, -1); y <= Math.min(reach.maxY, height); y++) {
      this.core.meter.add(Math.min(reach.maxX - reach.minX, width) * WORK.glance);
      for (let x = Math.max(reach.minX, -1); x <= Math.min(reach.maxX, width); x++) {
        const cell = { x, y };
        if (this.matchesGround(cell) && isClose(cell)) return true;
      }
    }
    return false;
  }

  private isStepsWithin(plot: Plot, cell: Cell, distance: number, reach: Box): boolean {
    if (cell.x < reach.minX || cell.x > reach.maxX || cell.y < reach.minY || cell.y > reach.maxY)
      return false;
    const { grid } = this.core.board;
    return plot.cells.some((own) => grid.distance(own, cell) <= distance);
  }

  private matchesLineage(lineage: Lineage): boolean {
    let matches = this.lineageMatches[lineage.index];
    if (matches === undefined) {
      matches = lineageMatches(this.selector, lineage);
      this.lineageMatches[lineage.index] = matches;
    }
    return matches;
  }

  private ownersFor(player: string | null): number {
    if (this.relation === 'any') return -1;
    let bits = this.ownerBits.get(player);
    if (bits === undefined) {
      bits = [null, ...this.players.rows.names()]
        .filter((owner) => this.players.relates(this.relation, player, owner))
        .reduce((all: number, owner) => all | this.buildings.store.ownerBit(owner), 0);
      this.ownerBits.set(player, bits);
    }
    return bits;
  }

  private describe(): string {
    const { terrain, zones, kinds, tags } = this.selector;
    const land = this.core.use(terrainFeature);
    const things = kinds?.map((kind) => this.buildings.kinds.require(kind).label) ?? tags;
    const unnamed = this.relation === 'any' ? 'another building' : 'building';
    const parts = [
      this.wantsBuildings && OWNER_WORDS[this.relation] + listWords(things ?? [unnamed], 'or'),
      terrain && listWords(land.labelsOf(terrain), 'or'),
      zones && listWords(zones, 'or'),
    ];
    return parts.filter(Boolean).join(' on ');
  }
}
