import {
  getIncome,
  getJobStatus,
  getPanel,
  getStatus,
  getWorkers,
  HOST,
  isWalkable,
  loadWorld,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, must, RICH, stored, worldWith } from '../core/example.js';

const hit = (id, amount) => ({ type: 'damage', id, amount });
const gold = (world) => world.resources('red').gold;
const keep = { cost: { gold: 400 }, health: 1000, repairTime: 10, demolishTime: 4, yields: { food: 1 } };

describe('a timed demolition', () => {
  it('works until it is down, and refunds only then', () => {
    const world = worldWith({ keep });
    const id = build(world, 'keep', 0, 0);
    const report = must(world, 'red', { type: 'demolish', id });
    expect(report).toMatchObject({
      refund: {},
      deferred: { refund: { gold: 200 } },
      yields: { total: { food: -1 } },
    });
    expect(report.pieces.map(({ action }) => action)).toEqual(['remove']);
    world.advance(1);
    expect(world.building(id)).toMatchObject({ work: null, progress: 0.25, job: { task: 'demolish' } });
    expect([getStatus(world.building(id)), getIncome(world, 'red'), gold(world)]).toEqual([
      'demolishing',
      { food: 1 },
      600,
    ]);
    expect(codes(world.execute('red', { type: 'demolish', id }))).toEqual(['busy']);
    expect(getPanel(world, 'red', id)).toMatchObject({
      demolish: undefined,
      cancel: { report: { ok: true } },
    });
    world.advance(3);
    expect([world.building(id), gold(world)]).toEqual([undefined, 800]);
  });

  it('needs workers, can be cancelled, and is at once from the game', () => {
    const world = worldWith(
      { keep: { ...keep, workers: { max: 2 } } },
      { players: { red: { ...RICH, workers: 2 } } },
    );
    const id = build(world, 'keep', 0, 0);
    must(world, 'red', { type: 'demolish', id });
    world.advance(9);
    must(world, 'red', { type: 'assign-workers', id, workers: 2 });
    world.advance(1);
    expect(world.building(id).progress).toBe(0.5);
    must(world, 'red', { type: 'cancel', id });
    expect([world.building(id).job, getWorkers(world, 'red').free, gold(world)]).toEqual([undefined, 2, 600]);
    must(world, HOST, { type: 'demolish', id });
    expect(world.building(id)).toBe(undefined);
  });

  it('cannot be undone once it is down, so its refund is never had twice', () => {
    const world = worldWith({ keep: { ...keep, yields: {} } }, { settings: { undoWindow: 'unlimited' } });
    must(world, 'red', at('keep', 0, 0, { group: 'camp' }));
    must(world, 'red', { type: 'demolish', id: 1 });
    world.advance(4);
    for (const group of [undefined, 'camp'])
      expect(codes(world.execute('red', { type: 'undo', group }))).toEqual(['changed-since']);
  });

  it('is judged when ordered, and a bridge carries nobody from then on', () => {
    const rules = [{ rule: 'on-terrain', terrain: ['water'] }, { rule: 'keep-routes-open' }];
    const routes = { road: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] } };
    const world = worldWith(
      { bridge: { walkable: true, demolishTime: 2, rules } },
      { map: { rows: ['.~.', '.~.'], routes } },
    );
    for (const y of [0, 1]) build(world, 'bridge', 1, y);
    must(world, 'red', { type: 'demolish', id: 1 });
    expect(isWalkable(world, { x: 1, y: 0 })).toBe(false);
    expect(world.execute('red', { type: 'demolish', id: 2 }).ok).toBe(false);
    must(world, 'red', { type: 'cancel', id: 1 });
    must(world, 'red', { type: 'demolish', id: 2 });
  });
});

describe('a timed repair', () => {
  function damaged(more = {}, settings = {}) {
    const world = worldWith({ keep: { ...keep, ...more } }, { settings });
    const id = build(world, 'keep', 0, 0);
    must(world, HOST, hit(id, 800));
    const health = () => world.building(id).health;
    return { world, id, health, report: must(world, 'red', { type: 'repair', id }) };
  }

  it('takes its share of the time, gives health as it goes, and adds nothing to a sale', () => {
    const { world, id, health, report } = damaged();
    expect([report.cost, world.building(id).job.timeLeft]).toEqual([{ gold: 160 }, 8]);
    world.advance(2);
    expect([health(), world.building(id).work, getStatus(world.building(id))]).toEqual([
      400,
      null,
      'repairing',
    ]);
    expect(loadWorld(stored(world), { catalog: catalogWith({ keep }) }).building(id)).toEqual(
      world.building(id),
    );
    world.advance(6);
    expect([health(), world.building(id).job]).toEqual([1000, undefined]);
    expect(world.preview('red', { type: 'demolish', id }).deferred.refund).toEqual({ gold: 200 });
  });

  it.each(['upfront', 'gradual'])('keeps the price of the health given, when cancelled (%s)', (payment) => {
    const { world, id, health } = damaged({ payment });
    world.advance(6);
    must(world, 'red', { type: 'cancel', id });
    expect([health(), gold(world)]).toEqual([800, 600 - 120]);
  });

  it('mends only the damage that it was paid for', () => {
    const { world, id, health } = damaged();
    world.advance(4);
    must(world, HOST, hit(id, 599));
    expect(health()).toBe(1);
    world.advance(4);
    expect([health(), world.building(id).job]).toEqual([401, undefined]);
  });

  it('does not soak up later hits after a healing, and ends when there is nothing to mend', () => {
    const { world, id, health } = damaged();
    must(world, HOST, { type: 'heal', id, amount: 700 });
    world.advance(4);
    must(world, HOST, hit(id, 50));
    expect(health()).toBe(950);
    must(world, HOST, { type: 'heal', id, amount: 1e9 });
    expect([health(), world.building(id).job, gold(world)]).toEqual([1000, undefined, 600 - 80]);
  });

  it('waits for its materials', () => {
    const world = worldWith({ keep: { ...keep, payment: 'delivered' } });
    must(world, HOST, at('keep', 0, 0, { player: 'red' }));
    must(world, HOST, hit(1, 500));
    must(world, 'red', { type: 'repair', id: 1 });
    world.advance(9);
    expect(world.building(1)).toMatchObject({ health: 500, job: { task: 'repair', owed: { gold: 100 } } });
  });
});

