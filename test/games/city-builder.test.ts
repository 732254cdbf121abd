import { createWorld, getCityAt, getIncome, getQuote, getTerritory, HOST, loadWorld } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, test } from 'vitest';
import { city } from '../../examples/city-builder/city.js';
import { build, genreContent, place, refusals } from './genre-world.js';

const { catalog, map } = genreContent('city-builder');
const you = { resources: { gold: 500, planks: 40 } };
const ALONE = { catalog, map, players: { you }, features: [city] };
const FOGGY = {
  ...ALONE,
  catalog: { ...catalog, settings: { ...catalog.settings, fog: true } },
  map: { ...map, buildings: [...map.buildings, { kind: 'town-hall', at: { x: 13, y: 3 }, player: 'rival' }] },
  players: { you, rival: you },
};
const buy = (x, y) => ({ type: 'city:buy-land', at: { x, y } });

/** A town with a street from the forest, down past the town hall. */
function town(options = ALONE) {
  const world = createWorld(options);
  for (let y = 1; y <= 7; y++) build(world, 'road', 2, y);
  return world;
}

test('a house needs a road, and pays only while that road reaches the town hall', () => {
  const world = town();
  expect(refusals(world, place('house', 6, 6))).toEqual(['next-to']);
  const house = build(world, 'house', 3, 7);
  expect(getIncome(world, 'you').gold).toBe(1);
  const cut = world.execute('you', { type: 'demolish', id: world.buildingAt({ x: 2, y: 6 }).id });
  expect(cut.networks.deactivated).toEqual([house]);
  expect(getIncome(world, 'you').gold ?? 0).toBe(0);
  world.execute('you', { type: 'undo' });
  expect(getIncome(world, 'you').gold).toBe(1);
});

test('a market doubles the houses in its radius once, and each market costs more, in a batch too', () => {
  const world = town();
  build(world, 'house', 3, 1);
  build(world, 'house', 3, 7);
  const markets = { type: 'batch', commands: [place('market', 1, 6), place('market', 1, 7)] };
  expect(world.execute('you', markets).cost).toEqual({ gold: 50 + 75, planks: 8 });
  expect(getIncome(world, 'you').gold).toBe(1 + 2);
  expect(getQuote(world, 'you', 'market').cost.gold).toBe(100);
  world.execute('you', { type: 'undo' });
  expect(getQuote(world, 'you', 'market').cost.gold).toBe(50);
});

test('a sawmill makes planks only from wood, and only while there is room for them', () => {
  const world = town();
  build(world, 'sawmill', 1, 4);
  world.advance(20);
  expect(world.resources('you')).toMatchObject({ wood: 0, planks: 36 });
  build(world, 'logger', 1, 2);
  world.advance(100);
  expect(world.resources('you')).toMatchObject({ wood: 20, planks: 40 });
  build(world, 'warehouse', 1, 5);
  world.advance(300);
  expect(world.resources('you')).toMatchObject({ wood: 70, planks: 90 });
});

test('land is sold beside the town at a rising price, and undo gives it back', () => {
  const world = town();
  expect(refusals(world, place('road', 8, 4))).toEqual(['in-territory']);
  expect(refusals(world, buy(12, 4))).toEqual(['city:too-far']);
  expect(refusals(world, buy(1, 1))).toEqual(['city:sold']);
  const commands = [buy(9, 5), buy(12, 4), place('road', 15, 7)];
  expect(world.execute('you', { type: 'batch', commands }).cost).toEqual({ gold: 64 + 80 });
  expect(getTerritory(world, 1)).toHaveLength(96);
  expect(refusals(world, { type: 'undo' })).toEqual([]);
  expect([getTerritory(world, 1).length, world.resources('you').gold]).toEqual([64, 500]);
  expect(refusals(world, { type: 'redo' })).toEqual([]);
  expect(getCityAt(world, { x: 15, y: 7 })).toBe(1);
});

test("a parcel at the map's edge is cut short", () => {
  const world = town({ ...ALONE, map: { ...map, rows: map.rows.slice(0, 10) } });
  expect(world.execute('you', buy(4, 9))).toMatchObject({ ok: true, marked: { length: 8 } });
});

test('land cannot be given back from under a building', () => {
  const world = town();
  world.execute('you', { ...buy(8, 4), group: 'land' });
  build(world, 'road', 9, 4);
  expect(refusals(world, { type: 'undo', group: 'land' })).toEqual(['in-territory']);
});

test('a save keeps the land, the undo steps and a batch that is half sawn', () => {
  const world = town();
  build(world, 'logger', 1, 2);
  build(world, 'sawmill', 1, 4);
  world.advance(3);
  world.execute('you', buy(8, 4));
  const loaded = loadWorld(JSON.parse(JSON.stringify(world.save())), { catalog, features: [city] });
  for (const each of [world, loaded]) each.advance(1);
  expect(loaded.resources('you').planks).toBe(34);
  expect(loaded.hash()).toBe(world.hash());
  expect(refusals(loaded, { type: 'undo' })).toEqual([]);
  expect(getCityAt(loaded, { x: 8, y: 4 })).toBeUndefined();
});

test("under fog, a preview does not give away a rival's land, and a purchase never takes it", () => {
  const world = town(FOGGY);
  const alone = town({ ...FOGGY, map });
  expect(world.preview('you', buy(8, 4))).toEqual(alone.preview('you', buy(8, 4)));
  world.execute(HOST, { type: 'reveal', player: 'you', visible: [{ x: 13, y: 3, radius: 1 }] });
  expect(world.execute('you', buy(8, 4)).marked).toHaveLength(8);
  expect([getCityAt(world, { x: 9, y: 4 }), getCityAt(world, { x: 10, y: 4 })]).toEqual([1, 2]);
});

test.each([
  ['alone', ALONE],
  ['with a rival, under fog', FOGGY],
])('the city builder keeps the laws %s', (_, options) => {
  const street = { type: 'batch', commands: [2, 3].map((y) => place('road', 2, y)) };
  const { accepted } = checkLaws({
    ...options,
    games: 2,
    length: 80,
    examples: () => [
      street,
      place('logger', 1, 2),
      place('sawmill', 1, 3),
      place('market', 3, 2),
      buy(8, 4),
      buy(4, 8),
    ],
  });
  expect(Object.keys(accepted)).toEqual(
    expect.arrayContaining(['city:buy-land', 'batch', 'undo', 'advance']),
  );
});
