import { createProjection, createToolInput } from 'groundplan';
import { expect, test } from 'vitest';
import { clickAt, dragThrough, newGame } from './game.js';
import { buildRoom, dragPoints, fillAt, newHouse } from './house.js';

const countOn = (world, z) => world.buildings().filter(({ at }) => (at.z ?? 0) === z).length;

/** A room of 3 by 3, with a floor over it. The tool is left upstairs. */
function roofed(options) {
  const game = newHouse(options);
  buildRoom(game.tool, [2, 2], [5, 5]);
  game.tool.setStorey(1);
  fillAt(game.tool, 3, 3);
  return game;
}

test('the storey stays on the map, and outlasts a mode', () => {
  const { tool } = newHouse();
  const reached = [1, 9, -4].map((z) => {
    tool.setStorey(z);
    tool.demolish();
    return tool.state.storey;
  });
  expect(reached).toEqual([1, 2, 0]);
  expect(() => tool.setStorey(0.5)).toThrow('setStorey takes a whole number, not 0.5.');
});

test('the aim and a drag go along to another storey', () => {
  const { tool } = roofed();
  tool.setStorey(0);
  tool.build('wall');
  dragPoints(tool, [2.1, 3.1], [4.9, 3.1]);
  tool.setStorey(1);
  expect(tool.state.cell).toEqual({ x: 4, y: 3, z: 1 });
  expect(tool.state.cells).toEqual([2, 3, 4].map((x) => ({ x, y: 3, z: 1, side: 0, verdict: 'ok' })));
  tool.nudge(0, 1);
  expect(tool.state.cell).toEqual({ x: 4, y: 4, z: 1 });
});

test('a pin holds the tool on its storey', () => {
  const { tool } = roofed();
  tool.setStorey(0);
  tool.build('bed', { pin: { x: 3, y: 3, z: 1 } });
  tool.setStorey(2);
  expect([tool.state.storey, tool.state.command.at.z, tool.state.report.ok]).toEqual([1, 1, true]);
});

test('an isometric pointer aims at the height of the storey', () => {
  const projection = createProjection({ cellSize: 64, isometric: true, storeyHeight: 48 });
  const { tool } = newHouse({ projection });
  const { x, y } = projection.center({ x: 4, y: 6 });
  tool.setStorey(2);
  tool.hover({ x, y: y - 96 });
  expect(tool.state.cell).toEqual({ x: 4, y: 6, z: 2 });
  expect(() => createProjection({ cellSize: 64, storeyHeight: -1 })).toThrow('storeyHeight');
});

test('upstairs, one click floors the room below, from its walls inwards', () => {
  const { tool } = newHouse();
  buildRoom(tool, [2, 2], [8, 8]);
  tool.setStorey(1);
  const { placed, issues } = fillAt(tool, 4, 4);
  expect([placed.length, issues]).toEqual([36, []]);
});

test('a room upstairs is filled by itself, though it lies over a larger one', () => {
  const { tool, put } = roofed();
  for (const rotation of [0, 90, 180, 270]) put('wall', { x: 3, y: 3, z: 1 }, rotation);
  tool.build('rug', { fillEnclosure: true });
  const sizes = [2, 3, 4].map((x) => {
    tool.aim({ cell: { x, y: 3 } });
    return tool.state.ghost.length;
  });
  put('rug', { x: 2, y: 2, z: 1 });
  expect([...sizes, tool.state.ghost.length]).toEqual([9, 1, 9, 8]);
});

test('a drag towards its support builds as much as a drag away from it', () => {
  for (const stops of [
    [
      [9, 3],
      [5, 3],
    ],
    [
      [5, 3],
      [9, 3],
    ],
  ]) {
    const { world, tool } = roofed();
    tool.build('floor', { drag: 'line' });
    dragThrough(tool, ...stops);
    const promised = tool.state.ghost.filter(({ ok }) => ok).map(({ at }) => at.x);
    expect(tool.confirm().placed.map((id) => world.building(id).at.x)).toEqual(promised);
    expect(promised).toEqual([5, 6, 7]);
  }
});

