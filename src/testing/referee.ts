import { withoutProgress } from '../features/buildings/announcer.js';
import { routesFeature } from '../features/routes/index.js';
import { coreOf } from '../kernel/handle.js';
import {
  type Amounts,
  type Building,
  getKinds,
  getPlayers,
  HOST,
  type Rect,
  type Report,
  type World,
  type WorldEvent,
} from '../world/index.js';
import { Breach, type Game, has, hasFog, resourcesOf, type SentCommand } from './game.js';
import { balances, closedSpawns, derived, restorable, stepsOf } from './observe.js';
import { same } from './same.js';

/** The built-in events that reports hold. */
const REPORTED = [
  'added',
  'changed',
  'removed',
  'resources',
  'flags',
  'terrain',
  'zone',
  'shortfall',
  'territory',
  'route',
  'state',
] as const;

function isReversal({ command }: SentCommand): boolean {
  return command.type === 'undo' || command.type === 'redo';
}

/** Whether a kind neither blocks nor bridges: it takes no room, or lets all pass and leaves the ground as it was. */
function leavesWaysAlone({ needsTile, definition }: ReturnType<typeof getKinds>[number]): boolean {
  const { takes, walkable, door, stairs, bridges } = definition;
  if (!needsTile || takes === 'face') return true;
  return walkable === true && !door && !stairs && (takes === 'edge' || bridges === false);
}

function guardsAllRoutes(world: World): boolean {
  const isGuarded = (kind: ReturnType<typeof getKinds>[number]): boolean =>
    leavesWaysAlone(kind) ||
    (kind.definition.rules ?? []).some(
      ({ rule, severity }) => rule === 'keep-routes-open' && severity !== 'warning',
    );
  return has(world, routesFeature) && getKinds(world).every(isGuarded);
}

/** Watches one world, and checks the laws as commands are run on it. The checks throw a `Breach`. */
export class Referee {
  readonly world: World;
  /** Was loaded from a save at some earlier point, and sees no previews. */
  private twin: World;
  private heard: WorldEvent[] = [];
  /** The buildings and balances as events alone tell them. */
  private readonly scene: Map<number, Building>;
  private readonly ledger: Record<string, Record<string, number>>;
  private readonly accepted: SentCommand[] = [];
  private readonly guardsRoutes: boolean;
  private readonly everClosed = new Set<string>();

  constructor(
    private readonly game: Game,
    private readonly stage: Rect,
  ) {
    this.world = game.create();
    this.twin = game.copy(this.world);
    this.scene = new Map(this.world.buildings().map((building) => [building.id, building]));
    this.ledger = balances(this.world);
    this.guardsRoutes = guardsAllRoutes(this.world);
    for (const type of REPORTED) this.world.on(type, (event) => this.heard.push(event));
  }

  /** Plays one move, and says whether it was accepted. */
  play(move: SentCommand): boolean {
    const { world, game } = this;
    const before = { hash: world.hash(), buildings: world.buildings(), balances: balances(world) };
    const closed = this.guardsRoutes ? closedSpawns(world) : [];
    const lastStep = stepsOf(world).at(-1)?.number ?? 0;
    this.heard = [];
    const preview = game.run(world, 'preview', move);
    same(1, 'A preview changes and emits nothing', [world.hash(), this.heard], [before.hash, []]);
    const earlier = move.actor !== HOST && (preview?.ok || isReversal(move)) && restorable(world);

    const report = game.run(world, 'execute', move);
    if (!hasFog(world) || move.actor === HOST) {
      same(1, 'A preview equals the execute after it', preview, report);
      same(
        1,
        "Listeners hear the report's events",
        this.heard,
        report?.events.filter(({ type }) => !type.includes(':')) ?? [],
      );
    }
    same(4, 'A loaded world has the same future', game.run(this.twin, 'execute', move), report);
    if (this.twin.hash() !== world.hash())
      same(4, 'A loaded world has the same future', this.twin.save(), world.save());
    same(4, 'A loaded world has the same hash', this.twin.hash(), world.hash());
    if (!report?.ok) {
      same(
        2,
        'A refusal changes and emits nothing',
        [world.hash(), world.buildings(), this.heard],
        [before.hash, before.buildings, []],
      );
      return false;
    }

    this.accepted.push(move);
    this.checkEvents();
    if (move.actor !== HOST) this.checkPrice(move.actor, report, before.balances[move.actor] ?? {});
    if (this.guardsRoutes) this.checkRoutes(move, closed);
    if ((stepsOf(world).at(-1)?.number ?? 0) > lastStep) this.checkUndo(move, earlier);
    return true;
  }

