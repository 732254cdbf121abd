import fc from 'fast-check';
import { type DragShape, HOST, LIMITS } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { aimAt, clickAt, dragThrough, ghostAt, marked, newGame, spell } from './game.js';

const SHAPES: DragShape[] = ['line', 'corner', 'outline', 'fill', 'freehand', 'routed'];

describe('dragging', () => {
  it.each([
    ['none', '3,2'],
    ['line', '1,1 2,1 3,1'],
    ['corner', '1,1 2,1 3,1 3,2'],
    ['outline', '1,1 2,1 3,1 3,2 2,2 1,2'],
    ['fill', '1,1 2,1 3,1 1,2 2,2 3,2'],
  ] as const)('draws a %s', (drag, cells) => {
    const { tool } = newGame();
    tool.build('belt', { drag });
    dragThrough(tool, [1, 1], [3, 2]);
    expect(ghostAt(tool)).toBe(cells);
  });

  it('drags walls in an L by default, with a corner that switches', () => {
    const { tool } = newGame();
    tool.build('wall');
    dragThrough(tool, [1, 1], [3, 2]);
    tool.flipCorner();
    expect(ghostAt(tool)).toBe('1,1 1,2 2,2 3,2');
  });

  it('fills the gaps of a quick freehand stroke, and turns pieces to follow it', () => {
    const { tool } = newGame();
    tool.build('belt', { drag: 'freehand', follow: true });
    dragThrough(tool, [1, 1], [3, 1], [3, 3]);
    expect(ghostAt(tool)).toBe('1,1 2,1 3,1 3,2 3,3');
    expect(tool.state.ghost.map(({ rotation }) => rotation)).toEqual([90, 90, 180, 180, 180]);
  });

  it('routes round an obstacle', () => {
    const { tool, give } = newGame();
    give('plaza', 3, 0);
    tool.build('wall', { drag: 'routed' });
    dragThrough(tool, [2, 2], [6, 2]);
    expect(ghostAt(tool)).toBe('2,2 2,3 3,3 4,3 5,3 6,3 6,2');
  });

  it('steps large footprints by their size', () => {
    const { tool } = newGame();
    tool.build('farm', { drag: 'fill' });
    dragThrough(tool, [1, 1], [5, 4]);
    expect(ghostAt(tool)).toBe('1,0 3,0 5,0 1,3 3,3 5,3');
  });

  it('builds as many as fit, or all or nothing', () => {
    const outcomes = [true, false].map((partial) => {
      const { world, tool, give } = newGame();
      give('belt', 2, 1);
      tool.build('wall', { partial });
      dragThrough(tool, [1, 1], [3, 1]);
      const shown = [marked(tool, 'ok'), marked(tool, 'fault')];
      tool.confirm();
      return [...shown, world.resources('red').wood];
    });
    expect(outcomes).toEqual([
      ['1,1 3,1', '2,1', 980],
      ['', '2,1', 1000],
    ]);
  });

  it('stops at the edge of the map and at the size of a batch', () => {
    const { tool } = newGame({ size: 300 });
    tool.build('belt', { drag: 'fill' });
    dragThrough(tool, [0, 0], [1e9, 1e9]);
    expect(tool.state.ghost).toHaveLength(300 * Math.floor(LIMITS.batch / 300));
    expect(tool.state.report?.issues).toEqual([]);
  });

  it('judges pieces that must keep apart together', () => {
    const rules = [{ rule: 'away-from', kinds: ['post'], distance: 2 }] as const;
    const { world, tool } = newGame({ buildings: { post: { rules } } });
    tool.build('post', { drag: 'line' });
    dragThrough(tool, [0, 0], [8, 0]);
    expect(marked(tool, 'ok')).toBe('0,0 2,0 4,0 6,0 8,0');
    tool.confirm();
    expect(spell(world.buildings().map(({ at }) => at))).toBe('0,0 2,0 4,0 6,0 8,0');
  });

  it('refuses the second of two walls that close a route only together', () => {
    const routes = { creeps: { from: [{ x: 0, y: 0 }], to: [{ x: 4, y: 0 }] } };
    const buildings = { block: { rules: [{ rule: 'keep-routes-open' }] } } as const;
    const { world, tool } = newGame({ buildings, map: { rows: ['.....', '.....'], routes } });
    tool.build('block', { drag: 'line' });
    dragThrough(tool, [2, 0], [2, 1]);
    expect(tool.state.ghost.map(({ ok }) => ok)).toEqual([true, false]);
    expect(tool.confirm()?.issues.map(({ code }) => code)).toEqual(['blocks-route']);
    expect(world.buildings()).toHaveLength(1);
  });

  it('refuses the part of a line that leaves the territory', () => {
    const buildings = { town: { city: { radius: 1 } }, road: { rules: [{ rule: 'in-territory' }] } } as const;
    const { tool, give } = newGame({ buildings });
    give('town', 1, 1);
    give('town', 6, 1);
    tool.build('road', { drag: 'line' });
    dragThrough(tool, [1, 0], [6, 0]);
    expect([marked(tool, 'ok'), marked(tool, 'fault')]).toEqual(['1,0 2,0 5,0 6,0', '3,0 4,0']);
  });

  it('builds exactly the green pieces of any drag on any grid, and its pieces never overlap', () => {
    const stop = fc.tuple(fc.integer({ min: 4, max: 15 }), fc.integer({ min: 4, max: 15 }));
    const grids = fc.constantFrom('square', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q');
    const kinds = fc.constantFrom('wall', 'farm', 'hall');
    const stops = fc.array(stop, { minLength: 2, maxLength: 4 });
    const property = fc.property(
      grids,
      fc.constantFrom(...SHAPES),
      kinds,
      fc.nat(5),
      stops,
      (grid, drag, kind, turns, path) => {
        const { world, tool, give } = newGame({ grid, wood: 150 });
        give('plaza', 9, 9);
        tool.build(kind, { drag });
        tool.rotate(turns);
        dragThrough(tool, ...path);
        const { ghost } = tool.state;
        const cells = spell(ghost.flatMap((piece) => piece.cells)).split(' ');
        expect(new Set(cells).size).toBe(cells.length);
        const built = tool.confirm()?.placed.map((id) => world.building(id)?.cells);
        expect(built).toEqual(ghost.filter(({ ok }) => ok).map((piece) => piece.cells));
      },
    );
    fc.assert(property, { seed: 7, numRuns: 200 });
  });
});

describe('areas', () => {
  it("demolishes the topmost building by a click, and the player's own on every layer by area", () => {
    const { world, tool, give } = newGame();
    for (const x of [1, 2]) for (const kind of ['floor', 'wall']) give(kind, x, 1);
    give('wall', 3, 1, 'blue');
    give('shrine', 4, 1);
    tool.demolish();
    clickAt(tool, 1, 1);
    expect(tool.state.occupant?.kind).toBe('floor');
    expect(clickAt(tool, 3, 1)?.issues[0]?.code).toBe('forbidden');
    dragThrough(tool, [5, 2], [0, 0]);
    expect(tool.state.area).toEqual({ x: 0, y: 0, width: 6, height: 3 });
    tool.confirm();
    expect(world.buildings().map(({ kind, owner }) => `${owner} ${kind}`)).toEqual([
      'blue wall',
      'red shrine',
    ]);
  });

  it('upgrades by click, and whatever can be upgraded in an area', () => {
    const { world, tool, give } = newGame();
    for (const [x, kind] of ['wall', 'wall', 'belt', 'wall'].entries()) give(kind, x, 0);
    tool.upgrade();
    clickAt(tool, 0, 0);
    dragThrough(tool, [0, 0], [3, 0]);
    expect(tool.confirm()).toMatchObject({ cost: { gold: 10 }, issues: [] });
    expect(world.buildings().map(({ kind }) => kind)).toEqual(['stone', 'stone', 'belt', 'stone']);
  });

  it('copies an area, pastes it turned and mirrored, and undoes the paste in one step', () => {
    const { world, tool, give } = newGame();
    for (const [x, y] of [
      [1, 1],
      [2, 1],
      [3, 1],
      [1, 2],
    ] as const)
      give('wall', x, y);
    give('wall', 3, 2, 'blue');
    tool.copy();
    dragThrough(tool, [0, 0], [4, 4]);
    tool.confirm();
    aimAt(tool, 10, 10);
    expect([tool.state.mode, ghostAt(tool)]).toEqual(['paste', '9,10 10,10 11,10 9,11']);
    tool.rotate();
    tool.mirror();
    expect(ghostAt(tool)).toBe('10,9 10,10 10,11 11,9');
    expect(tool.confirm()?.placed).toHaveLength(4);
    tool.undo();
    expect(world.buildings()).toHaveLength(5);
    tool.cancel();
    tool.paste();
    expect(tool.state.ghost).toHaveLength(4);
  });

  it('stays in copy mode for an empty area, and refuses one that is too full', () => {
    const { world, tool } = newGame({ size: 101 });
    tool.copy();
    clickAt(tool, 1, 1);
    expect(tool.state).toMatchObject({ mode: 'copy', blueprint: undefined });
    for (let at = 0; at <= LIMITS.batch; at++) {
      world.execute(HOST, {
        type: 'place',
        kind: 'belt',
        at: { x: at % 101, y: Math.floor(at / 101) },
        player: 'red',
      });
    }
    dragThrough(tool, [0, 0], [100, 100]);
    expect(tool.confirm()?.issues[0]?.message).toMatch(/at most 10000 buildings/);
  });
});
