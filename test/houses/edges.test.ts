import { getBuildingsIn, getEdgeBuildings, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { GRIDS, house } from './game.js';

const AT = { x: 5, y: 5 };
const ids = (buildings) => buildings.map(({ id }) => id);

describe.each(GRIDS)('an edge on %s', (type) => {
  it('is named by either cell, holds one building on each layer, and leaves both cells free', () => {
    const { world, grid, put, codes } = house({ grid: type });
    for (let rotation = 0; rotation < 360; rotation += grid.turnStep) {
      const far = grid.ahead(AT, rotation);
      const wall = put('wall', AT, rotation);
      expect(codes('red', 'fence', far, rotation + 180)).toEqual(['occupied']);
      const trim = put('trim', far, rotation + 180);
      expect(ids(getEdgeBuildings(world, AT, rotation))).toEqual([wall, trim]);
      expect(ids(getEdgeBuildings(world, far, rotation + 180))).toEqual([wall, trim]);
      expect(ids(getBuildingsIn(world, { ...far, width: 1, height: 1 }))).toEqual([wall, trim]);
      expect(world.building(wall).cells).toEqual([AT]);
      expect(codes('red', 'block', far)).toEqual([]);
    }
    expect(world.buildingAt(AT)).toBeUndefined();
  });

  it('takes the side that its mirror image faces', () => {
    const { world, grid, put } = house({ grid: type });
    const wall = put('wall', AT, 0, { mirrored: true });
    const rotation = type.endsWith('-r') ? -grid.turnStep : 0;
    expect(ids(getEdgeBuildings(world, AT, rotation))).toEqual([wall]);
  });

  it('has a bit in its mask for each edge that shares a corner with it', () => {
    const { world, grid, put, command } = house({ grid: type });
    const corners = (cell, side) =>
      [0, 1].map((end) => grid.outline(cell)[(side + end) % (360 / grid.turnStep)]);
    const meet = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1e-6;
    const wall = put('wall', AT, grid.turnStep);
    const [left, right] = corners(AT, 1);
    const bitsPerEnd = type === 'square' ? 3 : 2;
    const seen = new Set();
    for (const cell of [AT, ...grid.ring(AT, 1), ...grid.ring(AT, 2)]) {
      grid.sides(cell).forEach((_step, side) => {
        const report = world.preview('red', command('wall', cell, side * grid.turnStep));
        if (!report.ok || report.pieces.length > 1) return;
        const mask = report.events.find(({ building }) => building?.id === wall)?.building.mask ?? 0;
        const touches = (end) => corners(cell, side).some((corner) => meet(corner, end));
        expect(mask % (1 << bitsPerEnd) > 0).toBe(touches(left));
        expect(mask >> bitsPerEnd > 0).toBe(touches(right));
        expect(report.pieces[0].mask > 0).toBe(mask > 0);
        if (mask > 0) seen.add(mask);
      });
    }
    expect(seen.size).toBe(2 * bitsPerEnd);
  });
});

it('numbers the bits of a mask from the own side to the far side', () => {
  const { world, put } = house();
  const wall = put('wall', AT, 0);
  put('wall', AT, 270);
  put('wall', { x: 6, y: 5 }, 0);
  put('wall', { x: 5, y: 4 }, 90);
  expect(world.building(wall).mask).toBe(0b110_001);
});

it('hangs a painting on each face of an edge', () => {
  const { world, put, codes } = house();
  const wall = put('wall', AT, 90);
  const near = put('painting', AT, 90);
  const far = put('painting', { x: 6, y: 5 }, 270);
  expect(codes('red', 'painting', AT, 90)).toEqual(['occupied']);
  expect(ids(getEdgeBuildings(world, AT, 90))).toEqual([wall, near]);
  expect(ids(getEdgeBuildings(world, { x: 6, y: 5 }, 270))).toEqual([wall, far]);
  expect(ids(getBuildingsIn(world, { ...AT, width: 1, height: 1 }))).toEqual([wall, near]);
});

it('lets no solid building lie across an edge, whichever comes first', () => {
  const { world, put, codes } = house({
    buildings: { stool: { upgrades: ['sofa'] }, sofa: { size: [2, 1], buildTime: 5 } },
  });
  put('wall', AT, 90);
  expect(codes('red', 'bed', AT)).toEqual(['occupied']);
  expect(codes('red', 'rug', AT)).toEqual([]);
  expect(codes('red', 'bed', { x: 6, y: 5 })).toEqual([]);
  expect(codes('red', 'barrel', { x: 6, y: 5.5 })).toEqual(['occupied']);
  put('bed', { x: 1, y: 1 });
  expect(codes('red', 'wall', { x: 2, y: 1 }, 270)).toEqual(['occupied']);
  expect(codes('red', 'wall', { x: 2, y: 1 }, 90)).toEqual([]);
  expect(world.execute('red', { type: 'upgrade', id: put('stool', { x: 1, y: 8 }) }).ok).toBe(true);
  expect(codes('red', 'wall', { x: 1, y: 8 }, 90)).toEqual(['occupied']);
});

it('stands on the rim of the map, named from inside', () => {
  const { world, put, codes } = house();
  const wall = put('wall', { x: 0, y: 0 }, 270);
  expect(ids(getEdgeBuildings(world, { x: -1, y: 0 }, 90))).toEqual([wall]);
  expect(codes('red', 'wall', { x: 3, y: -1 }, 180)).toEqual(['out-of-bounds']);
  expect(getEdgeBuildings(world, { x: 0.5, y: 0 }, 270)).toEqual([]);
});

it('builds a door over a wall from its other side, and undoes that after a save', () => {
  const { world, catalog, command } = house();
  world.execute('red', command('wall', AT, 90));
  expect(world.execute('red', command('door', { x: 6, y: 5 }, 270)).ok).toBe(true);
  const loaded = loadWorld(world.save(), { catalog });
  expect(getEdgeBuildings(loaded, AT, 90).map(({ kind }) => kind)).toEqual(['door']);
  expect(loaded.execute('red', { type: 'undo' }).ok).toBe(true);
  expect(getEdgeBuildings(loaded, AT, 90).map(({ kind }) => kind)).toEqual(['wall']);
});

it('does not build a wall over the same wall, named from its other side', () => {
  const { world, codes, command } = house();
  world.execute('red', command('wall', AT, 90));
  expect(codes('red', 'wall', { x: 6, y: 5 }, 270)).toEqual(['occupied']);
});

it('counts an edge as next to the cells on both its sides', () => {
  const { put, codes } = house({ buildings: { shelf: { rules: [{ rule: 'next-to', kinds: ['wall'] }] } } });
  put('wall', AT, 90);
  expect(codes('red', 'shelf', AT)).toEqual([]);
  expect(codes('red', 'shelf', { x: 6, y: 5 })).toEqual([]);
  expect(codes('red', 'shelf', { x: 9, y: 5 })).toEqual(['next-to']);
});

it('remembers an unowned edge that was captured out of sight', () => {
  const { world, put, codes } = house({ settings: { fog: true } });
  const fence = put('fence', AT, 90, { player: undefined });
  world.execute(HOST, { type: 'reveal', player: 'red', explored: [{ x: 0, y: 0, width: 12, height: 12 }] });
  world.execute(HOST, { type: 'capture', id: fence, player: 'blue' });
  expect(codes('red', 'fence', { x: 6, y: 5 }, 270)).toEqual(['occupied']);
  expect(codes('red', 'block', AT)).toEqual([]);
});

it.each([
  [{ takes: 'edge', rotatable: false }, /x\.rotatable: cannot be false with takes: "edge"/],
  [{ takes: 'face', size: [2, 1] }, /x\.size: does not go with takes: "face"/],
  [{ takes: 'edge', shape: { circle: 1 } }, /x\.shape: does not go with/],
  [{ takes: 'edge', needsTile: false }, /x\.takes: is for kinds that stand on the map/],
  [{ takes: 'edge', stairs: true }, /x\.stairs: must take whole cells/],
  [{ takes: 'face', encloses: true }, /x\.encloses: does not go with takes: "face"/],
  [{ takes: 'face', connects: 'a' }, /x\.connects/],
  [{ upgrades: ['wall'] }, /"wall" takes: "edge" on layer "structure", but "x" stands on the grid/],
])('names the fields that contradict in %j', (x, message) => {
  expect(() => house({ buildings: { x } })).toThrow(message);
});
