import { getSight, HOST, isKnown } from 'groundplan';
import { expect, it } from 'vitest';
import { at, must } from '../core/example.js';
import { DO, doing, UNDO, worldOf } from './paint.js';

const FOG = { settings: { fog: true } };

it("names another's wallet that is short, and under fog keeps the amount back", () => {
  const bill = doing((tx) => tx.charge('blue', { gold: 1007 }) || tx.charge('red', { gold: 1001 }));
  const issuesIn = (options) => worldOf(bill, options).preview('red', DO).issues;
  const own = { message: 'Short of 1 gold', params: { missing: { gold: 1 } } };
  expect(issuesIn({})).toMatchObject([
    { message: 'blue is short of 7 gold', params: { player: 'blue', missing: { gold: 7 } } },
    own,
  ]);
  const [rivals, mine] = issuesIn(FOG);
  expect([rivals.message, rivals.params]).toEqual(['blue cannot afford it', { player: 'blue', missing: {} }]);
  expect(mine).toMatchObject(own);
});

it('keeps back how much of a gift a rival has spent', () => {
  const world = worldOf(
    doing((tx) => tx.refund('blue', { gold: 9 })),
    FOG,
  );
  must(world, 'red', DO);
  must(world, HOST, { type: 'spend', player: 'blue', resources: { gold: 1004 } });
  for (const method of ['preview', 'execute'])
    expect(world[method]('red', UNDO).issues[0].params).toEqual({ player: 'blue', missing: {} });
});

it("keeps back what has become of a rival's building", () => {
  const state = { taps: { per: 'building', default: 0, visible: 'all' } };
  const world = worldOf(
    doing((tx) => tx.state.taps.set(1, 1), { state }),
    FOG,
  );
  const reveal = (visible) => must(world, HOST, { type: 'reveal', player: 'red', visible });
  must(world, 'blue', at('hut', 9, 9));
  reveal([{ x: 9, y: 9 }]);
  must(world, 'red', DO);
  reveal([]);
  must(world, HOST, { type: 'damage', id: 1, amount: 1 });
  expect(world.preview('red', UNDO).issues[0].params).toEqual({ id: 1, reason: 'changed' });
});

it.each([
  [false, { gold: 1 }, ['price-changed']],
  [true, {}, []],
])('warns of a price that hidden things changed (asking isKnown: %s)', (asks, cost, codes) => {
  const tax = doing((tx) => {
    const taxed = tx.buildings().filter(({ id }) => !asks || isKnown(tx, tx.actor, id));
    tx.charge(tx.actor, { gold: taxed.length });
  });
  const world = worldOf(tax, FOG);
  must(world, 'blue', at('hut', 9, 9));
  expect(world.preview('red', DO).cost).toEqual({});
  const report = must(world, 'red', DO);
  expect([report.cost, report.issues.map(({ code }) => code)]).toEqual([cost, codes]);
});

it('lets the first preview of a player who has seen nothing read what the command reveals', () => {
  const cell = { x: 5, y: 2 };
  const survey = doing((tx) => {
    tx.execute(HOST, { type: 'reveal', player: 'red', visible: [cell] });
    tx.emit({ type: 'test:seen', terrain: tx.terrainAt(cell) });
  });
  const world = worldOf(survey, FOG);
  const seen = [{ type: 'test:seen', terrain: world.terrainAt(cell) }];
  expect([world.preview('red', DO).events, world.preview('red', DO).events]).toEqual([seen, seen]);
  expect(getSight(world, 'red', cell)).toBe('unexplored');
});
