import { coreOf } from '../kernel/handle.js';
import { definitionOf } from '../world/feature-definition.js';
import {
  type Building,
  copyBlueprint,
  findNearestLegalCell,
  getKind,
  getPlayers,
  getRoutes,
  HOST,
  type KindInfo,
  type Rect,
  type World,
} from '../world/index.js';
import { Dice } from './dice.js';
import type { Game, SentCommand } from './game.js';
import { setModifiers } from './modifier-moves.js';
import { Picker, Vocabulary } from './picker.js';

type Fields = Record<string, unknown>;
/** Makes a command's fields. */
type Maker = (pick: Picker) => Fields;

const isWorking = ({ job }: Building): boolean => job !== undefined;

function isCity({ world }: Picker): (building: Building) => boolean {
  return ({ kind }) => getKind(world, kind).definition.city !== undefined;
}

function pose(pick: Picker, info: KindInfo | undefined, field: string): Fields {
  const { dice } = pick;
  const cell = pick.cell();
  if (!info?.freeForm) return { [field]: cell, ...(info?.rotatable !== false && pick.turn()) };
  return {
    [field]: { x: cell.x + dice.below(10) / 10, y: cell.y + dice.below(10) / 10 },
    rotation: dice.below(720) / 2,
  };
}

function queue(pick: Picker, info: KindInfo | undefined): Fields {
  const needsCity = info?.needsTile === false || info?.definition.queued === 'city';
  if (needsCity || (pick.own.some(isCity(pick)) && pick.dice.chance(12)))
    return { city: pick.id(isCity(pick)) };
  return coreOf(pick.world).commands.types.includes('reorder') && pick.dice.chance(30) ? { queue: true } : {};
}

/** Half of the time it looks for a legal cell, since a real catalog's rules refuse most. */
function place(pick: Picker): Fields {
  const stocked = pick.own
    .filter((building) => building.stocked)
    .map(({ kind }) => getKind(pick.world, kind));
  const info = pick.dice.pick(stocked.length > 0 && pick.dice.chance(30) ? stocked : pick.vocabulary.kinds);
  const chosen = info &&
    stocked.includes(info) &&
    pick.dice.chance(25) && { id: pick.id((one) => one.stocked) };
  const placing = { kind: info?.kind ?? '', ...queue(pick, info), ...chosen };
  const anywhere = { ...placing, ...pose(pick, info, 'at') };
  if (!info?.needsTile || info.freeForm || pick.dice.chance(50)) return anywhere;
  try {
    const at = findNearestLegalCell(pick.world, pick.player, placing, pick.cell(), 3);
    return at ? { ...placing, at } : anywhere;
  } catch {
    // A rule that throws is met again when the command is played.
    return anywhere;
  }
}

function prebuild(pick: Picker): Fields {
  const { kinds } = pick.vocabulary;
  const info = pick.dice.pick(kinds.filter(({ definition }) => definition.prebuilt)) ?? pick.dice.pick(kinds);
  return { kind: info?.kind ?? '', ...queue(pick, info) };
}

function upgrade(pick: Picker): Fields {
  const upgradesOf = (building: Building | undefined): readonly string[] =>
    building ? getKind(pick.world, building.kind).upgrades : [];
  const id = pick.id((building) => upgradesOf(building).length > 0);
  const to = pick.dice.pick(upgradesOf(pick.world.building(id)));
  return { id, to, ...queue(pick, to === undefined ? to : getKind(pick.world, to)) };
}

function move(pick: Picker): Fields {
  const building = pick.world.building(pick.id(({ kind }) => getKind(pick.world, kind).movable));
  return { id: building?.id ?? 0, ...pose(pick, building && getKind(pick.world, building.kind), 'to') };
}

function addOrRemove({ dice }: Picker, value: unknown): Fields {
  return { [dice.chance(60) ? 'add' : 'remove']: [value] };
}

/** Half of the time it brings all that is owed, so that plans get built. */
function deliver(pick: Picker): Fields {
  const id = pick.id(({ job }) => job?.payment === 'delivered');
  return { id, resources: (pick.dice.chance(50) && pick.world.building(id)?.job?.owed) || pick.amounts() };
}

