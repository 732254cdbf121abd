import { copyBlueprint, decodeBlueprint, encodeBlueprint, getEnclosureAt, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { block, GRIDS, house, rimOf } from './game.js';

const SIZE = 30;
const WHOLE = { x: 0, y: 0, width: SIZE, height: SIZE };
const MIDDLE = { x: 15, y: 15 };

function cottage(type) {
  const made = house({ grid: type, size: SIZE, storeys: 4 });
  const { grid, put } = made;
  for (const z of [0, 1]) {
    rimOf(grid, block(13, 13, 4, 3, z)).forEach(([cell, rotation], at) => {
      put(at === 2 ? 'door' : 'wall', cell, rotation);
    });
  }
  put('painting', { x: 13, y: 13 }, 0, { mirrored: true });
  put('ladder', { x: 14, y: 14 }, grid.turnStep);
  put('bed', { x: 15, y: 13, z: 1 });
  put('barrel', { ...grid.center({ x: 13, y: 15 }), z: 1 });
  for (const cell of block(13, 13, 4, 3, 2)) put('floor', cell);
  return made;
}

/** What stands where, as points, with the middle of it all at the origin. */
function pictureOf({ world, grid }, change = (point) => point) {
  const marks = world.buildings().flatMap(({ kind, cells, rotation, mirrored }) => {
    const facing = rotation - (mirrored && grid.type.endsWith('-r') ? grid.turnStep : 0);
    const lean = { wall: 0.5, door: 0.5, painting: 0.4, ladder: 0.2 }[kind] ?? 0;
    return cells.map((cell) => {
      const [own, far] = [grid.center(cell), grid.center(grid.ahead(cell, facing))];
      return {
        kind,
        z: cell.z ?? 0,
        ...change({ x: own.x + (far.x - own.x) * lean, y: own.y + (far.y - own.y) * lean }),
      };
    });
  });
  const mean = (axis) => marks.reduce((sum, mark) => sum + mark[axis], 0) / marks.length;
  const round = (value) => Math.round(value * 100 + 0.123);
  return marks
    .map(({ kind, x, y, z }) => `${kind} ${round(x - mean('x'))} ${round(y - mean('y'))} ${z}`)
    .sort();
}

function pasted(from, type, options) {
  const made = house({ grid: type, size: SIZE, storeys: 4 });
  const blueprint = decodeBlueprint(made.world, encodeBlueprint(copyBlueprint(from.world, WHOLE)));
  expect(made.world.execute(HOST, { type: 'paste', blueprint, at: MIDDLE, ...options }).issues).toEqual([]);
  return made;
}

describe.each(GRIDS)('a house on %s', (type) => {
  it('turns as a whole, and is the same after a full turn', () => {
    const first = cottage(type);
    const { turnStep } = first.grid;
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((turnStep * Math.PI) / 180));
    let latest = first;
    for (let turned = 0; turned < 360; turned += turnStep) {
      const expected = pictureOf(latest, ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
      latest = pasted(latest, type, { rotation: turnStep });
      expect(pictureOf(latest)).toEqual(expected);
    }
    expect(pictureOf(latest)).toEqual(pictureOf(first));
  });

  it('mirrors as a whole, and is the same when mirrored twice', () => {
    const first = cottage(type);
    const once = pasted(first, type, { mirrored: true });
    expect(pictureOf(once)).toEqual(pictureOf(first, ({ x, y }) => ({ x: -x, y })));
    expect(pictureOf(pasted(once, type, { mirrored: true }))).toEqual(pictureOf(first));
    const bed = once.world.buildings().find(({ kind }) => kind === 'bed');
    expect(getEnclosureAt(once.world, bed.cells[0])).toMatchObject({ roofed: true, cells: { length: 12 } });
  });
});

it('copies a storey and those above, and pastes them on any storey', () => {
  const { world } = cottage('square');
  const upper = copyBlueprint(world, { ...WHOLE, z: 1 });
  expect(new Set(upper.pieces.map(({ at }) => at.z))).toEqual(new Set([undefined, 1]));
  const { world: other } = house({ size: SIZE, storeys: 4 });
  expect(other.execute(HOST, { type: 'paste', blueprint: upper, at: { ...MIDDLE, z: 3 } }).ok).toBe(false);
  expect(other.execute(HOST, { type: 'paste', blueprint: upper, at: { ...MIDDLE, z: 2 } }).ok).toBe(true);
  expect(new Set(other.buildings().map(({ at }) => at.z))).toEqual(new Set([2, 3]));
});

it('writes version 2 only for a blueprint with storeys, and pastes version 1 upstairs', () => {
  const { world } = cottage('square');
  expect(encodeBlueprint(copyBlueprint(world, WHOLE))).toMatch(/^gp2\./);
  const roof = encodeBlueprint(copyBlueprint(world, { ...WHOLE, z: 2 }));
  expect(roof).toMatch(/^gp1\./);
  const paste = { type: 'paste', blueprint: decodeBlueprint(world, roof), at: { x: 4, y: 4, z: 3 } };
  expect(world.execute(HOST, paste).pieces.map(({ at }) => at.z)).toEqual(Array(12).fill(3));
});
