import {
  defineFeature,
  findLegalCells,
  getBuildingsIn,
  getIncome,
  getQuote,
  getState,
  HOST,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, must, stored } from '../core/example.js';
import { DO, doing, paint, REDO, UNDO, worldOf } from './paint.js';

const painting = (id, color = 'blue') => ({ type: 'game:paint', id, color });

describe("a game's command", () => {
  it('is previewed, priced, announced and undone', () => {
    const world = worldOf(paint);
    const id = build(world, 'hut', 0, 0);
    const { color, coats } = getState(world, paint);
    const preview = world.preview('red', painting(id));
    expect([preview.cost, color.get(id)]).toEqual([{ wood: 5 }, 'white']);
    expect(must(world, 'red', painting(id))).toEqual(preview);
    expect(preview.events).toContainEqual({
      type: 'state',
      feature: 'game:paint',
      name: 'color',
      key: id,
      value: 'blue',
    });
    const state = () => [color.entries(), coats.get('red'), world.resources('red').wood];
    expect(state()).toEqual([[[id, 'blue']], 1, 995]);
    must(world, 'red', UNDO);
    expect(state()).toEqual([[], 0, 1000]);
    must(world, 'red', REDO);
    expect(state()).toEqual([[[id, 'blue']], 1, 995]);
  });

  it('is refused for its own reasons, and for bad parameters', () => {
    const world = worldOf(paint);
    const id = build(world, 'hut', 0, 0);
    const refusals = [
      ['red', painting(id, 'gold')],
      ['blue', painting(id)],
      ['red', painting(9)],
      ['red', painting(id, 7)],
    ];
    expect(refusals.map(([actor, command]) => codes(world.execute(actor, command)))).toEqual([
      ['game:no-gold'],
      ['forbidden'],
      ['unknown-building'],
      ['invalid-command'],
    ]);
    expect(must(world, HOST, painting(id)).cost).toEqual({});
  });

  it.each([
    ['count', -1, 'invalid-command'],
    ['cell', { x: 99, y: 0 }, 'out-of-bounds'],
    ['area', { x: 15, y: 0, width: 2, height: 1 }, 'out-of-bounds'],
    ['player[]', ['red', 'pink'], 'unknown-player'],
    ['building', 4, 'unknown-building'],
    ['amounts', { glod: 1 }, 'invalid-command'],
  ])('checks a parameter of the sort %s before it runs', (sort, value, code) => {
    const run = () => expect.unreachable();
    const world = worldOf(
      defineFeature({ name: 'game:x', commands: { 'game:do': { params: { value: sort }, run } } }),
    );
    expect(codes(world.execute('red', { ...DO, value }))).toEqual([code]);
  });

  it('goes on after a refusal, so that it quotes its whole price', () => {
    const world = worldOf(
      doing((tx) => {
        expect(tx.charge(tx.actor, { food: 1 })).toBe(false);
        tx.charge(tx.actor, { wood: 2 });
        tx.mark([{ x: 1, y: 2 }]);
      }),
    );
    expect(world.execute('red', DO)).toMatchObject({
      ok: false,
      cost: { food: 1, wood: 2 },
      marked: [{ x: 1, y: 2 }],
      events: [],
    });
    expect(world.resources('red').wood).toBe(1000);
  });

  it("counts its sender's wallet alone, and undoes everyone's", () => {
    const world = worldOf(
      doing((tx) => {
        tx.execute('blue', at('wall', 0, 0));
        tx.execute(HOST, { type: 'spend', player: 'red', resources: { gold: 3 } });
        tx.execute(HOST, { type: 'grant', player: 'red', resources: { food: 4 } });
        tx.refund('blue', { gold: 7 });
      }),
    );
    const before = [world.resources('red'), world.resources('blue')];
    expect(must(world, 'red', DO)).toMatchObject({ cost: { gold: 3 }, refund: { food: 4 }, placed: [1] });
    must(world, HOST, { type: 'spend', player: 'blue', resources: { gold: 1001 } });
    expect(codes(world.execute('red', UNDO))).toEqual(['cannot-afford']);
    must(world, HOST, { type: 'grant', player: 'blue', resources: { gold: 1001 } });
    must(world, 'red', UNDO);
    expect([world.resources('red'), world.resources('blue'), world.buildings()]).toEqual([...before, []]);
  });

  it('is refused by what it runs, unless it asks first', () => {
    const world = worldOf(
      doing((tx) => {
        expect(tx.preview('red', at('hut', -1, 0)).ok).toBe(false);
        tx.execute('red', at('hut', 0, 0));
      }),
    );
    must(world, 'red', DO);
    expect(codes(world.execute('red', DO))).toEqual(['occupied']);
  });

  it.each([UNDO, { type: 'advance', time: 1 }])('cannot run $type', (command) => {
    const world = worldOf(doing((tx) => void tx.execute(HOST, { type: 'batch', commands: [command] })));
    expect(codes(world.execute('red', DO))).toEqual(['invalid-command']);
  });

  it('can use the queries, on what it has just done', () => {
    const world = worldOf(
      doing((tx) => {
        tx.execute('red', at('farm', 0, 0));
        const area = { x: 0, y: 0, width: 3, height: 1 };
        const found = [
          getBuildingsIn(tx, area).length,
          getIncome(tx, 'red'),
          findLegalCells(tx, 'red', { kind: 'hut' }, area),
        ];
        expect([...found, getQuote(tx, 'red', 'wall').cost]).toEqual([
          1,
          { food: 0.5 },
          [{ x: 2, y: 0 }],
          { wood: 10 },
        ]);
      }),
    );
    expect(must(world, 'red', DO).cost).toEqual({ wood: 20 });
  });

  it.each([
    { type: 'set-terrain', at: { x: 1, y: 0 }, terrain: 'water' },
    { type: 'batch', commands: [at('hut', 1, 0), { type: 'grant', player: 'red', resources: {} }] },
  ])("cannot close a route by $type as HOST within a player's command", (command) => {
    const map = { rows: ['...'], routes: { way: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] } } };
    const world = worldOf(
      doing((tx) => void tx.execute(HOST, command)),
      { map, kinds: { hut: { rules: [{ rule: 'keep-routes-open' }] } } },
    );
    expect(codes(world.execute('red', DO))).toEqual(['blocks-route']);
    must(world, HOST, DO);
  });
});

