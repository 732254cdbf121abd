import { buildingsFeature } from '../features/buildings/index.js';
import { gameFeature } from '../features/game/runtime.js';
import type { Core } from '../kernel/core.js';
import { coreOf } from '../kernel/handle.js';
import { boxOfRect, cellsInBox } from '../space/cell.js';
import {
  areAllies,
  getMap,
  getPlayers,
  getSight,
  getZonesAt,
  HOST,
  isKnown,
  type Report,
  type World,
} from '../world/index.js';
import type { Dice } from './dice.js';
import { Breach, type Game, type SentCommand } from './game.js';
import type { Mover } from './moves.js';
import { balances, stepsOf } from './observe.js';
import { same } from './same.js';

/** What may go unseen, besides a game's own commands and whatever is done to a hidden building. */
const SECRETS = [
  'place',
  'destroy',
  'damage',
  'capture',
  'demolish',
  'move',
  'upgrade',
  'prebuild',
  'store',
  'set-enabled',
  'set-terrain',
  'set-zone',
];
const TRIES = 30;

function mayBeSecret(world: World, player: string, command: SentCommand['command']): boolean {
  if (SECRETS.includes(command.type) || command.type.includes(':')) return true;
  return 'id' in command && typeof command.id === 'number' && !isKnown(world, player, command.id);
}

/** The features' state and timers, as the veil lets them be read. */
function knownState(core: Core): unknown {
  const { installed, timers } = core.use(gameFeature);
  const { view } = core.use(buildingsFeature);
  const rows = timers.rows.names().flatMap((id) => timers.rows.get(id) ?? []);
  return [
    [...installed.values()].map(({ states }) => [...states.values()].map((state) => state.entries())),
    rows
      .filter(({ building }) => !building || view.get(building))
      .map(({ serial: _serial, ...timer }) => timer),
  ];
}

/** All that the manual lets a player know of a world. */
function knowledge(world: World, player: string): string {
  const core = coreOf(world);
  const { width, height } = getMap(world);
  const { routes, workers, territory, fog } = world.save();
  const veiled = (): unknown => [
    cellsInBox(boxOfRect({ x: 0, y: 0, width, height })).map((cell) => [
      getSight(world, player, cell),
      world.terrainAt(cell),
      getZonesAt(world, cell),
    ]),
    world.buildings(),
    core.has(gameFeature) && knownState(core),
  ];
  const conflicts = stepsOf(world)
    .filter((step) => step.player === player)
    .map(({ number, conflict }) => [number, conflict]);
  const visible = (fog as Record<string, unknown> | undefined)?.[player];
  return JSON.stringify([
    core.simulate(player, () => undefined, veiled),
    getPlayers(world),
    balances(world),
    conflicts,
    routes,
    workers,
    territory,
    visible,
  ]);
}

/** An execute may tell of one thing out of sight, and leave out as many parts as it builds. Gives whether it met any. */
function checkExecute(report: Report, preview: Report): boolean {
  const foreseen = new Set(preview.issues.map((issue) => JSON.stringify(issue)));
  const news = report.issues.filter((issue) => !foreseen.has(JSON.stringify(issue)));
  const isBare = news.every(({ params, cells }) => Object.keys(params).length === 0 && cells.length < 2);
  if (news.length > 1 || !isBare)
    throw new Breach(8, `An execute tells more than its preview: ${JSON.stringify(news)}`);
  const shapes = ({ pieces }: Report): unknown =>
    pieces.map((piece) => ({ ...piece, ok: true, ...(report.ok && { mask: 0, sprite: '', id: 0 }) }));
  same(8, "An execute's pieces are its preview's", shapes(report), shapes(preview));
  const leftOut = (preview.kept ?? []).filter((kept, at) => report.ok && kept !== report.kept?.[at]);
  if (leftOut.length > Math.max(1, report.placed.length))
    throw new Breach(8, 'An execute shows more obstacles than it builds');
  return news.length > 0;
}

/** Law 8: compares a world with one that differs only in what a player cannot see. */
export class FogLaw {
  constructor(
    private readonly game: Game,
    private readonly mover: Mover,
    private readonly player: string,
  ) {}

  /** Gives how many of its commands met something out of sight. */
  check(world: World, dice: Dice): number {
    const { game, player } = this;
    const secretive = this.withSecrets(world, dice);
    // An undo says whether what its step wrote has changed since, seen or not.
    const holdsValues = stepsOf(world).some((step) => step.player === player && step.values.length > 0);
    let surprises = 0;
    for (let count = 0; count < TRIES; count++) {
      const move = this.mover.moveFor(world, dice.seed());
      if (move.actor !== player || (holdsValues && ['undo', 'redo'].includes(move.command.type))) continue;
      const claim = `Nothing hidden shows in ${JSON.stringify(move.command)}`;
      const preview = game.run(world, 'preview', move);
      same(8, claim, game.run(secretive, 'preview', move), preview);
      const report = preview && game.run(game.copy(secretive), 'execute', move);
      if (!preview || !report) continue;
      if (!preview.ok && !report.ok) same(8, claim, report, preview);
      else if (checkExecute(report, preview)) surprises++;
    }
    return surprises;
  }

  private withSecrets(world: World, dice: Dice): World {
    const { game, player } = this;
    const known = knowledge(world, player);
    const rival = getPlayers(world).find(({ name }) => !areAllies(world, name, player))?.name;
    let secretive = game.copy(world);
    for (let count = 0; count < TRIES; count++) {
      const { command } = this.mover.moveFor(secretive, dice.seed());
      if (!mayBeSecret(secretive, player, command)) continue;
      const secret: SentCommand = {
        actor: HOST,
        command:
          command.type === 'place'
            ? ({ ...command, player: rival, city: undefined } as SentCommand['command'])
            : command,
      };
      if (!game.run(secretive, 'preview', secret)?.ok) continue;
      const trial = game.copy(secretive);
      game.run(trial, 'execute', secret);
      if (knowledge(trial, player) === known) secretive = trial;
    }
    return secretive;
  }
}
