import { findPath, getRoutePaths, HOST, isWalkable, loadWorld, previewRoutes } from 'groundplan';
import { describe, expect, test } from 'vitest';
import { codes, must, place, worldOf } from './worlds.js';

const setUnits = (...units) => ({ type: 'set-units', units });

describe('keep-routes-open', () => {
  test.each([
    ['never', ['blocks-route']],
    ['no-corner-cutting', ['blocks-route']],
    ['always', []],
  ])('the last wall of a diagonal line, with diagonals %s', (diagonals, expected) => {
    const { world } = worldOf(['S...', '....', '....', '...G'], { settings: { diagonals } });
    must(world, 'red', place('wall', 3, 0), place('wall', 2, 1), place('wall', 1, 2));
    expect(codes(world.execute('red', place('wall', 0, 3)))).toEqual(expected);
  });

  test('names the route and the spawn that would be cut off', () => {
    const { world } = worldOf(['S...G', '###.#', 'S...#']);
    expect(world.preview('red', place('wall', 3, 1)).issues).toEqual([
      {
        code: 'blocks-route',
        severity: 'error',
        message: 'Would block the route "creeps" from 0,2',
        params: {
          rule: 'keep-routes-open',
          route: 'creeps',
          spawn: { x: 0, y: 2 },
          spawns: [{ x: 0, y: 2 }],
        },
        cells: [{ x: 3, y: 1 }],
      },
    ]);
  });

  test('refuses to cover a spawn, a checkpoint or the last goal', () => {
    const { world } = worldOf(['S.C.G', '....G']);
    expect(codes(world.execute('red', place('wall', 0, 0)))).toEqual(['blocks-route']);
    expect(codes(world.execute('red', place('wall', 2, 0)))).toEqual(['blocks-route']);
    must(world, 'red', place('wall', 4, 0));
    expect(codes(world.execute('red', place('wall', 4, 1)))).toEqual(['blocks-route']);
  });

  test('a route that is already closed forbids nothing, and is guarded again once it opens', () => {
    const { world } = worldOf(['S....G']);
    const rock = must(world, 'red', place('rock', 2, 0));
    const wall = must(world, 'red', place('wall', 3, 0));
    must(world, 'red', { type: 'demolish', id: rock }, { type: 'demolish', id: wall });
    expect(codes(world.preview('red', place('wall', 3, 0)))).toEqual(['blocks-route']);
  });

  test('two walls that close a route only together are judged together', () => {
    const { world } = worldOf(['S.G', '...']);
    const commands = [place('wall', 1, 0), place('wall', 1, 1)];
    expect(codes(world.execute('red', { type: 'batch', commands }))).toEqual(['blocks-route']);
    const drag = { type: 'batch', commands, partial: true };
    const preview = world.preview('red', drag);
    expect(preview.placed).toHaveLength(1);
    expect(world.execute('red', drag)).toEqual(preview);
    expect(world.buildings()).toHaveLength(1);
  });

  test('a paste is judged as a whole, and the piece that completes the barrier takes the blame', () => {
    const { world } = worldOf(['S...G', '.....']);
    const paste = (...pieces) => ({
      type: 'paste',
      at: { x: 0, y: 0 },
      blueprint: { grid: 'square', pieces },
    });
    const piece = (kind, x, y) => ({ kind, at: { x, y } });
    const walls = paste(piece('wall', 1, 0), piece('wall', 1, 1), piece('wall', 3, 1));
    expect(world.execute('red', walls).issues).toMatchObject([
      { code: 'blocks-route', cells: [{ x: 1, y: 1 }] },
    ]);
    const mixed = paste(piece('wall', 1, 0), piece('rock', 1, 1));
    expect(codes(world.execute('red', mixed))).toEqual(['blocks-route']);
    expect(world.execute('red', { ...walls, partial: true }).placed).toHaveLength(2);
    expect(world.buildingAt({ x: 1, y: 1 })).toBeUndefined();
  });

  test('a move is judged with its old cell free', () => {
    const { world } = worldOf(['S...G', '.#...']);
    const id = must(world, 'red', place('wall', 3, 0));
    must(world, 'red', { type: 'move', id, to: { x: 3, y: 1 } });
    expect(codes(world.execute('red', { type: 'move', id, to: { x: 1, y: 0 } }))).toEqual(['blocks-route']);
  });

  test('an upgrade blocks its new cells from the start, so finishing it closes nothing', () => {
    const { world } = worldOf(['S....G', '......', '......']);
    const id = must(world, 'red', place('wall', 2, 0));
    const upgrade = { type: 'upgrade', id, to: 'keep' };
    const other = must(world, 'red', place('wall', 4, 2));
    expect(codes(world.execute('red', upgrade))).toEqual(['blocks-route']);
    must(world, 'red', { type: 'demolish', id: other }, upgrade);
    expect(codes(world.execute('red', place('wall', 4, 2)))).toEqual(['blocks-route']);
  });

  test('the only bridge can be neither demolished nor moved away', () => {
    const { world } = worldOf(['S~G', '.~.', '#~#']);
    const id = must(world, 'red', place('bridge', 1, 0));
    expect(codes(world.execute('red', { type: 'demolish', id }))).toEqual(['blocks-route']);
    expect(codes(world.execute('red', { type: 'move', id, to: { x: 1, y: 2 } }))).toEqual(['blocks-route']);
    must(world, 'red', place('bridge', 1, 1), { type: 'demolish', id });
  });

  test('an undo may not close a route', () => {
    const { world } = worldOf(['S.G', '...'], { settings: { undoWindow: 10 } });
    must(world, 'red', { type: 'demolish', id: must(world, 'red', place('wall', 1, 0)) });
    must(world, 'blue', place('wall', 1, 1));
    expect(codes(world.execute('red', { type: 'undo' }))).toEqual(['blocks-route']);
  });

  test("a door closes a route unless it belongs to the walkers' team", () => {
    const { world } = worldOf(['S.G'], { player: 'pink' });
    expect(codes(world.execute('blue', place('door', 1, 0)))).toEqual(['blocks-route']);
    must(world, 'red', place('door', 1, 0));
    expect(getRoutePaths(world)[0].path.length).toBe(2);
  });

  test('a route set in a batch guards against the rest of that batch only if it is kept', () => {
    const { world } = worldOf(['...']);
    const route = { type: 'set-route', route: 'raid', from: [{ x: 0, y: 0 }], to: [{ x: 2, y: 0 }] };
    world.preview(HOST, { type: 'batch', commands: [place('rock', 1, 0), route] });
    expect(findPath(world, { x: 0, y: 0 }, { x: 2, y: 0 }).length).toBe(2);
    expect(world.preview('red', place('wall', 1, 0)).ok).toBe(true);
    must(world, HOST, route);
    expect(codes(world.preview('red', place('wall', 1, 0)))).toEqual(['blocks-route']);
    must(world, HOST, { type: 'remove-route', route: 'raid' });
    must(world, 'red', place('wall', 1, 0));
  });

  test('keeps up when more changes than it remembers pass between two questions', () => {
    const { world } = worldOf([`S${'.'.repeat(58)}G`, ...Array(40).fill('.'.repeat(60))]);
    must(world, 'red', place('wall', 5, 5), { type: 'demolish', id: 1 });
    expect(getRoutePaths(world)[0].path.length).toBe(59);
    for (let y = 1; y <= 40; y++) for (let x = 0; x < 60; x++) must(world, HOST, place('rock', x, y));
    expect(codes(world.preview('red', place('wall', 30, 0)))).toEqual(['blocks-route']);
    must(world, HOST, place('rock', 30, 0));
    expect(getRoutePaths(world)[0].path).toBeNull();
  });
});

