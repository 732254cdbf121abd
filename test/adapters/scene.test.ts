import fc from 'fast-check';
import { createProjection, HOST, isKnown } from 'groundplan';
import { createScene, getOutlines, getTile } from 'groundplan/scene';
import { describe, expect, test } from 'vitest';
import { makeStage, makeWorld } from './stage.js';

describe('display objects', () => {
  test('one lives through moves and damage, and is made anew for another kind', () => {
    const { world, put, scene, live } = makeStage();
    const id = put('hut', 2, 3);
    scene.update(0);
    const object = scene.objectOf(id);
    expect(object).toMatchObject({ sprite: 'hut', owner: 'red', position: { x: 80, y: 112 }, alpha: 1 });

    world.execute('red', { type: 'move', id, to: { x: 4, y: 4 }, rotation: 90, mirrored: true });
    world.execute(HOST, { type: 'damage', id, amount: 1 });
    scene.update(0);
    expect(scene.objectOf(id)).toBe(object);
    expect(object).toMatchObject({ position: { x: 144, y: 144 }, angle: 90, flipped: true });

    world.execute(HOST, { type: 'upgrade', id });
    scene.update(0);
    expect([...live].map(({ sprite }) => sprite)).toEqual(['castle']);
    expect(live.has(object)).toBe(false);
  });

  test('a wall is made anew for its mask, and is not turned', () => {
    const { put, scene, calls } = makeStage();
    const id = put('wall', 2, 3, { rotation: 90 });
    scene.update(0);
    put('wall', 3, 3);
    scene.update(0);
    expect(scene.objectOf(id)).toMatchObject({ sprite: 'wall_2', mask: 2, angle: 0 });
    expect(calls).toMatchObject({ create: 3, destroy: 1 });
  });

  test('a frame with no change calls nothing and gives the same overlay', () => {
    const { world, put, scene, calls } = makeStage();
    world.execute(HOST, { type: 'damage', id: put('hut', 2, 3), amount: 5 });
    const overlay = scene.update(0);
    const before = { ...calls };
    world.advance(1);
    expect(scene.update(1)).toBe(overlay);
    expect(calls).toEqual(before);
  });

  test('changes out of view call nothing', () => {
    const { world, put, scene, calls } = makeStage();
    const viewport = { x: 0, y: 0, width: 100, height: 100 };
    scene.update(0, viewport);
    world.execute(HOST, { type: 'damage', id: put('hut', 50, 50), amount: 5 });
    expect(scene.update(0, viewport).blocks).toEqual([]);
    expect(calls.create).toBe(0);
  });

  test('a free-form building keeps its exact place and shape', () => {
    const { put, scene, projection } = makeStage();
    const id = put('fence', 4.25, 4.5, { rotation: 90 });
    scene.update(0);
    const figure = scene.objectOf(id);
    expect(figure).toMatchObject({ position: { x: 136, y: 144 }, angle: 90 });
    const corners = getOutlines(figure, projection)[0].map(({ x, y }) => `${x},${y}`);
    expect(corners.sort()).toEqual(['128,112', '128,176', '144,112', '144,176']);
  });

  test('default tiles differ by kind', () => {
    const { put, scene, projection } = makeStage();
    const ids = [put('hut', 2, 2), put('wall', 4, 4)];
    scene.update(0);
    const [hut, wall] = ids.map((id) => getTile(scene.objectOf(id), projection));
    expect([hut.label.text, wall.label.text]).toEqual(['H', 'W']);
    expect(hut.patches[0].color).not.toBe(wall.patches[0].color);
  });

  test.each([
    ['square', false],
    ['square', true],
    ['hex-odd-r', false],
  ])('a default tile has a band towards what it joins (%s, isometric: %s)', (grid, isometric) => {
    const { put, scene, projection } = makeStage({ grid, isometric });
    const patches = (id) => getTile(scene.objectOf(id), projection).patches;
    const [alone, joined] = [put('wall', 1, 1), put('wall', 4, 4), put('wall', 5, 4)];
    scene.update(0);
    expect(patches(joined)).toHaveLength(patches(alone).length + 1);
    const [own, next] = [4, 5].map((x) => projection.center({ x, y: 4 }));
    const { points } = patches(joined).at(-1);
    for (const axis of ['x', 'y']) {
      const middle = points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      expect(middle).toBeCloseTo((next[axis] - own[axis]) / 4);
    }
  });

  test('refresh makes all anew, and dispose leaves nothing', () => {
    const { put, tool, scene, live, calls } = makeStage();
    put('hut', 2, 3);
    tool.build('hut');
    tool.aim({ cell: { x: 5, y: 5 } });
    scene.update(0);
    scene.refresh();
    scene.update(0);
    expect(calls).toMatchObject({ create: 4, destroy: 2 });
    scene.dispose();
    scene.dispose();
    tool.confirm();
    expect(scene.update(0)).toEqual({ paths: [], patches: [], blocks: [], labels: [] });
    expect(live.size).toBe(0);
  });

  test('a projection for another grid is refused', () => {
    const { world } = makeWorld({ grid: 'hex-odd-r' });
    const projection = createProjection({ cellSize: 32 });
    expect(() => createScene({ world, projection, factory: { create: () => 0 } })).toThrow(
      'The projection is for a "square" grid, but the map\'s is "hex-odd-r".',
    );
  });
});

