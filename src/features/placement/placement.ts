import { VOID } from '../../content/catalog.js';
import { type AnyCommand, forbidden, invalidCommand } from '../../kernel/commands.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Amounts, defer, explainPrice, type Problem } from '../../kernel/report.js';
import { type Cell, copyCells, normaliseDegrees, type Point, storeyOf } from '../../space/cell.js';
import type { Piece, Writable } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Kind } from '../buildings/kinds.js';
import type { Plot } from '../buildings/plot.js';
import {
  atOf,
  changed,
  damageOf,
  isBuilt,
  isInStock,
  mendedBy,
  type Pose,
  type Row,
} from '../buildings/row.js';
import { clockFeature } from '../clock/index.js';
import { lessAmounts, NOTHING, percentOf, shareOf, sumAmounts } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import type { Wallets } from '../economy/wallets.js';
import { unbuildable } from '../rules/ground-check.js';
import { type Rules, rulesFeature } from '../rules/index.js';
import { terrainFeature } from '../terrain/index.js';
import type { Land } from '../terrain/land.js';
import { type Permissions, type PlacementFields, permissionsOf, type RefundSettings } from './fields.js';
import { NestedGuard } from './nested-guard.js';
import type { Stockroom } from './stockroom.js';
import { judgeStorey } from './storeys.js';
import { Pricing, type Terms } from './terms.js';

/** The steps that every command which puts a building down, or takes one away, shares. */
export class Placement {
  readonly buildings: Buildings;
  readonly rules: Rules;
  readonly wallets: Wallets;
  readonly permissions: (kind: Kind) => Permissions;
  /** Each may alter a new site or a starting upgrade, from its own fields of the kind and of the command. */
  readonly amendments: ((row: Row, command: AnyCommand) => Row)[] = [];
  /** Each may make way for a building that is about to be put down. */
  readonly clearers: ((row: Row) => void)[] = [];
  stock: Stockroom | undefined = undefined;
  readonly pricing = new Pricing();
  /** Each may alter a building that has just been given a new owner. */
  readonly handovers: ((row: Row) => Row)[] = [];
  /** Each may raise what would refuse a kind wherever it went, for a quote. */
  readonly quoteChecks: ((kind: Kind, city: number | undefined) => void)[] = [];
  /** Each says, from the row alone, whether a building with no work heads its owner's queue all the same. */
  readonly queueHolders: ((row: Row) => boolean)[] = [];
  /** Turns a `demolish` command into work, and says whether it did. Construction sets it. */
  beginDemolition: (row: Row) => boolean = () => false;
  private readonly land: Land;
  private readonly groundByKind: (readonly boolean[] | undefined)[] = [];
  private readonly cancelPercent: number;

  constructor(readonly core: Core) {
    const settings = core.catalog.settings as RefundSettings;
    this.buildings = core.use(buildingsFeature);
    this.rules = core.use(rulesFeature);
    this.wallets = core.use(economyFeature).wallets;
    this.land = core.use(terrainFeature);
    this.permissions = this.buildings.kinds.derive((fields: PlacementFields) =>
      permissionsOf(fields, settings),
    );
    this.cancelPercent = settings.cancelRefund ?? 100;
    const guard = new NestedGuard(core, this.buildings, this.rules);
    this.buildings.reactions.push(() => guard.watch(1));
    this.land.blockReactions.push(() => guard.watch(0));
  }

  /** Raises `forbidden` unless the kind lets players do this, or the actor is `HOST`. */
  permit(kind: Kind, permission: Exclude<keyof Permissions, 'demolishRefund'>, participle: string): boolean {
    const { tx } = this.core;
    if (tx.isHost || this.permissions(kind)[permission]) return true;
    tx.raise(forbidden(`not-${permission}`, `${kind.label} cannot be ${participle}`));
    return false;
  }

  /** Raises `in-stock` for a building that must be placed before this can be done to it. */
  checkOnMap(row: Row): boolean {
    if (!isInStock(row)) return true;
    this.core.tx.raise({
      code: 'in-stock',
      message: `${row.kind.label} is in stock`,
      params: { id: row.id },
    });
    return false;
  }

  /** Raises `invalid-command` for a grid kind that is given a fraction of a cell or of a turn. */
  poseOf(kind: Kind, field: string, at: Point, degrees: number, mirrored: boolean): Pose | undefined {
    const { tx, board } = this.core;
    const { turnStep } = board.grid;
    const isWhole = Number.isInteger(at.x) && Number.isInteger(at.y);
    const isStep = degrees % turnStep === 0;
    if (!kind.shape && !(isWhole && isStep)) {
      if (!isWhole)
        tx.raise(invalidCommand(field, `"${kind.id}" stands on the grid, so it needs a whole cell`));
      if (!isStep) tx.raise(invalidCommand('rotation', `must be a multiple of ${turnStep}, not ${degrees}`));
      return undefined;
    }
    const z = kind.needsTile ? storeyOf(at) : 0;
    return { x: at.x, y: at.y, z, rotation: normaliseDegrees(degrees), mirrored };
  }

  /** Adds a piece to the report. */
  addPiece(action: Piece['action'], row: Row, { kind, cells, clear }: Plot): Writable<Piece> {
    this.core.meter.spend(WORK.visit + (cells.length + clear.length) * WORK.cell);
    const piece: Writable<Piece> = {
      action,
      ok: true,
      kind: kind.id,
      at: atOf(row),
      rotation: row.rotation,
      mirrored: row.mirrored,
      cells: copyCells(cells),
      clear: copyCells(clear),
    };
    if (action !== 'place') piece.id = row.id;
    this.core.tx.report.pieces.push(piece);
    return piece;
  }

