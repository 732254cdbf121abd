import { copyBlueprint, getGrid, getKind, getKinds, getMap, HOST, type World } from 'groundplan';
import { HEIGHT, PLAYERS, WIDTH } from './game.js';

/** Turns one number into a stream of choices, so that a shrunk list of numbers is still a game. */
class Dice {
  constructor(private state: number) {}

  below(count: number) {
    this.state = (Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) + 0x297a2d39) >>> 0;
    return (this.state >>> 7) % count;
  }

  chance(percent: number) {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length || 1)];
  }

  cell() {
    return { x: this.below(WIDTH), y: this.below(HEIGHT) };
  }
}

/** Makes commands that have a fair chance of being accepted in a world as it stands. */
class Mover {
  constructor(
    readonly world: World,
    readonly dice: Dice,
    readonly player: string,
  ) {}

  /** Mostly the id of an own building that passes the test, and now and then any id at all. */
  id(test = (_building) => true) {
    const fitting = this.world.buildings().filter((one) => one.owner === this.player && test(one));
    return (this.dice.chance(92) && this.dice.pick(fitting)?.id) || this.dice.below(12);
  }

  turn() {
    const { turnStep } = getGrid(getMap(this.world).grid);
    return this.dice.chance(50)
      ? { rotation: (this.dice.below(9) - 2) * turnStep, mirrored: this.dice.chance(30) }
      : {};
  }

  pose(kind, field) {
    const { dice } = this;
    if (!kind || !getKind(this.world, kind).freeForm) return { [field]: dice.cell(), ...this.turn() };
    return { [field]: { x: dice.below(100) / 10, y: dice.below(70) / 10 }, rotation: dice.below(720) / 2 };
  }

  queue(needsCity = false) {
    if (needsCity || this.dice.chance(12)) return { city: this.id(({ kind }) => kind === 'city') };
    return this.dice.chance(35) ? { queue: true } : {};
  }

  place() {
    const { kind, needsTile } = this.dice.chance(40)
      ? getKind(this.world, this.dice.pick(['wall', 'wall', 'sign', 'forge', 'farm']))
      : this.dice.pick(getKinds(this.world));
    return { type: 'place', kind, ...this.pose(kind, 'at'), ...this.queue(!needsTile) };
  }

  area() {
    return { x: this.dice.below(WIDTH - 3), y: this.dice.below(HEIGHT - 3), width: 3, height: 3 };
  }
}

const working = ({ work }) => work !== null;

const ORDERS = {
  place: (m) => m.place(),
  move(m) {
    const id = m.id();
    return { type: 'move', id, ...m.pose(m.world.building(id)?.kind, 'to') };
  },
  upgrade(m) {
    const id = m.id(({ kind }) => getKind(m.world, kind).upgrades.length > 0);
    const to = m.dice.pick(getKind(m.world, m.world.building(id)?.kind ?? 'wall').upgrades);
    return { type: 'upgrade', id, to, ...m.queue() };
  },
  demolish: (m) => ({ type: 'demolish', id: m.id() }),
  repair: (m) => ({ type: 'repair', id: m.id(({ health }) => health < 40) }),
  cancel: (m) => ({ type: 'cancel', id: m.id(working) }),
  pause: (m) => ({ type: 'pause', id: m.id(working) }),
  resume: (m) => ({ type: 'resume', id: m.id(({ job }) => job?.paused) }),
  reorder: (m) => ({ type: 'reorder', id: m.id(({ job }) => job?.waiting), position: m.dice.below(3) }),
  assign: (m) => ({
    type: 'assign-workers',
    id: m.id(({ job }) => job?.maxWorkers),
    workers: m.dice.below(4),
  }),
  data: (m) => ({
    type: 'set-data',
    id: m.id(({ kind }) => kind === 'sign'),
    data: { text: `${m.dice.below(9)}` },
  }),
  paste: (m) => ({
    type: 'paste',
    blueprint: copyBlueprint(m.world, m.area(), { owner: m.player }),
    at: m.dice.cell(),
    ...m.turn(),
    partial: m.dice.chance(60),
  }),
  batch: (m) => ({
    type: 'batch',
    commands: Array.from({ length: 1 + m.dice.below(5) }, () => order(m)),
    partial: m.dice.chance(60),
  }),
};

