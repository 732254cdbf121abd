import { describe, expect, test } from 'vitest';
import { getIncome, HOST, loadWorld } from '../../src/index.js';
import { gameOf } from './worlds.js';

const more = { percent: { yields: 10 } };

describe('a catalog', () => {
  test.each([
    [{}, 'modifiers[0]: changes nothing'],
    [{ sites: true, percent: { cost: -5 } }, 'percent.cost: with "sites", a modifier may only raise a cost'],
    [{ sites: true, multiply: { cost: { gold: 99 } } }, 'multiply.cost: with "sites"'],
    [{ sites: true, ...more }, 'percent.yields: with "sites"'],
    [{ scope: 'self', distance: 1, ...more }, 'distance: does not go with scope: "self"'],
    [{ metric: 'euclidean', ...more }, 'metric: needs a "distance"'],
    [{ to: { owner: 'enemy' }, ...more }, 'to.owner: no enemy is within scope: "player"'],
    [{ to: { owner: 'enemy' }, scope: 'world', percent: { cost: 5 } }, "an enemy's costs cannot be changed"],
    [{ scope: 'city', ...more }, 'scope: no kind is a "city"'],
    [{ when: { short: 'powr' }, ...more }, 'when.short: no network "powr"; did you mean "power"?'],
    [{ add: { properties: { rnage: 1 } } }, 'no numeric property "rnage"; did you mean "range"?'],
    [{ percent: { supply: 5 } }, 'percent.supply: only "set-modifiers" can change it'],
    [{ add: { speed: 5 } }, 'add.speed: no field "speed"; use one of "cost", "buildTime"'],
    [
      { percent: { health: 5 } },
      'percent.health: no field "health"; use one of "cost", "buildTime", "speed"',
    ],
    [{ percent: { cost: 1.5 } }, 'percent.cost: expected a whole number'],
    [{ multiply: { yields: -1 } }, 'multiply.yields: must be at least 0'],
  ])('says what is wrong with %j', (modifier, fault) => {
    const hut = { properties: { range: 1 }, networks: { power: { supply: 1 } }, modifiers: [modifier] };
    expect(() => gameOf({ hut })).toThrow(fault);
  });

  test('has no giver for its own modifiers', () => {
    expect(() => gameOf({ hut: {} }, { modifiers: [{ distance: 2, ...more }] })).toThrow(
      'modifiers[0].distance: needs a building',
    );
  });
});

describe('a list', () => {
  test('is refused whole, with the place of its fault', () => {
    const { world, give } = gameOf({ hut: { networks: { power: { supply: 1 } } } });
    const id = give('red', 'hut', 0, 0);
    const hash = world.hash();
    const refusal = (holder, modifiers) =>
      world.execute(HOST, { type: 'set-modifiers', name: 'x', ...holder, modifiers }).issues[0]?.message;
    expect(refusal({ player: 'red' }, [more, { distance: 1, ...more }])).toContain('modifiers[1].distance');
    expect(refusal({ id }, [{ when: { short: 'power' }, percent: { supply: 5 } }])).toContain(
      'cannot depend on "short"',
    );
    expect(refusal({ id }, [{ distance: 1, percent: { supply: 5 } }])).toContain('the building itself');
    expect(refusal({ id }, new Array(1001).fill(more))).toContain('the limit is 1000');
    expect(refusal({ id: 7 }, [more])).toBe('There is no such building');
    expect(world.hash()).toBe(hash);
  });

  test('is saved, and follows renames', () => {
    const { world, give, host } = gameOf({ hut: {}, shed: {} });
    const id = give('red', 'hut', 0, 0);
    host({
      type: 'set-modifiers',
      player: 'red',
      name: 'tax',
      modifiers: [
        { to: { kinds: ['hut'] }, add: { yields: { gold: 2 } } },
        { to: { kinds: ['shed'] }, ...more },
      ],
    });
    host({ type: 'set-modifiers', id, name: 'luck', modifiers: [{ multiply: { yields: { gold: 200 } } }] });
    const catalog = { resources: ['coin', 'wood'], terrains: { grass: {} }, buildings: { cabin: {} } };
    const renames = { kinds: { hut: 'cabin' }, resources: { gold: 'coin' } };
    expect(() => loadWorld(world.save(), { catalog, renames })).toThrow('no building "shed"');
    expect(getIncome(loadWorld(world.save(), { catalog, renames, onDrop: () => undefined }), 'red')).toEqual({
      coin: 4,
    });
  });
});
