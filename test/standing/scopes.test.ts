import { defineRule, getIncome, getQuote, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, must, RICH, worldWith } from '../core/example.js';

const city = { city: { radius: 2 }, movable: true };
const players = { red: { ...RICH, team: 'west' }, green: { ...RICH, team: 'west' }, blue: RICH };
const order = (kind, city) => ({ type: 'place', kind, city });
const messages = (report) => report.issues.map(({ message }) => message);

describe('limit with a scope', () => {
  it('counts what a city ordered and what stands on its cells', () => {
    const world = worldWith({ city, well: { rules: [{ rule: 'limit', max: 1, scope: 'city' }] } });
    const [first, second] = [build(world, 'city', 2, 2), build(world, 'city', 10, 2)];
    build(world, 'well', 3, 3);
    expect(messages(world.preview('red', at('well', 1, 1)))).toEqual(['At most 1 well in each city']);
    expect(codes(world.preview('red', at('well', 14, 14, { city: first })))).toEqual(['limit']);
    build(world, 'well', 14, 14, { city: second });
    expect(codes(world.preview('red', at('well', 9, 1)))).toEqual(['limit']);
    expect(world.preview('red', at('well', 6, 8)).ok).toBe(true);
    expect(getQuote(world, 'red', 'well').locked).toBe(false);
  });

  it('follows the cells as cities come, move and are given land, and as that is undone', () => {
    const world = worldWith({ city, well: { rules: [{ rule: 'limit', max: 1, scope: 'city' }] } });
    build(world, 'well', 3, 3);
    const id = build(world, 'city', 2, 2);
    const isFull = () => !world.preview('red', at('well', 0, 15, { city: id })).ok;
    expect(isFull()).toBe(true);
    must(world, 'red', { type: 'move', id, to: { x: 10, y: 10 } });
    expect(isFull()).toBe(false);
    must(world, 'red', { type: 'undo' });
    expect(isFull()).toBe(true);
    must(world, HOST, { type: 'set-territory', city: id, remove: [{ x: 3, y: 3 }] });
    expect(isFull()).toBe(false);
  });

  it.each([
    ['player', [false, true, true]],
    ['team', [false, false, true]],
    ['world', [false, false, false]],
  ])('counts for the %s', (scope, allowed) => {
    const world = worldWith({ well: { rules: [{ rule: 'limit', max: 1, scope }] } }, { players });
    build(world, 'well', 0, 0);
    expect(Object.keys(players).map((name) => world.preview(name, at('well', 5, 5)).ok)).toEqual(allowed);
  });

  it('lets many race for a wonder when only the finished count', () => {
    const rules = [{ rule: 'limit', max: 1, scope: 'world', finished: true }];
    const world = worldWith({ wonder: { buildTime: 3, rules } });
    must(world, 'red', at('wonder', 0, 0));
    must(world, 'blue', at('wonder', 5, 5));
    world.advance(3);
    expect(messages(getQuote(world, 'red', 'wonder'))).toEqual(['At most 1 wonder in the world']);
  });

  it('does not show in a preview what fog hides', () => {
    const rules = [{ rule: 'limit', max: 1, scope: 'world' }];
    const world = worldWith({ wonder: { rules } }, { settings: { fog: true } });
    must(world, 'blue', at('wonder', 14, 14));
    expect(world.preview('red', at('wonder', 0, 0)).ok).toBe(true);
    expect(messages(world.execute('red', at('wonder', 0, 0)))).toEqual([
      'Something out of sight is in the way',
    ]);
    build(world, 'tower', 12, 14);
    expect(codes(world.preview('red', at('wonder', 0, 0)))).toEqual(['limit']);
  });
});

