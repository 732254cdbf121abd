import { createToolInput, type ToolInputOptions } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { ghostAt, newGame, spell } from './game.js';

function newInput(options?: ToolInputOptions) {
  const game = newGame();
  const input = createToolInput(game.tool, options);
  const built = () => spell(game.world.buildings().map(({ at }) => at));
  const keys = (...names: string[]) => names.map((key) => input.keyDown({ key }));
  function stroke(extra: object, ...stops: [number, number][]) {
    const pointers = stops.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5, ...extra }));
    for (const [at, pointer] of pointers.entries()) {
      (at === 0 ? input.pointerDown : input.pointerMove)(pointer);
      if (at === pointers.length - 1) input.pointerUp(pointer);
    }
  }
  game.tool.build('wall');
  return { ...game, input, built, keys, stroke };
}

const TOUCH = { pointerType: 'touch', pointerId: 4 };

describe('a mouse', () => {
  it('clicks, drags, and cancels with the right button', () => {
    const { tool, stroke, built } = newInput();
    stroke({}, [1, 1]);
    stroke({}, [1, 3], [3, 3]);
    stroke({ button: 2 }, [5, 5]);
    expect([built(), tool.state.mode]).toEqual(['1,1 1,3 2,3 3,3', 'idle']);
  });

  it.each([
    [2, 'idle'],
    [30, 'build'],
  ])('takes a right-button slip of %d pixels for a click or a pan', (slip, mode) => {
    const { tool, stroke } = newInput();
    stroke({ button: 2 }, [1, 1], [1 + slip, 1], [1, 1]);
    expect(tool.state.mode).toBe(mode);
  });

  it('drags with the right button when that is the primary', () => {
    const { stroke, built } = newInput({ bindings: { primary: ['MouseRight'] } });
    stroke({ button: 2 }, [1, 1], [9, 1]);
    expect(built().split(' ')).toHaveLength(9);
  });

  it("locates near the pointer through the input's picker, until a key aims", () => {
    const { tool, input, keys } = newInput({ pick: ({ x, y }) => ({ point: { x: x / 10, y: y / 10 } }) });
    input.pointerMove({ x: 25, y: 35 });
    expect(tool.locateNear({ x: 20, y: -10 })?.cell).toEqual({ x: 4, y: 2 });
    keys('ArrowUp');
    expect(tool.locateNear({ x: 20, y: -10 })).toBeUndefined();
  });

  it.each(['Escape', 'right button', 'pan', 'another kind'])('builds nothing on release after: %s', (how) => {
    const { tool, input, built } = newInput();
    input.pointerDown({ x: 1, y: 1 });
    input.pointerMove({ x: 4, y: 1 });
    if (how === 'Escape') input.keyDown({ key: 'Escape' });
    if (how === 'right button') input.pointerMove({ x: 4, y: 1, button: 2 });
    if (how === 'pan') input.pointerCancel();
    if (how === 'another kind') tool.build('belt');
    input.pointerUp({ x: 4, y: 1 });
    expect([built(), tool.state.mode, tool.state.dragging]).toEqual(['', 'build', false]);
  });

  it('hides the ghost on leaving, and ignores a release that began elsewhere', () => {
    const { tool, input, built } = newInput({ pick: ({ x, y }) => ({ point: { x: x / 10, y: y / 10 } }) });
    input.pointerMove({ x: 25, y: 35 });
    input.pointerUp({ x: 25, y: 35 });
    expect([ghostAt(tool), built()]).toEqual(['2,3', '']);
    input.pointerLeave();
    expect(ghostAt(tool)).toBe('');
  });

  it('confirms a pinned ghost only by a click on it', () => {
    const { tool, stroke, built } = newInput();
    tool.build('wall', { pin: { x: 2, y: 2 } });
    stroke({}, [5, 5]);
    stroke(TOUCH, [5, 5]);
    expect(built()).toBe('');
    stroke({}, [2, 2]);
    expect(built()).toBe('2,2');
  });
});

