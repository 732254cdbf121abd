import fc from 'fast-check';
import { getQueue, getWorkers, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, must, RICH, stored, text, worldWith } from './example.js';

const demolish = (world, id) => must(world, 'red', { type: 'demolish', id }).refund;
const damage = (world, id, amount) => world.execute(HOST, { type: 'damage', id, amount });
const causes = ({ events }) =>
  events
    .filter(({ building }) => building)
    .map(({ type, building, cause }) => `${type} ${building.id} ${cause}`);

describe('money', () => {
  it("refunds from what was paid, not from today's price", () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    expect(
      demolish(loadWorld(stored(world), { catalog: catalogWith({ wall: { cost: { wood: 100 } } }) }), id),
    ).toEqual({ wood: 5 });
  });

  it('remembers earlier tiers', () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    must(world, 'red', { type: 'upgrade', id });
    expect(world.preview('red', { type: 'demolish', id }).refund).toEqual({ wood: 35 });
    world.advance(2);
    expect(demolish(world, id)).toEqual({ wood: 20 });
  });

  it('refunds nothing for a gift', () => {
    const world = worldWith();
    expect(demolish(world, must(world, HOST, at('wall', 0, 0, { player: 'red' })).placed[0])).toEqual({});
  });

  it('rounds exactly', () => {
    const world = worldWith({ hut: { cost: { gold: 100 } } }, { settings: { demolishRefund: 29 } });
    expect(demolish(world, build(world, 'hut', 0, 0))).toEqual({ gold: 29 });
  });

  it('mints nothing by toggling', () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    for (let round = 0; round < 100; round++) {
      must(world, 'red', { type: 'upgrade', id });
      must(world, 'red', { type: 'cancel', id });
      must(world, 'red', {
        type: round % 2 ? 'cancel' : 'demolish',
        id: must(world, 'red', at('wall', 5, 5)).placed[0],
      });
    }
    expect(world.resources('red').wood).toBe(990);
  });
});

describe('health', () => {
  it('takes armor off a hit, which still does 1', () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    expect([25, 3].map((amount) => damage(world, id, amount).events[0].building.health)).toEqual([80, 79]);
  });

  it('makes repairs no cheaper in parts', () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    const repairAfter = (hit) =>
      damage(world, id, hit + 5) && must(world, 'red', { type: 'repair', id }).cost.wood;
    expect([99, 33, 33, 33].map(repairAfter)).toEqual([5, 2, 2, 2]);
    expect(codes(world.execute('red', { type: 'repair', id }))).toEqual(['undamaged']);
  });

  it.each([undefined, -1])('leaves a building with health %s unharmed', (health) => {
    const world = worldWith({ rock: { health } });
    const id = build(world, 'rock', 0, 0);
    expect(damage(world, id, 1_000_000)).toMatchObject({ ok: true, events: [] });
    expect(world.building(id).health).toBeNull();
  });

  it('destroys once, and refunds nothing', () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    expect(causes(damage(world, id, 500))).toEqual(['removed 1 destroyed']);
    expect(codes(damage(world, id, 500))).toEqual(['unknown-building']);
    expect([world.resources('red').wood, world.buildingAt({ x: 0, y: 0 })]).toEqual([990, undefined]);
  });
});

