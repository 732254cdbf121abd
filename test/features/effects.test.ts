import { defineFeature, findLegalCells, getState, getTime, getTimer, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, must } from '../core/example.js';
import { recordingLogger } from '../net/game.js';
import { DO, doing, paint, REDO, UNDO, worldOf } from './paint.js';

const hearing = (effects, more = {}) => defineFeature({ name: 'game:ears', effects, ...more });
const gift = (gold) => ({ type: 'grant', player: 'red', resources: { gold } });
const gold = (world) => world.resources('red').gold - 1000;

describe('an effect', () => {
  it('is quoted with its cause, even when money is short, and undone without running', () => {
    let runs = 0;
    const world = worldOf(
      hearing({
        added: (tx, { building }) => {
          runs++;
          tx.charge(building.owner, { gold: 600 });
        },
      }),
    );
    expect(must(world, 'red', at('tower', 0, 0)).cost).toEqual({ gold: 650 });
    expect(world.preview('red', at('tower', 4, 4))).toMatchObject({ ok: false, cost: { gold: 650 } });
    runs = 0;
    for (const command of [UNDO, REDO, UNDO]) must(world, 'red', command);
    expect([gold(world), runs]).toEqual([0, 0]);
  });

  it("reads a removed building's state, which returns with an undo", () => {
    const seen = [];
    const ears = hearing({
      removed: (tx, { building }) => void seen.push(getState(tx, paint).color.get(building.id)),
    });
    const world = worldOf([paint, ears]);
    const id = build(world, 'hut', 2, 2);
    must(world, 'red', { type: 'game:paint', id, color: 'blue' });
    must(world, 'red', { type: 'demolish', id });
    const state = () => [world.terrainAt({ x: 2, y: 2 }), getState(world, paint).color.entries()];
    expect([seen, state()]).toEqual([['blue'], ['rubble', []]]);
    must(world, 'red', UNDO);
    expect(state()).toEqual(['grass', [[id, 'blue']]]);
  });

  it("refuses a player's command, and only itself otherwise", () => {
    const world = worldOf(
      hearing({
        added(tx, { building }) {
          tx.execute(HOST, gift(1));
          if (building.at.x === 1) tx.refuse({ code: 'game:no', message: 'No' });
        },
      }),
    );
    expect(
      must(world, 'red', { type: 'batch', partial: true, commands: [at('hut', 0, 0), at('hut', 1, 0)] }).kept,
    ).toEqual([true, false]);
    expect(findLegalCells(world, 'red', { kind: 'hut' }, { x: 1, y: 0, width: 2, height: 1 })).toEqual([
      { x: 2, y: 0 },
    ]);
    expect(must(world, HOST, at('hut', 1, 0)).issues).toMatchObject([
      { code: 'game:no', severity: 'warning' },
    ]);
    expect([world.buildings().length, gold(world)]).toEqual([2, 1]);
  });

  it('hears a completion at its tick, in the order of features, and never income', () => {
    const heard = [];
    const listener = (name) => ({
      changed: (tx) => void heard.push([name, getTime(tx)]),
      resources: (_tx, { cause }) => void heard.push(cause),
    });
    const first = defineFeature({ name: 'game:first', effects: listener('first') });
    const world = worldOf([hearing(listener('second'), { requires: [first] }), first]);
    for (const command of [at('farm', 4, 4), at('wall', 0, 0)]) must(world, 'red', command);
    heard.length = 0;
    world.advance(10);
    expect(heard).toEqual([
      ['first', 2],
      ['second', 2],
    ]);
  });

  it('runs a chain of 3,000 without a deep stack', () => {
    const ears = hearing({
      removed: (tx, { building }) =>
        void (building.id < 3000 && tx.execute(HOST, { type: 'destroy', id: building.id + 1 })),
    });
    const world = worldOf(ears, { map: { rows: Array(60).fill('.'.repeat(50)) } });
    must(world, HOST, {
      type: 'batch',
      commands: Array.from({ length: 3000 }, (_, n) => at('hut', n % 50, Math.floor(n / 50))),
    });
    must(world, HOST, { type: 'destroy', id: 1 });
    expect(world.buildings()).toEqual([]);
  });

  it.each([
    [
      'throws',
      () => {
        throw new Error('oops');
      },
      'feature-error',
    ],
    ['never ends', (tx) => tx.emit({ type: 'game:again' }), 'too-much-work'],
  ])('holds no time up if it %s', (_, trouble, code) => {
    const effect = (tx) => {
      tx.execute(HOST, gift(1));
      trouble(tx);
    };
    const world = worldOf(hearing({ changed: effect, 'game:again': effect }), { logger: recordingLogger() });
    must(world, 'red', at('wall', 0, 0));
    expect(world.advance(5)).toMatchObject({ ok: true, issues: [{ code, severity: 'warning' }] });
    expect([getTime(world), world.building(1).work, gold(world)]).toEqual([5, null, 0]);
  });
});

