import {
  createWorld,
  defineFeature,
  getBrokenRules,
  getCityAt,
  getGrid,
  getIncome,
  getSight,
  getTerritory,
  getZones,
  getZonesAt,
  HOST,
  loadWorld,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { codes, must } from './example.js';

function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

const catalog = {
  resources: ['gold'],
  terrains: { grass: {}, mud: {} },
  buildings: {
    town: {
      city: { radius: 2 },
      modifiers: [{ scope: 'city', to: { zones: ['park'] }, percent: { yields: 50 } }],
    },
    farm: { yields: { gold: 2 }, adjacency: [{ from: { terrain: ['mud'] }, yields: { gold: 1 } }] },
    lawn: { rules: [{ rule: 'on-terrain', terrain: ['grass'], whenBroken: 'stop' }] },
    wall: { encloses: true },
    bed: { rules: [{ rule: 'in-enclosure', whenBroken: 'stop' }] },
  },
  settings: { fog: true },
};

/** Runs a command as `HOST`, and so lets a player's command hold one. */
const relay = (command, effects = {}) =>
  defineFeature({
    name: 'test:relay',
    commands: { 'test:relay': { params: {}, run: (tx) => void tx.execute(HOST, command) } },
    effects,
  });

function worldOf(width, height, { grid = 'square', features = [] } = {}) {
  const map = { grid, legend: { '.': 'grass' }, rows: Array(height).fill('.'.repeat(width)) };
  return createWorld({ catalog, map, players: { red: {} }, features });
}

const cellsOf = (width, height) =>
  Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
const inBlock = ({ x, y, width = 1, height = 1 }, cell) =>
  cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
const put = (world, kind, x, y) =>
  must(world, HOST, { type: 'place', kind, at: { x, y }, player: 'red' }).placed[0];
const reloaded = (world) => loadWorld(JSON.stringify(world.save()), { catalog });

it.each(['square', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q'])(
  'sees and announces what moving, coming and going units see, on %s',
  (grid) => {
    const roll = dice(7);
    const world = worldOf(24, 14, { grid });
    const cells = cellsOf(24, 14);
    const holds = (part, cell) =>
      'radius' in part ? getGrid(grid).distance(part, cell) <= part.radius : inBlock(part, cell);
    const newPart = () => {
      const size = [
        {},
        { width: 1 + roll(22), height: 1 + roll(4) },
        { radius: roll(5) },
        { radius: roll(5) },
      ];
      return { x: roll(32) - 4, y: roll(22) - 4, ...size[roll(4)] };
    };
    let heard = [];
    world.on('sight', (event) => heard.push(...event.cells));
    const explored = new Set();
    let [visible, seen] = [[], new Set()];
    for (let turn = 0; turn < 80; turn++) {
      visible = visible
        .filter(() => roll(8) > 0)
        .map((part) => (roll(2) ? part : { ...part, x: part.x + roll(3) - 1, y: part.y + roll(3) - 1 }));
      if (roll(2)) visible.splice(roll(visible.length), 0, newPart());
      heard = [];
      world.preview(HOST, { type: 'reveal', player: 'red', visible: [newPart()], explored: [newPart()] });
      must(world, HOST, { type: 'reveal', player: 'red', visible });
      const now = new Set(cells.filter((cell) => visible.some((part) => holds(part, cell))));
      for (const cell of now) explored.add(cell);
      expect(heard.sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(
        cells.filter((cell) => now.has(cell) !== seen.has(cell)),
      );
      expect(cells.map((cell) => getSight(world, 'red', cell)[0]).join('')).toBe(
        cells.map((cell) => (now.has(cell) ? 'v' : explored.has(cell) ? 'e' : 'u')).join(''),
      );
      seen = now;
    }
  },
);

it('gives blocks the zones, territory, terrain, incomes and hash that their single cells would', () => {
  const roll = dice(3);
  const cells = cellsOf(40, 5);
  const [blocks, singles] = [worldOf(40, 5), worldOf(40, 5)];
  for (const world of [blocks, singles]) {
    for (const x of [3, 30]) put(world, 'town', x, 2);
    for (let x = 0; x < 40; x += 4) put(world, 'farm', x, x % 5);
    world.hash();
  }
  const facts = (world) => [
    world.hash(),
    getIncome(world, 'red'),
    getZones(world),
    cells.map((cell) => getCityAt(world, cell)),
  ];
  function randomCommands() {
    const [x, y] = [roll(40), roll(5)];
    const block = { x, y, width: 1 + roll(40 - x), height: 1 + roll(5 - y) };
    const [way, pick] = [roll(3) ? 'add' : 'remove', roll(2)];
    const commandFor = [
      (part) => ({ type: 'set-zone', zone: ['park', 'slum'][pick], [way]: [part] }),
      (part) => ({ type: 'set-territory', city: 1 + pick, [way]: [part] }),
      (at) => ({ type: 'set-terrain', at, terrain: ['grass', 'mud'][pick] }),
    ][roll(3)];
    return [commandFor(block), cells.filter((cell) => inBlock(block, cell)).map(commandFor)];
  }
  for (let turn = 0; turn < 120; turn++) {
    blocks.preview(HOST, { type: 'batch', commands: [randomCommands()[0], randomCommands()[0]] });
    const [whole, commands] = randomCommands();
    must(blocks, HOST, whole);
    must(singles, HOST, { type: 'batch', commands });
    expect(facts(blocks)).toEqual(facts(singles));
    if (turn % 10 === 0) expect(facts(reloaded(blocks))).toEqual(facts(blocks));
  }
});

it('judges a room again that lies within a block, or that the block only touches', () => {
  const world = worldOf(30, 12);
  for (const left of [3, 20])
    for (const { x, y } of cellsOf(5, 3))
      if (y !== 1 || x === 0 || x === 4) put(world, 'wall', left + x, 3 + y);
  const beds = [put(world, 'bed', 4, 4), put(world, 'bed', 23, 4)];
  const actives = (one) => beds.map((id) => one.building(id).active);
  expect(actives(world)).toEqual([true, true]);
  must(world, HOST, { type: 'set-terrain', at: { x: 0, y: 0, width: 22, height: 9 }, terrain: 'void' });
  expect(actives(world)).toEqual(beds.map((id) => getBrokenRules(world, id).length === 0));
  expect(actives(world)[0]).toBe(false);
  must(world, HOST, { type: 'set-terrain', at: { x: 0, y: 0, width: 22, height: 9 }, terrain: 'grass' });
  expect(actives(world)).toEqual([true, true]);
});

describe('a whole map', () => {
  const SIDE = 260;
  const whole = { x: 0, y: 0, width: SIDE, height: SIDE };
  const last = { x: SIDE - 1, y: SIDE - 1 };
  const isListed = (event, field) => 'value' in Object.getOwnPropertyDescriptor(event, field);

  it('is told of in events that list their cells when they are read, as they were then', () => {
    const world = worldOf(SIDE, SIDE);
    const heard = [];
    for (const type of ['zone', 'sight']) world.on(type, (event) => heard.push(event));
    must(world, HOST, { type: 'set-zone', zone: 'park', add: [whole] });
    must(world, HOST, { type: 'reveal', player: 'red', explored: [whole], visible: [whole] });
    must(world, HOST, { type: 'set-zone', zone: 'park', remove: [last] });
    expect([isListed(heard[0], 'added'), isListed(heard[1], 'cells')]).toEqual([false, false]);
    const cells = cellsOf(SIDE, SIDE);
    const expected = [
      { type: 'zone', zone: 'park', added: cells, removed: [] },
      { type: 'sight', player: 'red', cells },
      { type: 'zone', zone: 'park', added: [], removed: [last] },
    ];
    expect(JSON.stringify(heard) === JSON.stringify(expected)).toBe(true);
    expect(new Set([heard[0].added, heard[0].added]).size).toBe(1);
  });

  it("reaches a game's effect with its cells still unlisted", () => {
    const heard = [];
    const feature = relay(
      { type: 'set-zone', zone: 'park', add: [whole] },
      { zone: (_tx, event) => void heard.push(event) },
    );
    const [event] = must(worldOf(SIDE, SIDE, { features: [feature] }), HOST, { type: 'test:relay' }).events;
    expect([event, ...heard].map((one) => [isListed(one, 'added'), one.added.at(-1)])).toEqual([
      [false, last],
      [false, last],
    ]);
  });

  it('changes what stands on it, and saves in runs', () => {
    const world = worldOf(SIDE, SIDE);
    const town = put(world, 'town', 0, 0);
    put(world, 'farm', 200, 200);
    const lawn = put(world, 'lawn', 100, 100);
    world.hash();
    must(world, HOST, { type: 'set-zone', zone: 'park', add: [whole] });
    must(world, HOST, { type: 'set-territory', city: town, add: [whole] });
    must(world, HOST, { type: 'set-terrain', at: whole, terrain: 'mud' });
    expect(JSON.stringify(world.save()).length).toBeLessThan(10_000);
    const loaded = reloaded(world);
    expect(loaded.hash()).toBe(world.hash());
    for (const one of [world, loaded]) {
      expect([one.terrainAt(last), getZonesAt(one, last), getCityAt(one, last)]).toEqual([
        'mud',
        ['park'],
        town,
      ]);
      expect([getIncome(one, 'red'), one.building(lawn).active]).toEqual([{ gold: 9 }, false]);
    }
    must(world, HOST, { type: 'set-territory', city: town, remove: [whole] });
    expect(getTerritory(world, town)).toEqual([]);
  });

  it.each([[[-3]], [[5, -2, -2]], [[SIDE * SIDE - 2, -2]]])('refuses the saved territory %j', (cells) => {
    const save = { ...worldOf(SIDE, SIDE).save(), territory: { 1: cells } };
    expect(() => loadWorld(save, { catalog })).toThrow(/territory.*damaged/);
  });
});

it.each([
  (part) => ({ type: 'set-zone', zone: 'park', add: [part] }),
  (part) => ({ type: 'set-territory', city: 1, add: [part] }),
  (at) => ({ type: 'set-terrain', at, terrain: 'mud' }),
])(
  "undoes every cell of a block in a player's command, and refuses one too large for that: %#",
  (commandFor) => {
    function playing(side) {
      const world = worldOf(side, side, {
        features: [relay(commandFor({ x: 0, y: 0, width: side, height: side }))],
      });
      put(world, 'town', 0, 0);
      must(world, HOST, commandFor({ x: 9, y: 9, width: 5, height: 2 }));
      return world;
    }
    const world = playing(40);
    const ground = () => JSON.stringify([world.save().land, world.save().territory]);
    const before = ground();
    must(world, 'red', { type: 'test:relay' });
    const after = ground();
    expect(after).not.toBe(before);
    must(world, 'red', { type: 'undo' });
    expect(ground()).toBe(before);
    must(world, 'red', { type: 'redo' });
    expect(ground()).toBe(after);
    expect(codes(playing(400).execute('red', { type: 'test:relay' }))).toEqual(['too-much-work']);
  },
);
