import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { fieldsFor, OPEN_NAMES } from '../../src/content/catalog.js';
import { ruleTypesOf } from '../../src/features/rules/rule-type.js';
import { contentFields } from '../../src/world/content.js';
import { BUILT_IN, ONLY } from '../../src/world/features.js';
import { catalogFor, gameFor } from './game.js';

const BASE = ['clock', 'economy', 'terrain', 'buildings', 'rules', 'placement', 'history'];
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The game, less every field and rule that these features do not know. */
function cutDown(game, features) {
  const fields = contentFields(OPEN_NAMES, features);
  const known =
    (part, ...more) =>
    (entry) =>
      Object.fromEntries(
        Object.entries(entry).filter(([key]) => key in fieldsFor(part, fields) || more.includes(key)),
      );
  const rules = ruleTypesOf(features).map(({ name }) => name);
  const kindOf = (kind) => ({
    ...known('kind')(kind),
    ...(!features.some(({ name }) => name === 'health') && { repairTime: undefined }),
    rules: kind.rules?.filter(({ rule }) => rules.includes(rule)),
  });
  const { buildings, terrains, settings } = game.catalog;
  return {
    ...game,
    catalog: {
      ...game.catalog,
      buildings: mapValues(buildings, kindOf),
      terrains: mapValues(terrains, known('terrain')),
      settings: known('settings')(settings),
    },
    map: known('map', 'grid', 'legend', 'rows')(game.map),
    players: mapValues(game.players, known('player')),
    [ONLY]: features,
  };
}

it.each(BUILT_IN.map(({ name }) => name).filter((name) => !BASE.includes(name)))(
  'the laws hold with the base features and %s alone',
  (name) => {
    const features = BUILT_IN.filter((feature) => feature.name === name || BASE.includes(feature.name));
    const game = cutDown(gameFor('square', catalogFor({ fog: true })), features);
    expect(checkLaws({ ...game, games: 1, length: 120 }).accepted.place).toBeGreaterThan(5);
  },
);