describe('construction', () => {
  it('keeps time without drift, however it is cut up', () => {
    const hashes = [1, 10, 60].map((steps) => {
      const world = worldWith({ wall: { buildTime: 1 }, farm: { buildTime: 0.25 } });
      must(world, 'red', { type: 'batch', commands: [at('wall', 0, 0), at('farm', 4, 4)] });
      for (let step = 1; step < steps; step++) world.advance(1 / steps);
      expect(world.building(1).work).toBe('build');
      expect(causes(world.advance(1 / steps))).toContain('changed 1 completed');
      return world.hash();
    });
    expect(new Set(hashes).size).toBe(1);
  });

  it('finishes sites in the order of their times', () => {
    const times = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 16 });
    const kinds = Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((buildTime) => [`t${buildTime}`, { buildTime }]),
    );
    fc.assert(
      fc.property(times, fc.nat(15), (list, cancelled) => {
        const world = worldWith(kinds);
        const ids = list.map((time, x) => must(world, 'red', at(`t${time}`, x, 0)).placed[0]);
        world.execute('red', { type: 'cancel', id: cancelled + 1 });
        const wanted = ids.filter((id) => id !== cancelled + 1).sort((a, b) => list[a - 1] - list[b - 1]);
        expect(world.advance(9).events.map(({ building }) => building.id)).toEqual(wanted);
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it('pauses and resumes, and emits nothing for progress', () => {
    const world = worldWith();
    must(world, 'red', at('wall', 0, 0));
    expect(world.advance(0.5).events).toEqual([]);
    must(world, 'red', { type: 'pause', id: 1 });
    world.advance(10);
    expect(world.building(1)).toMatchObject({ progress: 0.25, job: { paused: true, timeLeft: 1.5 } });
    must(world, 'red', { type: 'resume', id: 1 });
    world.advance(1.5);
    expect(world.building(1).active).toBe(true);
  });

  const crewed = (workers) =>
    worldWith({ wall: { buildTime: 10, workers } }, { players: { red: { ...RICH, workers: 4 } } });
  const assign = (world, id, workers) => world.execute('red', { type: 'assign-workers', id, workers });

  it.each([
    [{ max: 3 }, [0, 0.1, 0.2, 0.3]],
    [{ max: 3, speeds: [100, 150, 175] }, [0, 0.1, 0.15, 0.175]],
  ])('goes faster with each worker of %j', (workers, progress) => {
    const afterOne = progress.map((_, count) => {
      const world = crewed(workers);
      assign(world, must(world, 'red', at('wall', 0, 0)).placed[0], count);
      world.advance(1);
      return world.building(1).progress;
    });
    expect(afterOne).toEqual(progress);
  });

  it.each([
    ['finished', HOST, { type: 'advance', time: 4 }],
    ['cancelled', 'red', { type: 'cancel', id: 1 }],
    ['destroyed', HOST, { type: 'damage', id: 1, amount: 500 }],
    ['captured', HOST, { type: 'capture', id: 1, player: null }],
  ])('frees the workers of a site that is %s, once', (_how, actor, command) => {
    const world = crewed({ max: 3 });
    must(world, 'red', { type: 'batch', commands: [at('wall', 0, 0), at('wall', 5, 5)] });
    expect([assign(world, 1, 4), assign(world, 1, 3), assign(world, 2, 2)].map(codes)).toEqual([
      ['too-many-workers'],
      [],
      ['no-workers'],
    ]);
    must(world, actor, command);
    world.execute(actor, command);
    expect(getWorkers(world, 'red')).toEqual({ total: 4, free: 4 });
  });

  it('gives a player who joins its workers', () => {
    const world = worldWith();
    must(world, HOST, { type: 'add-player', player: 'late', workers: 2 });
    expect(getWorkers(world, 'late')).toEqual({ total: 2, free: 2 });
  });

  it('works through a queue in turn, whose orders hold their cells and money', () => {
    const world = worldWith({}, { settings: { queueLimit: 3 } });
    const order = (x) => world.execute('red', at('wall', x, 0, { queue: true }));
    const queue = () => getQueue(world, { player: 'red' }).map(({ id, progress }) => `${id} ${progress}`);
    expect([0, 2, 4, 6].map(order).map(codes)).toEqual([[], [], [], ['queue-full']]);
    expect([world.resources('red').wood, codes(world.preview('blue', at('wall', 4, 0)))]).toEqual([
      970,
      ['occupied'],
    ]);
    world.advance(1);
    must(world, 'red', { type: 'reorder', id: 3, position: 0 });
    expect(queue()).toEqual(['3 0', '1 0.5', '2 0']);
    expect(causes(world.advance(2.5))).toEqual(['changed 3 completed', 'changed 1 started']);
    must(world, 'red', { type: 'cancel', id: 1 });
    world.advance(1);
    expect(queue()).toEqual(['2 0.5']);
  });
});

describe('upgrades', () => {
  it('keep the building working, and end at full health a level higher', () => {
    const world = worldWith({}, { settings: { upgradeTimeMultiplier: 1.5 } });
    const id = build(world, 'wall', 0, 0);
    damage(world, id, 55);
    expect(must(world, 'red', { type: 'upgrade', id }).cost).toEqual({ wood: 30 });
    expect(codes(world.execute('red', { type: 'upgrade', id }))).toEqual(['busy']);
    world.advance(2);
    expect(world.building(id)).toMatchObject({ kind: 'wall', work: 'upgrade', active: true, health: 50 });
    expect(causes(world.advance(1))).toEqual(['changed 1 upgraded']);
    expect(world.building(id)).toMatchObject({ kind: 'gate', level: 1, health: 300, work: null });
  });

  it("check and reserve the target's footprint", () => {
    const world = worldWith({ hut: { upgrades: ['hall', 'gate'] }, hall: { size: [2, 2], buildTime: 5 } });
    const [hut, wall] = [build(world, 'hut', 0, 0), build(world, 'wall', 1, 0)];
    expect(codes(world.execute('red', { type: 'upgrade', id: hut }))).toEqual(['invalid-command']);
    expect(codes(world.execute('red', { type: 'upgrade', id: hut, to: 'hall' }))).toEqual(['occupied']);
    demolish(world, wall);
    must(world, 'red', { type: 'upgrade', id: hut, to: 'hall' });
    expect(codes(world.preview('red', at('wall', 1, 1)))).toEqual(['occupied']);
    must(world, 'red', { type: 'cancel', id: hut });
    expect(world.preview('red', at('wall', 1, 1)).ok).toBe(true);
  });

  it('free no limit, and count for the limit of their target', () => {
    const limit = (max) => ({ rules: [{ rule: 'limit', max }] });
    const world = worldWith({ wall: limit(2), gate: limit(1) });
    const [first, second] = [build(world, 'wall', 0, 0), build(world, 'wall', 2, 0)];
    must(world, 'red', { type: 'upgrade', id: first });
    expect(codes(world.preview('red', { type: 'upgrade', id: second }))).toEqual(['limit']);
    world.advance(2);
    expect(codes(world.preview('red', at('wall', 5, 5)))).toEqual(['limit']);
  });

  it('still meet a requirement, which a site does not', () => {
    const world = worldWith({ armory: { rules: [{ rule: 'requires', kinds: ['wall'] }] } });
    must(world, 'red', at('wall', 0, 0));
    expect(codes(world.preview('red', at('armory', 5, 5)))).toEqual(['requires']);
    world.advance(2);
    must(world, 'red', { type: 'upgrade', id: 1 });
    world.advance(2);
    expect(world.preview('red', at('armory', 5, 5)).ok).toBe(true);
  });
});

describe('connections and moves', () => {
  it('joins new walls at once, in the ghost, and after a load', () => {
    const world = worldWith();
    must(world, 'red', at('wall', 0, 0));
    must(world, 'red', at('wall', 9, 9));
    const report = must(world, 'red', at('wall', 1, 0));
    expect([causes(report), report.pieces[0].sprite]).toEqual([
      ['added 3 placed', 'changed 1 connected'],
      'wall_8',
    ]);
    for (const one of [world, loadWorld(stored(world), { catalog: catalogWith() })]) {
      expect(one.buildings().map(({ mask }) => mask)).toEqual([2, 0, 8]);
    }
  });

  it('has six bits on a hex grid', () => {
    const world = worldWith({}, { map: { grid: 'hex-odd-r' } });
    for (const [x, y] of [
      [2, 2],
      [2, 1],
      [3, 2],
      [2, 3],
      [1, 3],
      [1, 2],
      [1, 1],
    ])
      must(world, 'red', at('wall', x, y));
    expect(world.building(1).mask).toBe(63);
  });

  it('moves a building over itself, with its id, health and data, and by its rules', () => {
    const world = worldWith(
      { farm: { movable: true, health: 50 } },
      { map: { rows: ['...^', '....', '....'] } },
    );
    const id = build(world, 'farm', 0, 0);
    damage(world, id, 10);
    must(world, HOST, { type: 'set-data', id, data: { crop: 'rye' } });
    expect(codes(world.execute('red', { type: 'move', id, to: { x: 2, y: 0 } }))).toEqual(['terrain']);
    must(world, 'red', { type: 'move', id, to: { x: 1, y: 1 }, rotation: 90 });
    expect(world.buildingAt({ x: 3, y: 2 })).toMatchObject({ id, health: 40, data: { crop: 'rye' } });
    expect([text(world.building(id).cells), world.buildingAt({ x: 0, y: 0 })]).toEqual([
      '1,1 2,1 3,1 1,2 2,2 3,2',
      undefined,
    ]);
  });

  it('lets a kind forbid turning and demolition', () => {
    const world = worldWith({ well: { rotatable: false, demolishable: false } });
    expect(codes(world.execute('red', at('well', 0, 0, { rotation: 90 })))).toEqual(['forbidden']);
    expect(codes(world.execute('red', { type: 'demolish', id: build(world, 'well', 0, 0) }))).toEqual([
      'forbidden',
    ]);
  });
});
