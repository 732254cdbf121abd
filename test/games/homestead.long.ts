import { HOST } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { describe, expect, test } from 'vitest';
import { STEPS } from '../../playground/games/homestead/goal.js';
import { MAP, PLAYER, PLAYERS, RULES } from '../../playground/games/homestead/rules.js';
import { begin } from './homestead-support.js';

describe('the homestead', () => {
  test('is won by a player who does what each step says', () => {
    const { world, game, news, plans, order, work, room } = begin();
    const fill = { drag: 'fill', fillEnclosure: true };
    const moves = [
      () => order('foundation', 0, [12.5, 3.5], [14.5, 6.5], { drag: 'fill' }),
      () => {
        order('stone-wall', 0, [12, 3], [15, 7], { drag: 'outline' });
        order('stone-door', 0, [13.5, 6.9]);
      },
      () => {
        order('stairs', 0, [12.5, 4.9]);
        order('floor', 1, [13.5, 4.5], undefined, fill);
      },
      () => {
        order('timber-wall', 1, [12, 3], [15, 7], { drag: 'outline' });
        order('bed', 1, [14.5, 3.9]);
      },
      () => {
        expect(room('Bedroom', 1)).toMatchObject({ roofed: false, worth: 40 });
        order('roof', 2, [13.5, 4.5], undefined, fill);
      },
      () => order('balcony', 1, [13.5, 7.5]),
    ];
    let seconds = 0;
    let highest = 0;
    for (const [step, move] of moves.entries()) {
      expect(game.stepsDone).toBe(step);
      move();
      seconds += work(120, () => {
        highest = Math.max(highest, ...game.builders.all.map(({ cell }) => cell.z ?? 0));
      });
      expect(plans()).toEqual([]);
    }
    expect([game.stepsDone, news.length, highest]).toEqual([STEPS.length, 1, 1]);
    expect(seconds).toBeLessThan(120);
    expect(room('Bedroom', 1)).toMatchObject({ roofed: true, worth: 80 });

    order('table', 1, [14.5, 6.5]);
    order('lamp', 1, [14.5, 6.5]);
    order('painting', 1, [14.9, 5.5]);
    work();
    expect(room('Bedroom', 1).worth).toBe((40 + 12 + 8) * 1.25 * 2);
    expect(world.execute(HOST, { type: 'homestead:reward', player: PLAYER }).ok).toBe(false);
  });

  test('keeps the laws', () => {
    // The first step's foundation stands, so that there is a reward to pay.
    const laid = [3, 4, 5].flatMap((y) =>
      [12, 13].map((x) => ({ kind: 'foundation', at: { x, y }, player: PLAYER })),
    );
    const { accepted } = checkLaws({
      ...RULES,
      map: { ...MAP, buildings: [...MAP.buildings, ...laid] },
      players: PLAYERS,
      games: 2,
      length: 120,
      examples: () => [
        ...laid.map(({ at }) => ({ type: 'place', kind: 'timber-wall', at })),
        { type: 'place', kind: 'balcony', at: { x: 2, y: 3, z: 1 } },
        { type: 'undo' },
        { type: 'redo' },
      ],
      hostExamples(world) {
        const plan = world.buildings().find(({ job }) => job);
        const reward = { type: 'homestead:reward', player: PLAYER };
        if (!plan) return [reward];
        return [
          reward,
          { type: 'deliver', id: plan.id, resources: plan.job.owed ?? {} },
          { type: 'add-work', id: plan.id, time: 2 },
        ];
      },
    });
    expect(Object.keys(accepted)).toEqual(
      expect.arrayContaining([
        'place',
        'demolish',
        'deliver',
        'add-work',
        'undo',
        'redo',
        'homestead:reward',
      ]),
    );
  });
});
