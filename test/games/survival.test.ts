import { HOST } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { Camp, GRID, PLAYER } from '../../playground/games/survival/camp.js';
import { newWorld } from '../../playground/games/survival/new-world.js';
import { readState } from '../../playground/games/survival/state.js';
import { HINT, Survival } from '../../playground/games/survival/survival.js';

const FIRE = { x: 28, y: 22 };

function start() {
  const world = newWorld();
  const news: string[] = [];
  const camp = new Camp(world, new AbortController().signal);
  const game = new Survival(camp, readState(undefined), (text) => news.push(text));
  const build = (kind, at) => {
    const { issues, placed } = world.execute(PLAYER, { type: 'place', kind, at });
    expect(issues).toEqual([]);
    return placed[0];
  };
  const run = (seconds, until = () => false) => {
    for (let step = 0; step < seconds * 30 && !until(); step++) game.step(1 / 30);
  };
  return { world, game, camp, news, build, run };
}

describe('a player who follows the hint', () => {
  const beside = GRID.ring(FIRE, 1);
  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'beats the first raid and keeps the fire, with towers from side %i',
    (side) => {
      expect(HINT).toMatch(/two watchtowers next to the fire, and a wall round them/);
      const { world, game, build, run } = start();
      const fire = world.buildingAt(FIRE);
      // It dawdles for most of the day.
      run(80);
      for (const at of [beside[side], beside[(side * 2 + 1) % 8 === side ? 0 : (side * 2 + 1) % 8]])
        build('watchtower', at);
      for (const at of GRID.ring(FIRE, 2)) build('wooden-wall', at);
      run(25);
      expect(game.raid.raiders).toHaveLength(3);
      run(30);
      expect(game.raid.raiders).toEqual([]);
      run(6);
      expect(game.time).toMatchObject({ day: 2, isNight: false });
      expect(game.isLost).toBe(false);
      expect(world.buildingAt(FIRE)).toEqual(fire);
    },
  );

  test('has earned it, for one who does nothing loses', () => {
    const { game, run } = start();
    run(141);
    expect(game.isLost).toBe(true);
  });
});

test('skipping to dusk does the work and earns the income that waiting would', () => {
  const [waiter, skipper] = [start(), start()];
  for (const { build } of [waiter, skipper]) {
    build('farm-plot', { x: 25, y: 25 });
    build('watchtower', { x: 27, y: 21 });
  }
  for (let second = 0; second < 98; second++) waiter.game.step(1);
  skipper.game.skip();
  skipper.game.skip();
  expect(skipper.game.time.left).toBe(2);
  expect(skipper.world.resources(PLAYER).food).toBe(30 + 46);
  expect(skipper.world.hash()).toBe(waiter.world.hash());
});

test('a watchtower that has fired can no longer be undone', () => {
  const { world, game, build, run } = start();
  run(99);
  build('watchtower', { x: 27, y: 21 });
  run(7);
  expect(world.preview(PLAYER, { type: 'undo' }).ok).toBe(true);
  run(2.5, () => game.raid.arrows.length > 0);
  expect(world.preview(PLAYER, { type: 'undo' }).issues).toMatchObject([{ code: 'changed-since' }]);
});

test('a fire that dawn has found can no longer be undone', () => {
  const { world, game, build, run } = start();
  build('watchtower', { x: 27, y: 21 });
  build('watchtower', { x: 29, y: 23 });
  run(139);
  build('campfire', { x: 24, y: 19 });
  run(2);
  expect(game.isLost).toBe(false);
  expect(world.preview(PLAYER, { type: 'undo' }).issues).toMatchObject([{ code: 'changed-since' }]);
});

test.each([[[]], [['wood-floor']]])(
  'a night with no camp, but for %j, ends the game and is not called quiet',
  (kinds) => {
    const { world, game, news, build, run } = start();
    world.execute(HOST, { type: 'destroy', id: world.buildingAt(FIRE).id });
    for (const kind of kinds) build(kind, FIRE);
    run(99);
    expect(game.isLost).toBe(false);
    run(2);
    expect(game.isLost).toBe(true);
    expect(news).toEqual([]);
  },
);
