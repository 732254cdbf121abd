import { createBuildTool, createProjection, createWorld, defineRule, getHistory, HOST } from 'groundplan';
import { describe, expect, it, vi } from 'vitest';
import { aimAt, clickAt, dragThrough, ghostAt, marked, newGame, spell } from './game.js';

describe('building', () => {
  it('shows the preview, builds it, and keeps the kind', () => {
    const { world, tool } = newGame();
    tool.build('wall');
    aimAt(tool, 3, 4);
    const { report } = tool.state;
    expect(marked(tool, 'ok')).toBe('3,4');
    expect(world.buildings()).toEqual([]);
    expect(tool.confirm()).toEqual(report);
    expect(tool.state).toMatchObject({ mode: 'build', kind: 'wall', occupant: { id: 1 } });
  });

  it('tells of a click in idle mode, on empty ground too', () => {
    const { tool } = newGame();
    const picks: unknown[] = [];
    tool.on('picked', ({ cell, building }) => picks.push([cell, building?.id]));
    tool.build('wall');
    clickAt(tool, 3, 4);
    tool.cancel();
    clickAt(tool, 3, 4);
    clickAt(tool, 5, 5);
    expect(picks).toEqual([
      [{ x: 3, y: 4 }, 1],
      [{ x: 5, y: 5 }, undefined],
    ]);
  });

  it('tells the cells at fault from the rest of a refused ghost, and marks exits', () => {
    const { world, tool } = newGame();
    world.execute(HOST, { type: 'set-terrain', at: { x: 5, y: 4 }, terrain: 'water' });
    tool.build('hall');
    aimAt(tool, 5, 5);
    expect([marked(tool, 'fault'), marked(tool, 'refused'), marked(tool, 'clear')]).toEqual([
      '5,4',
      '6,4 5,5 5,6',
      '6,6',
    ]);
  });

  it('leaves no ghost, turn or drag behind on switching', () => {
    const { tool } = newGame();
    tool.build('wall');
    tool.rotate();
    tool.mirror();
    dragThrough(tool, [1, 1], [5, 1]);
    tool.build('belt');
    expect(tool.state).toMatchObject({
      rotation: 0,
      mirrored: false,
      dragging: false,
      ghost: [{ kind: 'belt' }],
    });
    tool.cancel();
    expect(tool.state).toMatchObject({
      mode: 'idle',
      kind: undefined,
      ghost: [],
      cells: [],
      report: undefined,
    });
  });

  it('names an unknown kind and stays as it was', () => {
    const { tool } = newGame();
    tool.build('wall');
    expect(() => tool.build('wal')).toThrow(/did you mean "wall"/);
    expect(tool.state.kind).toBe('wall');
  });

  it('turns by the step of the grid or of free-form kinds, and leaves fixed kinds alone', () => {
    const turned = (kind: string, options = {}) => {
      const { tool } = newGame(options);
      tool.build(kind);
      tool.rotate(-1);
      return tool.state.rotation;
    };
    expect([turned('farm'), turned('farm', { grid: 'hex-odd-r' }), turned('shrine')]).toEqual([270, 300, 0]);
    expect([turned('fence'), turned('fence', { freeFormStep: 5 })]).toEqual([345, 355]);
  });

  it('mirrors a turned ghost left to right as it lies', () => {
    const { tool } = newGame();
    tool.build('hall');
    tool.rotate();
    aimAt(tool, 5, 5);
    const before = tool.state.ghost[0]?.cells ?? [];
    tool.mirror();
    const flipped = before.map(({ x, y }) => ({ x: 10 - x, y })).sort((a, b) => a.y - b.y || a.x - b.x);
    expect(tool.state.ghost[0]?.cells).toEqual(flipped);
  });

  it('centres a large ghost on the pointer', () => {
    const { tool } = newGame({ projection: createProjection({ cellSize: 10 }) });
    tool.build('farm');
    const at = (x: number, y: number) => {
      tool.hover({ x, y });
      return ghostAt(tool);
    };
    expect([at(52, 55), at(58, 55)]).toEqual(['4,4', '5,4']);
    tool.rotate();
    expect([at(55, 52), at(55, 58)]).toEqual(['4,4', '4,5']);
  });

  it.each(['hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q'] as const)(
    'keeps the ghost under the aim on %s',
    (grid) => {
      const { tool } = newGame({ grid });
      tool.build('plaza');
      for (let turn = 0; turn < 12; turn++) {
        tool.rotate();
        const cell = { x: 8 + (turn % 4), y: 8 + (turn % 3) };
        tool.aim({ cell });
        expect(tool.state.ghost[0]?.cells).toContainEqual(cell);
      }
    },
  );

  it("uses the game's picker, and aims at nothing where it finds nothing", () => {
    const { tool } = newGame({ pick: ({ x }) => (x > 0 ? { cell: { x, y: 7 } } : undefined) });
    tool.build('wall');
    tool.hover({ x: 2, y: 999 });
    expect(ghostAt(tool)).toBe('2,7');
    tool.hover({ x: -1, y: 0 });
    expect(tool.state).toMatchObject({ cell: undefined, ghost: [] });
    tool.aim({ point: { x: Number.NaN, y: 0 } });
    expect(tool.confirm()).toBeUndefined();
  });

  it('passes extra fields on to the command', () => {
    const { world, tool } = newGame();
    tool.build('sign', { data: 'Welcome', group: 'signs', drag: 'line' });
    dragThrough(tool, [1, 1], [2, 1]);
    tool.confirm();
    expect(world.buildings().map(({ data }) => data)).toEqual(['Welcome', 'Welcome']);
    expect(getHistory(world, { group: 'signs' })).toHaveLength(1);
    tool.build('farm', { queue: true });
    clickAt(tool, 5, 5);
    clickAt(tool, 9, 5);
    expect(world.building(4)?.job?.waiting).toBe(true);
  });

  it('builds a kind that needs no tile without an aim', () => {
    const { tool, give } = newGame({ buildings: { town: { city: { radius: 2 } } } });
    tool.build('granary', { city: give('town', 5, 5) });
    expect(tool.confirm()?.ok).toBe(true);
  });

  it('stays on a pinned cell until it is confirmed or cancelled', () => {
    const { world, tool } = newGame();
    tool.build('wall', { pin: { x: 2, y: 2 } });
    dragThrough(tool, [7, 7], [9, 7]);
    expect([ghostAt(tool), tool.state.pinned]).toEqual(['2,2', true]);
    tool.confirm();
    expect(spell(world.buildings().map(({ at }) => at))).toBe('2,2');
    expect(tool.state).toMatchObject({ mode: 'idle', pinned: false, cell: { x: 9, y: 7 } });
  });

  it('snaps a free-form ghost to a socket within half a cell', () => {
    const { tool, give } = newGame();
    give('fence', 5, 5);
    tool.build('fence');
    tool.hover({ x: 7.25, y: 5.25 });
    expect(ghostAt(tool)).toBe('7,5');
    tool.hover({ x: 7.75, y: 5.25 });
    expect(ghostAt(tool)).toBe('7.75,5.25');
  });

  it('takes kind and turn with the pipette, and cycles placeable variants', () => {
    const { world, tool } = newGame();
    world.execute('blue', { type: 'place', kind: 'wall', at: { x: 1, y: 1 }, rotation: 90 });
    aimAt(tool, 1, 1);
    tool.pipette();
    const seen = [1, 1, -1].map((steps) => {
      tool.cycleVariant(steps);
      return `${tool.state.kind} ${tool.state.rotation}`;
    });
    expect(seen).toEqual(['stone 90', 'wall 90', 'stone 90']);
  });
});

