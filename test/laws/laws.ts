import {
  findPath,
  getBuildingsIn,
  getCityAt,
  getHistory,
  getIncome,
  getNetworks,
  getPlayers,
  getQueue,
  getQuote,
  getRoutePaths,
  getSight,
  getWorkers,
  getYields,
  HOST,
  isWalkable,
  loadWorld,
  type World,
} from 'groundplan';
import { expect } from 'vitest';
import { checkFogLaw } from './fog-law.js';
import { HEIGHT, PLAYERS, rules, WIDTH } from './game.js';
import { moveFor } from './moves.js';

const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, at) => ({
  x: at % WIDTH,
  y: Math.floor(at / WIDTH),
}));
const EVENTS = [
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
];

/** Much quicker than `toEqual` when the two are equal, and as clear when they are not. */
function same(actual, wanted, law: string) {
  if (JSON.stringify(actual) !== JSON.stringify(wanted)) expect(actual, law).toEqual(wanted);
}

function balances(world: World) {
  return Object.fromEntries(getPlayers(world).map(({ name }) => [name, world.resources(name)]));
}

/** Everything that is answered from an index or a derived table. */
function derived(world: World) {
  const buildings = world.buildings();
  return {
    buildings,
    yields: buildings.map(({ id }) => getYields(world, id)),
    cityQueues: buildings.map(({ id }) => getQueue(world, { city: id }).map((order) => order.id)),
    inArea: getBuildingsIn(world, { x: 3, y: 2, width: 6, height: 6 }).map(({ id }) => id),
    networks: getNetworks(world),
    history: getHistory(world),
    pathLength: findPath(world, { x: 0, y: 0 }, { x: 9, y: 7 })?.length,
    cells: CELLS.map((cell) => [
      ['floor', 'conduit', 'structure'].map((layer) => world.buildingAt(cell, layer)?.id),
      [getCityAt(world, cell), getSight(world, 'red', cell), isWalkable(world, cell, 'red')],
    ]),
    players: PLAYERS.map((player) => [
      getIncome(world, player),
      getWorkers(world, player),
      getQueue(world, { player }).map(({ id }) => id),
      getQuote(world, player, 'mill'),
      getQuote(world, player, 'keep'),
    ]),
  };
}

/** Progress alone emits nothing, so a scene kept by events does not know it. */
function withoutProgress(building) {
  return { ...building, progress: 0, job: building.job && { ...building.job, timeLeft: 0 } };
}

/** Gives the report, or `'threw'` for the rule that is meant to. */
export function attempt(run) {
  try {
    return run();
  } catch (error) {
    if (error.message !== 'brittle') throw error;
    return 'threw';
  }
}

/** Watches one world, and checks every law as commands are run on it. */
class Referee {
  heard = [];
  closed: string[] = [];
  readonly everClosed = new Set<string>();
  readonly scene: Map<number, unknown>;
  readonly ledger: Record<string, Record<string, number>>;
  /** Was loaded from a save at some earlier point, and sees no previews. */
  twin: World;

  constructor(
    readonly world: World,
    readonly catalog,
  ) {
    this.scene = new Map(world.buildings().map((building) => [building.id, building]));
    this.ledger = balances(world);
    this.twin = this.copy();
    for (const type of EVENTS) world.on(type, (event) => this.heard.push(event));
  }

  copy(world = this.world) {
    return loadWorld(JSON.parse(JSON.stringify(world.save())), { catalog: this.catalog, rules });
  }

  step(actor, command) {
    const { world } = this;
    const before = { hash: world.hash(), buildings: world.buildings(), balances: balances(world) };
    this.heard = [];
    const preview = attempt(() => world.preview(actor, command));
    same([world.hash(), this.heard], [before.hash, []], 'a preview changes and emits nothing');

    const report = attempt(() => world.execute(actor, command));
    if (!this.catalog.settings.fog || actor === HOST) same(preview, report, 'a preview equals the commit');
    if (!this.catalog.settings.fog || actor === HOST)
      same(this.heard, report.events ?? [], "listeners hear the report's events");
    same(
      attempt(() => this.twin.execute(actor, command)),
      report,
      'a loaded world has the same future',
    );
    same(this.twin.hash(), world.hash(), 'a loaded world has the same hashes');

    if (report.ok) this.checkAccepted(actor, report, before);
    else
      same([world.hash(), world.buildings()], [before.hash, before.buildings], 'a refusal changes nothing');
    return report;
  }

