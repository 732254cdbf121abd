import { readFileSync } from 'node:fs';
import { createWorld, getHistory, getState, HOST } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { RULES as EMPIRE, Empire, readEmpireState } from '../../playground/games/empire/empire.js';
import { Camp, PLAYER } from '../../playground/games/survival/camp.js';
import { chests } from '../../playground/games/survival/chests.js';
import map from '../../playground/games/survival/map.json' with { type: 'json' };
import { PLAYERS } from '../../playground/games/survival/new-world.js';
import { RULES as SURVIVAL } from '../../playground/games/survival/rules.js';
import { readState } from '../../playground/games/survival/state.js';
import { Survival } from '../../playground/games/survival/survival.js';
import { readSaveFile, writeSaveFile } from '../../playground/shell/save-file.js';

const factsOf = (world) => ({
  buildings: world.buildings().map(({ data: _data, ...building }) => building),
  resources: world.resources(PLAYER),
  history: getHistory(world),
  steps: world.save().history.steps.map(({ number, side }) => [number, side]),
});

/** A city that builds with production gives its old orders another speed, and so the world another hash. */
function atOldSpeeds(catalog) {
  return JSON.parse(JSON.stringify(catalog, (key, value) => (key === 'buildsWith' ? undefined : value)));
}

const progressOf = (world) => world.buildings().map(({ progress }) => progress);

/** Opens a slot that version 0.1 stored. A slot holds the text of a save file. */
function open(game, slot, rules) {
  const stored = JSON.parse(readFileSync(new URL(`fixtures/0.1.0/${game}.json`, import.meta.url), 'utf8'));
  const { text } = stored.records[`${game}/${slot}`];
  const plain = readSaveFile(game, text, { catalog: rules.catalog }).world;
  const first = readSaveFile(game, text, rules);
  const again = readSaveFile(game, writeSaveFile(game, first), rules);
  const old = readSaveFile(game, text, { catalog: atOldSpeeds(rules.catalog) }).world;
  expect(old.hash()).toBe(stored.opens[slot].hash);
  expect(progressOf(plain)).toEqual(progressOf(old));
  expect(factsOf(first.world)).toEqual(factsOf(plain));
  expect(again.world.hash()).toBe(first.world.hash());
  return again;
}

describe('what version 0.1 stored', () => {
  test.each([
    ['Autosave', [[94, 3]]],
    ['Slot 2', [[94, 3]]],
    ['Previous game', []],
  ])('of survival in %s has its spoils once, and no new undo step', (slot, held) => {
    const { world } = open('survival', slot, SURVIVAL);
    expect(getState(world, chests).spoils.entries()).toEqual(held);
    for (const [id] of held) {
      expect(world.building(id).data).toBeNull();
      expect(world.execute(PLAYER, { type: 'survival:take', id }).refund).toEqual({ wood: 18, stone: 12 });
    }
  });

  test.each(['Autosave', 'Slot 2', 'Previous game'])('of empire in %s has its names once', (slot) => {
    const { world, state } = open('empire', slot, EMPIRE);
    const game = new Empire(world, readEmpireState(state));
    const place = { type: 'place', kind: 'city', at: { x: 7, y: 9 }, player: PLAYER };
    expect(world.execute(HOST, place).ok).toBe(true);
    expect(game.cities().map(({ id }) => game.nameOf(id))).toEqual(['Aldmoor', 'Brightwater', 'Caldera']);
  });

  test('gives back a half-cut tree, and the spoils of a chest whose demolition can still be undone', () => {
    const old = createWorld({ catalog: SURVIVAL.catalog, map, players: PLAYERS });
    const tree = old.buildings().find(({ kind }) => kind === 'tree').id;
    const chest = { type: 'place', kind: 'chest', at: { x: 29, y: 21 }, player: PLAYER, data: { spoils: 5 } };
    const [id] = old.execute(HOST, chest).placed;
    old.execute(HOST, { type: 'damage', id: tree, amount: 35 });
    old.execute(PLAYER, { type: 'demolish', id });

    const { world } = readSaveFile('survival', JSON.stringify(old.save()), SURVIVAL);
    const game = new Survival(new Camp(world, new AbortController().signal), readState(undefined), () => {});
    expect(world.execute(PLAYER, { type: 'undo' }).ok).toBe(true);
    game.step(1);
    expect(getState(world, chests).spoils.entries()).toEqual([[id, 5]]);
    expect(world.execute(PLAYER, { type: 'survival:gather', id: tree }).refund).toEqual({ wood: 5 });
  });
});
