import {
  type Building,
  type Cell,
  getBuildingsIn,
  getFields,
  getKind,
  getMap,
  getQuote,
  getStock,
  getTime,
  rankCells,
} from 'groundplan';
import type { Combat } from './combat.js';
import type { Crews } from './crews.js';
import { offersOf } from './offers.js';
import type { StrategyState } from './state.js';
import { ordersOf, type StrategyWorld, training } from './training.js';
import { distanceTo } from './walking.js';

/** What it builds, in order. It rebuilds whatever it loses. */
const PLAN = [
  'farm',
  'generator',
  'farm',
  'pylon',
  'barracks',
  'farm',
  'armory',
  'tower',
  'castle',
  'farm',
  'tower',
];
const WORKERS = 4;
const MOST_SITES = 2;
const SEARCH_RADIUS = 10;
/** The seconds before it attacks, which give the player time to build. */
const PEACE = 360;
/** It leaves its base open for this many seconds, so that an early army can win. */
const NOT_BEFORE: Readonly<Record<string, number>> = { tower: PEACE, castle: PEACE + 120 };
const GUARD = 2;
/** The soldiers in its first raid. Each later minute adds one. */
const FIRST_RAID = 5;
const MOST_SOLDIERS = 12;

/** The parts of the game that a player uses. */
interface Playable {
  readonly world: StrategyWorld;
  readonly state: StrategyState;
  readonly crews: Crews;
  readonly combat: Combat;
  homeOf(player: string): Building | undefined;
}

/** A computer player. It asks the same queries and gives the same commands as a person, under the same fog. */
export class Rival {
  constructor(
    private readonly game: Playable,
    private readonly player: string,
  ) {}

  think(): void {
    const { game, player } = this;
    const own = game.world.buildings().filter(({ owner }) => owner === player);
    const home = game.homeOf(player);
    if (!home) return;
    const sites = own.filter(({ job }) => job?.maxWorkers);
    for (const { id } of sites) game.crews.want(player, id, Math.ceil(WORKERS / sites.length));
    const kind = this.nextKind(own);
    if (kind && sites.length < MOST_SITES && this.hasSaved(kind, own)) this.order(kind, home);
    for (const ready of getStock(game.world, player, { ready: true })) this.place(ready.kind, home);
    for (const building of own) this.train(building, kind === undefined);
    this.command(home);
  }

  private nextKind(own: readonly Building[]): string | undefined {
    const isStarved = own.some(({ active, work, stocked }) => !active && !work && !stocked);
    if (isStarved && !own.some(({ kind, work }) => kind === 'generator' && work)) return 'generator';
    const standing = own.map(({ kind }) => kind);
    return PLAN.find((kind) => {
      const index = standing.indexOf(kind);
      if (index >= 0) standing.splice(index, 1);
      return index < 0 && getTime(this.game.world) >= (NOT_BEFORE[kind] ?? 0);
    });
  }

  /** It could order with an empty purse, but its workers would then stand idle at a stalled site. */
  private hasSaved(kind: string, own: readonly Building[]): boolean {
    const { world } = this.game;
    const { locked, cost } = getQuote(world, this.player, kind);
    const spare = (resource: string): number =>
      own.reduce(
        (left, { job }) => left - (job?.owed?.[resource] ?? 0),
        world.resources(this.player)[resource] ?? 0,
      );
    return !locked && Object.entries(cost).every(([resource, amount]) => spare(resource) >= amount);
  }

  private order(kind: string, home: Building): void {
    const { world } = this.game;
    if (getKind(world, kind).definition.prebuilt) world.execute(this.player, { type: 'prebuild', kind });
    else this.place(kind, home);
  }

  private place(kind: string, home: Building): void {
    const { world } = this.game;
    const side = 2 * SEARCH_RADIUS;
    const area = { x: home.at.x - SEARCH_RADIUS, y: home.at.y - SEARCH_RADIUS, width: side, height: side };
    const [best] = rankCells(world, this.player, { kind }, { area })
      .map(({ at, score }) => ({ at, score: score + this.merit(kind, at, home) }))
      .sort((a, b) => b.score - a.score);
    if (best) world.execute(this.player, { type: 'place', kind, at: best.at });
  }

  /** It likes places that have power or give it, leave a lane all round, and lie near home. */
  private merit(kind: string, at: Cell, home: Building): number {
    const { world } = this.game;
    const { pieces, networks } = world.preview(this.player, { type: 'place', kind, at });
    const cells = pieces[0]?.cells ?? [];
    const far = cells.at(-1) ?? at;
    const lane = { x: at.x - 1, y: at.y - 1, width: far.x - at.x + 3, height: far.y - at.y + 3 };
    const isCramped = getBuildingsIn(world, lane).some(({ owner }) => owner === this.player);
    const isWired = networks?.links.some(({ supplied, neighbors }) => supplied && neighbors.length > 0);
    const gap = Math.min(...cells.map((cell) => distanceTo(cell, home.cells)));
    return (networks?.activated.length ?? 0) * 10 + (isWired ? 10 : 0) - (isCramped ? 30 : 0) - gap / 10;
  }

  /** Until its plan stands, it saves its gold and keeps only a guard. */
  private train({ id, kind }: Building, hasBuiltAll: boolean): void {
    const { game, player } = this;
    if (ordersOf(game.world, id).length > 0) return;
    const needsWorker = game.crews.workersOf(player).length < WORKERS;
    const needsSoldier = game.combat.soldiersOf(player).length < (hasBuiltAll ? this.raidSize() : GUARD);
    for (const { key, unit } of offersOf(getFields(game.world, training).kind(kind))) {
      const isWanted = unit === 'worker' ? needsWorker : unit ? needsSoldier : hasBuiltAll;
      if (isWanted && game.world.execute(player, { type: 'strategy:order', id, offer: key }).ok) return;
    }
  }

  private raidSize(): number {
    const minutesOfWar = Math.max(0, Math.floor((getTime(this.game.world) - PEACE) / 60));
    return Math.min(MOST_SOLDIERS, FIRST_RAID + minutesOfWar);
  }

  /** It cannot see the enemy's base, and guesses that it lies opposite its own. */
  private command({ at }: Building): void {
    const { game, player } = this;
    const { width, height } = getMap(game.world);
    const opposite = { x: width - 1 - at.x, y: height - 1 - at.y };
    const camp = { x: at.x + Math.sign(opposite.x - at.x) * 6, y: at.y + Math.sign(opposite.y - at.y) * 6 };
    const soldiers = game.combat.soldiersOf(player).length;
    const isReady = soldiers >= this.raidSize() && getTime(game.world) >= PEACE;
    const goal = soldiers <= GUARD ? camp : isReady && opposite;
    const rally = game.state.rallies[player];
    if (goal && (!rally || distanceTo(rally, [goal]) > 0)) game.combat.rally(player, goal);
  }
}
