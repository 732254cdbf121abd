import { defineFeature } from 'groundplan';
import { checkLaws, LawError } from 'groundplan/testing';
import { expect, it } from 'vitest';
import { catalogWith, RICH } from '../core/example.js';
import { doing, paint } from './paint.js';

const game = {
  catalog: catalogWith({}, {}, { rubble: {} }),
  map: { legend: { '.': 'grass' }, rows: Array(8).fill('.'.repeat(8)) },
  players: { red: RICH, blue: RICH },
  games: 2,
};
const state = { luck: { per: 'world', default: 0 } };

function failureOf(feature) {
  try {
    checkLaws({ ...game, features: [feature] });
  } catch (error) {
    if (error instanceof LawError) return [error.law, error.commands.map(({ command }) => command.type)];
    throw error;
  }
}

it('passes a sound feature, and says what it tried', () => {
  expect(checkLaws({ ...game, features: [paint] }).accepted['game:paint']).toBeGreaterThan(3);
});

it('fails a feature that reads Math.random, with the shortest game', () => {
  expect(failureOf(doing((tx) => tx.state.luck.set(Math.random()), { state }))).toEqual([1, ['game:do']]);
});

it('fails a feature that keeps state of its own', () => {
  let count = 0;
  const counting = defineFeature({
    name: 'game:count',
    state,
    effects: { removed: (tx) => tx.state.luck.set(++count) },
  });
  const [law, moves] = failureOf(counting);
  expect([law, moves.length <= 2]).toEqual([1, true]);
});

it('fails a feature that throws within advance', () => {
  const changed = (_tx, { cause }) => {
    if (cause === 'completed') throw new Error('oops');
  };
  expect(failureOf(defineFeature({ name: 'game:late', effects: { changed } }))[0]).toBe(2);
});

it('fails a timer that is dropped for a bad value', () => {
  const feature = defineFeature({
    name: 'game:late',
    state,
    commands: { 'game:spoil': { hostOnly: true, run: (tx) => tx.state.luck.set(Number.NaN) } },
    setup: (tx) => tx.schedule(1, { type: 'game:spoil' }),
  });
  expect(failureOf(feature)[0]).toBe(2);
});

it("sends the host's examples", () => {
  const run = (tx, { word }) => word === 'sesame' || tx.refuse({ code: 'game:shut', message: 'Shut' });
  const commands = { 'game:open': { hostOnly: true, params: { word: 'string' }, run } };
  const options = { ...game, games: 1, features: [defineFeature({ name: 'game:door', commands })] };
  const hostExamples = () => [{ type: 'game:open', word: 'sesame' }];
  expect(checkLaws(options).accepted['game:open']).toBeUndefined();
  expect(checkLaws({ ...options, hostExamples }).accepted['game:open']).toBeGreaterThan(0);
});
