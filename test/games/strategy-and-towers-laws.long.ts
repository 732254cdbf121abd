import { getFields } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, test } from 'vitest';
import catalog from '../../playground/games/strategy/catalog.json' with { type: 'json' };
import map from '../../playground/games/strategy/map.json' with { type: 'json' };
import { offersOf } from '../../playground/games/strategy/offers.js';
import { PLAYERS } from '../../playground/games/strategy/state.js';
import { ordersOf, training } from '../../playground/games/strategy/training.js';
import { PLAYERS as DEFENDERS } from '../../playground/games/tower-defence/battle.js';
import towers from '../../playground/games/tower-defence/catalog.json' with { type: 'json' };
import field from '../../playground/games/tower-defence/map.json' with { type: 'json' };

/** For a longer run: `LAW_SEED=2 LAW_GAMES=100`. */
const effort = { seed: Number(process.env.LAW_SEED ?? 1), games: Number(process.env.LAW_GAMES ?? 2) };

function examples(world, player) {
  const own = world.buildings().filter(({ owner }) => owner === player);
  return own.flatMap(({ id, kind }) => [
    ...offersOf(getFields(world, training).kind(kind)).map(({ key }) => ({
      type: 'strategy:order',
      id,
      offer: key,
    })),
    ...ordersOf(world, id).map((_, position) => ({ type: 'strategy:cancel', id, position })),
  ]);
}

/** Random play seldom gets as far as a powered barracks, so some games start with a base. */
const BASE = [
  ['generator', 3, 27],
  ['pylon', 8, 27],
  ['barracks', 12, 28],
  ['armory', 8, 24],
].map(([kind, x, y]) => ({ kind, at: { x, y }, player: 'blue' }));
const rich = { resources: { gold: 5000, wood: 2000, stone: 2000, food: 1000 }, workers: 3 };

test.each([
  ['from its start', { map, players: PLAYERS }],
  [
    'with a base, and no limit on undo',
    {
      catalog: { ...catalog, settings: { ...catalog.settings, undoWindow: 'unlimited' } },
      map: { ...map, buildings: [...map.buildings, ...BASE] },
      players: { blue: rich, red: rich },
    },
  ],
])('the strategy game keeps the laws %s', (_, start) => {
  const { accepted } = checkLaws({ catalog, features: [training], examples, ...start, ...effort });
  for (const type of ['strategy:order', 'strategy:cancel', 'place', 'undo', 'advance'])
    expect(accepted[type], type).toBeGreaterThan(0);
});

test('the tower defence game keeps the laws', () => {
  const { accepted } = checkLaws({ catalog: towers, map: field, players: DEFENDERS, ...effort });
  for (const type of ['place', 'upgrade', 'demolish', 'undo', 'advance'])
    expect(accepted[type], type).toBeGreaterThan(0);
});
