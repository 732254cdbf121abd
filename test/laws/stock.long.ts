import { checkLaws } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { estate, withEstate } from './features.js';
import { gameFor } from './game.js';
import { houseGame } from './house.js';
import { modifiedCatalog } from './modifiers.js';

const games = Number(process.env.LAW_RUNS ?? 1);
const seed = Number(process.env.LAW_SEED ?? 1);

/** The game with every kind switchable and, if it can be, storable. Every third is prebuilt too. */
function withStock(game) {
  const kinds = Object.entries(game.catalog.buildings).map(([kind, fields], at) => {
    const isStorable = fields.needsTile !== false && fields.prebuilt !== 'hold';
    const isPrebuilt = isStorable && at % 3 === 1 && !fields.solidFrom;
    return [
      kind,
      {
        ...fields,
        switchable: true,
        ...(isStorable && { storable: true }),
        ...(isPrebuilt && { prebuilt: true }),
      },
    ];
  });
  return { ...game, catalog: { ...game.catalog, buildings: Object.fromEntries(kinds) } };
}

function examples(world, player) {
  const own = world.buildings().filter(({ owner, stocked }) => owner === player && !stocked);
  return own.flatMap(({ id, kind, at, rotation, enabled }) => [
    { type: 'store', id },
    { type: 'set-enabled', id, enabled: !enabled },
    {
      type: 'batch',
      commands: [
        { type: 'store', id },
        { type: 'place', kind, at, rotation, id },
      ],
    },
  ]);
}

const modified = (settings) => withEstate(modifiedCatalog({ undoWindow: 'unlimited', ...settings }));

it.each([
  ['houses that guard routes', houseGame('square', { guarded: true })],
  ['houses under fog', houseGame('hex-odd-r', { fog: true })],
  ['modifiers, cities and a feature', { ...gameFor('square', modified({ fog: true })), features: [estate] }],
])(
  'the laws hold with stock and switches among %s',
  (_name, game) => {
    const { accepted } = checkLaws({ ...withStock(game), examples, games, length: 250, seed });
    for (const type of ['store', 'prebuild', 'set-enabled']) expect(accepted[type], type).toBeGreaterThan(0);
  },
  games * 60_000,
);