const WORK_COMMANDS: Readonly<Record<string, Maker>> = {
  deliver,
  pause: (pick) => ({ id: pick.id(isWorking) }),
  resume: (pick) => ({ id: pick.id(({ job }) => job?.paused) }),
  reorder: (pick) => ({ id: pick.id(({ job }) => job?.waiting), position: pick.dice.below(3) }),
  'assign-workers': (pick) => ({ id: pick.id(({ job }) => job?.maxWorkers), workers: pick.dice.below(4) }),
};

const PLAYER_COMMANDS: Readonly<Record<string, Maker>> = {
  ...WORK_COMMANDS,
  place,
  move,
  upgrade,
  prebuild,
  store: (pick) => ({ id: pick.id(({ kind }) => getKind(pick.world, kind).definition.storable) }),
  demolish: (pick) => ({ id: pick.id() }),
  repair: (pick) => ({ id: pick.id(({ kind, health }) => health !== getKind(pick.world, kind).health) }),
  cancel: (pick) => ({ id: pick.id(isWorking) }),
  'set-data': (pick) => ({
    id: pick.id(({ kind }) => getKind(pick.world, kind).definition.configurable),
    data: { text: `${pick.dice.below(9)}` },
  }),
  'set-enabled': (pick) => ({
    id: pick.id(({ enabled }) => enabled !== undefined),
    enabled: pick.dice.chance(40),
  }),
  paste: (pick) => ({
    blueprint: copyBlueprint(pick.world, pick.area(), { owner: pick.player }),
    at: pick.cell(),
    ...pick.turn(),
    partial: pick.dice.chance(60),
  }),
};

function gift({ world, dice }: Picker): Fields {
  if (!coreOf(world).commands.types.includes('add-work') || dice.chance(60)) return {};
  return { asBought: dice.chance(50), progress: dice.chance(50) ? dice.below(10) / 10 : undefined };
}

const money: Maker = (pick) => ({ player: pick.player, resources: pick.amounts() });

const HOST_COMMANDS: Readonly<Record<string, Maker>> = {
  grant: money,
  spend: money,
  'set-resources': money,
  place: (pick) => ({
    ...place(pick),
    ...gift(pick),
    player: pick.dice.chance(70) ? pick.player : undefined,
  }),
  prebuild: (pick) => ({ kind: pick.dice.pick(pick.vocabulary.kinds)?.kind, player: pick.player }),
  damage(pick) {
    const id = pick.id(({ health }) => health);
    return {
      id,
      amount: pick.dice.below(Math.min(Math.ceil(1.3 * (pick.world.building(id)?.health ?? 1)), 1e7)),
    };
  },
  heal: (pick) => ({ id: pick.id(({ health }) => health), amount: pick.dice.below(20) }),
  deliver,
  'add-work': (pick) => ({ id: pick.id(isWorking), time: pick.dice.below(12) / 4 }),
  destroy: (pick) => ({ id: pick.id() }),
  'mark-used': (pick) => ({ id: pick.id() }),
  capture: (pick) => ({
    id: pick.dice.chance(50) ? pick.id(isWorking) : pick.anyId(),
    player: pick.dice.chance(80) ? pick.anyPlayer() : null,
  }),
  'set-terrain': (pick) => ({
    at: pick.dice.chance(75) ? pick.cell() : pick.area(),
    terrain: pick.dice.pick(pick.vocabulary.terrains),
  }),
  'set-zone': (pick) => ({ zone: pick.dice.pick(pick.vocabulary.zones), ...addOrRemove(pick, pick.area()) }),
  'set-flags': (pick) => ({
    player: pick.player,
    ...addOrRemove(pick, pick.dice.pick(pick.vocabulary.flags)),
  }),
  'set-modifiers': setModifiers,
  'set-workers': (pick) => ({ player: pick.player, workers: pick.dice.below(5) }),
  'set-territory': (pick) => ({ city: pick.id(isCity(pick)), ...addOrRemove(pick, pick.area()) }),
  reveal: (pick) => ({
    player: pick.player,
    visible: [{ ...pick.cell(), radius: 2 }],
    explored: [pick.area()],
  }),
  'add-player': (pick) => ({
    player: `guest ${pick.dice.below(3)}`,
    team: getPlayers(pick.world)[0]?.team ?? undefined,
  }),
  'set-units': (pick) => ({
    units: [
      { at: pick.cell(), route: pick.dice.pick(Object.keys(getRoutes(pick.world))) },
      { at: pick.cell() },
    ],
  }),
  'set-route': (pick) => ({ route: 'patrol', from: [pick.cell()], to: [pick.cell()], player: pick.player }),
  'remove-route': ({ dice, world }) => ({
    route: (dice.chance(30) && dice.pick(Object.keys(getRoutes(world)))) || 'patrol',
  }),
};

