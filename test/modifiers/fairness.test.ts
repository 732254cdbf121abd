import { describe, expect, test } from 'vitest';
import { getIncome, getYields, rankCells } from '../../src/index.js';
import { gameOf } from './worlds.js';

const buildings = {
  town: {
    cost: { gold: 100 },
    modifiers: [{ to: { kinds: ['town'] }, scope: 'team', sites: true, add: { cost: { gold: 30 } } }],
  },
  guild: {
    cost: { gold: 500 },
    modifiers: [{ to: { kinds: ['hall'] }, scope: 'team', percent: { cost: -90 } }],
  },
  hall: { cost: { gold: 1000 } },
  hut: { cost: { gold: 1 } },
  farm: { yields: { gold: 10 }, movable: true },
  windmill: { cost: { gold: 50 }, modifiers: [{ distance: 3, percent: { yields: 50 } }] },
  curse: { modifiers: [{ scope: 'world', distance: 9, to: { owner: 'enemy' }, percent: { yields: -30 } }] },
  plague: {
    modifiers: [{ scope: 'world', to: { owner: 'enemy' }, stacks: false, multiply: { yields: 50 } }],
  },
};

function start(settings = {}) {
  const game = gameOf(buildings, { settings: { undoWindow: 'unlimited', ...settings } });
  const refusal = (player, command) => game.world.execute(player, command).issues[0]?.params.reason;
  return { ...game, refusal };
}

describe('undo', () => {
  test('returns just what was paid, in order', () => {
    const { world, place, run } = start();
    for (const [x, kind] of ['town', 'town', 'guild', 'hall'].entries()) place('red', kind, x, 0);
    const spent = world.resources('red');
    for (let count = 0; count < 4; count++) run('red', { type: 'undo' });
    expect(world.resources('red').gold).toBe(10_000);
    for (let count = 0; count < 4; count++) run('red', { type: 'redo' });
    expect(world.resources('red')).toEqual(spent);
  });

  test('does not take a discount from under a later purchase', () => {
    const { place, run, refusal } = start();
    place('red', 'guild', 0, 0, { group: 'guild' });
    place('red', 'hut', 1, 0, { group: 'hut' });
    place('red', 'hall', 2, 0, { group: 'hall' });
    expect(refusal('red', { type: 'undo', group: 'guild' })).toBe('price');
    run('red', { type: 'undo', group: 'hut' });
    run('red', { type: 'undo' });
    run('red', { type: 'undo' });
    expect(refusal('red', { type: 'redo', group: 'hall' })).toBe('price');
    run('red', { type: 'redo', group: 'hut' });
  });

  test("does not take a discount from under an ally's purchase, even one that is undone for now", () => {
    const { place, run, refusal } = start();
    place('red', 'guild', 0, 0);
    place('pink', 'hall', 1, 0);
    expect(refusal('red', { type: 'undo' })).toBe('price');
    run('pink', { type: 'undo' });
    expect(refusal('red', { type: 'undo' })).toBe('price');
    place('pink', 'hut', 1, 0);
    run('red', { type: 'undo' });
  });

  test('does not bring back a town after another was bought as the first', () => {
    const { place, run, refusal } = start();
    place('red', 'town', 0, 0);
    run('red', { type: 'undo' });
    place('pink', 'town', 1, 0);
    expect(refusal('red', { type: 'redo' })).toBe('price');
    run('pink', { type: 'demolish', id: 2, group: 'sale' });
    place('pink', 'town', 2, 0);
    expect(refusal('pink', { type: 'undo', group: 'sale' })).toBe('price');
  });

  test('does not return the price of a giver that has raised an income', () => {
    const { give, place, advance, refusal } = start();
    give('red', 'farm', 0, 0);
    place('red', 'windmill', 1, 0);
    advance(1);
    expect(refusal('red', { type: 'undo' })).toBe('earned');
  });
});

describe('under fog', () => {
  test.each(['curse', 'plague'])('a hidden %s shows in no preview, and is not named', (kind) => {
    const [plain, haunted] = [start({ fog: true }), start({ fog: true })];
    for (const { give } of [plain, haunted]) give('red', 'farm', 2, 2);
    haunted.give('blue', kind, 10, 2);
    for (const command of [
      { type: 'place', kind: 'farm', at: { x: 3, y: 2 } },
      { type: 'place', kind: 'windmill', at: { x: 3, y: 2 } },
      { type: 'move', id: 1, to: { x: 0, y: 2 } },
      { type: 'demolish', id: 1 },
    ] as const) {
      expect(haunted.world.preview('red', command)).toEqual(plain.world.preview('red', command));
    }
    expect(rankCells(haunted.world, 'red', { kind: 'farm' })).toEqual(
      rankCells(plain.world, 'red', { kind: 'farm' }),
    );
    expect(getIncome(haunted.world, 'red').gold).toBeLessThan(10);
    const labels = () => getYields(haunted.world, 1).lines.map(({ label }) => label);
    expect(labels()).toEqual(['farm', 'Something out of sight']);
    expect(JSON.stringify(haunted.place('red', 'farm', 3, 2))).not.toContain(kind);

    haunted.give('red', 'hut', 9, 2);
    expect(labels()).toEqual(['farm', kind]);
    const seen = haunted.world.preview('red', { type: 'place', kind: 'farm', at: { x: 4, y: 2 } });
    expect(haunted.place('red', 'farm', 4, 2).yields.total).toEqual(seen.yields.total);
  });

  test('an aura names none of the hidden buildings that it reaches', () => {
    const { give, place } = start({ fog: true });
    give('blue', 'farm', 10, 2);
    const seen = give('blue', 'farm', 3, 3);
    give('red', 'hut', 2, 3);
    expect(place('red', 'curse', 2, 2).aura?.reached.map(({ id }) => id)).toEqual([seen]);
  });
});
