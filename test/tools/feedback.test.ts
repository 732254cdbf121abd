import { createBuildTool, createToolInput, createWorld, getJobStatus, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { aimAt, clickAt, dragThrough, newGame, spell } from './game.js';

const shortfalls = (tool) =>
  tool.state.report.issues.filter(({ code }) => code === 'cannot-afford').map(({ message }) => message);

describe('a lifted building', () => {
  const sizes = [
    [1, 1],
    [2, 2],
    [2, 3],
    [3, 3],
    [4, 1],
  ];
  it.each(['square', 'hex-odd-r', 'hex-even-q'])(
    'stays on its cells when lifted and turned by half: %s',
    (grid) => {
      for (const size of grid === 'square' ? sizes : [[3, 1]]) {
        const { world, tool, give } = newGame({ grid, buildings: { barn: { size, movable: true } } });
        const id = give('barn', 7, 7);
        const { cells } = world.building(id);
        for (const cell of cells) {
          tool.move();
          clickAt(tool, cell.x, cell.y);
          expect(spell(tool.state.ghost[0].cells)).toBe(spell(cells));
          tool.rotate(grid === 'square' ? 2 : 3);
          expect(tool.confirm().ok).toBe(true);
          expect(spell(world.building(id).cells)).toBe(spell(cells));
        }
      }
    },
  );

  it('goes as far as the pointer does, also when free-form or hit by its top', () => {
    const { world, tool, give } = newGame({ buildings: { barn: { size: [3, 3], movable: true } } });
    const [barn, fence] = [give('barn', 7, 7), give('fence', 3.5, 3.5)];
    tool.move();
    tool.aim({ cell: { x: 7, y: 5 }, building: barn });
    tool.confirm();
    clickAt(tool, 9, 6);
    expect(world.building(barn).at).toEqual({ x: 9, y: 8 });
    for (const x of [4.25, 6.25]) {
      tool.aim({ point: { x, y: 3.5 } });
      tool.confirm();
    }
    expect(world.building(fence).at).toEqual({ x: 5.5, y: 3.5 });
  });
});

describe("a drag's shortfall", () => {
  it.each([
    [240, 'Short of 80 wood'],
    [245, 'Short of 75 wood'],
    [0, 'Short of 320 wood'],
  ])('is for the whole of it, with %i wood', (wood, message) => {
    const { tool } = newGame({ size: 40, wood });
    tool.build('wall');
    dragThrough(tool, [0, 0], [31, 0]);
    expect(shortfalls(tool)).toEqual([message]);
  });

  it('leaves out what no money would build, and covers areas and pastes', () => {
    const { world, tool, give } = newGame({ wood: 20, partial: true });
    world.execute(HOST, { type: 'set-terrain', at: { x: 4, y: 0 }, terrain: 'water' });
    tool.build('wall');
    dragThrough(tool, [0, 0], [5, 0]);
    expect(shortfalls(tool)).toEqual(['Short of 30 wood']);

    for (let x = 0; x < 6; x++) give('wall', x, 5);
    world.execute(HOST, { type: 'set-resources', player: 'red', resources: { gold: 12 } });
    tool.upgrade();
    dragThrough(tool, [0, 5], [5, 5]);
    expect(shortfalls(tool)).toEqual(['Short of 18 gold']);

    tool.copy();
    dragThrough(tool, [0, 5], [5, 5]);
    tool.confirm();
    aimAt(tool, 10, 10);
    expect(shortfalls(tool)).toEqual(['Short of 40 wood']);
  });
});

describe('a click or key that does nothing', () => {
  const inMode = (mode) => (tool) => {
    tool[mode]();
    clickAt(tool, 1, 1);
  };
  it.each([
    ['Nothing has been copied yet', (tool) => tool.paste()],
    ['There is nothing of yours to copy here', inMode('copy')],
    ['There is nothing of yours to demolish here', inMode('demolish')],
    ['There is nothing of yours to move here', inMode('move')],
    [
      'There is nothing of yours to upgrade here',
      (tool) => {
        tool.upgrade();
        dragThrough(tool, [0, 0], [6, 6]);
        tool.confirm();
      },
    ],
    [
      expect.stringContaining('cannot be placed'),
      (tool) => {
        aimAt(tool, 5, 5);
        tool.pipette();
      },
    ],
  ])('says once: %s', (message, act) => {
    const { tool, give } = newGame();
    give('keep', 5, 5);
    const told = [];
    tool.on('refused', ({ report }) => told.push(...report.issues.map((issue) => issue.message)));
    act(tool);
    expect([told, tool.state.dragging]).toEqual([[message], false]);
  });

  it("is worded by the world's messages", () => {
    const world = createWorld({
      catalog: { terrains: { grass: {} }, buildings: {} },
      map: { rows: [['grass']] },
      players: { red: {} },
      messages: { 'nothing-there': 'Hier ist nichts ({action})' },
    });
    const tool = createBuildTool(world, 'red');
    tool.copy();
    expect(clickAt(tool, 0, 0)).toMatchObject({ ok: false, issues: [{ message: 'Hier ist nichts (copy)' }] });
  });
});

describe('the selection', () => {
  it.each([
    [
      { maxWorkers: 3, progress: 0 },
      { maxWorkers: 3, progress: 80 },
    ],
    [{ job: { work: 1, layer: 1, timeLeft: 1 } }, { job: { work: 1, layer: 1, timeLeft: 2 } }],
    [[], {}],
  ])("follows the game's data from %j", (before, after) => {
    const { world, tool, give } = newGame();
    const id = give('sign', 1, 1);
    world.execute(HOST, { type: 'set-data', id, data: before });
    tool.select(id);
    aimAt(tool, 1, 1);
    world.execute(HOST, { type: 'set-data', id, data: after });
    expect([tool.state.selection.data, tool.state.occupant.data]).toStrictEqual([after, after]);
  });
});

it('says why work stands still', () => {
  const buildings = { mill: { buildTime: 9, workers: { max: 2 } }, silo: { buildTime: 9 } };
  const { world, tool } = newGame({ buildings });
  const status = (id) => getJobStatus(world.building(id).job);
  tool.execute({ type: 'place', kind: 'mill', at: { x: 0, y: 0 } });
  for (const x of [1, 2]) tool.execute({ type: 'place', kind: 'silo', at: { x, y: 0 }, queue: true });
  expect([1, 2, 3].map(status)).toEqual(['no-workers', 'working', 'queued']);
  tool.execute({ type: 'assign-workers', id: 1, workers: 1 });
  tool.execute({ type: 'pause', id: 2 });
  expect([1, 2].map(status)).toEqual(['working', 'paused']);
});

it("tells the view where the cursor went, and lets a menu have a gamepad's presses first", () => {
  const { tool } = newGame();
  const input = createToolInput(tool);
  const [nudged, offered] = [[], []];
  tool.on('nudged', ({ cell }) => nudged.push(cell));
  const menu = (name) => offered.push(name) && name === 'PadA';
  tool.build('belt');
  const pad = { buttons: [{ pressed: true }], axes: [1, 0] };
  for (const seconds of [0, 0.4]) input.pollGamepad(pad, seconds, menu);
  aimAt(tool, 0, 0);
  expect([spell(nudged), offered]).toEqual(['10,10 11,10', ['PadA', 'PadRight', 'PadRight']]);
  expect(tool.world.buildings()).toEqual([]);
});
