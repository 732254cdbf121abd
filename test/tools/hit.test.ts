import { HOST } from 'groundplan';
import { expect, test } from 'vitest';
import { newGame } from './game.js';

function towerBeforeFarm(options = {}) {
  const game = newGame({ buildings: { tower: { movable: true, upgrades: ['stone'] } }, ...options });
  const farm = game.give('plaza', 2, 2);
  const tower = game.give('tower', 6, 6);
  return { ...game, farm, tower, top: { cell: { x: 3, y: 3 }, building: tower } };
}

test('every mode takes the building that the picker saw, not the one on the ground behind it', () => {
  const { tool, tower, top } = towerBeforeFarm();
  tool.aim(top);
  tool.confirm();
  expect(tool.state.selection.id).toBe(tower);
  tool.demolish();
  expect(tool.state.command).toEqual({ type: 'demolish', id: tower });
  tool.upgrade();
  expect(tool.state.command).toEqual({ type: 'upgrade', id: tower, to: 'stone' });
  tool.move();
  tool.confirm();
  expect(tool.state.moving).toBe(tower);
  tool.build('belt');
  expect(tool.state.command.at).toEqual(top.cell);
  tool.pipette();
  expect(tool.state.kind).toBe('tower');
});

test('a building that is gone, or hidden by fog, gives way to the ground', () => {
  const { world, tool, give, farm, tower, top } = towerBeforeFarm({ settings: { fog: true } });
  tool.aim({ ...top, building: give('tower', 19, 19, 'blue') });
  expect(tool.state.occupant.id).toBe(farm);
  tool.aim(top);
  world.execute(HOST, { type: 'demolish', id: tower });
  expect(tool.state.occupant.id).toBe(farm);
});
