import { createProjection, getGrid } from 'groundplan';
import { attachKoota, Position, Storey } from 'groundplan/koota';
import { createScene, getOutlines, getTile } from 'groundplan/scene';
import { createWorld as createEcs } from 'koota';
import { expect, test } from 'vitest';
import { buildRoom, fillAt, newHouse } from '../tools/house.js';

/** A scene whose display objects are records of their latest figure. */
function show({ world, tool }, { grid, isometric, ...options } = {}) {
  const projection = createProjection({ grid, isometric, cellSize: isometric ? 64 : 32 });
  const factory = { create: () => ({}), update: (object, figure) => void Object.assign(object, figure) };
  const scene = createScene({ world, tool, projection, factory, ...options });
  const figures = (heading) => {
    scene.update(0, undefined, heading);
    return world.buildings().flatMap(({ id }) => scene.objectOf(id) ?? []);
  };
  const figure = (id) => figures().find(({ building }) => building.id === id);
  return { scene, projection, figures, figure };
}

/** A room of 3 by 3 with a floor over it. The tool is left on the ground. */
function cottage() {
  const game = newHouse();
  buildRoom(game.tool, [2, 2], [5, 5]);
  game.tool.setStorey(1);
  fillAt(game.tool, 3, 3);
  game.tool.setStorey(0);
  game.tool.select();
  return game;
}

const loweredSides = (figures) =>
  figures
    .flatMap(({ lowered, side }) => (lowered ? 'NESW'[side] : []))
    .sort()
    .join('');

test.each(['square', 'hex-odd-r', 'hex-even-q'])(
  '%s: a wall lies on its edge, turned to face across it',
  (grid) => {
    const game = newHouse({ grid });
    const { projection, figure } = show(game, { grid });
    const cell = { x: 5, y: 5 };
    const { turnStep, ahead } = getGrid(grid);
    for (let rotation = 0; rotation < 360; rotation += turnStep) {
      const wall = figure(game.put('wall', cell, rotation));
      const [near, far] = [projection.center(cell), projection.center(ahead(cell, rotation))];
      const bearing = (Math.atan2(far.x - near.x, near.y - far.y) * 180) / Math.PI;
      expect(wall.position.x).toBeCloseTo((near.x + far.x) / 2);
      expect(wall.position.y).toBeCloseTo((near.y + far.y) / 2);
      expect(wall.angle).toBeCloseTo((bearing + 360) % 360);
      expect(getTile(wall, projection).label.text).toBe('');
    }
  },
);

test('the storeys above are hidden, and from straight above those below are dimmed', () => {
  const game = cottage();
  const { scene, figures } = show(game);
  const seen = () => [
    ...new Set(figures().map(({ z, tint }) => `${z} ${tint === 0xffffff ? 'bright' : 'dim'}`)),
  ];
  expect(seen()).toEqual(['0 bright']);
  game.tool.setStorey(1);
  expect(seen()).toEqual(['0 dim', '1 bright']);
  scene.setCutaway({ storey: 0, hideAbove: false });
  expect(seen()).toEqual(['0 bright', '1 bright']);
  expect(loweredSides(figures())).toBe('');
  expect(() => scene.setCutaway({ lowerWalls: 'back' })).toThrow('front, all or none');
  expect(show({ world: game.world }).figures()).toHaveLength(21);
});

test('the walls in front of a room are lowered, with what hangs on them, as the camera turns', () => {
  const game = cottage();
  const painting = game.put('painting', { x: 3, y: 4 }, 180);
  game.put('wall', { x: 9, y: 9 }, 180);
  const { scene, figures, figure } = show(game, { isometric: true });
  expect([loweredSides(figures()), figure(painting)]).toEqual(['EEESSS', undefined]);
  expect(loweredSides(figures({ x: 0.1, y: 1 }))).toBe('NNN');
  expect(scene.objectOf(painting)).toBeDefined();
  scene.setCutaway({ lowerWalls: 'all' });
  expect(loweredSides(figures())).toHaveLength(13);
  scene.setCutaway({ lowerWalls: 'front' });
  game.tool.setStorey(1);
  expect(loweredSides(figures())).toBe('');
});