  checkRebuild(): void {
    const { world, stage } = this;
    this.twin = this.game.copy(world);
    same(4, 'A save survives a load', this.twin.save(), world.save());
    same(6, 'Every index equals a rebuild', derived(world, stage), derived(this.twin, stage));
  }

  /** `frames` are sixtieths of a unit of time. */
  checkCuts(frames: readonly number[]): void {
    const { game } = this;
    const [whole, cut] = [game.copy(this.world), game.copy(this.world)];
    const advance = (world: World, count: number): unknown =>
      game.run(world, 'execute', {
        actor: HOST,
        command: { type: 'advance', time: count / 60 } as SentCommand['command'],
      });
    advance(
      whole,
      frames.reduce((sum, count) => sum + count, 0),
    );
    for (const count of frames) advance(cut, count);
    same(10, 'Any way of cutting time gives the same world', cut.save(), whole.save());
  }

  checkReplay(): void {
    const replay = this.game.create();
    for (const move of this.accepted) this.game.run(replay, 'execute', move);
    same(5, 'A replay gives the same world', replay.save(), this.world.save());
    same(5, 'A replay gives the same hash', replay.hash(), this.world.hash());
  }

  private checkEvents(): void {
    const { world, scene, ledger } = this;
    for (const { name } of getPlayers(world))
      ledger[name] ??= Object.fromEntries(resourcesOf(world).map((resource) => [resource, 0]));
    for (const event of this.heard) {
      if (event.type === 'added' || event.type === 'changed' || event.type === 'removed') {
        same(
          6,
          `Only a building that is there is changed or removed, not ${event.building.id}`,
          scene.has(event.building.id),
          event.type !== 'added',
        );
        if (event.type === 'removed') scene.delete(event.building.id);
        else scene.set(event.building.id, event.building);
      } else if (event.type === 'resources') {
        const wallet = ledger[event.player] ?? {};
        for (const [resource, delta] of Object.entries(event.delta))
          wallet[resource] = (wallet[resource] ?? 0) + delta;
      }
    }
    const shown = [...scene.values()].sort((a, b) => a.id - b.id);
    same(
      6,
      'Events keep a scene in step',
      shown.map(withoutProgress),
      world.buildings().map(withoutProgress),
    );
    same(7, 'Events account for every balance', ledger, balances(world));
    if (Object.values(ledger).some((wallet) => Object.values(wallet).some((amount) => amount < 0)))
      throw new Breach(7, 'A balance is negative');
  }

  private checkPrice(player: string, { cost, refund }: Report, opening: Amounts): void {
    const expected = Object.entries(opening).map(([resource, amount]) => [
      resource,
      amount + (refund[resource] ?? 0) - (cost[resource] ?? 0),
    ]);
    same(
      7,
      "A report accounts for its sender's balance",
      this.world.resources(player),
      Object.fromEntries(expected),
    );
  }

  /** An undo may close again what was once closed, as law 3 asks. A game's timers are the game's own doing. */
  private checkRoutes(move: SentCommand, closedBefore: readonly string[]): void {
    for (const spawn of closedBefore) this.everClosed.add(spawn);
    const isPlainTime =
      move.command.type === 'advance' && !coreOf(this.world).features.some(({ fromGame }) => fromGame);
    if (move.actor === HOST && !isPlainTime) return;
    const excused = isReversal(move) ? [...this.everClosed] : closedBefore;
    const closed = closedSpawns(this.world).filter((spawn) => !excused.includes(spawn));
    same(9, "No player's command or work closes a route", closed, []);
  }

  /** It is tried on a copy, so that the game itself goes on from the command. */
  private checkUndo({ actor, command }: SentCommand, earlier: unknown): void {
    const copy = this.game.copy(this.world);
    const [back, forth] = command.type === 'undo' ? ['redo', 'undo'] : ['undo', 'redo'];
    for (const [type, wanted] of [
      [back, earlier],
      [forth, restorable(this.world)],
    ] as [string, unknown][]) {
      const errors = this.game
        .run(copy, 'execute', { actor, command: { type } })
        ?.issues.filter(({ severity }) => severity === 'error');
      same(3, `An immediate ${type} succeeds`, errors, []);
      same(3, `An immediate ${type} restores everything`, restorable(copy), wanted);
    }
  }
}
