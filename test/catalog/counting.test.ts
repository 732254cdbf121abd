import { defineRule, getQuote, HOST, loadWorld } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, test } from 'vitest';
import { at, build, catalogWith, codes, must, RICH, stored, worldWith } from '../core/example.js';

const towers = (more = {}) => ({
  turret: { abstract: true, tags: ['turret'], rules: [{ rule: 'limit', max: 2, tags: ['turret'], ...more }] },
  arrow: { extends: 'turret', upgrades: ['cannon'] },
  cannon: { extends: 'turret', buildTime: 1 },
  town: { city: { radius: 2 } },
});

test('a limit with tags counts every such kind, and an upgraded building once', () => {
  const world = worldWith(towers());
  const id = build(world, 'arrow', 0, 0);
  must(world, 'red', { type: 'upgrade', id });
  expect(getQuote(world, 'red', 'arrow').locked).toBe(false);
  world.advance(1);
  const second = build(world, 'arrow', 1, 0);
  for (const one of [world, loadWorld(stored(world), { catalog: catalogWith(towers()) })]) {
    expect(one.preview('red', at('cannon', 2, 0)).issues).toMatchObject([
      { code: 'limit', message: 'At most 2 turret', params: { tags: ['turret'] } },
    ]);
    expect(one.preview('blue', at('cannon', 2, 0)).ok).toBe(true);
    expect(one.preview('red', { type: 'upgrade', id: second }).ok).toBe(true);
    must(one, 'red', { type: 'demolish', id });
    expect(one.preview('red', at('cannon', 2, 0)).ok).toBe(true);
  }
});

test('it counts within a city', () => {
  const world = worldWith(towers({ scope: 'city' }));
  for (const x of [2, 10]) build(world, 'town', x, 2);
  build(world, 'arrow', 1, 1);
  build(world, 'cannon', 2, 1);
  expect(codes(world.preview('red', at('arrow', 3, 1)))).toEqual(['limit']);
  expect(codes(world.preview('red', at('arrow', 9, 1)))).toEqual([]);
});

test('it keeps holding as buildings of the other kinds come and go', () => {
  const world = worldWith(towers({ whenBroken: 'stop' }));
  const ids = [0, 1].map((x) => build(world, 'arrow', x, 0));
  const active = () => ids.map((id) => world.building(id).active);
  const [gift] = must(world, HOST, at('cannon', 2, 0, { player: 'red' })).placed;
  expect(active()).toEqual([false, false]);
  must(world, HOST, { type: 'destroy', id: gift });
  expect(active()).toEqual([true, true]);
});

test('the laws hold with it, under fog', () => {
  const { accepted } = checkLaws({
    catalog: catalogWith(towers({ scope: 'world', whenBroken: 'stop' }), { fog: true, undoWindow: 5 }),
    map: { legend: { '.': 'grass' }, rows: Array(8).fill('.'.repeat(8)) },
    players: { red: RICH, blue: RICH },
    games: 2,
  });
  expect(Object.keys(accepted)).toContain('place');
});

test('a custom rule can ask which city owns a cell', () => {
  const border = defineRule({
    name: 'game:border',
    check: ({ at, owner }, view) => view.cityAt({ x: at.x - 1, y: at.y })?.owner === owner,
  });
  const world = worldWith({ ...towers(), fort: { rules: [{ rule: 'game:border' }] } }, { rules: [border] });
  build(world, 'town', 2, 2);
  expect([5, 6].map((x) => world.preview('red', at('fort', x, 2)).ok)).toEqual([true, false]);
  expect(world.preview('blue', at('fort', 5, 2)).ok).toBe(false);
});

test('requires can ask for several, of a kind or of a tag, and keeps holding', () => {
  const needs = (what) => ({ rules: [{ rule: 'requires', ...what, count: 2, whenBroken: 'stop' }] });
  const kinds = {
    ...towers({ max: 9 }),
    keep: needs({ tags: ['turret'] }),
    range: needs({ kinds: ['arrow'] }),
  };
  const world = worldWith(kinds);
  must(world, 'red', { type: 'upgrade', id: build(world, 'arrow', 0, 0) });
  world.advance(1);
  expect(getQuote(world, 'red', 'keep').issues).toMatchObject([
    { message: 'Requires 2 turret', params: { count: 2 } },
  ]);
  const second = build(world, 'cannon', 1, 0);
  expect(getQuote(world, 'red', 'range').locked).toBe(true);
  const keep = build(world, 'keep', 2, 0);
  must(world, HOST, { type: 'destroy', id: second });
  expect(world.building(keep).active).toBe(false);
  build(world, 'arrow', 1, 0);
  expect(world.building(keep).active).toBe(true);
  expect(getQuote(world, 'red', 'range').locked).toBe(false);
});
