import { getGrid, getJobStatus, getPlans, getQueue, getQuote, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/testing/dice.js';
import { at, catalogWith, codes, faultsOf, must, stored, worldWith } from '../core/example.js';

const kinds = {
  fort: { cost: { gold: 250, wood: 3 }, buildTime: 10, payment: 'gradual', movable: true },
  post: { cost: { gold: 100 }, buildTime: 100, payment: 'gradual' },
  hut: {
    cost: { wood: 10, gold: 4 },
    buildTime: 2,
    payment: 'delivered',
    upgrades: ['house'],
    movable: true,
  },
  house: { cost: { wood: 30 }, buildTime: 1, payment: 'delivered' },
  mat: { cost: { wood: 2 }, payment: 'delivered' },
  barn: { size: [5, 3], cost: { gold: 2 }, payment: 'delivered' },
  mine: { yields: { gold: 0.25 } },
  stove: { yields: { wood: -1 } },
};
const settings = { undoWindow: 'unlimited' };

function game(resources = { gold: 1000, wood: 1000 }, more = {}) {
  const world = worldWith(kinds, { settings, players: { red: { resources }, blue: { resources } }, ...more });
  const spent = (player = 'red') => ({
    gold: (resources.gold ?? 0) - world.resources(player).gold,
    wood: (resources.wood ?? 0) - world.resources(player).wood,
  });
  const give = (kind, x, y) => must(world, HOST, at(kind, x, y, { player: 'red' }));
  const grant = (amounts) => must(world, HOST, { type: 'grant', player: 'red', resources: amounts });
  return { world, spent, give, grant };
}
const NONE = { gold: 0, wood: 0 };

describe('gradual payment', () => {
  it('is quoted in full, and can be ordered with no money', () => {
    const { world } = game({});
    const cost = { gold: 250, wood: 3 };
    expect(getQuote(world, 'red', 'fort')).toMatchObject({ cost, payment: 'gradual', affordable: true });
    const report = must(world, 'red', { type: 'batch', commands: [at('fort', 0, 0), at('fort', 1, 0)] });
    expect([report.cost, report.deferred.cost]).toEqual([{}, { gold: 500, wood: 6 }]);
  });

  it('draws each instalment before its hundredth, with the running total rounded up', () => {
    const { world, spent } = game();
    must(world, 'red', at('fort', 0, 0));
    world.advance(0.05);
    for (let paid = 1; paid <= 100; paid++) {
      expect(spent()).toEqual({ gold: Math.ceil(2.5 * paid), wood: Math.ceil((3 * paid) / 100) });
      expect(world.building(1).job.owed.gold ?? 0).toBe(250 - spent().gold);
      world.advance(0.1);
    }
    expect(world.building(1).work).toBe(null);
    expect(must(world, 'red', { type: 'demolish', id: 1 }).refund).toEqual({ gold: 125, wood: 1 });
  });

  it('takes all of an instalment or none, stalls, and goes on once it can pay', () => {
    const { world, spent, grant } = game({ gold: 1000, wood: 1 });
    const causes = [];
    world.on('changed', ({ cause }) => causes.push(cause));
    must(world, 'red', at('fort', 0, 0));
    world.advance(50);
    expect(spent()).toEqual({ gold: 83, wood: 1 });
    expect(world.building(1)).toMatchObject({ progress: 0.33, job: { stalled: true } });
    grant({ wood: 2 });
    world.advance(6.7);
    expect(causes).toEqual(['stalled', 'funded', 'completed']);
  });

  it('goes on at the very tick when income allows, lowest id first, however time is cut', () => {
    const play = (cuts) => {
      const { world, give } = game({});
      give('mine', 9, 9);
      for (const x of [0, 1]) must(world, 'red', at('post', x, 0));
      for (const time of cuts) world.advance(time);
      return world;
    };
    expect(play([3.999999]).building(2).progress).toBe(0);
    expect(play([4.5]).building(2).progress).toBe(0.005);
    const whole = play([420]);
    expect(whole.buildings().map(({ progress }) => progress)).toEqual([null, null, 0.04]);
    expect(play(Array(1260).fill(1 / 3)).save()).toEqual(whole.save());
  });

  it('stays marked as stalled while it lives from hand to mouth', () => {
    const { world, give, grant } = game({});
    give('mine', 9, 9);
    must(world, 'red', at('post', 0, 0));
    const causes = [];
    world.on('changed', ({ cause }) => causes.push(cause));
    world.advance(40.5);
    expect([causes, world.building(2).progress]).toEqual([['stalled'], 0.095]);
    grant({ gold: 50 });
    world.advance(1);
    expect(causes).toEqual(['stalled', 'funded']);
  });

  it('lets a cheaper instalment pass a stalled one', () => {
    const { world } = game({ gold: 2 });
    must(world, 'red', at('fort', 0, 0));
    must(world, 'red', at('post', 1, 0));
    world.advance(9);
    expect(world.buildings().map(({ progress }) => progress)).toEqual([0, 0.02]);
  });

  it('stays stalled if upkeep eats one resource before income brings the other, or a cap is too low', () => {
    const burning = game({ wood: 5 });
    burning.give('mine', 9, 9);
    burning.give('stove', 8, 9);
    const capped = game({ wood: 5 }, { settings: { caps: { gold: 2 } } });
    capped.give('mine', 9, 9);
    for (const { world } of [burning, capped]) {
      const [id] = must(world, 'red', at('fort', 0, 0)).placed;
      world.advance(1e8);
      expect(world.building(id)).toMatchObject({ progress: 0, job: { owed: { gold: 250, wood: 3 } } });
    }
  });

  it('draws nothing while paused or waiting, and refunds what was paid', () => {
    const { world, spent } = game();
    for (const x of [0, 1]) must(world, 'red', at('post', x, 0, { queue: true }));
    world.advance(9.5);
    must(world, 'red', { type: 'pause', id: 1 });
    world.advance(500);
    expect(spent().gold).toBe(10);
    expect(must(world, 'red', { type: 'cancel', id: 1 }).refund).toEqual({ gold: 10 });
  });

  it.each([4, 40])('is all returned by an undo after %d s, and taken again by a redo', (time) => {
    const { world, spent } = game();
    must(world, 'red', at('fort', 0, 0));
    world.advance(1);
    must(world, 'red', { type: 'move', id: 1, to: { x: 3, y: 3 } });
    world.advance(time);
    const before = [spent(), world.buildings()];
    for (const type of ['undo', 'undo']) must(world, 'red', { type });
    expect(spent()).toEqual(NONE);
    for (const type of ['redo', 'redo']) must(world, 'red', { type });
    expect([spent(), world.buildings()]).toEqual(before);
  });

  it('is taken over by a captor, and stands still for nobody', () => {
    const { world, spent } = game();
    must(world, 'red', at('post', 0, 0));
    world.advance(29.5);
    must(world, HOST, { type: 'capture', id: 1, player: null });
    world.advance(500);
    expect(world.building(1).progress).toBe(0.3);
    must(world, HOST, { type: 'capture', id: 1, player: 'blue' });
    world.advance(70);
    expect([spent().gold, spent('blue').gold, world.building(1).work]).toEqual([30, 70, null]);
  });

  it('is drawn by added work, which goes only as far as the money', () => {
    const { world, spent } = game({ gold: 25 });
    must(world, 'red', at('post', 0, 0));
    must(world, HOST, { type: 'add-work', id: 1, time: 10 });
    expect([spent().gold, world.building(1).progress]).toEqual([10, 0.1]);
    must(world, HOST, { type: 'add-work', id: 1, time: 1000 });
    expect(world.building(1)).toMatchObject({ progress: 0.25, job: { stalled: true } });
  });
});

describe('delivered payment', () => {
  const deliver = (id, resources) => ({ type: 'deliver', id, resources });

  it('starts as an unpaid plan, takes no more than is owed, and then starts work', () => {
    const { world, spent } = game();
    must(world, 'red', at('hut', 0, 0));
    must(world, HOST, { type: 'add-work', id: 1, time: 5 });
    expect(must(world, 'red', deliver(1, { wood: 99, food: 5 })).cost).toEqual({ wood: 10 });
    world.advance(5);
    expect(world.building(1)).toMatchObject({ progress: 0, job: { owed: { gold: 4 } } });
    must(world, HOST, deliver(1, { gold: 4 }));
    world.advance(1);
    must(world, HOST, { type: 'add-work', id: 1, time: 1 });
    expect([world.building(1).work, spent()]).toEqual([null, { gold: 4, wood: 10 }]);
  });

  it("takes nothing for the wrong resource, another's plan, an empty wallet or what is no plan", () => {
    const { world, spent } = game({ wood: 3 });
    must(world, 'red', at('hut', 0, 0));
    must(world, 'red', at('post', 1, 0));
    const tries = [
      ['red', deliver(1, { food: 1 })],
      ['blue', deliver(1, { wood: 1 })],
      ['red', deliver(1, { wood: 4 })],
      ['red', deliver(2, { gold: 1 })],
      ['red', deliver(1, { wood: -1 })],
      ['red', { type: 'add-work', id: 1, time: 1 }],
    ];
    expect(tries.flatMap(([actor, command]) => codes(world.execute(actor, command)))).toEqual([
      'not-owed',
      'forbidden',
      'cannot-afford',
      'not-owed',
      'invalid-command',
      'forbidden',
    ]);
    expect([spent(), spent('blue')]).toEqual([NONE, NONE]);
  });

  it('cannot be upgraded as a plan, and an upgrade is a plan of its own', () => {
    const { world, spent } = game();
    must(world, 'red', at('hut', 0, 0));
    expect(codes(world.execute('red', { type: 'upgrade', id: 1 }))).toEqual(['busy']);
    must(world, HOST, deliver(1, { wood: 10, gold: 4 }));
    world.advance(2);
    must(world, 'red', { type: 'upgrade', id: 1 });
    must(world, HOST, deliver(1, { wood: 29 }));
    world.advance(9);
    expect(world.building(1)).toMatchObject({ kind: 'hut', active: true, job: { owed: { wood: 1 } } });
    must(world, 'red', { type: 'cancel', id: 1 });
    expect(spent()).toEqual({ gold: 4, wood: 10 });
  });

  it.each([HOST, 'red'])("returns %s's deliveries when the drag is undone, after a reload too", (hauler) => {
    const { world } = game();
    const commands = [at('hut', 0, 0), at('mat', 1, 0), at('hut', 2, 0)];
    must(world, 'red', { type: 'batch', commands, group: 'drag' });
    must(world, hauler, deliver(1, { wood: 7 }));
    must(world, hauler, deliver(2, { wood: 2 }));
    const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds, settings) });
    must(loaded, 'red', { type: 'undo', group: 'drag' });
    expect([loaded.buildings(), loaded.resources('red').wood]).toEqual([[], 1000]);
    must(loaded, 'red', { type: 'redo' });
    expect([loaded.buildings(), loaded.resources('red').wood]).toEqual([world.buildings(), 991]);
  });

  it('leaves the work of a kind with no workers to pawns, and lists what is ready for them', () => {
    const shed = { ...kinds.mat, buildTime: 1, demolishTime: 1, workers: { max: 0 } };
    const world = worldWith(
      { ...kinds, shed },
      { players: { red: { resources: { wood: 50 }, workers: 2 } } },
    );
    const listed = () => [false, true].map((ready) => getPlans(world, 'red', { ready }).map(({ id }) => id));
    for (const [x, kind] of ['shed', 'shed', 'house'].entries()) must(world, 'red', at(kind, x, 0));
    expect(listed()).toEqual([[1, 2, 3], []]);

    for (const id of [1, 3]) must(world, HOST, deliver(id, { wood: 30 }));
    expect(listed()).toEqual([[2], [1]]);
    world.advance(5);
    expect([world.building(1).progress, getJobStatus(world.building(1).job)]).toEqual([0, 'working']);
    expect(world.preview('red', { type: 'assign-workers', id: 1, workers: 1 }).ok).toBe(false);
    must(world, HOST, { type: 'add-work', id: 1, time: 1 });
    expect([world.building(1).job, listed()]).toEqual([undefined, [[2], []]]);

    must(world, 'red', { type: 'demolish', id: 1 });
    must(world, HOST, deliver(2, { wood: 2 }));
    expect(listed()).toEqual([[], [1, 2]]);
    expect(getPlans(world, 'red', { ready: true, near: { x: 5, y: 0 }, limit: 1 })).toMatchObject([
      { id: 2 },
    ]);
    expect(() => getPlans(world, 'red', { ready: true, resource: 'wood' })).toThrow('not both');
  });

  it.each(['square', 'hex-odd-r', 'hex-even-q'])('lists plans nearest first on a %s grid', (grid) => {
    const { world } = game(undefined, { map: { grid, rows: Array(45).fill('.'.repeat(70)) } });
    const dice = new Dice(5);
    const cell = () => ({ x: dice.below(70), y: dice.below(45) });
    const choices = grid === 'square' ? ['hut', 'mat', 'barn'] : ['hut', 'mat'];
    for (let turn = 0; turn < 400; turn++) {
      const id = 1 + dice.below(turn + 1);
      world.execute(dice.pick(['red', 'red', 'blue']), {
        type: 'place',
        kind: dice.pick(choices),
        at: cell(),
      });
      world.execute(
        HOST,
        dice.pick([
          deliver(id, { wood: 10 }),
          deliver(id, { gold: 4 }),
          { type: 'move', id, to: cell() },
          { type: 'capture', id, player: 'red' },
          { type: 'demolish', id },
        ]),
      );
      if (turn % 8 > 0) continue;
      const filter = {
        near: cell(),
        limit: dice.pick([0, 1, 5, undefined]),
        resource: dice.pick(['gold', undefined]),
      };
      const { center } = getGrid(grid);
      const from = center(filter.near);
      const gap = ({ cells }) =>
        Math.min(
          ...cells.map(center).map(({ x, y }) => (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y)),
        );
      const lacking = world
        .buildings()
        .filter(
          ({ owner, job }) => owner === 'red' && (job?.owed.gold || (!filter.resource && job?.owed.wood)),
        );
      const nearest = lacking.toSorted((a, b) => gap(a) - gap(b) || a.id - b.id);
      expect(getPlans(world, 'red', filter)).toEqual(nearest.slice(0, filter.limit));
      expect(getPlans(world, 'red', { resource: filter.resource })).toEqual(lacking);
    }
    expect(getPlans(world, 'red').length).toBeGreaterThan(50);
    expect(() => getPlans(world, 'red', { resource: 'wod' })).toThrow('wood');
    expect(() => getPlans(world, 'red', { limit: -1 })).toThrow('limit');
  });
});

