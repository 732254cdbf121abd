import {
  createBuildTool,
  createToolInput,
  getEdgeBuildings,
  getEnclosureAt,
  getGrid,
  HOST,
} from 'groundplan';
import { describe, expect, test } from 'vitest';
import { dragThrough } from './game.js';
import { buildRoom, dragPoints, fillAt, newHouse } from './house.js';

const GRIDS = ['square', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q'];

const spell = ({ at, rotation }) => `${at.x},${at.y}${'NESW'[rotation / 90]}`;
const placed = (tool) => tool.state.ghost.filter(({ action }) => action === 'place');
const ghost = (tool) => placed(tool).map(spell).join(' ');
const pointAt = (tool, x, y) => tool.aim({ point: { x, y } });
const name = ({ x, y }) => `${Math.round(x * 100)},${Math.round(y * 100)}`;

describe('aiming', () => {
  test.each(GRIDS)('%s: a wall goes on the side nearest the pointer, mirrored or not', (type) => {
    const grid = getGrid(type);
    const cell = { x: 5, y: 5 };
    const center = grid.center(cell);
    for (const mirrored of [false, true]) {
      const { world, tool } = newHouse({ grid: type });
      tool.build('wall', { mirrored });
      for (const side of grid.sides(cell).keys()) {
        const far = grid.center(grid.ahead(cell, side * grid.turnStep));
        pointAt(tool, center.x + (far.x - center.x) * 0.3, center.y + (far.y - center.y) * 0.3);
        expect(tool.state.cells).toEqual([{ ...cell, side, verdict: 'ok' }]);
        const { placed } = tool.confirm();
        expect(getEdgeBuildings(world, cell, side * grid.turnStep).map(({ id }) => id)).toEqual(placed);
      }
    }
  });

  test.each(GRIDS)('%s: mirroring keeps a door on its side', (grid) => {
    const { tool } = newHouse({ grid });
    tool.build('door');
    tool.aim({ cell: { x: 5, y: 5 } });
    tool.rotate();
    tool.mirror();
    expect([tool.state.mirrored, tool.state.cells[0].side]).toEqual([true, 1]);
  });

  test('a turn by key holds until the pointer reaches another side', () => {
    const { tool } = newHouse();
    tool.build('wall');
    pointAt(tool, 3.5, 3.1);
    tool.rotate();
    pointAt(tool, 3.45, 3.15);
    expect(ghost(tool)).toBe('3,3E');
    pointAt(tool, 3.1, 3.5);
    expect(ghost(tool)).toBe('3,3W');
  });

  test("just outside the map, it means the map's rim", () => {
    const { tool } = newHouse();
    tool.build('wall');
    pointAt(tool, -0.2, 3.5);
    expect([ghost(tool), tool.state.report.ok]).toEqual(['0,3W', true]);
  });

  test('a door goes over a wall, and a painting on each side of one', () => {
    const { world, tool, put } = newHouse();
    put('wall', { x: 3, y: 3 });
    put('wall', { x: 4, y: 3 });
    for (const [kind, x, y] of [
      ['door', 3.5, 2.9],
      ['painting', 4.5, 2.8],
      ['painting', 4.5, 3.2],
    ]) {
      tool.build(kind);
      pointAt(tool, x, y);
      expect(tool.confirm().ok).toBe(true);
    }
    const standing = world.buildings().map((building) => `${building.kind} ${spell(building)}`);
    expect(standing).toEqual(['wall 4,3N', 'door 3,2S', 'painting 4,2S', 'painting 4,3N']);
  });

  test('a refused edge is blamed, and not its cell', () => {
    const { tool } = newHouse();
    tool.build('painting');
    pointAt(tool, 3.9, 3.5);
    expect(tool.state.cells).toEqual([{ x: 3, y: 3, side: 1, verdict: 'fault' }]);
  });
});

describe('drags', () => {
  test.each([
    [
      'line',
      [
        [2.1, 2.2],
        [4.9, 2.8],
      ],
      '2,2N 3,2N 4,2N',
    ],
    [
      'line',
      [
        [2.1, 1.8],
        [4.9, 2.2],
      ],
      '2,1S 3,1S 4,1S',
    ],
    [
      'corner',
      [
        [2.1, 2.2],
        [4.1, 3.1],
      ],
      '2,2N 3,2N 3,2E',
    ],
    [
      'outline',
      [
        [2.1, 2.1],
        [3.9, 2.9],
      ],
      '2,2N 2,2S 2,2W 3,2N 3,2E 3,2S',
    ],
    [
      'outline',
      [
        [2.1, 2.1],
        [3.9, 2.2],
      ],
      '2,2N 3,2N',
    ],
    [
      'freehand',
      [
        [2.1, 2.1],
        [3.1, 2.1],
        [3.1, 3.1],
        [3.1, 2.1],
        [4.1, 2.1],
      ],
      '2,2N 2,2E 3,2N',
    ],
    [
      'line',
      [
        [12.1, 0.1],
        [40, -3],
      ],
      '12,0N 13,0N',
    ],
    [
      'corner',
      [
        [2.45, 2.4],
        [2.55, 2.55],
      ],
      '2,2N',
    ],
  ])('%s through %j', (drag, points, expected) => {
    const { tool } = newHouse();
    tool.build('wall', { drag });
    dragPoints(tool, ...points);
    expect(ghost(tool)).toBe(expected);
    expect(tool.confirm().placed).toHaveLength(expected.split(' ').length);
  });

  test('the corner flips', () => {
    const { tool } = newHouse();
    tool.build('wall');
    dragPoints(tool, [2.1, 2.2], [4.1, 3.1]);
    tool.flipCorner();
    expect(ghost(tool)).toBe('2,2W 2,2S 3,2S');
  });

  test("a cursor's drag holds the edges at both its ends", () => {
    const { tool } = newHouse();
    tool.build('wall');
    dragThrough(tool, [4, 2], [2, 2]);
    expect(ghost(tool)).toBe('4,2N 3,2N 2,2N');
  });

  test.each(GRIDS.slice(1))('%s: a run of walls is unbroken, from corner to corner', (type) => {
    const grid = getGrid(type);
    const { tool } = newHouse({ grid: type });
    const from = grid.outline({ x: 6, y: 6 })[0];
    for (const cell of [...grid.ring({ x: 6, y: 6 }, 4), ...grid.ring({ x: 6, y: 6 }, 2)]) {
      const to = grid.outline(cell)[cell.x % 6];
      tool.build('wall');
      dragPoints(tool, [from.x + 0.02, from.y + 0.03], [to.x + 0.02, to.y + 0.03]);
      let end = name(from);
      for (const { at, rotation, ok } of placed(tool)) {
        const ends = [0, 1].map((step) => name(grid.outline(at)[(rotation / 60 + step) % 6]));
        expect([ok, ends.includes(end)]).toEqual([true, true]);
        end = ends.find((each) => each !== end);
      }
      expect(end).toBe(name(to));
    }
  });

  test.each(GRIDS)('%s: an outline encloses its block, and one click floors it', (grid) => {
    const { world, tool } = newHouse({ grid });
    tool.build('wall', { drag: 'outline' });
    dragThrough(tool, [6, 5], [3, 3]);
    expect(tool.confirm().issues).toEqual([]);
    expect(getEnclosureAt(world, { x: 4, y: 4 }).cells).toHaveLength(12);
    expect(fillAt(tool, 4, 4).placed).toHaveLength(12);
    tool.undo();
    tool.undo();
    expect(world.buildings()).toEqual([]);
  });

  test("a second room shares the first one's wall, and spares its door", () => {
    const { world, tool } = newHouse();
    buildRoom(tool, [2, 2], [4, 4]);
    tool.build('door');
    pointAt(tool, 3.9, 2.5);
    const [door] = tool.confirm().placed;
    const { placed, issues } = buildRoom(tool, [4, 2], [6, 4]);
    expect([placed.length, issues, world.building(door).kind]).toEqual([6, [], 'door']);
  });

  test('a drag wholly along walls replaces them', () => {
    const { world, tool } = newHouse();
    buildRoom(tool, [2, 2], [4, 4]);
    tool.build('door', { drag: 'line' });
    dragPoints(tool, [2.1, 1.9], [4.1, 1.9]);
    tool.confirm();
    expect(
      world
        .buildings()
        .map(({ kind }) => kind[0])
        .join(''),
    ).toBe('wwwwwwdd');
  });
});

describe('filling an enclosure', () => {
  test('outdoors a click places one piece, and indoors it skips what is floored', () => {
    const { tool, put } = newHouse();
    buildRoom(tool, [2, 2], [5, 4]);
    put('floor', { x: 2, y: 2 });
    expect(fillAt(tool, 9, 9).placed).toHaveLength(1);
    const { placed, issues } = fillAt(tool, 2, 2);
    expect([placed.length, issues]).toEqual([5, []]);
    expect(tool.state.command).not.toHaveProperty('fillEnclosure');
  });

  test('it is one of the shapes that the key steps through, for a floor alone', () => {
    const { tool } = newHouse();
    const input = createToolInput(tool);
    const shapes = (kind, count) => {
      tool.build(kind, { drag: 'outline' });
      return Array.from({ length: count }, () => {
        input.keyDown({ key: 't' });
        return tool.state.fillEnclosure ? 'enclosure' : tool.state.drag;
      }).join(' ');
    };
    expect(shapes('floor', 3)).toBe('fill enclosure freehand');
    expect(shapes('bed', 2)).toBe('fill freehand');
    expect(shapes('wall', 5)).toBe('freehand none line corner outline');
  });

  test('it does not trace walls that fog hides', () => {
    const { world, tool } = newHouse({ fog: true });
    buildRoom(createBuildTool(world, HOST), [2, 2], [8, 8]);
    expect(getEnclosureAt(world, { x: 4, y: 4 })).toBeDefined();
    tool.build('floor', { fillEnclosure: true });
    tool.aim({ cell: { x: 4, y: 4 } });
    expect(tool.state.command.type).toBe('place');
  });
});

describe('choosing', () => {
  function furnished() {
    const game = newHouse();
    const at = { x: 3, y: 3 };
    const ids = Object.fromEntries(['floor', 'wall', 'painting'].map((kind) => [kind, game.put(kind, at)]));
    return { ...game, ids };
  }

  test.each([
    [3.5, 3.02, 'wall'],
    [3.5, 2.9, 'wall'],
    [3.5, 3.17, 'painting'],
    [3.5, 3.6, 'floor'],
    [3.5, 2.6, undefined],
  ])('the pointer at %d,%d selects %s', (x, y, kind) => {
    const { tool } = furnished();
    pointAt(tool, x, y);
    tool.confirm();
    expect(tool.state.selection?.kind).toBe(kind);
  });

  test('a cursor steps through all that is on its cell', () => {
    const { world, tool, ids } = furnished();
    tool.demolish();
    tool.aim({ cell: { x: 3, y: 3 } });
    const kinds = [0, 1, 1, 1, -1, -1].map((steps) => {
      tool.rotate(steps);
      return tool.state.occupant.kind;
    });
    expect(kinds).toEqual(['floor', 'painting', 'wall', 'floor', 'wall', 'painting']);
    tool.confirm();
    expect(world.buildings().map(({ id }) => id)).toEqual([ids.floor, ids.wall]);
  });

  test('a wall is moved to another edge, and the pipette takes its kind', () => {
    const { world, tool, put } = newHouse();
    const id = put('wall', { x: 3, y: 3 });
    tool.move();
    pointAt(tool, 3.5, 2.95);
    tool.confirm();
    pointAt(tool, 6.9, 6.5);
    tool.confirm();
    expect(spell(world.building(id))).toBe('6,6E');
    tool.pipette();
    expect([tool.state.mode, tool.state.kind]).toEqual(['build', 'wall']);
  });

  test('an area takes the edges on its rim, whichever cell named them', () => {
    const { world, tool, put } = newHouse();
    put('wall', { x: 3, y: 2 }, 180);
    const kept = put('wall', { x: 3, y: 2 });
    tool.demolish();
    dragThrough(tool, [3, 3], [5, 5]);
    tool.confirm();
    expect(world.buildings().map(({ id }) => id)).toEqual([kept]);
  });
});

describe('touch', () => {
  function tapper(tool) {
    const input = createToolInput(tool);
    return (x, y) => {
      input.pointerDown({ x, y, pointerType: 'touch' });
      input.pointerUp({ x, y, pointerType: 'touch' });
    };
  }

  test('a tap on another side of the cell aims again, and one on the same edge builds, from either cell', () => {
    const { world, tool } = newHouse();
    const tap = tapper(tool);
    tool.build('wall');
    tap(3.5, 3.1);
    tap(3.9, 3.5);
    expect([ghost(tool), world.buildings()]).toEqual(['3,3E', []]);
    tap(4.1, 3.5);
    expect(world.buildings().map(spell)).toEqual(['3,3E']);
  });

  test('a tap on a wall does not demolish the floor that was marked', () => {
    const { world, tool, put } = newHouse();
    const tap = tapper(tool);
    put('floor', { x: 3, y: 3 });
    put('wall', { x: 3, y: 3 });
    tool.demolish();
    tap(3.5, 3.6);
    tap(3.5, 3.05);
    expect(world.buildings()).toHaveLength(2);
    tap(3.5, 2.95);
    expect(world.buildings().map(({ kind }) => kind)).toEqual(['floor']);
  });
});

test('a gamepad alone walls a room, and sets a door on the side that it turns to', () => {
  const { world, tool } = newHouse();
  const input = createToolInput(tool);
  const BUTTONS = { A: 0, X: 2, RB: 5, RT: 7, Down: 13, Right: 15 };
  function press(names) {
    for (const name of names.split(' ')) {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === BUTTONS[name] }));
      input.pollGamepad({ buttons, axes: [] }, 0);
      input.pollGamepad(undefined, 0);
    }
  }
  tool.build('wall');
  press('Right RT X Right Down A');
  tool.build('door');
  press('RB A');
  expect(getEnclosureAt(world, { x: 7, y: 7 }).cells).toHaveLength(4);
  expect(getEdgeBuildings(world, { x: 8, y: 8 }, 90)).toMatchObject([{ kind: 'door' }]);
});
