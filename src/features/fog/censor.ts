import { sameJson } from '../../content/json.js';
import type { AnyCommand } from '../../kernel/commands.js';
import type { Censor, Core } from '../../kernel/core.js';
import {
  type AnyEvent,
  type BaseReport,
  firstError,
  HOST,
  type Issue,
  type Problem,
} from '../../kernel/report.js';
import type { Cell } from '../../space/cell.js';
import type { BuildingEvent, Piece } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Veil } from '../buildings/view.js';
import { runsIn } from '../terrain/areas.js';
import type { TerrainEvent, ZoneEvent } from '../terrain/state.js';
import { concealNewIds } from './conceal.js';

/** Gives what a player knows, or `undefined` when that is everything. */
export type VeilOf = (player: string | null) => Veil | undefined;

/** All that a player is told of what only the true world refuses. */
function outOfSight({ code, cells }: Issue, severity: Issue['severity']): Problem {
  return { code, severity, message: 'Something out of sight is in the way', cells: cells.slice(0, 1) };
}

const OTHER_PRICE: Problem = {
  code: 'price-changed',
  severity: 'warning',
  message: 'Something out of sight changed the price',
};

function hasSamePrice(a: BaseReport, b: BaseReport): boolean {
  return sameJson(a.cost, b.cost) && sameJson(a.refund, b.refund);
}

function keyOf({ action, kind, at, rotation, mirrored }: Piece): string {
  return `${action} ${at.x},${at.y},${at.z} ${rotation} ${mirrored} ${kind}`;
}

/** The pieces that the player foresaw, each accepted if the true world accepted it. One that is in plain sight is the true one. */
function confirmed(
  foreseen: readonly Piece[],
  actual: readonly Piece[],
  isInSight: (piece: Piece) => boolean,
): Piece[] {
  const accepted = new Map<string, Piece[]>();
  for (const piece of actual.toReversed()) {
    if (!piece.ok) continue;
    const alike = accepted.get(keyOf(piece));
    if (alike) alike.push(piece);
    else accepted.set(keyOf(piece), [piece]);
  }
  const wasRefused = !foreseen.some(({ ok }) => ok);
  return foreseen.map((piece) => {
    const real = piece.ok || wasRefused ? accepted.get(keyOf(piece))?.pop() : undefined;
    return real && isInSight(real) ? real : { ...piece, ok: real !== undefined };
  });
}

/** A report, with the fields of features that can name what is out of sight. */
type Described = BaseReport & { aura?: unknown; breaks?: readonly { readonly id: number }[] };

function idIn(event: AnyEvent): number | undefined {
  return (event as Partial<BuildingEvent>).building?.id;
}

/**
 * The one place that takes out of a report what its player may not know. A preview runs behind the veil. An execute
 * is previewed first and follows that preview, and its issues and pieces are the preview's.
 */
export class FogCensor implements Censor {
  private readonly buildings: Buildings;
  private readonly hasGameFeatures: boolean;
  /** The first id that the running preview gives out. */
  private firstNewId = Number.POSITIVE_INFINITY;
  /** The first thing out of sight that the running execute met. */
  private obstacle: Issue | undefined;

  constructor(
    private readonly core: Core,
    private readonly veilOf: VeilOf,
  ) {
    this.buildings = core.use(buildingsFeature);
    this.hasGameFeatures = core.features.some(({ fromGame }) => fromGame);
    core.hooks.conclude.push(() => this.limitScanning());
  }

  veil(actor: string): () => void {
    const { buildings } = this;
    buildings.view.veil = this.veilOf(actor);
    if (buildings.view.veil) this.firstNewId = buildings.nextId.get();
    buildings.firstSecretId = this.firstNewId;
    return this.unveil;
  }

  redact(report: BaseReport): void {
    if (!this.buildings.view.veil) return;
    report.events = this.withoutSecrets(report.events);
    if (this.hasGameFeatures) report.issues = report.issues.map((issue) => this.withoutDetails(issue));
    concealNewIds(report, this.firstNewId);
  }

  execute(actor: string, input: unknown): BaseReport {
    const { core } = this;
    if (actor === HOST) return core.commit(actor, input);
    const outcome = core.foresee(actor, input);
    const foreseen = outcome.report;
    // Taking a step back may need ground that only the step's own building saw.
    const isOwnStep = foreseen.pieces.length > 0 && ['undo', 'redo'].includes((input as AnyCommand).type);
    if (!foreseen.ok && !isOwnStep) return foreseen;
    this.obstacle = undefined;
    const actual = core.commit(actor, input, () => core.tx.follow(outcome));
    if (actual.ok) return this.redactAccepted(actor, foreseen, actual);
    return foreseen.ok ? this.redactRefused(actor, foreseen, actual) : foreseen;
  }