describe('named queues', () => {
  it('work side by side, each with its own limit', () => {
    const world = worldWith(
      { wall: { queued: true }, tower: { buildTime: 2, queueName: 'defence' } },
      { settings: { queueLimit: 2 } },
    );
    for (const x of [0, 3])
      for (const [y, kind] of ['wall', 'tower'].entries()) must(world, 'red', at(kind, x, y));
    const ids = (of) => getQueue(world, of).map(({ id }) => id);
    expect([ids({ player: 'red' }), ids({ player: 'red', queueName: 'defence' })]).toEqual([
      [1, 3],
      [2, 4],
    ]);
    expect(codes(getQuote(world, 'red', 'tower'))).toEqual(['queue-full']);
    must(world, HOST, { type: 'capture', id: 4, player: 'blue' });
    expect(ids({ player: 'blue', queueName: 'defence' })).toEqual([4]);
    expect([getQuote(world, 'red', 'tower').locked, getQuote(world, 'red', 'wall').locked]).toEqual([
      false,
      true,
    ]);
    world.advance(2);
    expect(world.buildings().map(({ work }) => work)).toEqual([null, null, 'build', null]);
  });
});

it('says which fields of a kind contradict one another', () => {
  const odd = { repairTime: 1, demolishTime: 1, demolishable: false, needsTile: false, solidFrom: 'started' };
  expect(faultsOf(() => worldWith({ odd })).join('\n')).toMatch(
    /odd.repairTime: .*"health".*\n.*odd.demolishTime: .*"demolishable".*\n.*odd.solidFrom: .*"needsTile"/,
  );
});
