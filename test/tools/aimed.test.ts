import { fileURLToPath } from 'node:url';
import {
  createBuildTool,
  createToolInput,
  createWorld,
  defineFeature,
  getTime,
  HOST,
  watchWorld,
} from 'groundplan';
import { createAuthority, createReplica } from 'groundplan/net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { join, pass, wire } from '../net/wiring.js';
import { typeErrors } from '../support/compile.js';
import { aimAt, clickAt, dragThrough, marked } from './game.js';

const work = defineFeature({
  name: 'game:work',
  state: { closed: { per: 'world', default: false } },
  commands: {
    'game:dig': {
      params: { area: 'area' },
      run(tx, { area }) {
        const cells = tx.cellsIn(area).filter((cell) => tx.terrainAt(cell) !== 'water');
        if (tx.state.closed.get())
          tx.refuse({ code: 'game:closed', message: 'Closed', cells: cells.slice(0, 1) });
        tx.mark(cells);
        tx.charge(tx.actor, { wood: cells.length });
        for (const at of cells) tx.execute(HOST, { type: 'set-terrain', at, terrain: 'water' });
      },
    },
    'game:fell': {
      params: { id: 'building' },
      run(tx, { id }) {
        const { at } = tx.building(id);
        tx.execute(HOST, { type: 'destroy', id });
        tx.execute(tx.actor, { type: 'place', kind: 'stump', at });
      },
    },
    'game:pray': {
      params: { word: 'string?' },
      run: (tx) => getTime(tx) < 5 && tx.refuse({ code: 'game:early', message: 'Too early' }),
    },
    'game:close': { run: (tx) => tx.state.closed.set(true) },
    'game:close-soon': { run: (tx) => tx.schedule(1, { type: 'game:close' }) },
  },
});

const features = [work];
const catalog = {
  resources: ['wood'],
  terrains: { grass: {}, water: { buildable: false } },
  buildings: { tree: { size: [2, 1] }, stump: { cost: { wood: 1 } } },
};
const map = { legend: { '.': 'grass', '~': 'water' }, rows: ['.~......', ...Array(7).fill('........')] };
const options = { catalog, map, features, players: { red: { resources: { wood: 5 } }, blue: {} } };

const DIG = { label: 'Dig', target: 'area', command: (area) => ({ type: 'game:dig', area: [area] }) };
const FELL = { label: 'Fell', target: 'building', command: ({ id }) => ({ type: 'game:fell', id }) };
const PRAY = { label: 'Pray', target: 'cell', command: () => ({ type: 'game:pray' }) };

function aiming(aimed, settings = {}) {
  const world = createWorld({ ...options, catalog: { ...catalog, settings } });
  world.execute(HOST, { type: 'place', kind: 'tree', at: { x: 4, y: 4 }, player: 'blue' });
  const tool = createBuildTool(world, 'red');
  tool.aimCommand(aimed);
  return { world, tool, input: createToolInput(tool) };
}

test('a dragged area shows the marked cells and the price, and is one undo step', () => {
  const { world, tool } = aiming(DIG);
  dragThrough(tool, [2, 1], [0, 0]);
  const { aiming: shown, area, report } = tool.state;
  expect([shown, area]).toEqual([
    { label: 'Dig', target: 'area' },
    { x: 0, y: 0, width: 3, height: 2 },
  ]);
  expect([marked(tool, 'ok'), report.cost]).toEqual(['0,0 2,0 0,1 1,1 2,1', { wood: 5 }]);
  expect(tool.confirm()).toEqual(report);
  expect([world.terrainAt({ x: 2, y: 1 }), tool.state.aiming, tool.state.dragging]).toEqual([
    'water',
    shown,
    false,
  ]);
  expect([tool.undo().ok, world.terrainAt({ x: 2, y: 1 })]).toEqual([true, 'grass']);
});

test('a refused one shows its cells too, and follows money and a timer under a still pointer', () => {
  const { world, tool } = aiming(DIG);
  dragThrough(tool, [0, 1], [5, 1]);
  expect([marked(tool, 'refused'), tool.state.report.cost]).toEqual(['0,1 1,1 2,1 3,1 4,1 5,1', { wood: 6 }]);
  world.execute(HOST, { type: 'grant', player: 'red', resources: { wood: 1 } });
  expect(marked(tool, 'ok')).toBe('0,1 1,1 2,1 3,1 4,1 5,1');
  world.execute(HOST, { type: 'game:close-soon' });
  const listener = vi.fn();
  watchWorld(world, listener);
  world.advance(0.5);
  world.advance(0.5);
  expect([marked(tool, 'fault'), listener.mock.calls.length]).toEqual(['0,1', 1]);
});

test('a command that marks nothing shows the aim, and follows the clock', () => {
  const { world, tool } = aiming({ ...PRAY, once: true });
  aimAt(tool, 1, 1);
  expect(clickAt(tool, 2, 2).ok).toBe(false);
  expect(marked(tool, 'refused')).toBe('2,2');
  world.advance(5);
  expect(marked(tool, 'ok')).toBe('2,2');
  expect([tool.confirm().ok, tool.state.mode, tool.state.aiming, tool.state.cells]).toEqual([
    true,
    'idle',
    undefined,
    [],
  ]);
});

