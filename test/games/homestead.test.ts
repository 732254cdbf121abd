import { createBuildTool, getBrokenRules, getKinds, HOST, loadWorld } from 'groundplan';
import { checkLaws } from 'groundplan/testing';
import { describe, expect, test } from 'vitest';
import { pieceModel } from '../../playground/art/homestead/index.js';
import { STEPS } from '../../playground/games/homestead/goal.js';
import { Homestead, readState } from '../../playground/games/homestead/homestead.js';
import { MAP, newWorld, PLAYER, PLAYERS, RULES } from '../../playground/games/homestead/rules.js';
import { shapeRoof } from '../../playground/games/homestead/view/roof-shape.js';

function begin(world = newWorld(), saved = undefined) {
  const news = [];
  const game = new Homestead(world, readState(saved), (text) => news.push(text));
  const tool = createBuildTool(world, PLAYER);
  const plans = () => world.buildings().filter(({ job }) => job);

  /** Points are in cells, so a whole number lies on a grid line. */
  function order(kind, z, from, to = from, options = {}) {
    const aim = ([x, y]) => tool.aim({ point: { x, y } });
    tool.build(kind, options);
    tool.setStorey(z);
    aim(from);
    if (to !== from) tool.startDrag();
    aim(to);
    expect(tool.confirm()?.ok, kind).toBe(true);
  }

  /** Plays until the builders are done or stuck, or for some seconds. Gives the time that it took. */
  function work(most = 120, watch = () => {}) {
    let seconds = 0;
    do {
      for (let step = 0; step < 30; step++) {
        game.step(1 / 30);
        watch();
      }
    } while (++seconds < most && plans().length > 0 && !game.builders.isStuck);
    return seconds;
  }
  const room = (name, z, x = 12) =>
    game.rooms.find((each) => each.name === name && each.z === z && each.cells[0].x === x);
  return { world, game, tool, news, plans, order, work, room };
}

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