/** Makes seeded commands for a game, from its catalog and features. */
export class Mover {
  private readonly vocabulary: Vocabulary;
  private readonly players: readonly string[];
  private readonly types: readonly string[];
  private readonly own: Record<string, Maker> = {};
  private readonly ownForHost: Record<string, Maker> = {};
  private readonly times: readonly number[];

  constructor(
    private readonly game: Game,
    start: World,
    private readonly stage: Rect,
  ) {
    this.vocabulary = new Vocabulary(start);
    this.players = Object.keys(game.options.players ?? {});
    this.types = coreOf(start).commands.types;
    this.times = [
      0.1,
      1 / 3,
      1,
      2.5,
      Math.max(5, ...this.vocabulary.kinds.map(({ buildTime }) => buildTime)),
    ];
    for (const feature of game.options.features ?? []) {
      for (const [type, { params = {}, hostOnly }] of Object.entries(definitionOf(feature).commands ?? {})) {
        const make: Maker = (pick) =>
          Object.fromEntries(Object.entries(params).map(([name, sort]) => [name, pick.param(sort)]));
        (hostOnly ? this.ownForHost : this.own)[type] = make;
      }
    }
  }

  /** The move that a number stands for, in a world as it is. */
  moveFor(world: World, seed: number): SentCommand {
    const dice = new Dice(seed);
    const player = (dice.chance(45) ? this.players[0] : dice.pick(this.players)) ?? HOST;
    const pick = new Picker(world, this.vocabulary, this.stage, dice, player);
    const roll = dice.below(100);
    let move: SentCommand = { actor: player, command: this.playerCommand(pick) };
    if (roll < 10)
      move = {
        actor: HOST,
        command: { type: 'advance', time: dice.pick(this.times) } as SentCommand['command'],
      };
    else if (roll < 30) move = { actor: HOST, command: this.hostCommand(pick) };
    else if (roll < 45 && this.types.includes('undo')) {
      move = {
        actor: player,
        command: { type: roll < 40 ? 'undo' : 'redo', ...(dice.chance(15) && { group: 'camp' }) },
      };
    }
    return JSON.parse(JSON.stringify(move));
  }

  private oneOf(makers: Readonly<Record<string, Maker>>, pick: Picker): SentCommand['command'] | undefined {
    const type = pick.dice.pick(Object.keys(makers).filter((one) => this.types.includes(one)));
    return type === undefined ? undefined : { type, ...makers[type]?.(pick) };
  }

  private hostCommand(pick: Picker): SentCommand['command'] {
    const { dice } = pick;
    if (dice.chance(8)) return this.playerCommand(pick);
    const { hostExamples } = this.game.options;
    const example = hostExamples && dice.chance(25) ? dice.pick(hostExamples(pick.world)) : undefined;
    const own = example ?? (dice.chance(20) ? this.oneOf(this.ownForHost, pick) : undefined);
    return (
      own ?? (this.oneOf(dice.chance(12) ? { grant: money } : HOST_COMMANDS, pick) as SentCommand['command'])
    );
  }

  private playerCommand(pick: Picker): SentCommand['command'] {
    return { ...this.ungrouped(pick), ...(pick.dice.chance(15) && { group: 'camp' }) };
  }

  private ungrouped(pick: Picker): SentCommand['command'] {
    const { dice, world, player } = pick;
    const example =
      dice.chance(15) && player !== HOST
        ? dice.pick(this.game.options.examples?.(world, player) ?? [])
        : undefined;
    const own = example ?? (dice.chance(25) ? this.oneOf(this.own, pick) : undefined);
    if (own) return own;
    if (dice.chance(6)) {
      const commands = Array.from({ length: 1 + dice.below(5) }, () => this.playerCommand(pick));
      return { type: 'batch', commands, partial: dice.chance(60) } as SentCommand['command'];
    }
    const work = pick.own.some(isWorking) && dice.chance(18) ? this.oneOf(WORK_COMMANDS, pick) : undefined;
    return (
      work ?? (this.oneOf(dice.chance(45) ? { place } : PLAYER_COMMANDS, pick) as SentCommand['command'])
    );
  }
}