describe('live units', () => {
  const pocket = ['S....G', '##.###', '##.###', '##..##'];
  const creep = { at: { x: 2, y: 3 }, route: 'creeps' };

  test('a tower on a creep is refused, and so is one that closes the pocket it stands in', () => {
    const { world } = worldOf(pocket);
    must(world, HOST, setUnits(creep));
    expect(codes(world.execute('red', place('tower', 2, 3)))).toEqual(['blocks-route', 'clear-of-units']);
    expect(world.execute('red', place('tower', 2, 1)).issues).toMatchObject([
      { code: 'blocks-route', params: { route: 'creeps', unit: creep.at } },
    ]);
    must(world, 'red', place('tower', 3, 3));
    must(world, HOST, setUnits());
    must(world, 'red', place('tower', 2, 1));
  });

  test('a unit with no route may be shut in, but not buried', () => {
    const { world } = worldOf(pocket);
    must(world, HOST, setUnits({ at: { x: 3, y: 3 } }));
    expect(world.execute('red', place('shed', 2, 3)).issues).toMatchObject([
      { code: 'clear-of-units', cells: [{ x: 3, y: 3 }] },
    ]);
    must(world, 'red', place('tower', 2, 1));
  });

  test('a walker that was already shut in forbids nothing', () => {
    const { world } = worldOf(pocket);
    must(world, HOST, setUnits(creep), place('rock', 2, 1));
    must(world, 'red', place('tower', 2, 2));
  });

  test('a walker may be cut off from the checkpoints that it has passed', () => {
    const { world } = worldOf(['S.C.G...G']);
    must(world, HOST, setUnits({ at: { x: 7, y: 0 }, route: 'creeps', leg: 1 }));
    expect(world.preview('red', place('tower', 5, 0)).ok).toBe(true);
    must(world, HOST, setUnits({ at: { x: 7, y: 0 }, route: 'creeps' }));
    expect(codes(world.preview('red', place('tower', 5, 0)))).toEqual(['blocks-route']);
  });

  test('a door may be built over a friend, but not over an enemy', () => {
    const { world } = worldOf(['..']);
    must(
      world,
      HOST,
      setUnits({ at: { x: 0, y: 0 }, player: 'pink' }, { at: { x: 1, y: 0 }, player: 'blue' }),
    );
    must(world, 'red', place('door', 0, 0));
    expect(codes(world.execute('red', place('door', 1, 0)))).toEqual(['clear-of-units']);
  });

  test('they and the routes are saved and hashed', () => {
    const { world, catalog } = worldOf(pocket);
    const hashes = [world.hash()];
    must(world, HOST, setUnits(creep, { at: { x: -1, y: 0 } }));
    hashes.push(world.hash());
    must(world, HOST, {
      type: 'set-route',
      route: 'a',
      from: [{ x: 1, y: 0 }],
      to: [{ x: 0, y: 0 }],
      player: 'red',
    });
    expect(hashes).not.toContain(world.hash());
    expect(hashes[0]).not.toBe(hashes[1]);
    const copy = loadWorld(JSON.parse(JSON.stringify(world.save())), { catalog });
    expect(copy.hash()).toBe(world.hash());
    expect(getRoutePaths(copy)).toEqual(getRoutePaths(world));
    expect(codes(copy.preview('red', place('tower', 2, 1)))).toEqual(['blocks-route']);
  });
});