describe('in random play', () => {
  const at = fc.record({ x: fc.nat(39), y: fc.nat(39) });
  const id = fc.integer({ min: 1, max: 12 });
  const kind = fc.constantFrom('hut', 'fort', 'wall', 'hall', 'paving', 'fence');
  const player = fc.constantFrom('red', 'blue');
  const pixel = fc.integer({ min: -900, max: 1200 });
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(player, fc.record({ type: fc.constant('place'), kind, at })) },
    fc.tuple(player, fc.record({ type: fc.constant('move'), id, to: at })),
    fc.tuple(player, fc.record({ type: fc.constantFrom('demolish', 'upgrade'), id })),
    fc.tuple(player, fc.record({ type: fc.constantFrom('undo', 'redo') })),
    fc.tuple(fc.constant(HOST), fc.record({ type: fc.constant('damage'), id, amount: fc.nat(120) })),
    fc.tuple(fc.constant(HOST), fc.record({ type: fc.constant('advance'), time: fc.nat(3) })),
    fc.tuple(
      fc.constant(HOST),
      fc.record({
        type: fc.constant('reveal'),
        player,
        visible: fc.array(
          at.map((cell) => ({ ...cell, width: 15, height: 15 })),
          { maxLength: 2 },
        ),
      }),
    ),
    { weight: 3, arbitrary: fc.record({ x: pixel, y: pixel, width: fc.nat(900), height: fc.nat(900) }) },
  );

  test.each([
    ['square', {}],
    ['isometric', { isometric: true }],
    ['hex', { grid: 'hex-even-q' }],
    ['fogged', { fog: true, viewer: 'red' }],
  ])('%s: a scene shows what is known and in view, as it is now', (_name, options) => {
    const property = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
      const { world, scene, live, projection } = makeStage({ size: 40, margin: 0, ...options });
      let viewport = { x: 0, y: 0, width: 600, height: 600 };
      for (const [index, next] of steps.entries()) {
        if (Array.isArray(next)) world.execute(...next);
        else viewport = next;
        if (index % 3 === 0) continue;
        scene.update(0.1, viewport);
        const isNear = (cell, reach) => {
          const { x, y } = projection.center(cell);
          const { x: left, y: top, width, height } = viewport;
          return x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach;
        };
        const known = world.buildings().filter((building) => isKnown(world, 'red', building.id));
        for (const building of known) {
          const shown = scene.objectOf(building.id);
          if (building.cells.some((cell) => isNear(cell, 0))) expect(shown).toBeDefined();
          if (!building.cells.some((cell) => isNear(cell, 550))) expect(shown).toBeUndefined();
          if (shown) expect(shown.building).toEqual(building);
        }
        expect(live.size).toBe(known.filter((building) => scene.objectOf(building.id)).length);
      }
    });
    fc.assert(property, { seed: 9, numRuns: 15 });
  });
});