describe('touch', () => {
  it('aims with one tap and confirms with a second on the same cell', () => {
    const { tool, stroke, built } = newInput();
    stroke(TOUCH, [1, 1]);
    stroke(TOUCH, [2, 2]);
    expect([ghostAt(tool), built()]).toEqual(['2,2', '']);
    stroke(TOUCH, [2, 2]);
    tool.cancel();
    stroke(TOUCH, [8, 8]);
    stroke(TOUCH, [2, 2]);
    expect([built(), tool.state.selection?.id]).toEqual(['2,2', 1]);
  });

  it('leaves a drag open to be adjusted and confirmed', () => {
    const { input, stroke, built } = newInput();
    stroke(TOUCH, [1, 1], [5, 1]);
    stroke(TOUCH, [3, 1]);
    expect(built()).toBe('');
    input.perform('confirm');
    expect(built()).toBe('1,1 2,1 3,1');
  });

  it('takes two fingers for a gesture of the game', () => {
    const { tool, input, stroke, built } = newInput();
    stroke(TOUCH, [1, 1]);
    input.pointerDown({ x: 1.5, y: 1.5, ...TOUCH });
    stroke({ ...TOUCH, pointerId: 5 }, [6, 6], [8, 8]);
    input.pointerUp({ x: 1.5, y: 1.5, ...TOUCH });
    expect([ghostAt(tool), built()]).toEqual(['1,1', '']);
  });
});

describe('a keyboard', () => {
  it('builds, drags, undoes and redoes alone, from the middle of the map', () => {
    const { input, keys, built } = newInput();
    keys('ArrowUp', 'Enter', 'ArrowDown', ' ', 'ArrowRight', ' ');
    input.keyDown({ key: 'z', ctrlKey: true });
    expect(built()).toBe('10,10');
    input.keyDown({ key: 'y', metaKey: true });
    expect(built()).toBe('10,10 10,11 11,11');
  });

  it('keeps the cursor on the map', () => {
    const { tool, keys } = newInput();
    keys(...Array(30).fill('ArrowLeft'), 'ArrowRight');
    expect(tool.state.cell).toEqual({ x: 1, y: 10 });
  });

  it('reads Shift, Caps Lock and other scripts, and leaves other shortcuts alone', () => {
    const { tool, input } = newInput();
    const presses = [
      { key: 'R' },
      { key: 'к', code: 'KeyR' },
      { key: 'R', shiftKey: true },
      { key: 'r', ctrlKey: true },
    ];
    const turns = presses.map((key) => [input.keyDown(key), tool.state.rotation]);
    expect(turns).toEqual([
      [true, 90],
      [true, 180],
      [true, 90],
      [false, 90],
    ]);
  });

  it('does not repeat a held confirm, and leaves Escape to the game when there is nothing to cancel', () => {
    const { input, keys, heard } = newInput();
    keys('ArrowUp', 'Enter');
    input.keyDown({ key: 'Enter', repeat: true });
    expect(heard.filter((type) => type === 'committed' || type === 'refused')).toEqual(['committed']);
    expect(keys('Escape', 'Escape')).toEqual([true, false]);
  });

  it('rebinds, takes an input from its old action, and lists the result', () => {
    const { tool, input, keys } = newInput({ bindings: { rotate: ['F', '+'], pipette: [] } });
    expect(keys('r', 'q', 'f')).toEqual([false, false, true]);
    input.keyDown({ key: '+', shiftKey: true });
    expect(tool.state).toMatchObject({ rotation: 180, mirrored: false });
    expect(input.bindings().filter(({ action }) => ['rotate', 'mirror', 'pipette'].includes(action))).toEqual(
      [
        { action: 'rotate', label: 'Rotate', inputs: ['F', '+'] },
        { action: 'mirror', label: 'Mirror', inputs: ['PadY'] },
      ],
    );
    expect(() => input.rebind({ rotat: ['R'] } as never)).toThrow(/did you mean "rotate"/);
  });
});

describe('a gamepad', () => {
  const pad = (pressed: number[], axes = [0, 0]) => ({
    axes,
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
  });

  it('acts once for a held button, and repeats a held direction', () => {
    const { tool, input, built, heard } = newInput();
    tool.aim({ cell: { x: 1, y: 1 } });
    for (let frame = 0; frame < 60; frame++) input.pollGamepad(pad([0], [0.2, 0]), 1 / 60);
    expect([built(), heard.includes('refused')]).toEqual(['1,1', false]);
    for (let frame = 0; frame < 10; frame++) input.pollGamepad(pad([], [1, 0]), 1 / 60);
    expect(ghostAt(tool)).toBe('2,1');
    for (let frame = 0; frame < 22; frame++) input.pollGamepad(pad([], [1, 0]), 1 / 60);
    expect(ghostAt(tool)).toBe('4,1');
    input.pollGamepad(null, 1 / 60);
    input.pollGamepad(pad([1]), 1 / 60);
    expect(tool.state.mode).toBe('idle');
  });
});
