import { describe, expect, test } from 'vitest';
import { HINT, WAVE_COUNT } from '../../playground/games/tower-defence/battle.js';
import { playOut } from './tower-defence-support.js';

const OPENING = Array(8).fill('basic');
const LATER = 'slow splash basic basic lightning basic sniper basic rapid splash basic lightning'.split(' ');
const MIXED = [...OPENING, ...LATER, ...LATER, ...LATER];

describe('the balance', () => {
  test('towers that make no maze last long, but lose', () => {
    const { phase, wave } = playOut(MIXED, -1000);
    expect(phase).toBe('lost');
    expect(wave).toBeGreaterThanOrEqual(7);
  });

  test.each([10, 1000])('a player who follows the hint wins, valuing a longer walk at %i', (maze) => {
    expect(HINT).toMatch(/Basic towers.*path as long as you can.*spend all that you earn/);
    expect(playOut(Array(200).fill('basic'), maze)).toMatchObject({ phase: 'won' });
  });

  test('the same towers win as a maze', () => {
    expect(playOut(MIXED, 5)).toMatchObject({ phase: 'won', wave: WAVE_COUNT });
  });
});