describe('drawing order', () => {
  test.each([false, true])('layers come before place (isometric: %s)', (isometric) => {
    const { put, scene } = makeStage({ isometric });
    const ids = [put('paving', 60, 60), put('hut', 3, 3), put('hut', 3, 4), put('awning', 1, 1)];
    scene.update(0);
    const depths = ids.map((id) => scene.objectOf(id).depth);
    expect(depths).toEqual([...new Set(depths)].sort((a, b) => a - b));
    expect(depths[1]).toBe(scene.objectOf(ids[1]).position.y);
  });

  test('an isometric hall comes after the hut behind its near end and before the hut in front of its far end', () => {
    const { put, scene } = makeStage({ isometric: true });
    const hall = put('hall', 5, 5);
    scene.update(0);
    const [behind, before] = [put('hut', 9, 4), put('hut', 5, 6)];
    scene.update(0);
    const [first, second, third] = [behind, hall, before].map((id) => scene.objectOf(id));
    expect(first.position.y).toBeGreaterThan(third.position.y);
    expect(first.depth).toBeLessThan(second.depth);
    expect(second.depth).toBeLessThan(third.depth);
  });
});

test('under fog, a hidden building has no object and makes no sound until the viewer changes', () => {
  const { world, scene, live, sounds } = makeStage({ fog: true, viewer: 'red' });
  scene.update(0);
  world.execute('blue', { type: 'place', kind: 'hut', at: { x: 30, y: 30 } });
  scene.update(0);
  expect([live.size, sounds]).toEqual([0, []]);
  scene.setViewer('blue');
  scene.update(0);
  expect(live.size).toBe(1);
  scene.setViewer('red');
  expect(() => scene.setViewer('bleu')).toThrow('bleu');
  scene.update(0);
  expect(live.size).toBe(0);
});

test('an aimed command is drawn: its cells in the colour of its verdict, and what it removes', () => {
  const { put, tool, scene } = makeStage({ feel: { ghost: { valid: 1, invalid: 2, removing: 3 } } });
  const id = put('hut', 2, 3);
  const fills = () =>
    scene.update(0).patches.flatMap(({ color }) => (color === 1 || color === 2 ? color : []));
  tool.aimCommand({ label: 'Clear', target: 'area', command: () => ({ type: 'repair', id }) });
  tool.aim({ cell: { x: 2, y: 3 } });
  tool.startDrag();
  tool.aim({ cell: { x: 4, y: 3 } });
  expect(fills()).toEqual([2, 2, 2]);
  tool.aimCommand({ label: 'Clear', target: 'cell', command: () => ({ type: 'demolish', id }) });
  expect([fills(), scene.objectOf(id).tint]).toEqual([[1, 1], 3]);
});

test('what was just built is not shown as refused, until a second click or another aim', () => {
  const { tool, scene } = makeStage({ feel: { ghost: { invalid: 2 } } });
  const isRed = () => scene.update(0).patches.some(({ color }) => color === 2);
  const aimAt = (x) => {
    tool.aim({ cell: { x, y: 3 } });
    return isRed();
  };
  tool.build('hut');
  aimAt(2);
  tool.confirm();
  expect([tool.state.report.ok, isRed()]).toEqual([false, false]);
  expect([aimAt(6), aimAt(2)]).toEqual([false, true]);
  aimAt(6);
  tool.confirm();
  expect(isRed()).toBe(false);
  tool.confirm();
  expect(isRed()).toBe(true);
  expect(tool.execute({ type: 'place', kind: 'hut', at: { x: 2, y: 6 } }).ok).toBe(true);
  expect(isRed()).toBe(true);
});
