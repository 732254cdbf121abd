import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CORPUS } from './corpus-files.js';
import { convert } from './unciv/convert.js';
import { unciv } from './unciv/feature.js';
import { Game } from './unciv/game.js';
import { Oracle } from './unciv/oracle.js';
import { Plays } from './unciv/plays.js';
import { FIELDS_LEFT_TO_THE_GAME, isLeftToTheGame, readRuleset } from './unciv/source.js';

const ruleset = readRuleset(join(CORPUS, 'games', 'unciv'));
const entries = [...ruleset.buildings, ...ruleset.improvements];
const plays = new Plays(ruleset);
const catalogs = { data: convert(ruleset, false), feature: convert(ruleset, true) };

/** What a catalog alone gets wrong. The test fails if an entry that is listed here is right after all. */
const BLOCKERS = {
  'gives a free building': [
    ...[
      'The Great Library',
      'The Great Lighthouse',
      'Hanging Gardens',
      'Petra',
      'Great Wall',
      'Hagia Sophia',
    ],
    ...['Great Mosque of Djenne', 'Alhambra', 'Himeji Castle', 'CN Tower', 'Hubble Space Telescope'],
  ],
  'needs a tile that the player owns': ['Machu Picchu', 'Neuschwanstein'],
  "adds to the city's percentage for some orders only": ['Windmill'],
  'gives a strategic resource once': ['Recycling Center'],
  'changes the terrain when finished': [
    ...['Remove Forest', 'Remove Jungle', 'Remove Fallout', 'Remove Marsh'],
    ...['Academy', 'Landmark', 'Manufactory', 'Customs house', 'Holy site', 'Citadel'],
  ],
  'is a repair or demolition that a wonder speeds up': ['Repair', 'Remove Road', 'Remove Railroad'],
  'has a minimum yield': ['City center'],
};
const blocked = Object.values(BLOCKERS).flat();

const RELIGIOUS = ['Cathedral', 'Monastery', 'Mosque', 'Pagoda'];

/** Fields and uniques that change nothing in Unciv either, so that no play can depend on them. */
const WITHOUT_EFFECT = [
  // No wonder can be bought.
  [['Manhattan Project', 'Apollo Program', 'Utopia Project'], 'Cannot be hurried'],
  // No player can order these.
  [RELIGIOUS, 'cost'],
  [RELIGIOUS, 'Only available <when religion is enabled>'],
  [['Ancient ruins', 'City ruins', 'City center', 'Barbarian encampment'], 'terrainsCanBeBuiltOn'],
  [['Ancient ruins'], 'Does not need removal of [Forest]'],
  [['Ancient ruins'], 'Does not need removal of [Jungle]'],
  // Oil is hidden until the same technology.
  [['Oil well'], 'techRequired'],
  // These list no terrain, so only a resource admits them. Every resource for boats is on the coast.
  [
    ['Oil well', 'Offshore Platform', 'Pasture', 'Plantation', 'Quarry'],
    'Can only be built to improve a resource',
  ],
  [['Fishing Boats'], 'terrainsCanBeBuiltOn'],
  // Unciv's code decides these by name.
  [['Road', 'Railroad', 'Repair'], 'terrainsCanBeBuiltOn'],
  [['Repair'], 'Unbuildable'],
  [['City center'], 'Irremovable'],
];

function differences(expected, actual) {
  return [...expected]
    .filter(([question, answer]) => actual.get(question) !== answer)
    .map(([question, answer]) => `${question}: expected ${answer}, not ${actual.get(question)}`);
}

/** The entry with one field or unique spoilt, for each that is not the game's. */
function mutantsOf(entry) {
  const { name: _name, uniques = [], ...fields } = entry;
  return [
    ...Object.entries(fields)
      .filter(([field]) => !FIELDS_LEFT_TO_THE_GAME.includes(field))
      .map(([field, value]) => [
        field,
        { ...entry, [field]: typeof value === 'number' ? value + 10 : undefined },
      ]),
    ...uniques
      .filter((unique) => !isLeftToTheGame(unique))
      .map((unique) => [unique, { ...entry, uniques: uniques.filter((other) => other !== unique) }]),
  ];
}

describe.each(entries.map((entry) => [entry.name, entry]))('%s', (name, entry) => {
  const expected = () => plays.answers(entry, () => new Oracle(ruleset));

  test('plays as the source data says, with the feature', () => {
    const actual = plays.answers(entry, () => new Game(catalogs.feature, [unciv]));
    expect(differences(expected(), actual).slice(0, 5)).toEqual([]);
  });

  test(blocked.includes(name) ? 'needs the feature' : 'does so with data alone', () => {
    const actual = plays.answers(entry, () => new Game(catalogs.data, []));
    // What a conqueror destroys is combat, so it does not count against the data.
    const wrong = differences(expected(), actual).filter((line) => !line.startsWith('capture'));
    if (blocked.includes(name)) expect(wrong).not.toEqual([]);
    else expect(wrong.slice(0, 5)).toEqual([]);
  });

  test('has every field and unique checked by its play', () => {
    const answers = expected();
    const unnoticed = mutantsOf(entry).filter(([, mutant]) => {
      const swap = (list) => list.map((other) => (other === entry ? mutant : other));
      const spoilt = {
        ...ruleset,
        buildings: swap(ruleset.buildings),
        improvements: swap(ruleset.improvements),
      };
      return (
        differences(
          answers,
          plays.answers(entry, () => new Oracle(spoilt)),
        ).length === 0
      );
    });
    const excused = WITHOUT_EFFECT.filter(([names]) => names.includes(name)).map(([, what]) => what);
    expect(unnoticed.map(([what]) => what)).toEqual(excused);
  });
});

test('the counts are those in the manual', () => {
  const count = (list) => [list.length, list.filter(({ name }) => !blocked.includes(name)).length];
  const [[buildings, plainBuildings], [improvements, plainImprovements]] = [
    ruleset.buildings,
    ruleset.improvements,
  ].map(count);
  const manual = readFileSync(new URL('../../docs/real-games.md', import.meta.url), 'utf8').replace(
    / +/g,
    ' ',
  );
  expect(manual).toContain(`| Buildings | ${buildings} | ${plainBuildings} | ${buildings} |`);
  expect(manual).toContain(
    `| Tile improvements | ${improvements} | ${plainImprovements} | ${improvements} |`,
  );
});