describe('walkability', () => {
  const cell = { x: 1, y: 0 };

  test('demolishing a dock leaves the water unwalkable', () => {
    const { world } = worldOf(['.~.']);
    const id = must(world, 'red', place('dock', 1, 0));
    expect(findPath(world, { x: 0, y: 0 }, { x: 2, y: 0 }).length).toBe(2);
    must(world, 'red', { type: 'demolish', id });
    expect(isWalkable(world, cell)).toBe(false);
    expect(findPath(world, { x: 0, y: 0 }, { x: 2, y: 0 })).toBeNull();
  });

  test('a wall that is demolished and rebuilt at once still blocks, after a load too', () => {
    const { world, catalog } = worldOf(['...']);
    const id = must(world, 'red', place('wall', 1, 0));
    expect(findPath(world, cell, cell)).toBeNull();
    must(world, 'red', { type: 'demolish', id }, place('wall', 1, 0));
    for (const each of [world, loadWorld(world.save(), { catalog })]) {
      expect(isWalkable(each, cell)).toBe(false);
      expect(findPath(each, { x: 0, y: 0 }, { x: 2, y: 0 })).toBeNull();
    }
  });
});

describe('under fog', () => {
  const reveal = (visible) => ({
    type: 'reveal',
    player: 'red',
    visible,
    explored: [{ x: 0, y: 0, radius: 9 }],
  });

  test('a preview tells nothing of hidden buildings or units, until they are seen', () => {
    const rows = ['S.....G', '.#####.', '.......', '##.####', '##.####'];
    const [empty, secret] = [0, 1].map(() => worldOf(rows, { settings: { fog: true } }).world);
    const answers = (world) =>
      [place('tower', 2, 0), place('tower', 2, 3), place('tower', 2, 4), place('tower', 4, 2)].map(
        (command) => [world.preview('red', command), previewRoutes(world, 'red', command)],
      );
    for (const world of [empty, secret]) must(world, HOST, reveal([]));
    answers(secret);
    must(
      secret,
      HOST,
      place('rock', 4, 2, { player: 'blue' }),
      setUnits({ at: { x: 2, y: 4 }, route: 'creeps' }),
    );
    expect(answers(secret)).toEqual(answers(empty));
    expect(codes(secret.execute('red', place('tower', 2, 0)))).toEqual(['blocks-route']);

    must(secret, HOST, reveal([{ x: 0, y: 0, radius: 9 }]));
    expect(answers(secret).map(([report]) => codes(report)[0])).toEqual([
      'blocks-route',
      'blocks-route',
      'blocks-route',
      'occupied',
    ]);
  });

  test("one player's preview leaves nothing of what it knows to the next", () => {
    const { world } = worldOf(['S....G'], { settings: { fog: true } });
    must(world, HOST, place('rock', 4, 0, { player: 'blue' }));
    const verdicts = ['red', 'blue', 'red'].map((player) => world.preview(player, place('wall', 1, 0)).ok);
    expect(verdicts).toEqual([false, true, false]);
  });
});

test('undoing a group from under later steps cannot take away the bridge that they left as the only way', () => {
  const { world } = worldOf(['S~G', '...'], { settings: { undoWindow: 100 } });
  must(world, 'red', place('bridge', 1, 0, { group: 'bridges' }), place('wall', 1, 1));
  expect(codes(world.execute('red', { type: 'undo', group: 'bridges' }))).toContain('blocks-route');
});
