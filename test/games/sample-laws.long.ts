import { readFileSync } from 'node:fs';
import { getKind } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { RULES as EMPIRE, PLAYERS as EMPIRE_PLAYERS } from '../../playground/games/empire/empire.js';
import empireMap from '../../playground/games/empire/map.json' with { type: 'json' };
import sandboxMap from '../../playground/games/sandbox/map.json' with { type: 'json' };
import { covering } from '../../playground/games/sandbox/workshop.js';
import survivalMap from '../../playground/games/survival/map.json' with { type: 'json' };
import { PLAYERS as SURVIVAL_PLAYERS } from '../../playground/games/survival/new-world.js';
import { RULES as SURVIVAL } from '../../playground/games/survival/rules.js';

const EFFORT = { games: 2, length: 200, seed: 1 };
const BASICS = ['place', 'demolish', 'undo', 'redo', 'advance'];

function expectAccepted({ accepted }, types) {
  expect(Object.keys(accepted)).toEqual(expect.arrayContaining([...BASICS, ...types]));
}

test('survival keeps the laws', () => {
  const result = checkLaws({
    ...SURVIVAL,
    ...EFFORT,
    map: {
      ...survivalMap,
      buildings: [...survivalMap.buildings, { kind: 'chest', at: { x: 29, y: 21 }, player: 'you' }],
    },
    players: SURVIVAL_PLAYERS,
    hostExamples: () => [{ type: 'survival:stash', player: 'you', count: 2 }],
    examples(world) {
      const buildings = world.buildings();
      const source = buildings.find(({ kind }) => getKind(world, kind).properties.gather);
      const chest = buildings.find(({ kind }) => kind === 'chest');
      if (!chest) return [{ type: 'place', kind: 'chest', at: { x: 29, y: 21 } }];
      return [
        { type: 'survival:gather', id: source.id },
        { type: 'survival:take', id: chest.id },
        { type: 'demolish', id: chest.id },
      ];
    },
  });
  expectAccepted(result, ['survival:stash', 'survival:take', 'survival:gather']);
});

test('empire keeps the laws', () => {
  const result = checkLaws({ ...EMPIRE, ...EFFORT, map: empireMap, players: EMPIRE_PLAYERS });
  expectAccepted(result, ['empire:name-cities']);
});

test('the sandbox keeps the laws', () => {
  const text = readFileSync(new URL('../../playground/games/sandbox/catalog.jsonc', import.meta.url), 'utf8');
  const catalog = covering(parse(text), { dirt: {}, sand: {} });
  const players = { builder: { resources: { wood: 1000, stone: 1000, food: 1000 } } };
  expectAccepted(checkLaws({ ...EFFORT, catalog, map: sandboxMap, players }), ['move']);
});