  checkAccepted(actor, report, before) {
    const { world, scene, ledger } = this;
    for (const { name } of getPlayers(world)) ledger[name] ??= { gold: 0, wood: 0, food: 0 };
    for (const event of this.heard) {
      if (event.type === 'removed') expect(scene.delete(event.building.id)).toBe(true);
      else if (event.building) {
        expect(scene.has(event.building.id)).toBe(event.type === 'changed');
        scene.set(event.building.id, event.building);
      }
      for (const [resource, delta] of Object.entries(event.delta ?? {}))
        ledger[event.player][resource] += delta;
    }
    const shown = [...scene.values()].sort((a, b) => a.id - b.id);
    same(shown.map(withoutProgress), world.buildings().map(withoutProgress), 'events keep a scene in step');
    same(ledger, balances(world), 'events account for every balance');
    expect(Math.min(...Object.values(ledger).flatMap(Object.values))).toBeGreaterThanOrEqual(0);
    if (actor === HOST) return;
    for (const [resource, opening] of Object.entries(before.balances[actor])) {
      const moved = (report.refund[resource] ?? 0) - (report.cost[resource] ?? 0);
      same(ledger[actor][resource], opening + moved, 'the report accounts for the balance');
    }
  }

  /** Tried on a copy, so that the game itself goes on from the command. */
  checkUndo(actor, command, before) {
    const copy = this.copy();
    const [back, forth] = command.type === 'undo' ? ['redo', 'undo'] : ['undo', 'redo'];
    same(
      copy.execute(actor, { type: back }).issues.filter(({ severity }) => severity === 'error'),
      [],
      `${back} succeeds`,
    );
    same([copy.buildings(), balances(copy)], before, `${back} restores every building and balance`);
    expect(copy.execute(actor, { type: forth }).ok).toBe(true);
    same(
      [copy.buildings(), balances(copy)],
      [this.world.buildings(), balances(this.world)],
      `${forth} comes back`,
    );
  }

  /** Law 9. An undo may close again what had been closed before, as law 3 asks. */
  checkRoutes(actor, command) {
    const closed = getRoutePaths(this.world)
      .filter(({ path }) => !path)
      .map(({ route, spawn }) => `${route} ${spawn.x},${spawn.y}`);
    const before = ['undo', 'redo'].includes(command.type) ? [...this.everClosed] : this.closed;
    if (actor !== HOST || command.type === 'advance') {
      same(
        closed.filter((spawn) => !before.includes(spawn)),
        [],
        "no player's command or work closes a route",
      );
    }
    this.closed = closed;
    for (const spawn of closed) this.everClosed.add(spawn);
  }

  /** Law 10, on copies. */
  checkCuts(seed: number) {
    const [whole, cut] = [this.copy(), this.copy()];
    const parts = [seed % 97, 1, seed % 13, 240 - (seed % 97) - 1 - (seed % 13)];
    whole.advance(4);
    for (const frames of parts) cut.advance(frames / 60);
    same(cut.save(), whole.save(), 'any way of cutting time gives the same world');
  }

  checkRebuild() {
    this.twin = this.copy();
    same(this.twin.save(), this.world.save(), 'a save survives a load');
    same(derived(this.world), derived(this.twin), 'every index equals a rebuild');
  }
}

/** Plays one game under all the laws. Each type of command that was accepted is added to `accepted`. */
export function playUnderLaws(
  makeWorld: () => World,
  catalog,
  seeds: readonly number[],
  accepted: Set<string>,
) {
  const referee = new Referee(makeWorld(), catalog);
  const { world } = referee;
  const guardsAll = Object.values(catalog.buildings).every((kind) =>
    kind.rules?.some(({ rule }) => rule === 'keep-routes-open'),
  );
  const log = [];
  world.on('executed', (event) => log.push(JSON.parse(JSON.stringify(event))));
  for (const seed of seeds) {
    const { actor, command } = moveFor(world, seed);
    const before = [world.buildings(), balances(world)];
    try {
      const report = referee.step(actor, command);
      if (report.ok) accepted.add(command.type);
      if (actor !== HOST && report.events?.some(({ building }) => building))
        referee.checkUndo(actor, command, before);
      if (guardsAll) referee.checkRoutes(actor, command);
      if (seed % 11 === 0) referee.checkRebuild();
      if (seed % 13 === 0) referee.checkCuts(seed);
      if (catalog.settings.fog && seed % 29 === 0) {
        const surprises = checkFogLaw(world, 'red', seed, (original) => referee.copy(original), attempt);
        if (surprises > 0) accepted.add('out of sight');
      }
    } catch (error) {
      error.message += `\nat ${actor}: ${JSON.stringify(command)}`;
      throw error;
    }
  }
  referee.checkRebuild();

  const replay = makeWorld();
  for (const { actor, command } of log) expect(replay.execute(actor, command).ok).toBe(true);
  expect(replay.hash(), 'a replay gives the same hash').toBe(world.hash());
}