describe('bad code and values', () => {
  it.each([
    [{ name: 'paint' }, 'name: needs a colon'],
    [{ state: { a: { per: 'town', default: 1 } } }, 'state.a.per: expected'],
    [{ state: { a: { per: 'world' } } }, 'state.a.default: must be plain JSON'],
    [
      { state: { a: { per: 'world', default: 'x', undo: 'amount' } } },
      'state.a: default: expected a whole number',
    ],
    [
      { commands: { 'game:a': { params: { id: 'bulding' }, run() {} } } },
      'params.id: no sort of parameter "bulding"; did you mean "building"?',
    ],
    [{ commands: { 'game:a': {} } }, 'commands["game:a"].run: is missing'],
    [{ commands: { place: { run() {} } } }, 'commands.place: needs a colon'],
    [{ effects: { executed() {} } }, 'effects.executed: no event for effects'],
    [{ efects: {} }, 'did you mean "effects"?'],
    [{ migrations: { 2: (saved) => saved } }, 'migrations["2"]: must be a version'],
  ])('throws when a malformed feature is defined: %j', (definition, place) => {
    expect(() => defineFeature({ name: 'game:bad', ...definition })).toThrow(place);
  });

  it('refuses what is defined twice, or requires what is not there', () => {
    const twin = defineFeature({ name: 'game:twin', commands: { 'game:paint': { run() {} } } });
    expect(() => worldOf([paint, twin])).toThrow('The command "game:paint" is defined twice');
    expect(() => worldOf([paint, paint])).toThrow('Two features are called "game:paint"');
    expect(() => worldOf(defineFeature({ name: 'game:late', requires: [paint] }))).toThrow(
      'requires "game:paint"',
    );
  });

  const state = {
    notes: { per: 'world', default: [] },
    count: { per: 'player', default: 0, undo: 'amount' },
  };
  it.each([
    ['the wrong type', (tx) => tx.state.notes.set('x'), 'invalid-state'],
    ['too much', (tx) => tx.state.notes.set(Array(200_000).fill(0)), 'invalid-state'],
    ['no JSON', (tx) => tx.state.notes.set([() => 1]), 'invalid-state'],
    ['a negative amount', (tx) => tx.state.count.set('red', -1), 'invalid-state'],
    ['a negative price', (tx) => tx.charge('red', { wood: -5 }), 'invalid-value'],
    ['an event with no colon', (tx) => tx.emit({ type: 'added' }), 'invalid-value'],
    ['a malformed timer', (tx) => tx.schedule(1, { type: 'nothing' }), 'invalid-command'],
    ['endless recursion', (tx) => void tx.execute('red', DO), 'too-much-work'],
    [
      'endless writes',
      (tx) => {
        for (let n = 0; ; n++) tx.state.count.set('red', n);
      },
      'too-much-work',
    ],
  ])('refuses %s', (_, run, code) => {
    const world = worldOf(doing(run, { state }));
    const before = stored(world);
    expect([codes(world.execute('red', DO)), stored(world)]).toEqual([[code], before]);
  });

  it.each([
    [
      'throws',
      () => {
        throw new Error('oops');
      },
      'oops',
    ],
    ['is async', async () => undefined, 'cannot be async'],
  ])('rolls back a command that %s', (_, end, message) => {
    const world = worldOf(doing((tx) => tx.execute('red', at('wall', 0, 0)) && end()));
    const hash = world.hash();
    expect(() => world.execute('red', DO)).toThrow(message);
    expect([world.hash(), world.buildings()]).toEqual([hash, []]);
  });

  it('makes tx useless afterwards, and lets nothing read from it alter the world', () => {
    let kept = null;
    const given = [{ a: 1 }];
    const feature = doing(
      (tx) => {
        kept = tx;
        tx.state.notes.set(given);
        given[0].a = 2;
        expect(() => tx.state.notes.get().push(1)).toThrow();
        tx.execute('red', at('hut', 0, 0)).events.length = 0;
        tx.resources('red').wood = 0;
      },
      { state },
    );
    const world = worldOf(feature);
    expect(must(world, 'red', DO).events).toHaveLength(2);
    expect([getState(world, feature).notes.get(), world.resources('red').wood]).toEqual([[{ a: 1 }], 1000]);
    for (const use of [
      () => kept.charge('red', {}),
      () => kept.state.notes.get(),
      () => kept.buildings(),
      () => getIncome(kept, 'red'),
    ]) {
      expect(use).toThrow('after it had ended');
    }
  });
});

describe('under fog', () => {
  it("reads as the player knows the world, and keeps a rival's state and the next id to itself", () => {
    const seen = [];
    const spy = doing(
      (tx) => {
        const [id] = tx.execute(HOST, at('hut', 5, 5, { player: 'red' })).placed;
        tx.execute(HOST, painting(id));
        const { color, coats } = getState(tx, paint);
        seen.push([
          tx.buildings().length,
          tx.terrainAt({ x: 9, y: 9 }),
          color.get(1),
          color.get(id),
          coats.get('blue'),
        ]);
      },
      { requires: [paint] },
    );
    const world = worldOf([spy, paint], { settings: { fog: true } });
    must(world, 'blue', at('hut', 9, 9));
    must(world, 'blue', painting(1, 'black'));
    const { events } = world.preview('red', DO);
    expect(seen).toEqual([[1, 'void', 'white', 'blue', 0]]);
    expect(events.map((event) => event.key ?? event.building.id)).toEqual([0, 0]);
    expect(must(world, 'red', DO).placed).toEqual([2]);
  });
});