  /**
   * Checks the room and ground of `plots`, and writes the row unless it is off the map or overlaps another.
   * Gives what is wrong. A row that is written in spite of a problem lets the rules find the other problems.
   */
  stand(before: Row | undefined, after: Row, plots: readonly Plot[], cause: string): Problem[] {
    const { fit } = this.buildings;
    const problems: Problem[] = [];
    for (const plot of plots) fit.findBlockers(after.id, plot, problems);
    const blocked = problems.length > 0;
    for (const plot of plots) {
      this.findBadGround(plot, problems);
      fit.findCrowding(after.id, plot, problems);
    }
    if (!blocked) this.buildings.write(before, after, cause);
    return problems;
  }

  /** As `stand`, raising what is wrong, and having the rules of each plot's kind, and of what it leaves, judged at the end. */
  standAndJudge(before: Row | undefined, after: Row, plots: readonly Plot[], cause: string): void {
    const { tx } = this.core;
    for (const problem of this.stand(before, after, plots, cause)) tx.raise(problem);
    if (tx.isHost) return;
    const { rules } = this;
    tx.judgeLater(() => {
      const moved = cause === 'moved';
      for (const plot of plots) {
        rules.enforce({ row: after, plot: rules.placeOf(after, plot), moved });
        if (plot.pose.z > 0 || plot.kind.stairs) judgeStorey(this.core, plot);
      }
      if (before) for (const problem of rules.findDepartureProblems(before)) tx.raise(problem);
    });
  }

  /** Quotes some terms to the running command's player, and takes what is due at once. */
  charge({ cost, payment, modifiers }: Terms, cause: string): void {
    const { tx } = this.core;
    if (tx.isHost) return;
    explainPrice(tx.report, modifiers);
    if (payment) defer(tx.report, 'cost', cost);
    else this.wallets.charge(tx.actor, cost, cause);
  }

  /** A repair keeps the price of the health that it has given. */
  private cancelRefund({ work }: Row): Amounts {
    if (!work?.mends) return work ? percentOf(work.paid, this.cancelPercent) : NOTHING;
    const { paid, price = paid, mends } = work;
    const left = mends - mendedBy(work, this.core.use(clockFeature).now);
    const used = lessAmounts(price, shareOf(price, BigInt(left), BigInt(mends)));
    return percentOf(lessAmounts(paid, used), this.cancelPercent);
  }

  /** Whether it is finished, but heads a queue. It is still an order, and is cancelled as one. */
  isHeldOrder(row: Row): boolean {
    return !row.work && this.queueHolders.some((holds) => holds(row));
  }

  /** What demolishing a building, or cancelling a site, returns. */
  refundFor(row: Row): Amounts {
    const { pricing } = this;
    if (this.isHeldOrder(row)) return pricing.refundOf(row.paid, this.cancelPercent, row);
    const sale = pricing.refundOf(row.paid, this.permissions(row.kind).demolishRefund, row);
    if (isBuilt(row)) return sumAmounts(sale, this.cancelRefund(row));
    return sumAmounts(sale, pricing.refundOf(row.work?.paid ?? NOTHING, this.cancelPercent, row));
  }

  /** Cancels a building's work, and refunds its owner. A site goes with its work. */
  cancel(row: Row): void {
    if (!isBuilt(row)) {
      this.demolish(row);
      return;
    }
    const damage = damageOf(row, this.core.use(clockFeature).now);
    this.buildings.write(row, changed(row, { work: null, damage }), 'cancelled');
    if (row.owner !== null) this.wallets.refund(row.owner, this.cancelRefund(row), 'cancelled');
  }

  /** Demolishes a building, or cancels a site, and refunds its owner. */
  demolish(row: Row): void {
    const { tx } = this.core;
    const cause = isBuilt(row) && !this.isHeldOrder(row) ? 'demolished' : 'cancelled';
    const plot = this.buildings.store.plotOf(row);
    this.addPiece('remove', row, plot);
    this.buildings.write(row, undefined, cause);
    if (row.owner !== null) this.wallets.refund(row.owner, this.refundFor(row), cause);
    if (!tx.isHost) tx.judgeLater(() => this.rules.enforce({ row, plot, removed: true }));
  }

  private findBadGround(plot: Plot, problems: Problem[]): void {
    const { view } = this.buildings;
    const allowed = this.groundFor(plot.kind);
    let cells: Cell[] | undefined;
    for (const cell of plot.base) {
      const terrain = view.terrainAt(cell);
      if (allowed[terrain.index] !== false || !this.core.board.contains(cell)) continue;
      // A balcony may hang over water, but not over what is no part of the map.
      if (cell.z && terrain.id !== VOID) continue;
      cells ??= [];
      cells.push(cell);
    }
    if (cells) problems.push(unbuildable(view.terrainAt(cells[0] as Cell), cells));
  }

  /** For each terrain, whether a kind may stand on it. */
  groundFor(kind: Kind): readonly boolean[] {
    let allowed = this.groundByKind[kind.index];
    if (!allowed) {
      const admitted = this.rules.of(kind).flatMap(({ admits }) => admits);
      allowed = this.land.terrains.map(
        ({ id, buildable }) => buildable || (id !== VOID && admitted.includes(id)),
      );
      this.groundByKind[kind.index] = allowed;
    }
    return allowed;
  }
}