describe('notifying', () => {
  it('tells "started" before "committed", and a refusal once for each click', () => {
    const { tool, heard } = newGame();
    aimAt(tool, 1, 1);
    tool.build('belt');
    tool.confirm();
    tool.confirm();
    aimAt(tool, 1, 1);
    tool.confirm();
    expect(heard.filter((type) => type !== 'changed')).toEqual([
      'started',
      'committed',
      'refused',
      'refused',
    ]);
  });

  it('keeps the order when a listener confirms at once', () => {
    const { tool, heard } = newGame();
    aimAt(tool, 1, 1);
    const stop = tool.on('changed', () => {
      stop();
      tool.confirm();
    });
    tool.build('belt');
    expect(heard.filter((type) => type !== 'changed')).toEqual(['started', 'committed']);
  });

  it('is silent, and previews nothing, while the pointer stays in its cell and time passes', () => {
    const { world, tool, heard } = newGame();
    tool.build('farm');
    clickAt(tool, 5, 5);
    const preview = vi.spyOn(world, 'preview');
    heard.length = 0;
    for (let frame = 0; frame < 60; frame++) {
      world.advance(1 / 60);
      tool.hover({ x: 5.5 + frame / 200, y: 5.5 });
    }
    expect(preview).not.toHaveBeenCalled();
    world.execute(HOST, { type: 'grant', player: 'blue', resources: { gold: 1 } });
    expect(heard).toEqual([]);
  });

  it('turns green under a still pointer when income arrives', () => {
    const { world, tool, heard, give } = newGame({ buildings: { feast: { cost: { food: 1 } } } });
    give('farm', 10, 10);
    tool.build('feast');
    aimAt(tool, 1, 1);
    expect(marked(tool, 'refused')).toBe('1,1');
    heard.length = 0;
    for (let frame = 0; frame < 60; frame++) world.advance(1 / 60);
    expect([marked(tool, 'ok'), heard]).toEqual(['1,1', ['changed']]);
  });

  it('follows a custom rule that reads the clock', () => {
    const rule = defineRule({
      name: 'game:later',
      check: (_candidate, view) => (view.time < 1 ? { message: 'Too early' } : undefined),
    });
    const catalog = {
      terrains: { grass: {} },
      buildings: { hut: { rules: [{ rule: 'all', rules: [{ rule: 'game:later' }] }] } },
    };
    const world = createWorld({
      catalog,
      map: { grid: 'square', rows: [['grass']] },
      players: { red: {} },
      rules: [rule],
    });
    const tool = createBuildTool(world, 'red');
    tool.build('hut');
    aimAt(tool, 0, 0);
    expect(tool.state.report?.ok).toBe(false);
    world.advance(1);
    expect(tool.state.report?.ok).toBe(true);
  });

  it('goes on to the other listeners when one throws', () => {
    const { tool } = newGame();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const last = vi.fn();
    tool.on('started', () => {
      throw new Error('broken');
    });
    tool.on('started', last);
    tool.demolish();
    expect([last.mock.calls.length, logged.mock.calls.length]).toEqual([1, 1]);
    logged.mockRestore();
  });

  it('lets go of the world when disposed', () => {
    const { world, tool, give } = newGame();
    tool.build('wall');
    aimAt(tool, 1, 1);
    tool.dispose();
    const preview = vi.spyOn(world, 'preview');
    give('wall', 1, 1);
    expect(preview).not.toHaveBeenCalled();
  });
});

