import { getPanel, HOST } from 'groundplan';
import { expect, it } from 'vitest';
import { build, must, worldWith } from '../core/example.js';

it('lets only the game repair a kind that is not repairable', () => {
  const world = worldWith({ wall: { repairable: false } });
  const id = build(world, 'wall', 0, 0);
  must(world, HOST, { type: 'damage', id, amount: 50 });
  expect(world.execute('red', { type: 'repair', id }).issues).toMatchObject([
    { params: { reason: 'not-repairable' } },
  ]);
  expect(getPanel(world, 'red', id).repair).toBeUndefined();
  must(world, HOST, { type: 'repair', id });
  expect(world.building(id).health).toBe(100);
});
