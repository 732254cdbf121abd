import { createWorld, getBrokenRules, HOST, loadWorld } from 'groundplan';
import { expect, test } from 'vitest';
import strategy from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import map from '../../playground/games/strategy/map.json' with { type: 'json' };
import { PLAYERS } from '../../playground/games/strategy/state.js';
import { training } from '../../playground/games/strategy/training.js';
import { newWorld } from '../../playground/games/survival/new-world.js';
import { RULES } from '../../playground/games/survival/rules.js';
import { at, codes, must } from '../core/example.js';

const give = (world, player, kind, x, y) => must(world, HOST, at(kind, x, y, { player })).placed[0];

test('a survival door falls with its last wall, and a hut with its dock', () => {
  const world = newWorld();
  const [left, right] = [25, 27].map((x) => give(world, 'you', 'wooden-wall', x, 25));
  const door = give(world, 'you', 'wooden-door', 26, 25);
  expect(must(world, 'you', { type: 'demolish', id: left }).breaks).toBeUndefined();
  expect(must(world, HOST, { type: 'damage', id: right, amount: 999 }).breaks).toMatchObject([{ id: door }]);

  const dock = give(world, 'you', 'dock', 38, 26);
  expect(codes(world.preview('you', at('fishing-hut', 37, 26)))).toEqual(['on-building']);
  const [hut] = must(world, 'you', at('fishing-hut', 39, 26)).placed;
  expect(must(world, 'you', { type: 'demolish', id: dock }).breaks).toMatchObject([{ id: hut }]);
});

test('a survival save from before doors fell keeps a door that has no wall', () => {
  const door = { ...RULES.catalog.buildings['wooden-door'], rules: [] };
  const catalog = { ...RULES.catalog, buildings: { ...RULES.catalog.buildings, 'wooden-door': door } };
  const old = loadWorld(newWorld().save(), { ...RULES, catalog });
  const id = give(old, 'you', 'wooden-door', 26, 25);
  const world = loadWorld(old.save(), RULES);
  world.advance(1);
  expect(codes({ issues: getBrokenRules(world, id) })).toEqual(['next-to']);
});

test("a strategy player cannot seal a barracks' exit", () => {
  const world = createWorld({ catalog: strategy, map, players: PLAYERS, features: [training] });
  give(world, 'blue', 'barracks', 10, 27);
  give(world, 'blue', 'generator', 3, 27);
  for (const [x, y] of [
    [10, 30],
    [12, 30],
    [10, 31],
    [12, 31],
  ])
    give(world, 'blue', 'pylon', x, y);
  expect(world.preview('blue', at('pylon', 11, 31)).issues).toMatchObject([
    { code: 'would-break', message: 'It would break Barracks: soldiers need a way out' },
  ]);
});

test('a strategy save keeps a barracks from before exits, wherever its exit now lies', () => {
  const { footprint: _footprint, ...barracks } = { ...strategy.buildings.barracks, size: [3, 3], rules: [] };
  const catalog = { ...strategy, buildings: { ...strategy.buildings, barracks } };
  const old = createWorld({ catalog, map, players: PLAYERS, features: [training] });
  for (const [kind, x, y] of [
    ['barracks', 10, 27],
    ['pylon', 11, 30],
    ['barracks', 23, 37],
  ]) {
    for (let row = y; row < y + 3 && row < 40; row++)
      must(old, HOST, { type: 'set-terrain', at: { x, y: row, width: 3, height: 1 }, terrain: 'grass' });
    give(old, 'blue', kind, x, y);
  }
  expect(loadWorld(old.save(), { catalog: strategy, features: [training] }).hash()).toBe(old.hash());
});
