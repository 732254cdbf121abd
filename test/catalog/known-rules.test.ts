// Rules of well-known games, written as data. docs/real-games.md offers these catalogs as samples.
import { createWorld, getIncome, getProperties, getQuote, HOST } from 'groundplan';
import { expect, test } from 'vitest';

test('districts are one to a city and earn from neighbours, and factories reach cities without stacking', () => {
  const world = createWorld({
    catalog: {
      resources: ['science', 'production'],
      terrains: { grass: {}, hill: {}, mountain: { buildable: false } },
      buildings: {
        city: { city: { radius: 3 }, tags: ['district'] },
        district: {
          abstract: true,
          tags: ['district'],
          rules: [{ rule: 'in-territory' }, { rule: 'limit', max: 1, scope: 'city' }],
        },
        campus: {
          extends: 'district',
          adjacency: [
            { from: { terrain: ['mountain'] }, yields: { science: 1 } },
            { from: { tags: ['district'] }, per: 2, yields: { science: 1 } },
          ],
        },
        factory: {
          extends: 'district',
          modifiers: [
            { to: { kinds: ['city'] }, distance: 6, stacks: false, add: { yields: { production: 3 } } },
          ],
        },
      },
    },
    map: { grid: 'hex-odd-r', legend: { '.': 'grass', '^': 'mountain' }, rows: ['.........', '^........'] },
    players: { red: {} },
  });
  const place = (kind: 'city' | 'campus' | 'factory', x: number) =>
    world.execute('red', { type: 'place', kind, at: { x, y: 0 } }).issues[0]?.message;
  place('city', 0);
  place('campus', 1);
  place('factory', 2);
  place('city', 7);
  place('factory', 6);
  expect(getIncome(world, 'red')).toEqual({ science: 2, production: 6 });
  expect(place('campus', 3)).toBe('At most 1 campus in each city');
});

test('an age needs two buildings, too few workers slow industry, and a budget scales upkeep and reach', () => {
  const world = createWorld({
    catalog: {
      resources: ['gold'],
      terrains: { grass: {} },
      buildings: {
        home: { networks: { workforce: { supply: 10 } } },
        mill: {
          tags: ['industry'],
          yields: { gold: 8 },
          networks: { workforce: { demand: 10, whenShort: 'work' } },
        },
        police: { yields: { gold: -2 }, properties: { reach: 10 } },
        castle: { rules: [{ rule: 'requires', tags: ['industry'], count: 2 }] },
      },
      modifiers: [{ when: { short: 'workforce' }, to: { tags: ['industry'] }, percent: { yields: -50 } }],
      settings: { playerWideNetworks: ['workforce'] },
    },
    map: { legend: { '.': 'grass' }, rows: ['....'] },
    players: { red: {} },
  });
  const place = (kind: 'home' | 'mill' | 'police', x: number) =>
    world.execute('red', { type: 'place', kind, at: { x, y: 0 } });
  place('police', 0);
  place('home', 1);
  place('mill', 2);
  expect(getQuote(world, 'red', 'castle').issues[0]?.message).toBe('Requires 2 industry');
  place('mill', 3);
  world.execute(HOST, {
    type: 'set-modifiers',
    player: 'red',
    name: 'Police budget',
    modifiers: [{ to: { kinds: ['police'] }, percent: { upkeep: 50, properties: { reach: 20 } } }],
  });
  expect(getIncome(world, 'red')).toEqual({ gold: 5 });
  expect(getProperties(world, 1)).toEqual({ reach: 12 });
});