const money = (type) => (m) => ({
  type,
  player: m.player,
  resources: { gold: m.dice.below(90), wood: m.dice.below(90) },
});
const addOrRemove = (m, value) => ({ [m.dice.pick(['add', 'remove'])]: [value] });

const HOST_ORDERS = [
  money('grant'),
  money('spend'),
  money('set-resources'),
  (m) => ({ type: 'damage', id: m.id(), amount: m.dice.below(50) }),
  (m) => ({ type: 'damage', id: m.id(), amount: m.dice.below(15) }),
  (m) => ({ type: 'destroy', id: m.id() }),
  (m) => ({ type: 'mark-used', id: m.id() }),
  (m) => ({ type: 'capture', id: m.id(), player: m.dice.pick([...PLAYERS, null]) }),
  (m) => ({ type: 'capture', id: m.id(working), player: m.dice.pick(PLAYERS) }),
  (m) => ({ ...m.place(), player: m.dice.pick([m.player, m.player, undefined]) }),
  (m) => ({ type: 'set-terrain', at: m.dice.cell(), terrain: m.dice.pick(['grass', 'hill', 'water']) }),
  (m) => ({ type: 'set-zone', zone: m.dice.pick(['rich', 'other']), ...addOrRemove(m, m.area()) }),
  (m) => ({ type: 'set-flags', player: m.player, ...addOrRemove(m, 'plough') }),
  (m) => ({ type: 'set-workers', player: m.player, workers: m.dice.below(5) }),
  (m) => ({ type: 'set-territory', city: m.id(({ kind }) => kind === 'city'), ...addOrRemove(m, m.area()) }),
  (m) => ({
    type: 'reveal',
    player: m.player,
    visible: [{ ...m.dice.cell(), radius: 2 }],
    explored: [m.area()],
  }),
  (m) => ({ type: 'add-player', player: `guest ${m.dice.below(3)}`, resources: { gold: 5 }, team: 'west' }),
  (m) => ({ type: 'set-units', units: [{ at: m.dice.cell(), route: 'creeps' }, { at: m.dice.cell() }] }),
  (m) => ({
    type: 'set-route',
    route: 'patrol',
    from: [m.dice.cell()],
    to: [m.dice.cell()],
    player: m.player,
  }),
  () => ({ type: 'remove-route', route: 'patrol' }),
  (m) => order(m),
];

function order(m: Mover) {
  const busy = m.world.buildings().some((building) => building.owner === m.player && working(building));
  const { place, pause, resume, reorder, assign } = ORDERS;
  const choices = busy && m.dice.chance(30) ? [pause, resume, reorder, assign] : Object.values(ORDERS);
  const make = m.dice.chance(45) ? place : m.dice.pick(choices);
  return { ...make(m), ...(m.dice.chance(15) && { group: 'camp' }) };
}

/** The actor and command that a number stands for. */
export function moveFor(world: World, seed: number) {
  const dice = new Dice(seed);
  dice.below(1);
  const mover = new Mover(world, dice, dice.pick(['red', 'red', 'red', 'blue', 'green']));
  const roll = dice.below(100);
  if (roll < 10) return { actor: HOST, command: { type: 'advance', time: dice.pick([0.1, 1 / 3, 1, 2.5]) } };
  if (roll < 30) return { actor: HOST, command: dice.pick(HOST_ORDERS)(mover) };
  if (roll >= 45) return { actor: mover.player, command: order(mover) };
  return {
    actor: mover.player,
    command: { type: roll < 40 ? 'undo' : 'redo', ...(dice.chance(15) && { group: 'camp' }) },
  };
}
