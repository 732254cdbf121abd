import { createWorld, getKind, getRoutePaths, isWalkable, loadWorld } from 'groundplan';
import { importMap } from 'groundplan/importers';
import { describe, expect, test } from 'vitest';
import { Battle, PLAYER, PLAYERS } from '../../playground/games/tower-defence/battle.js';
import catalog from '../../playground/games/tower-defence/catalog.json' with { type: 'json' };
import { hatch } from '../../playground/games/tower-defence/creeps.js';
import map from '../../playground/games/tower-defence/map.json' with { type: 'json' };
import { createField, guessTerrain, moveEnd } from '../../playground/games/tower-defence/maps.js';
import { readBattle } from '../../playground/games/tower-defence/saved-battle.js';
import { fire, weaponOf } from '../../playground/games/tower-defence/towers.js';
import { groundOf } from '../../playground/shell/ground-of.js';
import { place, playOut, run } from './tower-defence-support.js';

describe('the balance', () => {
  test('with no towers, the second wave ends it', () => {
    expect(playOut([], 0)).toEqual({ phase: 'lost', wave: 2, lives: 0 });
  });
});

describe('towers', () => {
  const world = createField(map);
  /** Fires at four creeps in a row, of which the first is nearest the goal. */
  function volley(kind, breed = 'grunt') {
    const targets = [1, 2, 3, 5].map((x) => ({
      creep: { ...hatch(x, breed, 1, 'creeps', { x, y: 0 }), remaining: x },
      point: { x, y: 0 },
    }));
    fire(weaponOf(getKind(world, kind).properties), { x: 0, y: 0 }, targets);
    return targets.map(({ creep }) => creep.chill ?? creep.fullHealth - creep.health);
  }
  const chill = { share: 0.4, seconds: 2 };

  test.each([
    ['basic', [10, 0, 0, 0]],
    ['rapid', [6, 0, 0, 0]],
    ['sniper', [50, 0, 0, 0]],
    ['splash', [15, 15, 0, 0]],
    ['slow', [chill, chill, chill, 0]],
    ['lightning', [25, 25, 25, 0]],
  ])('%s', (kind, harm) => expect(volley(kind)).toEqual(harm));

  test('armour blunts each hit', () => expect(volley('rapid', 'brute')).toEqual([2, 0, 0, 0]));

  test('one that has fired can no longer be undone', () => {
    const battle = new Battle(createField(map));
    battle.world.execute(PLAYER, place('basic', 2, 3));
    expect(battle.world.preview(PLAYER, { type: 'undo' }).ok).toBe(true);
    battle.sendWave();
    run(battle, 1);
    expect(battle.world.preview(PLAYER, { type: 'undo' }).ok).toBe(false);

    battle.world.execute(PLAYER, { type: 'upgrade', id: 1, to: 'rapid' });
    expect(battle.world.preview(PLAYER, { type: 'undo' }).ok).toBe(true);
    run(battle, 1);
    expect(battle.world.preview(PLAYER, { type: 'undo' }).issues).toMatchObject([{ code: 'changed-since' }]);
  });

  test('one that is aimed at a creep on open ground is not said to close the way', () => {
    const battle = new Battle(createField(map));
    battle.sendWave();
    run(battle, 3);
    const { x, y } = battle.state.creeps[0].to.at;
    const reasons = battle.world.preview(PLAYER, place('basic', x, y)).issues.map(({ message }) => message);
    expect(reasons).toEqual(['A creep is in the way', 'A creep would be trapped']);
  });
});

test('a support tower lets its neighbour reach the road, and then cannot be undone', () => {
  const routes = { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 6, y: 0 }] } };
  const rows = new Array(11).fill('.......');
  const outcomes = [[], ['support']].map((more) => {
    const battle = new Battle(
      createWorld({ catalog, map: { legend: map.legend, rows, routes }, players: PLAYERS }),
    );
    let shots = 0;
    battle.onEvent = ({ type }) => {
      if (type === 'shot') shots++;
    };
    for (const [at, kind] of ['sniper', ...more].entries())
      battle.world.execute(PLAYER, place(kind, 3, 9 + at));
    battle.sendWave();
    run(battle, 5);
    return [shots > 0, battle.world.preview(PLAYER, { type: 'undo' }).ok];
  });
  expect(outcomes).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('a live creep is neither buried nor shut in', () => {
  const routes = { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 6, y: 0 }] } };
  const rows = ['.......', '.#####.', '.......'];
  const world = createWorld({ catalog, map: { legend: map.legend, rows, routes }, players: PLAYERS });
  const battle = new Battle(world);
  battle.sendWave();
  battle.state.waiting.length = 1;
  run(battle, 1.6);
  expect(battle.state.creeps).toMatchObject([{ from: { at: { x: 2 } }, to: { at: { x: 3 } } }]);

  const codes = (x) => world.execute(PLAYER, place('slow', x, 0)).issues.map(({ code }) => code);
  expect(codes(2)).toContain('clear-of-units');
  expect(codes(3)).toContain('clear-of-units');
  expect(codes(4)).toEqual([]);
  expect(codes(1)).toEqual(['blocks-route']);
  run(battle, 30);
  expect(world.resources(PLAYER).lives).toBe(19);
});

test('a game saved in the middle of a wave has the same future', () => {
  const battle = new Battle(createField(map));
  for (const [at, kind] of ['slow', 'splash', 'basic'].entries())
    battle.world.execute(PLAYER, place(kind, 10, 4 + at));
  battle.sendWave();
  run(battle, 6);
  const saved = JSON.parse(JSON.stringify({ world: battle.world.save(), state: battle.state }));
  const world = loadWorld(saved.world, { catalog });
  expect(() => readBattle(world, { ...saved.state, creeps: [{}] })).toThrow('damaged');
  const copy = new Battle(world, readBattle(world, saved.state));
  for (const each of [battle, copy]) run(each, 45);
  expect(copy.state.wave).toBe(2);
  expect(copy.state).toEqual(battle.state);
  expect(world.hash()).toBe(battle.world.hash());
});

describe('other maps', () => {
  const field = (rows) => createField({ legend: map.legend, rows });

  test('one without a route gets one, whose ends can be moved to any cell in reach', () => {
    const world = field(['...#......', '...#.####.', '..........']);
    const [{ path }] = getRoutePaths(world);
    expect(path.length).toBeGreaterThan(8);
    expect(path.cells.every((cell) => isWalkable(world, cell))).toBe(true);
    expect(moveEnd(world, 'to', { x: 3, y: 0 })).toBe(false);
    expect(moveEnd(world, 'to', { x: 4, y: 0 })).toBe(true);
    expect(getRoutePaths(createField(groundOf(world)))[0].path.cells.at(-1)).toEqual({ x: 4, y: 0 });
  });

  test('one that no creep could cross is refused', () => {
    expect(() => field(['####', '####'])).toThrow('no open ground');
    const routes = { main: { from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] } };
    expect(() => createField({ legend: map.legend, rows: ['.#.'], routes })).toThrow('No spawn has a way');
  });

  test('unnamed tiles are told apart by where they lie', async () => {
    const imported =
      await importMap(`<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="land"/>
      <layer name="ground"><data encoding="csv">3,1,3,2,2,2</data></layer>
      <objectgroup><object name="spawn" x="4" y="12"/><object name="exit" x="20" y="12"/></objectgroup>
    </map>`);
    const guesses = ['land:0', 'land:1', 'land:2', 'water'].map((name) => guessTerrain(name, imported));
    expect(guesses).toEqual(['high-ground', 'buildable', 'rock', undefined]);
  });
});