describe('health and money', () => {
  it('scales a sale by the health left, rounded once', () => {
    const factory = { cost: { gold: 999 }, health: 1500 };
    const world = worldWith({ factory }, { settings: { refundByHealth: true } });
    const id = build(world, 'factory', 0, 0);
    must(world, HOST, hit(id, 1));
    expect(must(world, 'red', { type: 'demolish', id }).refund).toEqual({ gold: 499 });
  });

  it('keeps damage through an upgrade that does not heal, and an undone repair is not free', () => {
    const world = worldWith({}, { settings: { upgradeHeals: false, undoWindow: 'unlimited' } });
    const id = build(world, 'wall', 0, 0);
    must(world, HOST, hit(id, 45));
    must(world, 'red', { type: 'upgrade', id });
    must(world, 'red', { type: 'repair', id });
    world.advance(2);
    must(world, 'red', { type: 'undo' });
    expect(world.building(id)).toMatchObject({ kind: 'gate', health: 260 });
  });

  it('lets the game alone give a site, or a building that sells as if bought', () => {
    const world = worldWith();
    const gift = (x, more) => world.execute(HOST, at('wall', x, 0, { player: 'red', ...more }));
    gift(0, { asBought: true });
    gift(1, { progress: 0.75 });
    gift(2, {});
    expect([1, 2, 3].map((id) => world.preview('red', { type: 'demolish', id }).refund)).toEqual([
      { wood: 5 },
      {},
      {},
    ]);
    expect(world.building(2)).toMatchObject({ work: 'build', progress: 0.75 });
    world.advance(0.5);
    expect([world.building(2).work, world.resources('red').wood]).toEqual([null, 1000]);
    expect(codes(world.execute('red', at('wall', 3, 0, { progress: 0.5 })))).toEqual(['forbidden']);
    expect(world.execute(HOST, at('tower', 5, 5, { progress: 0.5 })).issues[0].message).toContain(
      'buildTime',
    );
  });
});

describe('solidFrom', () => {
  const cell = { x: 1, y: 1 };
  const units = (...cells) => ({ type: 'set-units', units: cells.map((one) => ({ at: one })) });

  it('lets walkers cross a plan until work starts, and waits for a unit to leave', () => {
    const world = worldWith({ wall: { payment: 'delivered', solidFrom: 'started' } });
    must(world, HOST, units(cell));
    must(world, 'red', at('wall', 1, 1));
    expect(getJobStatus(world.building(1).job)).toBe('no-materials');
    must(world, HOST, { type: 'deliver', id: 1, resources: { wood: 10 } });
    must(world, HOST, { type: 'add-work', id: 1, time: 1 });
    world.advance(5);
    expect([getStatus(world.building(1)), world.building(1).progress, isWalkable(world, cell)]).toEqual([
      'blocked',
      0,
      true,
    ]);
    must(world, HOST, units());
    expect([getJobStatus(world.building(1).job), isWalkable(world, cell)]).toEqual(['working', false]);
  });

  it('waits for a unit only once it is paid for, whenever the unit came', () => {
    const world = worldWith({ wall: { payment: 'gradual', solidFrom: 'started' } });
    must(world, HOST, units(cell));
    must(world, 'red', at('wall', 1, 1));
    expect(getStatus(world.building(1))).toBe(undefined);
    world.advance(1);
    expect([getStatus(world.building(1)), world.resources('red').wood]).toEqual(['blocked', 999]);
  });

  it('holds the end of the work for a unit, through a reload', () => {
    const kinds = { wall: { solidFrom: 'finished' } };
    const first = worldWith(kinds);
    must(first, 'red', at('wall', 1, 1));
    must(first, HOST, units(cell));
    first.advance(5);
    const world = loadWorld(stored(first), { catalog: catalogWith(kinds) });
    expect(world.building(1)).toMatchObject({ work: 'build', progress: 1, job: { blocked: true } });
    expect(isWalkable(world, cell)).toBe(true);
    must(world, HOST, units({ x: 2, y: 1 }));
    expect([world.building(1).work, isWalkable(world, cell)]).toEqual([null, false]);
  });

  it('makes a site of what is instant only while a unit is there', () => {
    const world = worldWith({ rock: { solidFrom: 'finished' } });
    must(world, HOST, units(cell));
    for (const x of [1, 2]) must(world, 'red', at('rock', x, 1));
    expect(world.buildings().map(getStatus)).toEqual(['blocked', undefined]);
    must(world, HOST, units());
    expect(world.building(1).work).toBe(null);
  });

  it('guards routes as if the plan stood', () => {
    const wall = { payment: 'delivered', solidFrom: 'finished', rules: [{ rule: 'keep-routes-open' }] };
    const routes = { road: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] } };
    const world = worldWith({ wall }, { map: { rows: ['...', '...'], routes } });
    expect([0, 1].map((y) => world.execute('red', at('wall', 1, y)).ok)).toEqual([true, false]);
  });
});
