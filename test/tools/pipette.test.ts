import { HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { aimAt, clickAt, dragThrough, newGame } from './game.js';

const buildings = {
  belt: { variantGroup: 'parts' },
  assembler: { variantGroup: 'parts', configurable: true, data: { recipe: 'gear' } },
  chest: { data: { iron: 0 } },
};
const buildOptions = (kind: string) => (kind === 'belt' ? ({ drag: 'line', follow: true } as const) : {});

describe("a kind's own build options", () => {
  it('apply when the pipette chooses it', () => {
    const { tool, give } = newGame({ buildings, buildOptions });
    give('belt', 1, 1);
    aimAt(tool, 1, 1);
    tool.pipette();
    dragThrough(tool, [3, 3], [5, 3]);
    expect(tool.state.ghost.map(({ rotation }) => rotation)).toEqual([90, 90, 90]);
  });

  it('give way to those of the call, and stay behind when the variant changes', () => {
    const { tool } = newGame({ buildings, buildOptions });
    tool.build('belt', { drag: 'corner' });
    expect(tool.state.drag).toBe('corner');
    tool.cycleVariant();
    dragThrough(tool, [3, 3], [4, 3]);
    expect(tool.state.ghost.map(({ kind, rotation }) => `${kind} ${rotation}`)).toEqual([
      'assembler 0',
      'assembler 0',
    ]);
  });
});

describe('the pipette', () => {
  function pickUp(kind: string) {
    const game = newGame({ buildings });
    game.world.execute(HOST, { type: 'set-data', id: game.give(kind, 1, 1), data: { set: true } });
    aimAt(game.tool, 1, 1);
    game.tool.pipette();
    return game;
  }

  it.each([
    ['assembler', { set: true }],
    ['chest', { iron: 0 }],
  ])('copies data only if a player may set it: %s', (kind, data) => {
    const { world, tool } = pickUp(kind);
    clickAt(tool, 5, 5);
    expect(world.buildingAt({ x: 5, y: 5 })?.data).toEqual(data);
  });

  it('does not hand that data to a variant', () => {
    const { world, tool } = pickUp('assembler');
    tool.cycleVariant();
    clickAt(tool, 5, 5);
    expect(world.buildingAt({ x: 5, y: 5 })).toMatchObject({ kind: 'belt', data: null });
  });
});