describe('requires with a scope', () => {
  const needing = (scope) => ({
    city,
    library: { needsTile: false, buildTime: 1, tags: ['learned'] },
    college: { needsTile: false, rules: [{ rule: 'requires', tags: ['learned'], scope }] },
  });

  it('looks in the same city', () => {
    const world = worldWith(needing('city'));
    const [first, second] = [build(world, 'city', 2, 2), build(world, 'city', 10, 2)];
    must(world, 'red', order('library', first));
    expect(codes(world.preview('red', order('college', first)))).toEqual(['requires']);
    world.advance(1);
    expect(world.preview('red', order('college', first)).ok).toBe(true);
    expect(messages(world.preview('red', order('college', second)))).toEqual([
      'Requires learned in the same city',
    ]);
  });

  it("looks in each of the player's cities, and in no other's", () => {
    const world = worldWith(needing('every-city'));
    const [first, second] = [build(world, 'city', 2, 2), build(world, 'city', 10, 2)];
    must(world, 'red', order('library', first));
    world.advance(1);
    expect(messages(getQuote(world, 'red', 'college'))).toEqual(['Requires learned in every city']);
    must(world, HOST, { type: 'capture', id: second, player: 'blue' });
    expect(world.preview('red', order('college', first)).ok).toBe(true);
  });

  it("takes an ally's building for the team", () => {
    const rules = [{ rule: 'requires', kinds: ['tower'], scope: 'team' }];
    const world = worldWith({ hut: { rules } }, { players });
    build(world, 'tower', 0, 0);
    expect(['green', 'blue'].map((name) => getQuote(world, name, 'hut').locked)).toEqual([false, true]);
  });
});

describe('the euclidean metric', () => {
  function picture(rule, map = {}) {
    const world = worldWith({ hut: { rules: [rule] }, keep: { size: [2, 2] }, post: {} }, { map });
    build(world, rule.kinds[0], 3, 3);
    const line = (y) =>
      [0, 1, 2, 3, 4, 5, 6, 7].map((x) => (world.preview('red', at('hut', x, y)).ok ? 'o' : '-'));
    return [0, 1, 2, 3].map((y) => line(y).join(''));
  }

  it('measures between centres', () => {
    const metric = 'euclidean';
    expect(picture({ rule: 'near', kinds: ['post'], distance: 3, metric })).toEqual([
      '---o----',
      '-ooooo--',
      '-ooooo--',
      'ooo-ooo-',
    ]);
    expect(picture({ rule: 'away-from', kinds: ['post'], distance: 3, metric })).toEqual([
      'oooooooo',
      'o-----oo',
      'o-----oo',
      'o-----oo',
    ]);
    expect(picture({ rule: 'near', kinds: ['keep'], distance: 2, metric })).toEqual([
      '--------',
      '--------',
      '---oo---',
      '--o--o--',
    ]);
  });

  it('reaches every neighbour of a hex at 1', () => {
    const rule = { rule: 'near', kinds: ['post'], distance: 1 };
    const map = { grid: 'hex-odd-r' };
    expect(picture({ ...rule, metric: 'euclidean' }, map)).toEqual(picture(rule, map));
  });
});

it('tells a custom rule the city and the exits', () => {
  const seen = [];
  const spy = defineRule({ name: 'test:spy', check: ({ city, clear }) => void seen.push([city, clear]) });
  const world = worldWith(
    { city, shop: { footprint: ['x+'], rules: [{ rule: 'test:spy' }] } },
    { rules: [spy] },
  );
  const id = build(world, 'city', 2, 2);
  world.preview('red', at('shop', 3, 3));
  expect(seen).toEqual([[id, [{ x: 4, y: 3 }]]]);
});

it('works out the adjacency of a building with no tile where its city stands', () => {
  const adjacency = [
    { from: [{ terrain: ['water'] }, { kinds: ['post'] }], yields: { food: 1 } },
    { when: { terrain: ['hill'] }, yields: { gold: 5 } },
  ];
  const map = { rows: ['~....', '.....', '...^.'] };
  const world = worldWith({ city, post: {}, harbour: { needsTile: false, adjacency } }, { map });
  const id = build(world, 'city', 1, 0);
  expect(must(world, 'red', order('harbour', id)).yields.total).toEqual({ food: 1 });
  expect(must(world, 'red', at('post', 1, 1)).yields.total).toEqual({ food: 1 });
  must(world, HOST, { type: 'set-terrain', at: { x: 2, y: 0 }, terrain: 'water' });
  expect(getIncome(world, 'red')).toEqual({ food: 3 });
  must(world, 'red', { type: 'move', id, to: { x: 3, y: 2 } });
  expect(getIncome(world, 'red')).toEqual({ gold: 5 });
});