test('a building shows what would go and come, legal or not', () => {
  const { world, tool } = aiming(FELL);
  const pieces = () => tool.state.ghost.map(({ action, kind, ok }) => `${action} ${kind} ${ok}`);
  aimAt(tool, 5, 4);
  expect([pieces(), marked(tool, 'ok')]).toEqual([['remove tree true', 'place stump true'], '4,4 5,4']);
  world.execute(HOST, { type: 'set-resources', player: 'red', resources: { wood: 0 } });
  expect([pieces(), marked(tool, 'refused')]).toEqual([
    ['remove tree false', 'place stump false'],
    '4,4 5,4',
  ]);
});

test.each([
  ['bare ground', FELL, {}, 0, 0],
  ['a building in the fog', FELL, { fog: true }, 4, 4],
  ['a cell off the map', PRAY, {}, -1, 0],
  ['an area off the map', DIG, {}, 8, 0],
  ['what the game passes over', { ...PRAY, command: () => undefined }, {}, 0, 0],
])('%s gives no command, and a click says so', (_, aimed, settings, x, y) => {
  const { tool } = aiming(aimed, settings);
  dragThrough(tool, [x, y]);
  expect([tool.state.command, tool.state.cells]).toEqual([undefined, []]);
  expect(tool.confirm().issues).toMatchObject([{ code: 'nothing-there', params: { action: aimed.label } }]);
});

test('under fog, neither the marks nor the price tell of ground that is unexplored', () => {
  const { tool } = aiming(DIG, { fog: true });
  dragThrough(tool, [0, 0], [2, 0]);
  expect([marked(tool, 'ok'), tool.state.report.cost]).toEqual(['0,0 1,0 2,0', { wood: 3 }]);
});

test('confirm sends what was previewed, whatever the game would make now', () => {
  const command = { type: 'game:pray', word: 'shown' };
  const { tool } = aiming({ ...PRAY, command: () => command });
  const sent = [];
  tool.on('refused', (outcome) => sent.push(outcome.command.word));
  aimAt(tool, 0, 0);
  command.word = 'changed';
  tool.confirm();
  expect(sent).toEqual(['shown']);
});

const pad = (index) => ({
  axes: [],
  buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === index })),
});
function sweep(input, pointerType) {
  input.pointerDown({ x: 4.5, y: 2.5, pointerType });
  input.pointerMove({ x: 5.5, y: 2.5, pointerType });
  input.pointerUp({ x: 5.5, y: 2.5, pointerType });
}

test.each(
  Object.entries({
    mouse: (input) => sweep(input, 'mouse'),
    touch(input) {
      sweep(input, 'touch');
      input.pointerDown({ x: 5.5, y: 2.5, pointerType: 'touch' });
      input.pointerUp({ x: 5.5, y: 2.5, pointerType: 'touch' });
    },
    keyboard(input) {
      for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', ' ', 'ArrowRight', 'Enter']) input.keyDown({ key });
    },
    gamepad(input) {
      for (const button of [12, -1, 12, -1, 12, 2, 15, 0]) input.pollGamepad(pad(button), 0.01);
    },
  }),
)('an area is dragged by %s', (_, play) => {
  const { tool, input } = aiming(DIG);
  const sent = [];
  tool.on('committed', ({ command }) => sent.push(command));
  play(input);
  expect(sent).toEqual([DIG.command({ x: 4, y: 2, width: 2, height: 1 })]);
});

test('cancel drops the drag, then the mode, and another mode leaves nothing of it', () => {
  const { tool } = aiming(DIG);
  dragThrough(tool, [0, 1], [1, 1]);
  tool.cancel();
  expect(marked(tool, 'ok')).toBe('1,1');
  tool.cancel();
  expect([tool.state.mode, tool.state.aiming]).toEqual(['idle', undefined]);
  tool.aimCommand(DIG);
  tool.upgrade();
  expect([tool.state.aiming, tool.state.command, tool.state.cells]).toEqual([undefined, undefined, []]);
});

test('a malformed request throws, and leaves the mode as it was', () => {
  const { tool } = aiming(DIG);
  for (const field of ['label', 'target', 'command'])
    expect(() => tool.aimCommand({ ...PRAY, [field]: 1 })).toThrow(`"${field}"`);
  expect(tool.state.aiming.label).toBe('Dig');
});

test('on a replica it sends the command, and follows what a resync brings', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const authority = await createAuthority(options);
  const [red, blue] = [createReplica(options), await join(authority, 'blue', { catalog, features })];
  const cut = wire(authority, red, 'red');
  await pass();
  const tool = createBuildTool(red, 'red');
  tool.aimCommand(DIG);
  expect(clickAt(tool, 3, 3).cost).toEqual({ wood: 1 });
  await pass();
  expect([blue.terrainAt({ x: 3, y: 3 }), blue.hash()]).toEqual(['water', red.hash()]);
  aimAt(tool, 2, 2);
  cut();
  authority.world.execute(HOST, { type: 'game:close' });
  await pass();
  wire(authority, red, 'red');
  await pass();
  expect(marked(tool, 'fault')).toBe('2,2');
});

test("the tool takes its world's commands with no cast, and still passes as a plain one", () => {
  const sample = fileURLToPath(new URL('./aimed.sample.ts', import.meta.url));
  expect(typeErrors([sample], ['lib.es2023.d.ts', 'lib.dom.d.ts'])).toEqual([]);
});