describe('selecting, moving and undoing', () => {
  it('selects the topmost building, and lets go when it is destroyed', () => {
    const { world, tool, give } = newGame();
    const id = give('wall', 1, 1);
    give('floor', 1, 1);
    clickAt(tool, 1, 1);
    world.execute(HOST, { type: 'damage', id, amount: 30 });
    expect(tool.state.selection).toMatchObject({ id, health: 70 });
    world.execute(HOST, { type: 'destroy', id });
    expect(tool.state).toMatchObject({ selection: undefined, occupant: { kind: 'floor' } });
  });

  it('tells apart free-form buildings that share a cell', () => {
    const { tool, give } = newGame();
    const ids = [give('tree', 3.25, 3.25), give('tree', 3.75, 3.75)];
    const found = [3.2, 3.8].map((at) => {
      tool.hover({ x: at, y: at });
      return tool.state.occupant?.id;
    });
    expect(found).toEqual(ids);
  });

  it('gives away no building that fog hides', () => {
    const states = [true, false].map((hasEnemy) => {
      const { world, tool, give } = newGame({ settings: { fog: true } });
      const id = give('farm', 10, 10, 'blue');
      if (!hasEnemy) world.execute(HOST, { type: 'destroy', id });
      return [
        () => tool.select(id),
        tool.demolish,
        tool.upgrade,
        () => tool.move(id),
        () => tool.build('belt'),
      ].map((enter) => {
        enter();
        aimAt(tool, 10, 10);
        return tool.state;
      });
    });
    expect(states[0]).toEqual(states[1]);
  });

  it('picks a building up, turns it and puts it down', () => {
    const { world, tool, give } = newGame();
    const id = give('hall', 1, 1);
    tool.move();
    clickAt(tool, 1, 1);
    tool.rotate();
    aimAt(tool, 8, 8);
    expect(tool.state.ghost).toMatchObject([{ action: 'move', id, ok: true }]);
    tool.confirm();
    expect(world.building(id)).toMatchObject({ at: { x: 8, y: 9 }, rotation: 90 });
    expect(tool.state).toMatchObject({ mode: 'move', moving: undefined });
  });

  it('refuses to lift what is fixed or foreign, and drops what is destroyed', () => {
    const { world, tool, heard, give } = newGame();
    give('wall', 1, 1);
    give('hall', 4, 4, 'blue');
    tool.move();
    expect([clickAt(tool, 1, 1)?.ok, clickAt(tool, 4, 4)?.ok]).toEqual([false, false]);
    expect(heard.filter((type) => type === 'refused')).toHaveLength(2);
    const id = give('hall', 9, 9);
    tool.move(id);
    world.execute(HOST, { type: 'destroy', id });
    expect(tool.state).toMatchObject({ mode: 'idle', moving: undefined, ghost: [] });
  });

  it('cancels one step at a time', () => {
    const { tool } = newGame();
    tool.build('wall');
    dragThrough(tool, [1, 1], [4, 1]);
    tool.cancel();
    expect(tool.state).toMatchObject({ mode: 'build', dragging: false });
    tool.cancel();
    expect(tool.state.mode).toBe('idle');
  });

  it('undoes and redoes a drag as one step', () => {
    const { world, tool } = newGame();
    tool.build('wall');
    dragThrough(tool, [1, 1], [4, 1]);
    tool.confirm();
    tool.undo();
    expect([world.buildings().length, tool.undo().ok]).toEqual([0, false]);
    tool.redo();
    expect(world.buildings()).toHaveLength(4);
  });
});