  /** Leaves out what the veil hides of the events that a game's feature can cause. */
  private withoutSecrets(events: readonly AnyEvent[]): AnyEvent[] {
    const { view } = this.buildings;
    const isKnown = (cell: Cell): boolean => view.knowsGround(cell);
    return events.flatMap((event): AnyEvent | AnyEvent[] => {
      if (event.type === 'terrain') {
        const { at } = event as TerrainEvent;
        if ('width' in at) return runsIn(at, isKnown).map((run) => ({ ...event, at: run }));
        return isKnown(at) ? event : [];
      }
      if (event.type !== 'zone') return this.core.state.hides(event) ? [] : event;
      const zone = event as ZoneEvent;
      const known: ZoneEvent = {
        ...zone,
        added: zone.added.filter(isKnown),
        removed: zone.removed.filter(isKnown),
      };
      return known.added.length + known.removed.length > 0 ? known : [];
    });
  }

  /** A game's command can reach a rival's wallet or building. An issue says that it is in the way, and no more. */
  private withoutDetails(issue: Issue): Issue {
    const { view, store } = this.buildings;
    const { code, severity, params } = issue;
    const { player, id } = params as { player?: string; id?: number };
    const told = (message: string, rest: Issue['params']): Issue =>
      this.core.tx.word({ code, severity, message, params: { ...params, ...rest } });
    if (code === 'cannot-afford' && player !== undefined && !view.knowsSecretsOf(player))
      return told(`${player} cannot afford it`, { missing: {} });
    if (code === 'changed-since' && id !== undefined && view.get(id) !== store.rows.get(id))
      return told('The building has changed since', { reason: 'changed' });
    return issue;
  }

  private readonly unveil = (): void => {
    this.buildings.view.veil = undefined;
    this.firstNewId = Number.POSITIVE_INFINITY;
    this.buildings.firstSecretId = this.firstNewId;
  };

  /**
   * Each part that is left out shows an obstacle, and costs nothing. Each new building explores its own cell anyway,
   * so a command may leave out one part, or as many as it builds. One that would show more is refused.
   */
  private limitScanning(): void {
    const { tx } = this.core;
    const surprises = tx.surprises.items;
    this.obstacle = surprises[0];
    if (!this.obstacle || surprises.length === 1) return;
    const built = tx.report.placed.filter((id) => this.buildings.store.rows.get(id));
    if (surprises.length > built.length) tx.raise(outOfSight(this.obstacle, 'error'));
  }

  private redactRefused(actor: string, foreseen: BaseReport, actual: BaseReport): BaseReport {
    const { core } = this;
    const problem = outOfSight(this.obstacle ?? (firstError(actual) as Issue), 'error');
    return core.simulate(
      actor,
      () => core.tx.raise(problem),
      (refusal) => ({
        ...core.describe(refusal),
        cost: foreseen.cost,
        refund: foreseen.refund,
        pieces: foreseen.pieces.map((piece) => ({ ...piece, ok: false })),
        ...(foreseen.modifiers && { modifiers: foreseen.modifiers }),
        ...(foreseen.marked && { marked: foreseen.marked }),
        ...(foreseen.kept && { kept: foreseen.kept.map(() => false) }),
      }),
    );
  }

  /** Money, yields and networks stay true: they are the player's own, and its buildings see their neighbours. */
  private redactAccepted(actor: string, foreseen: BaseReport, actual: BaseReport): BaseReport {
    const issues = foreseen.issues.filter(({ severity }) => severity === 'warning');
    if (this.obstacle) issues.push(this.core.tx.word(outOfSight(this.obstacle, 'warning')));
    else if (this.hasGameFeatures && !hasSamePrice(foreseen, actual))
      issues.push(this.core.tx.word(OTHER_PRICE));
    const veil = this.veilOf(actor) as Veil;
    const known = new Set([...foreseen.events.map(idIn), ...actual.placed]);
    const foreseenTypes = new Set(foreseen.events.map(({ type }) => type));
    const { breaks } = actual as Described;
    const broken = new Set(breaks?.map(({ id }) => id));
    const fellOnOwnSide = new Set(
      (breaks ? (actual.events as BuildingEvent[]) : [])
        .filter(
          ({ type, building }) =>
            type === 'removed' && broken.has(building.id) && veil.isAlly(building.owner),
        )
        .map(idIn),
    );
    const isKnown = (event: AnyEvent): boolean => {
      if (event.type.includes(':')) return foreseenTypes.has(event.type);
      const id = idIn(event);
      const row = id === undefined ? undefined : this.buildings.store.rows.get(id);
      if (id === undefined || known.has(id)) return true;
      return row ? veil.knowsBuilding(row) : fellOnOwnSide.has(id);
    };
    const { board } = this.core;
    const seesAround = (cell: Cell): boolean =>
      board.grid.ring(cell, 1).every((next) => !board.contains(next) || veil.sees(next));
    const pieces = confirmed(foreseen.pieces as Piece[], actual.pieces as Piece[], ({ cells }) =>
      cells.every(seesAround),
    );
    const unveil = this.veil(actor);
    const events = this.withoutSecrets(actual.events.filter(isKnown));
    unveil();
    const { marked: _trulyMarked, aura: _trueAura, breaks: _trulyBroken, ...rest } = actual as Described;
    const { breaks: expected = [], ...told } = foreseen as Described;
    const shown = new Set(breaks ? [...events.map(idIn), ...expected.map(({ id }) => id)] : []);
    const seen = breaks?.filter(({ id }) => shown.has(id)) ?? [];
    return { ...told, ...rest, issues, pieces, events, ...(seen.length > 0 && { breaks: seen }) };
  }
}