test('selecting, the pipette and areas keep to the chosen storey', () => {
  const { world, tool, put } = roofed();
  put('bed', { x: 3, y: 3 });
  tool.select();
  clickAt(tool, 3, 3);
  expect(tool.state.selection).toMatchObject({ kind: 'floor', at: { x: 3, y: 3, z: 1 } });
  tool.setStorey(0);
  tool.pipette();
  expect(tool.state.kind).toBe('bed');

  tool.setStorey(1);
  tool.demolish();
  dragThrough(tool, [0, 0], [9, 9]);
  expect(tool.state.area).toEqual({ x: 0, y: 0, z: 1, width: 10, height: 10 });
  tool.confirm();
  expect([countOn(world, 0), countOn(world, 1)]).toEqual([13, 0]);
});

test('a bed is carried upstairs', () => {
  const { world, tool, put } = roofed();
  const id = put('bed', { x: 8, y: 8 });
  tool.move(id);
  expect(tool.state.storey).toBe(0);
  tool.setStorey(1);
  tool.aim({ point: { x: 3.5, y: 3.1 } });
  tool.confirm();
  expect(world.building(id).at).toEqual({ x: 3, y: 2, z: 1 });
});

test('a house is copied whole, and its ground floor pasted upstairs', () => {
  const { world, tool } = roofed();
  tool.setStorey(0);
  tool.copy();
  dragThrough(tool, [2, 2], [4, 4]);
  tool.confirm();
  expect(clickAt(tool, 9, 9).placed).toHaveLength(21);
  tool.setStorey(1);
  expect(clickAt(tool, 3, 3).issues).toEqual([]);
  expect([0, 1, 2].map((z) => countOn(world, z))).toEqual([24, 30, 9]);
});

test("a game's command is aimed at the storey", () => {
  const { tool } = newHouse();
  const targets = [];
  tool.setStorey(2);
  tool.aimCommand({ label: 'Sweep', target: 'area', command: (area) => void targets.push(area) });
  dragThrough(tool, [1, 1], [2, 1]);
  expect(targets.at(-1)).toEqual({ x: 1, y: 1, z: 2, width: 2, height: 1 });
});

test('keys and the right stick change storey', () => {
  const { tool } = newHouse();
  const input = createToolInput(tool);
  const offered = [];
  const tilt = (y) => input.pollGamepad({ buttons: [], axes: [0, 0, 0, y] }, 1, (name) => offered.push(name));
  const steps = [
    () => input.keyDown({ key: 'PageUp' }),
    () => input.keyDown({ key: ']' }),
    () => tilt(1),
    () => tilt(1),
    () => input.perform('storey-down'),
    () => tilt(-1),
  ];
  const reached = steps.map((step) => {
    step();
    return tool.state.storey;
  });
  expect([reached, offered]).toEqual([[1, 2, 1, 1, 0, 1], []]);
  input.rebind({ 'storey-up': ['W'] });
  expect(input.storeyBindings()[0]).toEqual({ action: 'storey-up', label: 'Storey up', inputs: ['W'] });
});

test('a flat map leaves those keys to the game', () => {
  const input = createToolInput(newGame().tool);
  expect([input.keyDown({ key: 'PageUp' }), input.storeyBindings()]).toEqual([false, []]);
  expect(input.bindings().filter(({ action }) => action.startsWith('storey'))).toEqual([]);
});

test('on a flat map, the z of a pin means nothing', () => {
  const { tool } = newGame();
  tool.build('belt', { pin: { x: 2, y: 2, z: 7.5 } });
  expect([tool.state.command.at, tool.state.report.ok]).toEqual([{ x: 2, y: 2 }, true]);
});

test('before a demolition, all that would fall is marked', () => {
  const { world, tool, put } = newHouse();
  put('wall', { x: 3, y: 3 });
  tool.setStorey(1);
  tool.build('floor', { drag: 'line' });
  dragThrough(tool, [3, 5], [3, 3]);
  tool.confirm();
  tool.setStorey(0);
  tool.demolish();
  tool.aim({ point: { x: 3.5, y: 3.05 } });
  expect(tool.state.cells).toEqual([{ x: 3, y: 3, side: 0, verdict: 'ok' }]);
  const falling = tool.state.report.breaks.flatMap(({ cells }) => cells).sort((a, b) => a.y - b.y);
  expect(falling).toEqual([3, 4, 5].map((y) => ({ x: 3, y, z: 1 })));
  tool.confirm();
  expect(world.buildings()).toEqual([]);
});