test('a wall rises again when the room behind it is opened', () => {
  const game = cottage();
  const { figures } = show(game, { isometric: true });
  figures();
  game.tool.execute({ type: 'demolish', id: game.world.buildings()[0].id });
  expect(loweredSides(figures())).toBe('EEESS');
});

test('an isometric view sorts walls, paintings and furniture together, storey by storey', () => {
  const game = cottage();
  const { put } = game;
  const backToFront = [
    put('floor', { x: 9, y: 9 }),
    put('wall', { x: 9, y: 7 }, 180),
    put('painting', { x: 9, y: 8 }),
    put('bed', { x: 9, y: 8 }),
    put('wall', { x: 10, y: 8 }, 270),
    put('painting', { x: 10, y: 8 }, 270),
    put('bed', { x: 2, y: 2, z: 1 }),
  ];
  const cutaway = { hideAbove: false, lowerWalls: 'none' };
  const { scene, figure, projection } = show(game, { isometric: true, cutaway });
  expect(backToFront.toSorted((a, b) => figure(a).depth - figure(b).depth)).toEqual(backToFront);

  const upstairs = figure(backToFront.at(-1));
  const ground = projection.toPixel({ x: 2.5, y: 3 });
  expect(upstairs.position).toEqual({ x: ground.x, y: ground.y - 40, z: 1 });
  expect(getOutlines(upstairs, projection)[0][0].y).toBe(projection.toPixel({ x: 2, y: 2 }).y - 40);
  expect(scene.depthAt({ x: 2.5, y: 2.1, z: 1 })).toBeLessThan(upstairs.depth);
  expect(scene.depthAt({ x: 3.5, y: 3.5, z: 1 })).toBeGreaterThan(upstairs.depth);
});

test("a path's dots upstairs lie over the floor, and hide with it", () => {
  const game = cottage();
  const { scene } = show(game);
  game.tool.aim();
  scene.setPath('walk', [
    { x: 1, y: 1 },
    { x: 3, y: 3, z: 1 },
  ]);
  expect(scene.update(0)).toMatchObject({ paths: { length: 2 }, patches: [] });
  game.tool.setStorey(1);
  expect(scene.update(0)).toMatchObject({ paths: { length: 2 }, patches: { length: 2 } });
});

test('koota has the middle of an edge, and the storey of what is upstairs', () => {
  const { world, put } = newHouse();
  const ecs = createEcs();
  const { entityOf } = attachKoota({ world, ecs });
  const wall = entityOf(put('wall', { x: 3, y: 3 }, 90));
  const floor = entityOf(put('floor', { x: 3, y: 3, z: 1 }));
  expect([wall.get(Position), wall.has(Storey)]).toEqual([
    { x: 4, y: 3.5, rotation: 90, mirrored: false },
    false,
  ]);
  expect([floor.get(Position).y, floor.get(Storey)]).toEqual([3.5, { z: 1 }]);
  ecs.destroy();
});

test('what would fall shows through the cutaway, and is marked on its own storey', () => {
  const game = newHouse();
  const { tool, put } = game;
  put('wall', { x: 3, y: 3 });
  const floor = put('floor', { x: 3, y: 3, z: 1 });
  const { scene, figure } = show(game, { isometric: true });
  expect(figure(floor)).toBeUndefined();
  tool.demolish();
  tool.aim({ point: { x: 3.5, y: 3.05 } });
  expect(figure(floor)).toMatchObject({ tint: 0xffb347, alpha: 0.5 });
  const cross = scene.update(0).blocks;
  expect(new Set(cross.map(({ anchor }) => anchor.z))).toEqual(new Set([1]));
  tool.cancel();
  expect(figure(floor)).toBeUndefined();
});
