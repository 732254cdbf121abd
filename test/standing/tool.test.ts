import { createBuildTool, getPanel, HOST } from 'groundplan';
import { expect, it } from 'vitest';
import { at, build, must, text, worldWith } from '../core/example.js';

const kinds = {
  post: { movable: true },
  tent: { rules: [{ rule: 'next-to', kinds: ['post'], whenBroken: 'destroy' }] },
  mine: { buildTime: 2, rules: [{ rule: 'on-terrain', terrain: ['grass'], whenBroken: 'stop' }] },
};

it('the tool lists what a move would bring down, and gives its cells no verdict', () => {
  const world = worldWith(kinds);
  const [post, tent] = [build(world, 'post', 0, 0), build(world, 'tent', 1, 0)];
  const tool = createBuildTool(world, 'red');
  tool.move(post);
  tool.aim({ cell: { x: 5, y: 5 } });
  expect(tool.state.report.breaks).toMatchObject([{ id: tent, outcome: 'destroy' }]);
  expect(text(tool.state.cells)).toBe('5,5');
  tool.aim({ cell: { x: 2, y: 0 } });
  expect(tool.state.report.breaks).toBeUndefined();
});

it('the panel says why a site or a building is stopped, to its owner alone', () => {
  const world = worldWith(kinds);
  const ids = [build(world, 'mine', 0, 0), must(world, 'red', at('mine', 1, 0)).placed[0]];
  const reasons = (player) =>
    ids.map((id) => getPanel(world, player, id).stoppedBy?.map(({ message }) => message));
  expect(reasons('red')).toEqual([undefined, undefined]);
  must(world, HOST, { type: 'set-terrain', at: { x: 0, y: 0, width: 2, height: 1 }, terrain: 'water' });
  expect(reasons('red')).toEqual([['Must stand on grass'], ['Must stand on grass']]);
  expect(reasons('blue')).toEqual([undefined, undefined]);
});
