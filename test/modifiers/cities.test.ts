import { describe, expect, test } from 'vitest';
import { getIncome, getMenu, getQuote } from '../../src/index.js';
import { gameOf } from './worlds.js';

const buildings = {
  city: { city: { radius: 3, buildsWith: 'production' }, yields: { production: 2, gold: 1 }, movable: true },
  mine: { yields: { production: 3 } },
  forge: {
    needsTile: false,
    buildTime: 10,
    cost: { gold: 10 },
    rules: [{ rule: 'limit', max: 1, scope: 'city' }],
    modifiers: [{ scope: 'city', percent: { yields: { production: 50 }, cost: -50 } }],
  },
  port: { needsTile: false, rules: [{ rule: 'on-terrain', terrain: ['hill'] }] },
  temple: { buildTime: 15, queued: 'city', cost: { gold: 40 } },
};

function start() {
  const game = gameOf(buildings, { settings: { queueLimit: 2 } });
  const [west, east] = [5, 25].map((x) => game.give('red', 'city', x, 5));
  return { ...game, west, east };
}

describe('a city that builds with production', () => {
  test('works as fast as its own buildings yield, and carries the rest of a turn on', () => {
    const { world, give, run, place, advance, reload, west, east } = start();
    give('red', 'mine', 6, 5);
    give('red', 'mine', 15, 5);
    give('pink', 'mine', 7, 5);
    expect(getIncome(world, 'red')).toEqual({ gold: 2, production: 10 });
    expect([west, east].map((city) => getIncome(world, 'red', { city }).production)).toEqual([5, 2]);
    const forge = run('red', { type: 'place', kind: 'forge', city: west });
    expect(forge.yields.total).toEqual({ production: 2.5 });
    const [temple] = place('red', 'temple', 4, 4, { city: west }).placed;
    expect(world.building(temple)?.job).toMatchObject({ waiting: true, timeLeft: 3 });
    advance(3);
    expect(reload().building(temple)).toMatchObject({ progress: 0.5, job: { timeLeft: 1 } });
    // Only the mine that is in no city has paid, and the ally's, which the forge boosts too.
    expect(['red', 'pink'].map((player) => world.resources(player).production)).toEqual([9, 10]);
  });

  test('finishes orders that just fill a turn within that turn', () => {
    const kinds = {
      city: { ...buildings.city, yields: { production: 7 } },
      shed: { needsTile: false, buildTime: 3 },
      hall: { needsTile: false, buildTime: 4 },
    };
    const { world, give, run, advance } = gameOf(kinds);
    const city = give('red', 'city', 5, 5);
    for (const kind of ['shed', 'hall', 'shed']) run('red', { type: 'place', kind, city });
    advance(1);
    expect(world.buildings().map(({ work }) => work)).toEqual([null, null, null, 'build']);
  });

  test('follows its cells, its place and its owner', () => {
    const { world, give, run, place, host, west } = start();
    give('red', 'mine', 15, 5);
    const [temple] = place('red', 'temple', 4, 4, { city: west }).placed;
    const timesLeft = [
      () => host({ type: 'set-territory', city: west, add: [{ x: 15, y: 5 }] }),
      () => host({ type: 'set-territory', city: west, remove: [{ x: 15, y: 5 }] }),
      () => give('red', 'mine', 15, 15) && run('red', { type: 'move', id: west, to: { x: 14, y: 14 } }),
      () => host({ type: 'capture', id: west, player: 'blue' }),
    ].map((step) => step() && world.building(temple)?.job?.timeLeft);
    expect(timesLeft).toEqual([3, 7.5, 3, 7.5]);
  });

  test('quotes its own prices, speed, limits, ground and queue', () => {
    const { world, run, place, advance, host, west, east } = start();
    const codes = (kind, city) => getQuote(world, 'red', kind, { city }).issues.map(({ code }) => code);
    run('red', { type: 'place', kind: 'forge', city: west });
    advance(5);
    expect(getQuote(world, 'red', 'temple', { city: west })).toMatchObject({
      cost: { gold: 20 },
      speed: 300,
    });
    expect(getQuote(world, 'red', 'temple', { city: east })).toMatchObject({
      cost: { gold: 40 },
      speed: 200,
    });
    expect(getQuote(world, 'red', 'temple').cost).toEqual({ gold: 40 });
    expect([codes('forge', west), codes('forge', east)]).toEqual([['limit'], []]);
    host({ type: 'set-terrain', at: { x: 25, y: 5 }, terrain: 'hill' });
    expect([codes('port', west), codes('port', east)]).toEqual([['terrain'], []]);
    expect([3, 4].map((x) => place('red', 'temple', x, 4, { city: west }).cost.gold)).toEqual([20, 20]);
    expect([codes('temple', west), codes('temple', east)]).toEqual([['queue-full'], []]);
    expect(getMenu(world, 'red', { city: west })[0]?.items.every(({ locked }) => locked)).toBe(true);
    expect(codes('temple', 99)).toEqual(['unknown-city']);
    expect(getQuote(world, 'blue', 'temple', { city: west }).issues[0]?.code).toBe('forbidden');
  });
});