describe('a timer', () => {
  const kinds = {
    lamp: { networks: { power: { demand: 1 } } },
    plant: { networks: { power: { supply: 1 } } },
  };
  const options = { kinds, settings: { playerWideNetworks: ['power'] } };
  const onLamp = { key: 'tick', building: 1 };

  it('runs after completions, in the order scheduled, and at least a tick later', () => {
    const world = worldOf(
      doing((tx) => {
        for (const [delay, amount] of [
          [2, 2],
          [2, 3],
          [0, 1],
        ])
          tx.schedule(delay, gift(amount));
        tx.schedule(1, { type: 'destroy', id: 9 });
      }),
    );
    for (const command of [DO, at('wall', 0, 0)]) must(world, 'red', command);
    expect(world.advance(0).events).toEqual([]);
    const { events, issues } = world.advance(3);
    expect(events.map(({ delta, cause }) => delta?.gold ?? cause)).toEqual([1, 'completed', 2, 3]);
    expect(issues).toMatchObject([{ code: 'unknown-building', severity: 'warning' }]);
  });

  it('is replaced by its key, and an undo brings the old one back', () => {
    let amount = 1;
    const feature = doing((tx) =>
      amount > 2 ? tx.cancelTimer({ key: 'gift' }) : tx.schedule(4, gift(amount++), { key: 'gift' }),
    );
    const world = worldOf(feature);
    const timer = () => getTimer(world, feature, { key: 'gift' });
    for (let count = 0; count < 3; count++) {
      must(world, 'red', DO);
      world.advance(1);
    }
    expect(timer()).toBeUndefined();
    for (const command of [UNDO, UNDO]) must(world, 'red', command);
    expect(timer()).toEqual({ command: gift(1), timeLeft: 3, running: true });
    world.advance(3);
    expect([gold(world), codes(world.execute('red', UNDO))]).toEqual([1, ['changed-since']]);
  });

  it('runs only while its building is active, goes with it and returns with an undo', () => {
    const feature = doing((tx) => tx.schedule(4, gift(1), onLamp));
    const world = worldOf(feature, options);
    const left = () => getTimer(world, feature, onLamp)?.timeLeft;
    for (const command of [at('lamp', 0, 0), DO]) must(world, 'red', command);
    world.advance(9);
    must(world, 'red', at('plant', 1, 0));
    world.advance(1);
    must(world, 'red', { type: 'demolish', id: 1 });
    expect(left()).toBeUndefined();
    world.advance(9);
    must(world, 'red', UNDO);
    expect(left()).toBe(3);
    must(world, 'red', UNDO);
    world.advance(9);
    expect([left(), gold(world)]).toEqual([3, 0]);
    must(world, 'red', UNDO);
    expect(left()).toBeUndefined();
  });
});

describe('an undo', () => {
  const painting = (color) => ({ type: 'game:paint', id: 1, color });

  it.each([
    ['its value has changed', painting('red')],
    ['its building has been hit', { type: 'damage', id: 1, amount: 1 }],
  ])('is refused once %s', (_, command) => {
    const world = worldOf(paint);
    for (const step of [at('hut', 0, 0), painting('blue')]) must(world, 'red', step);
    must(world, HOST, command);
    expect(codes(world.execute('red', UNDO))).toEqual(['changed-since']);
  });

  it("is refused once a rival has written its building's state", () => {
    const world = worldOf([paint, doing((tx) => void tx.execute(HOST, painting('green')))]);
    must(world, 'red', at('hut', 0, 0));
    must(world, 'blue', DO);
    expect(codes(world.execute('red', UNDO))).toEqual(['changed-since']);
    must(world, 'blue', UNDO);
  });

  it('is refused once an effect has paid out for its building', () => {
    const world = worldOf(hearing({ changed: (tx) => tx.refund('red', { gold: 8 }) }));
    must(world, 'red', at('wall', 0, 0));
    world.advance(1);
    expect(world.preview('red', UNDO).ok).toBe(true);
    world.advance(1);
    expect(codes(world.execute('red', UNDO))).toEqual(['changed-since']);
  });

  it('takes only its own share off an amount, and not below 0', () => {
    const state = { pot: { per: 'world', default: 0, undo: 'amount' } };
    const add = { params: { n: 'integer' }, run: ({ state: { pot } }, { n }) => pot.set(pot.get() + n) };
    const feature = defineFeature({ name: 'game:pot', state, commands: { 'game:add': add } });
    const world = worldOf(feature);
    for (const [actor, n] of [
      ['red', 5],
      ['blue', -3],
    ])
      must(world, actor, { type: 'game:add', n });
    expect(codes(world.execute('red', UNDO))).toEqual(['cannot-afford']);
    must(world, HOST, { type: 'game:add', n: 4 });
    must(world, 'red', UNDO);
    expect(getState(world, feature).pot.get()).toBe(1);
  });

  it('never removes a building outside its step', () => {
    const world = worldOf(paint, { kinds: { city: { city: { radius: 1 } }, granary: { needsTile: false } } });
    must(world, HOST, { type: 'place', kind: 'granary', city: build(world, 'city', 0, 0) });
    expect(codes(world.execute('red', UNDO))).toEqual(['would-break']);
  });

  it('passes over a command with noUndo', () => {
    const world = worldOf(
      doing((tx) => {
        tx.noUndo();
        tx.refund('red', { gold: 1 });
      }),
    );
    for (const command of [at('hut', 0, 0), DO, UNDO]) must(world, 'red', command);
    expect([world.buildings(), gold(world), codes(world.execute('red', UNDO))]).toEqual([
      [],
      1,
      ['nothing-to-undo'],
    ]);
  });
});
