import { createWorld, getProperties, getState, getTimer, HOST, loadWorld } from 'groundplan';
import { createAuthority, createReplica } from 'groundplan/net';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Disk, pass, wire } from '../net/wiring.js';
import { everything, weaving } from './everything.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The upstairs of red's cottage, and of blue's. */
const [LOFT, NEXT_DOOR, BLUE_LOFT] = [
  { x: 1, y: 1, z: 1 },
  { x: 1, y: 2, z: 1 },
  { x: 5, y: 4, z: 1 },
];

function factsOf(world, id) {
  const building = world.building(id);
  const wallets = ['red', 'blue'].map((player) => world.resources(player));
  const cloth = getState(world, weaving).cloth.entries();
  const timer = getTimer(world, weaving, { key: 'weave', building: id });
  return { building, wallets, cloth, timer, finery: building && getProperties(world, id).finery };
}

/** Each is an actor, a command, and what the loom is afterwards. */
function lifeOf(start) {
  const id = start.buildings().at(-1).id + 1;
  const floor = start.buildingAt(BLUE_LOFT, 'floor').id;
  const loom = (building, rest = {}) => ({ building, ...rest });
  const woven = (count, timeLeft) => ({ cloth: [[id, count]], timer: { timeLeft } });
  const steps = [
    [
      'red',
      { type: 'place', kind: 'loom', at: LOFT },
      loom({ job: { owed: { wood: 6, gold: 2 } } }, woven(1, 8)),
    ],
    ['red', { type: 'deliver', id, resources: { wood: 4 } }, loom({ job: { owed: { wood: 2, gold: 2 } } })],
    [HOST, { type: 'advance', time: 1 }, loom({ progress: 0 }, woven(1, 8))],
    ['red', { type: 'test:tend', id }, loom({ work: null, active: true }, { finery: 1 })],
    [HOST, { type: 'advance', time: 10 }, loom({}, woven(2, 6))],
    ['red', { type: 'move', id, to: NEXT_DOOR }, loom({ at: NEXT_DOOR })],
    ['red', { type: 'set-enabled', id, enabled: false }, loom({ active: false })],
    ['red', { type: 'store', id }, loom({ stocked: true, cells: [] }, { finery: 1 })],
    ['red', { type: 'set-enabled', id, enabled: true }, loom({ stocked: true, active: false })],
    [HOST, { type: 'advance', time: 20 }, loom({}, woven(2, 6))],
    ['red', { type: 'place', kind: 'loom', at: LOFT }, loom({ at: LOFT, active: true }, woven(2, 6))],
    [HOST, { type: 'damage', id, amount: 10 }, loom({ health: 30 })],
    [HOST, { type: 'reveal', player: 'blue', visible: [{ x: 1, y: 1, radius: 2 }] }, loom({ owner: 'red' })],
    ['blue', { type: 'test:raid', id, amount: 0 }, loom({ owner: 'blue' }, { finery: 1, ...woven(2, 6) })],
    ['blue', { type: 'store', id }, loom({ stocked: true })],
    ['blue', { type: 'place', kind: 'loom', at: BLUE_LOFT }, loom({ at: BLUE_LOFT, health: 30 })],
    ['blue', { type: 'repair', id }, loom({ job: { task: 'repair', payment: 'delivered' } })],
    ['blue', { type: 'test:tend', id }, loom({ health: 40 })],
    [HOST, { type: 'advance', time: 7 }, loom({}, woven(3, 7))],
    ['blue', { type: 'demolish', id }, loom({ job: { task: 'demolish' } })],
    ['blue', { type: 'cancel', id }, loom({ active: true })],
    ['blue', { type: 'demolish', id: floor }, { building: undefined, cloth: [], timer: undefined }],
    ['blue', { type: 'undo' }, loom({ at: BLUE_LOFT }, { finery: 1, ...woven(3, 7) })],
    [HOST, { type: 'advance', time: 7 }, loom({}, woven(4, 8))],
  ];
  return { id, steps };
}

/** Lives the life with each player's step undone and redone. `run` gives the verdict, and the world to read next. */
async function live(start, run) {
  const { id, steps } = lifeOf(start);
  let world = start;
  async function accept(actor, command) {
    const [{ issues }, next] = await run(actor, command);
    world = next;
    expect(
      issues.filter(({ severity }) => severity === 'error'),
      JSON.stringify(command),
    ).toEqual([]);
    return factsOf(world, id);
  }
  for (const [actor, command, wanted] of steps) {
    const before = factsOf(world, id);
    const after = await accept(actor, command);
    expect(after, JSON.stringify(command)).toMatchObject(wanted);
    if (actor === HOST || command.type === 'undo') continue;
    expect(await accept(actor, { type: 'undo' }), `undoing ${command.type}`).toEqual(before);
    expect(await accept(actor, { type: 'redo' }), `redoing ${command.type}`).toEqual(after);
  }
  const [{ issues }] = await run('blue', { type: 'redo' });
  expect(issues).toMatchObject([{ code: 'changed-since' }]);
}

describe("a loom's life", () => {
  it('is the same on hexes when the world is saved and loaded after every command', async () => {
    const game = everything('hex-odd-r');
    const steady = createWorld(game);
    let world = createWorld(game);
    await live(world, (actor, command) => {
      const report = world.execute(actor, command);
      expect(report).toEqual(steady.execute(actor, command));
      world = loadWorld(JSON.stringify(world.save()), game);
      expect(world.hash()).toBe(steady.hash());
      return [report, world];
    });
  });

  it('is the same on replicas under fog, in a room that crashes after every command', async () => {
    const game = everything('square', { fog: true });
    const [steady, disk] = [createWorld(game), new Disk()];
    const replicas = { red: createReplica(game), blue: createReplica(game) };
    async function reopen() {
      const opened = await createAuthority({ ...game, storage: disk.open() });
      const cuts = Object.entries(replicas).map(([player, replica]) => wire(opened, replica, player));
      await pass();
      return { authority: opened, cuts };
    }
    let room = await reopen();
    await live(steady, async (actor, command) => {
      const verdict =
        actor === HOST ? room.authority.world.execute(HOST, command) : replicas[actor].send(command);
      await pass();
      const { ok, cost, refund } = steady.execute(actor, command);
      expect(await verdict).toMatchObject({ ok, cost, refund });
      const shown = [replicas.red.hash(), replicas.blue.hash()];
      for (const cut of room.cuts) cut();
      room = await reopen();
      expect([...shown, room.authority.world.hash()]).toEqual(Array(3).fill(steady.hash()));
      return [await verdict, replicas.blue];
    });
  });
});
