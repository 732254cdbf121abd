import { createBuildTool } from 'groundplan';
import { expect } from 'vitest';
import { Homestead, readState } from '../../playground/games/homestead/homestead.js';
import { newWorld, PLAYER } from '../../playground/games/homestead/rules.js';

export function begin(world = newWorld(), saved = undefined) {
  const news = [];
  const game = new Homestead(world, readState(saved), (text) => news.push(text));
  const tool = createBuildTool(world, PLAYER);
  const plans = () => world.buildings().filter(({ job }) => job);

  /** Points are in cells, so a whole number lies on a grid line. */
  function order(kind, z, from, to = from, options = {}) {
    const aim = ([x, y]) => tool.aim({ point: { x, y } });
    tool.build(kind, options);
    tool.setStorey(z);
    aim(from);
    if (to !== from) tool.startDrag();
    aim(to);
    expect(tool.confirm()?.ok, kind).toBe(true);
  }

  /** Plays until the builders are done or stuck, or for some seconds. Gives the time that it took. */
  function work(most = 120, watch = () => {}) {
    let seconds = 0;
    do {
      for (let step = 0; step < 30; step++) {
        game.step(1 / 30);
        watch();
      }
    } while (++seconds < most && plans().length > 0 && !game.builders.isStuck);
    return seconds;
  }
  const room = (name, z, x = 12) =>
    game.rooms.find((each) => each.name === name && each.z === z && each.cells[0].x === x);
  return { world, game, tool, news, plans, order, work, room };
}
