import { getCaps } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { expect, test } from 'vitest';
import { dataAlone, withFeature } from './red-alert/catalog.js';
import { failedChecks, sell } from './red-alert/checks.js';
import { redAlert } from './red-alert/feature.js';
import { STRUCTURES, structure, TECH_LEVELS } from './red-alert/openra.js';

const plain = {
  catalog: dataAlone,
  repair: (id) => ({ type: 'repair', id }),
  unload(world, ore) {
    const room = Math.max(0, getCaps(world, 'red').credits - world.resources('red').credits);
    return { type: 'grant', player: 'red', resources: { credits: Math.min(ore, room) } };
  },
};
const featured = {
  catalog: withFeature,
  features: [redAlert],
  repair: (id) => ({ type: 'ra:repair', id }),
  unload: (_world, ore) => ({ type: 'ra:unload', player: 'red', ore }),
};

/** With data alone: the structures that pass every check, and those that fail each. */
function play(structures, exact, only = undefined) {
  const passed = [];
  const blocked = {};
  for (const one of structures) {
    const failures = failedChecks(plain, one, exact, only);
    if (failures.length === 0) passed.push(one);
    for (const { name } of failures) blocked[name] = [...(blocked[name] ?? []), one.name];
  }
  return { passed, blocked };
}

test('Red Alert has 35 structures, of which players build 31', () => {
  expect([STRUCTURES.length, STRUCTURES.filter(({ queue }) => queue).length]).toEqual([35, 31]);
});

test.each(STRUCTURES)('$name plays as in OpenRA, with data and the feature', (one) => {
  expect(failedChecks(featured, one, true)).toEqual([]);
});

test("data alone plays 26, of which 3 also match OpenRA's rounding, centres and eighth yard", () => {
  const { passed, blocked } = play(STRUCTURES, false);
  expect(blocked).toEqual({
    lines: ['sbag', 'fenc', 'brik'],
    power: ['powr', 'apwr'],
    repair: ['pbox', 'hbox', 'proc'],
    sale: ['pbox', 'hbox', 'proc'],
    storage: ['proc', 'silo'],
  });
  expect(passed).toHaveLength(26);
  const exact = play(passed, true, ['buildArea', 'yards', 'repair']).passed;
  expect(exact.map(({ name }) => name)).toEqual(['cycl', 'barb', 'wood']);
});

test('a war factory at 10% health sells for 100, with data alone', () => {
  const factory = structure('weap');
  expect(sell(plain, factory, factory.health / 10)).toEqual({ credits: 100 });
});

test.each([plain, featured])('the laws hold in game %#', ({ catalog, features }) => {
  const player = { resources: { credits: 9000 }, flags: TECH_LEVELS.at(-1) };
  const buildings = [
    { kind: 'fact.england', at: { x: 0, y: 0 }, player: 'red' },
    { kind: 'powr', at: { x: 3, y: 0 }, player: 'red' },
    { kind: 'fact.russia', at: { x: 11, y: 8 }, player: 'blue' },
  ];
  const map = { rows: Array(12).fill(Array(14).fill('Clear')), buildings };
  const { accepted } = checkLaws({
    catalog,
    features,
    map,
    players: { red: player, blue: player },
    games: 3,
    length: 300,
  });
  expect(accepted.prebuild).toBeGreaterThan(0);
});
