import { getHistory, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, must, worldWith } from './example.js';

const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };
const windowed = (buildings = {}) => worldWith(buildings, { settings: { undoWindow: 10 } });

describe('undo', () => {
  it('is refused over a changed world', () => {
    const world = worldWith();
    must(world, 'red', { type: 'demolish', id: build(world, 'wall', 0, 0) });
    must(world, 'blue', at('wall', 0, 0));
    const hash = world.hash();
    expect([codes(world.execute('red', UNDO)), world.hash()]).toEqual([['occupied'], hash]);
  });

  it('is refused once the refund is spent', () => {
    const world = worldWith();
    must(world, 'red', { type: 'demolish', id: build(world, 'wall', 0, 0) });
    must(world, HOST, { type: 'spend', player: 'red', resources: { wood: 992 } });
    expect(codes(world.execute('red', UNDO))).toEqual(['cannot-afford']);
  });

  it.each([
    ['earned', { type: 'advance', time: 1 }],
    ['damaged', { type: 'damage', id: 1, amount: 1 }],
    ['destroyed', { type: 'destroy', id: 1 }],
    ['used', { type: 'mark-used', id: 1 }],
    ['configured', { type: 'set-data', id: 1, data: 'full' }],
    ['captured', { type: 'capture', id: 1, player: 'blue' }],
  ])('is refused once the building is %s', (reason, command) => {
    const world = windowed({ farm: { health: 9 } });
    must(world, 'red', at('farm', 0, 0));
    must(world, HOST, command);
    expect(world.execute('red', UNDO).issues).toMatchObject([
      { code: 'changed-since', params: { id: 1, reason } },
    ]);
  });

  it('counts a site as having earned only once it has finished and time has moved on', () => {
    const world = windowed({ farm: { buildTime: 2 } });
    must(world, 'red', at('farm', 0, 0));
    world.advance(2);
    expect(world.preview('red', UNDO)).toMatchObject({ ok: true, refund: { wood: 20 } });
    world.advance(0.001);
    expect(codes(world.preview('red', UNDO))).toEqual(['changed-since']);
  });

  it('is refused when a rule that held then fails now, but not for one that never held', () => {
    const world = worldWith({ door: { rules: [{ rule: 'next-to', kinds: ['wall'] }] } });
    const [wall, door] = [build(world, 'wall', 0, 0), build(world, 'door', 1, 0)];
    must(world, 'red', { type: 'demolish', id: door });
    must(world, HOST, { type: 'destroy', id: wall });
    expect(codes(world.execute('red', UNDO))).toEqual(['next-to']);

    must(world, 'red', {
      type: 'demolish',
      id: must(world, HOST, at('door', 9, 9, { player: 'red' })).placed[0],
    });
    expect(world.execute('red', UNDO).ok).toBe(true);
  });

  it.each([
    [undefined, 0, 0.01],
    [10, 10, 0.01],
  ])('with a window of %s lasts for %s', (undoWindow, lasts, more) => {
    const world = worldWith({}, { settings: { undoWindow } });
    must(world, 'red', at('wall', 0, 0));
    world.advance(lasts);
    must(world, 'red', UNDO);
    must(world, 'red', REDO);
    world.advance(more);
    expect(codes(world.execute('red', UNDO))).toEqual(['too-late']);
  });

  it('takes back a batch as one step, for each player apart', () => {
    const world = worldWith({}, { settings: { undoWindow: 'unlimited' } });
    must(world, 'red', { type: 'batch', commands: [at('wall', 0, 0), at('wall', 1, 0)] });
    must(world, 'blue', at('wall', 5, 5));
    world.advance(1000);
    expect(must(world, 'red', UNDO).refund).toEqual({ wood: 20 });
    expect([world.buildings().map(({ id }) => id), codes(world.execute('red', UNDO))]).toEqual([
      [3],
      ['nothing-to-undo'],
    ]);
    must(world, 'red', at('wall', 9, 9));
    expect(codes(world.execute('red', REDO))).toEqual(['nothing-to-redo']);
  });

  it('gives no progress for the time that a site was away, and takes none for a move', () => {
    const world = windowed({ wall: { buildTime: 10, movable: true } });
    must(world, 'red', at('wall', 0, 0));
    world.advance(1);
    must(world, 'red', { type: 'cancel', id: 1 });
    world.advance(5);
    must(world, 'red', UNDO);
    must(world, 'red', { type: 'move', id: 1, to: { x: 5, y: 5 } });
    world.advance(2);
    must(world, 'red', UNDO);
    expect(world.building(1)).toMatchObject({ at: { x: 0, y: 0 }, progress: 0.3 });
  });

  it('takes back a group from under later steps, unless they touched its buildings', () => {
    const world = worldWith({ wall: { movable: true } });
    for (const [x, group] of [
      [0, 'camp'],
      [2, undefined],
      [4, 'camp'],
      [6, undefined],
    ])
      must(world, 'red', at('wall', x, 0, { group }));
    must(world, 'red', { type: 'move', id: 1, to: { x: 0, y: 5 } });
    expect(codes(world.execute('red', { ...UNDO, group: 'camp' }))).toEqual(['changed-since']);
    must(world, 'red', UNDO);
    must(world, 'red', { ...UNDO, group: 'camp' });
    expect(world.buildings().map(({ id }) => id)).toEqual([2, 4]);
    expect(must(world, 'red', REDO).cost).toEqual({ wood: 20 });
  });
});

