import { getBrokenRules, getKinds, loadWorld } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { pieceModel } from '../../playground/art/homestead/index.js';
import { readState } from '../../playground/games/homestead/homestead.js';
import { newWorld, PLAYER, RULES } from '../../playground/games/homestead/rules.js';
import { shapeRoof } from '../../playground/games/homestead/view/roof-shape.js';
import { begin } from './homestead-support.js';

function planGroundFloor({ order }) {
  order('foundation', 0, [12.5, 3.5], [14.5, 6.5], { drag: 'fill' });
  order('stone-wall', 0, [12, 3], [15, 7], { drag: 'outline' });
}

describe('the homestead', () => {
  test('opens on a finished cottage that keeps its own rules', () => {
    const { world, game, plans } = begin();
    expect(plans()).toEqual([]);
    expect(world.buildings().flatMap(({ id }) => getBrokenRules(world, id))).toEqual([]);
    expect(game.rooms.map(({ name, roofed }) => [name, roofed])).toEqual([
      ['Kitchen', true],
      ['Study', true],
      ['Bedroom', true],
    ]);
    game.step(1);
    expect(game.stepsDone).toBe(0);
  });

  test('pays for a plan only as it is delivered', () => {
    const { world, order, work } = begin();
    const delivered = [];
    order('well', 0, [10.5, 6.5]);
    expect(world.resources(PLAYER).stone).toBe(80);
    world.on('executed', ({ command }) => command.type === 'deliver' && delivered.push(command.resources));
    const seconds = work();
    expect(delivered).toEqual([{ stone: 6 }]);
    expect(world.resources(PLAYER).stone).toBe(Math.floor(80 - 6 + seconds / 2));
  });

  test('says when plans are out of reach, and goes on once there is a door', () => {
    const play = begin();
    const { game, order, work, plans } = play;
    planGroundFloor(play);
    work();
    order('table', 0, [13.5, 4.5]);
    work();
    expect([game.builders.isStuck, plans().length]).toEqual([true, 1]);
    order('stone-door', 0, [13.5, 6.9]);
    work();
    expect([game.builders.isStuck, plans()]).toEqual([false, []]);
    expect(play.room('Parlour', 0)).toBeDefined();
  });

  test('finishes the plans of a game that was saved in the middle', () => {
    const first = begin();
    planGroundFloor(first);
    first.work(6);
    expect(first.plans().length).toBeGreaterThan(0);
    const saved = JSON.parse(JSON.stringify([first.world.save(), first.game.state]));
    const second = begin(loadWorld(saved[0], RULES), saved[1]);
    expect(second.game.state).toEqual(first.game.state);
    second.work();
    expect([second.plans(), second.game.stepsDone]).toEqual([[], 1]);
  });

  test('drops a builder to the ground with the balcony, which an undo brings back', () => {
    const { world, game } = begin(newWorld(), { builders: [{ cell: { x: 5, y: 6, z: 1 } }] });
    const before = world.buildings();
    const wall = before.find(
      ({ kind, at, rotation }) => kind === 'stone-wall' && at.x === 5 && rotation === 180,
    );
    const { pieces } = world.execute(PLAYER, { type: 'demolish', id: wall.id });
    expect(pieces.map(({ kind }) => kind).sort()).toEqual([
      'balcony',
      'railing',
      'railing',
      'stone-wall',
      'timber-wall',
    ]);
    game.step(1 / 30);
    expect(game.builders.all[0].cell).toEqual({ x: 5, y: 6 });
    expect(world.execute(PLAYER, { type: 'undo' }).ok).toBe(true);
    expect(world.buildings()).toEqual(before);
  });

  test.each([null, 'x', { builders: 3 }, { builders: [null] }, { builders: [{ cell: { x: 1.5, y: 1 } }] }])(
    'starts its builders from the yard when %j was saved',
    (saved) => expect(readState(saved)).toEqual({ builders: [] }),
  );
});

describe("the homestead's art", () => {
  test('has a model and a plan of every kind', () => {
    for (const { kind } of getKinds(newWorld())) {
      const { solid, outline } = pieceModel(kind);
      expect(solid.getAttribute('position').count, kind).toBeGreaterThan(0);
      expect(outline.getAttribute('position').count, kind).toBeGreaterThan(0);
    }
  });

  test('crosses two ridges in the corner of an L, and ends a roof flush at a wall', () => {
    const cells = ['xxxx', 'xxxx', 'xx..', 'xx..'].flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === 'x' ? [{ x, y }] : [])),
    );
    const slopesAt = shapeRoof(cells, (x) => x === 4);
    expect(slopesAt({ x: 1, y: 1 }).map(({ turned }) => turned)).toEqual([false, true]);
    expect(slopesAt({ x: 3, y: 0 })).toEqual([
      { turned: true, width: 2, index: 0, gables: ['flush', 'joined'], eaves: ['open', 'joined'] },
    ]);
    expect(slopesAt({ x: 1, y: 3 })).toEqual([
      { turned: false, width: 2, index: 1, gables: ['joined', 'open'], eaves: ['joined', 'open'] },
    ]);
  });
});