describe('undoing a group', () => {
  const GROUP = { ...UNDO, group: 'camp' };

  it('is refused when a later building needs it', () => {
    const world = worldWith({ armory: { rules: [{ rule: 'requires', kinds: ['tower'] }] } });
    must(world, 'red', at('tower', 0, 0, { group: 'camp' }));
    must(world, 'red', at('armory', 5, 5));
    expect(codes(world.execute('red', GROUP))).toEqual(['requires']);
  });

  it('is refused when its reactions would refund a later step', () => {
    const world = worldWith({ town: { city: { radius: 3 } } });
    const wall = build(world, 'wall', 0, 0);
    const [city] = must(world, 'red', at('town', 2, 2, { group: 'camp' })).placed;
    must(world, 'red', { type: 'upgrade', id: wall, city });
    expect(codes(world.execute('red', GROUP))).toEqual(['changed-since']);
  });

  it('cannot overfill a queue', () => {
    const world = worldWith({}, { settings: { queueLimit: 1 } });
    must(world, 'red', at('wall', 0, 0, { queue: true }));
    must(world, 'red', { type: 'cancel', id: 1, group: 'camp' });
    must(world, 'red', at('wall', 5, 5, { queue: true }));
    expect(codes(world.execute('red', GROUP))).toEqual(['queue-full']);
  });

  it('counts as one step towards the limit, and is forgotten whole', () => {
    const world = worldWith({}, { settings: { undoLimit: 2 } });
    for (let x = 0; x < 10; x++) must(world, 'red', at('wall', x, 0, { group: 'camp' }));
    must(world, 'red', at('wall', 0, 5));
    expect(world.preview('red', GROUP).refund).toEqual({ wood: 100 });
    must(world, 'red', at('wall', 0, 7));
    expect(codes(world.preview('red', GROUP))).toEqual(['nothing-to-undo']);
  });
});

describe('history', () => {
  it('is found by cell, building and group', () => {
    const world = worldWith({ farm: { movable: true } });
    build(world, 'wall', 9, 9);
    must(world, 'blue', at('farm', 0, 0, { group: 'fields' }));
    must(world, 'blue', { type: 'move', id: 2, to: { x: 4, y: 0 } });
    world.execute('blue', at('wall', 9, 9));
    const commands = (filter) => getHistory(world, filter).map(({ command }) => command);
    expect(getHistory(world, { group: 'fields' })).toEqual([
      {
        time: 2,
        player: 'blue',
        command: 'place',
        group: 'fields',
        buildings: [2],
        kind: 'farm',
        at: { x: 0, y: 0 },
      },
    ]);
    expect([
      commands({ cell: { x: 1, y: 2 } }),
      commands({ cell: { x: 5, y: 1 } }),
      commands({ building: 1 }),
    ]).toEqual([['place', 'move'], ['move'], ['place']]);
  });

  it('is bounded', () => {
    const world = worldWith({}, { settings: { historyLimit: 3, undoLimit: 2 } });
    for (let x = 0; x < 6; x++) must(world, 'red', at('wall', x, 0));
    expect(getHistory(world).map(({ buildings }) => buildings[0])).toEqual([4, 5, 6]);
    expect([1, 2, 3].map(() => world.execute('red', UNDO).ok)).toEqual([true, true, false]);
  });
});
